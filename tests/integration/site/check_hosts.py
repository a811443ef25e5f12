"""On any host and any network, a start ends with the page, or with its true cause."""

import shutil

import pytest
from browser_tools import assert_accessible, assert_fits_the_screen, button, link, play
from playwright.sync_api import expect
from site_tools import IN_THE_CACHE, forget_downloads, kept, started
from static_host import nginx

LARGE = (
    "pyodide.asm.wasm",
    "pyodide.asm.mjs",
    "python_stdlib.zip",
    "numpy-",
    "mastermind_kit-",
    "chunks.js",
    "84.",  # the largest of those that Voila asks for by itself
)
FAULTS = {403: "was blocked", "filter": "Another page came in place of", "cut": "Only part of"}


def stopped(page, *words):
    notice = page.locator("#stopped")
    for each in words:
        expect(notice).to_contain_text(each)
    expect(button(notice, "Try again")).to_be_in_viewport(ratio=1)


def try_again(page):
    with page.expect_navigation():
        button(page, "Try again").tap()


def wins(page):
    started(page)
    play(page.locator(".mm-board"), "GRBP", "tap")
    expect(page.get_by_text("Cracked in 1")).to_be_visible()


@pytest.mark.parametrize("file", LARGE)
def test_each_fault_in_a_large_file_is_named_and_spoils_no_later_try(page, host, url, file):
    for fault, cause in FAULTS.items():
        host.faults.clear()
        host.spoil(f"/{file}[^/]*$".replace(".", r"\."), fault)
        page.goto(f"{url}dashboard/?seed=7")
        stopped(page, cause, file)
        assert not any(f"/{file}" in each for each in page.evaluate(IN_THE_CACHE))
    expect(page.locator("#first")).to_have_attribute("inert", "")
    host.faults.clear()
    try_again(page)
    wins(page)


@pytest.mark.parametrize("file", LARGE)
def test_a_stall_is_told_and_the_start_goes_on_if_it_ends(page, host, url, file):
    host.spoil(f"/{file}[^/]*$".replace(".", r"\."), "stall")
    page.clock.install()
    page.goto(f"{url}dashboard/?seed=7")
    while not page.locator("#stopped small").text_content().startswith(file):
        page.wait_for_timeout(500)
        page.clock.run_for(5000)
        assert page.evaluate("performance.now()") < 400_000
    stopped(page, "Still waiting", "has stopped")
    host.resumed.set()
    expect(page.locator("#stopped")).to_be_hidden()
    wins(page)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (404, "A file is missing"),
        (503, "could not send a file"),
        ("short", "Only part of a file"),
        ("change", "A file was changed"),
        ("hang up", "A file could not be reached"),
    ],
)
def test_other_faults_are_named_on_both_pages(page, host, url, fault, cause):
    host.spoil("python_stdlib.zip", fault)
    for path in "dashboard/", "teacher/":
        page.goto(url + path)
        stopped(page, "could not start", cause, "python_stdlib.zip")
    assert_accessible(page, "#stopped")
    assert_fits_the_screen(page)


@pytest.mark.parametrize("fault", ["filter", "cut", 503])
def test_a_fault_that_comes_once_goes_unnoticed(page, host, url, fault):
    for file in LARGE:
        host.spoil(f"/{file}", fault, times=1)
    page.goto(f"{url}dashboard/?seed=7")
    wins(page)
    assert [times for *_, times in host.faults] == [0] * len(LARGE)


def test_a_slow_download_is_no_failure_and_shows_how_far_it_is(page, host, url):
    host.megabits = 4  # which takes longer than a stall may
    page.goto(f"{url}dashboard/?tab=quiz")
    expect(page.get_by_role("status")).to_contain_text("%")
    started(page)
    assert page.evaluate("performance.now()") > 25_000


def test_a_page_that_is_cut_short_says_so(page, host, url):
    host.spoil("dashboard/$", "short")
    page.goto(f"{url}dashboard/")
    stopped(page, "Only part of this page came")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("delete globalThis.WebAssembly", "no WebAssembly"),
        ("delete globalThis.DecompressionStream", "Safari 16.4"),
        ("Worker.prototype.postMessage = () => {}", "Python has not started"),
        (
            """const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (data) {
              const blob = data.file?.endsWith(".wasm") && data.blob.slice(9, 99, data.blob.type);
              post.call(this, blob ? { ...data, blob } : data);
            }""",
            "This browser could not run Python",
        ),
    ],
)
def test_a_browser_in_which_python_does_not_start_says_so(page, url, script, cause):
    page.add_init_script(script)
    page.clock.install()
    page.goto(f"{url}dashboard/")
    page.wait_for_load_state("networkidle")
    page.clock.run_for(61_000 if "not started" in cause else 0)
    stopped(page, cause)


def test_a_host_that_redirects_and_knows_no_types(page, host, url):
    host.redirects = host.wrong_types = True
    page.goto(f"{url}dashboard/index.html?seed=7")
    wins(page)
    page.goto(f"{url}teacher/index.html")
    expect(page.locator("#link")).to_be_visible()


def test_a_host_that_redirects_can_be_visited_again_and_then_be_down(page, host, url):
    host.redirects = True
    for host.is_down in False, False, True:
        for way, sign in [
            (link(page, "Play"), ".mm-board"),
            (page.get_by_role("link", name="4. Tips on trial"), ".mm-lesson"),
            (link(page, "For teachers"), "#link"),
        ]:
            page.goto(f"{url}index.html")  # which is what a home screen opens
            way.tap()
            kept(page)
            expect(page.locator(sign)).to_be_visible()
        forget_downloads(page)


def test_python_is_compiled_from_the_kept_file_but_never_from_a_damaged_one(page, host, url):
    page.goto(f"{url}dashboard/?seed=7")
    kept(page)
    (wasm,) = [each for each in page.evaluate(IN_THE_CACHE) if each.endswith(".wasm")]
    with page.expect_response(lambda each: each.url == wasm and each.from_service_worker):
        page.reload()
    started(page)
    page.evaluate(
        """async ([site, wasm]) => {
          const cache = await caches.open(`mastermind ${site}`);
          await cache.put(wasm, new Response("cut", { headers: { "Checked-Size": 3 } }));
        }""",
        [url, wasm],
    )
    page.add_init_script("Cache.prototype.put = () => Promise.reject()")  # the disk is full
    page.reload()
    wins(page)


def test_a_filters_page_does_not_hide_a_site_that_was_kept_but_its_removal_does(page, host, url):
    page.goto(f"{url}dashboard/?seed=7")
    kept(page)
    host.spoil(".", "filter")
    page.reload()
    wins(page)
    host.faults.clear()
    host.spoil(".", 404)
    page.reload()
    expect(page.get_by_text("Error code: 404")).to_be_visible()


@pytest.mark.skipif(not shutil.which("nginx"), reason="Debian's nginx is not installed")
def test_nginx_as_it_comes(page, folder):
    with nginx(folder) as url:
        assert page.request.get(f"{url}/{next(folder.glob('python-*')).name}/pyodide.mjs").headers[
            "content-type"
        ] == ("application/octet-stream")
        page.goto(f"{url}/dashboard/?seed=7")
        wins(page)
        kept(page)
        page.reload()
        expect(page.get_by_text("Cracked in 1")).to_be_visible()


def test_plain_http_has_no_cache_and_still_checks_each_file(page, host, url):
    host.spoil("mastermind_kit-", "change")
    page.goto(f"{url}dashboard/?seed=7".replace("127.0.0.1", "plain.test"))
    assert not page.evaluate("isSecureContext")
    stopped(page, "was changed")
    host.faults.clear()
    try_again(page)
    wins(page)


def test_with_no_network_the_notebooks_say_so(page, host, url):
    page.goto(f"{url}dashboard/?lesson=02-responses")
    kept(page)
    host.is_down = True
    link(page, "Do this lesson in Python").tap()
    expect(page.get_by_role("heading", name="This page needs the network")).to_be_visible()
    assert_accessible(page)
    button(page, "Back").tap()
    expect(link(page, "Do this lesson in Python")).to_be_visible()
