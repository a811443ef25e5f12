"""The default site, built from a copy of Pyodide on loopback. Run it with `make site-start`.

Its notebooks would get their Python from Pyodide's own host, so they go only as far as that.
"""

import os
import re
import shutil
import zipfile
from unittest import mock

import chromium
import pytest
from browser_tools import (
    assert_accessible,
    assert_fits_the_screen,
    button,
    do_lesson_3,
    get_my_file,
    link,
    play,
    tap,
)
from dashboard_tools import arrive, hand_in, section, write_lesson
from playwright.sync_api import expect, sync_playwright
from servers import hosting
from widget_tools import click

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.cli import main
from mastermind_kit.hosts.site import pyodide
from mastermind_kit.plots.on_a_page import NO_PLOT

expect.set_options(timeout=60_000)
FIRST_CELL = "jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel"
BLOCKED = "Python could not be downloaded from cdn.jsdelivr.net"
KEPT = "body[data-kept]"
IN_THE_CACHE = """async () => {
  const cache = await caches.open(`mastermind ${new URL("..", location)}`);
  return (await cache.keys()).map((each) => each.url);
}"""


def build(folder, *options):
    with hosting(os.environ["PYODIDE"]) as (url, _), mock.patch.object(pyodide, "OFFICIAL", url):
        assert main(["site", str(folder), "--force", *options]) == 0


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    folder = root / "school" / "kit"
    folder.mkdir(parents=True)
    (folder / "CNAME").write_text("kept")
    build(folder)
    with hosting(root) as (url, _):
        yield folder, f"{url}/school/kit/"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium.find(), args=chromium.NO_OTHER_HOSTS
        )


@pytest.fixture
def page(browser):
    """A new visitor on a phone. The test fails if a script throws."""
    errors = []
    with browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors


def test_a_lesson_as_a_page(page, site):
    page.goto(f"{site[1]}?game=easy&seed=7")
    assert_accessible(page)
    assert_fits_the_screen(page)
    page.get_by_role("link", name="3. Deduction").click()
    expect(page).to_have_url(re.compile(r"game=easy&seed=7&lesson=03-deduction"))
    expect(page.locator("#first")).to_have_count(0)
    expect(link(page, "Do this lesson in Python")).to_be_visible()
    do_lesson_3(page, own_plot=NO_PLOT)  # the reduced Pyodide has no matplotlib
    assert "Your answer: yes (not right), then no (right)" in get_my_file(page).path().read_text()


def test_the_first_screen_loses_no_tap_and_is_only_for_a_newcomer(page, site):
    held = []
    page.context.route("**/worker.js", lambda route: held.append(route))
    page.goto(f"{site[1]}dashboard/?seed=7")
    for name in "Hint", "red", "red", "green", "Backspace", "blue":
        button(page, name).tap()
    held.clear()
    page.reload()
    for name in "blue", "Check":
        button(page, name).tap()
    expect(page.get_by_text("Got it")).to_be_in_viewport()
    held[-1].continue_()
    expect(page.locator(".mm-played .mm-pegs")).to_have_text("RRBB")
    page.context.unroute("**/worker.js")
    play(page.locator(".mm-board"), "GRBP", "tap")
    expect(page.get_by_text("900 points · 1 hint")).to_be_visible()
    page.goto(f"{site[1]}dashboard/?seed=7")
    expect(page.get_by_text("Looking for your work")).to_be_visible()
    expect(page.get_by_text("Cracked in 2")).to_be_visible()


def test_a_part_that_does_not_arrive_is_told(page, site):
    page.context.route("**/mastermind_kit-*.whl", lambda route: route.abort())
    page.goto(f"{site[1]}dashboard/")
    expect(page.get_by_text("did not arrive")).to_be_in_viewport()


OWN = """
import contourpy, ipywidgets as w, pegtools
print(pegtools.NAME, contourpy.contour_generator(z=[[0, 0], [1, 1]]).lines(0.25)[0][0].tolist())
out, press = w.Output(), w.Button(description='Press')
press.on_click(out.capture()(lambda _: display([(1, 0), (0, 2)])))
w.interact(lambda pegs: 6**pegs, pegs=(1, 5))
svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="33" height="9"/>'
display(press, out, w.Image(value=svg, format='svg+xml'))
"""


def test_it_works_with_no_network_and_takes_up_a_new_build_whole(page, site, tmp_path):
    shutil.copytree(site[0], folder := tmp_path / "kit")
    with hosting(tmp_path) as (url, _):
        page.goto(f"{url}/kit/dashboard/?seed=7")
        expect(page.locator(KEPT)).to_be_attached()
        play(page.locator(".mm-board"), "RRBB", "tap")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{url}/kit/")
    link(page, "Play").tap()
    play(page.locator(".mm-board"), "GGYY", "tap")
    page.goto(f"{url}/kit/dashboard/index.html?lesson=05-choosing-a-guess&section=2")
    expect(page.get_by_alt_text("RBGY leaves at most 312")).to_be_visible()

    (own := tmp_path / "own").mkdir()
    write_lesson(own / "mine.ipynb", OWN, "widgets.Predict('Is it $6^4$?', True)")
    (own / "pegtools.py").write_text("NAME = 'Beside it'")
    build(folder, "--lessons", str(own))
    (app,) = folder.glob("app-*")
    assert [path.name for path in folder.rglob("*.ipynb") if "lite" not in path.name] == [
        "mine.ipynb"
    ]
    assert (folder / "CNAME").exists()
    with hosting(tmp_path, port=int(url.split(":")[-1])):
        page.goto(f"{url}/kit/dashboard/?seed=7&lesson=mine")
        expect(page.get_by_text("Beside it [0.0, 0.25]")).to_be_visible()
        expect(page.get_by_text("216", exact=True)).to_be_visible()
        page.wait_for_function("document.querySelector('.widget-image').naturalWidth == 33")
        tap(page, "Press")
        expect(page.get_by_text("[(1, 0), (0, 2)]")).to_be_visible()
        expect(page.locator(KEPT)).to_be_attached()
    kept = page.evaluate(IN_THE_CACHE)
    assert set(re.findall(r"app-\w+", " ".join(kept))) == {app.name}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{url}/kit/dashboard/?seed=7&tab=play")
    expect(page.locator(".mm-played")).to_have_count(2)


def test_the_teachers_page_makes_a_link_and_a_report_and_sends_nothing(page, site, tmp_path):
    student = arrive()
    click(section(student, "02-responses", "Too many reds")[0], "1 exact, 3 misplaced")
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("a.html", hand_in(student, "Zoë"))
    (tmp_path / "list.csv").write_text("Name\nZoë Müller\nBen Ode", encoding="utf-8")
    page.goto(site[1])
    link(page, "For teachers").tap()
    page.get_by_label("Opens on").select_option(label="Lesson: 3. Deduction")
    expect(page.locator("#link")).to_have_text(
        f"{site[1]}dashboard/?game=easy&seed=7&lesson=03-deduction"
    )
    with page.expect_download() as pack:
        link(page, "Download the pack").tap()
    assert any(name.endswith("key.pdf") for name in zipfile.ZipFile(pack.value.path()).namelist())
    page.context.set_offline(True)
    page.get_by_label("Drop hand-ins").set_input_files(tmp_path / "class.zip")
    page.get_by_label("A class list").set_input_files(tmp_path / "list.csv")
    expect(page.get_by_text("Nothing from Ben Ode")).to_be_visible()
    assert_accessible(page)
    assert_fits_the_screen(page)
    with page.expect_download() as sheet:
        link(page, "Save students.csv").tap()
    assert sheet.value.path().read_bytes().startswith(b"\xef\xbb\xbfname,")
    with page.expect_popup() as report:
        link(page, "Open the report").tap()
    expect(report.value.get_by_text("1 student: giving a marker to every peg")).to_be_visible()


def open_lesson(page, url, name):
    page.goto(f"{url}notebooks/index.html?path={name}")
    page.wait_for_function("Boolean(document.querySelector('footer a')?.onclick)")


def test_the_lessons_are_the_same_files_and_other_files_stay(site):
    folder, _ = site
    assert (folder / "CNAME").read_text() == "kept"
    for lesson in lessons():
        assert (folder / "files" / lesson.name).read_bytes() == lesson.read_bytes()


def test_a_notebook_opens_and_says_why_its_python_does_not(browser, site):
    with browser.new_context(viewport={"width": 375, "height": 600}) as context:
        page = context.new_page()
        page.goto(site[1])
        page.get_by_text("The lessons as Python notebooks").click()
        link(page, "2. Responses").click()
        expect(page.get_by_role("heading", name="2. Responses")).to_be_visible()
        expect(page.get_by_text(BLOCKED)).to_be_visible()


def test_work_is_kept_through_links_and_a_second_tab(browser, site):
    with browser.new_context() as context:
        page, second = context.new_page(), context.new_page()
        open_lesson(page, site[1], "01-play.ipynb")
        open_lesson(second, site[1], "01-play.ipynb")
        expect(second.get_by_text("open in another tab")).to_be_visible()
        page.evaluate(f"{FIRST_CELL}.setSource('My own words')")
        page.get_by_role("link", name="2. Responses").click()
        expect(second.get_by_text("My own words").first).to_be_attached()
        expect(second.get_by_text("open in another tab")).to_have_count(0)
        second.close()

        expect(page.get_by_role("link", name="All lessons")).to_be_visible()
        open_lesson(page, site[1], "01-play.ipynb#Recap")
        expect(page.get_by_role("heading", name="Recap")).to_be_in_viewport()
        assert context.pages == [page]


def test_both_addresses_of_a_lesson_count_as_one(browser, site):
    with browser.new_context() as context:
        open_lesson(context.new_page(), site[1], "01-play.ipynb")
        second = context.new_page()
        second.goto(f"{site[1]}notebooks/?path=01-play.ipynb")
        expect(second.get_by_text("open in another tab")).to_be_visible()


def test_a_lesson_that_was_only_read_does_not_hide_a_newer_one(browser, site):
    folder, url = site
    published = folder / "files" / "04-tips-on-trial.ipynb"
    before = published.read_bytes()
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        context.route("**/files/*", lambda route: route.continue_())  # which turns the cache off
        open_lesson(page, url, published.name)
        page.get_by_role("link", name="All lessons").click()  # it saves first
        expect(page).to_have_url(f"{url}index.html")
        try:
            published.write_bytes(before.replace(b"# 4. Tips on trial", b"# 4. Newer tips"))
            open_lesson(page, url, published.name)
            expect(page.get_by_role("heading", name="4. Newer tips")).to_be_visible()
        finally:
            published.write_bytes(before)


def test_on_a_phone_menus_take_a_tap_typing_spoils_no_cell_and_there_is_a_way_home(browser, site):
    with browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True) as context:
        page = context.new_page()
        page.goto(f"{site[1]}notebooks/index.html?path=01-paly.ipynb")
        expect(page.get_by_text("There is no lesson called 01-paly.ipynb")).to_be_visible()
        page.get_by_role("link", name="All lessons").tap()
        expect(page).to_have_url(f"{site[1]}index.html")
        open_lesson(page, site[1], "01-play.ipynb")
        expect(page.get_by_role("link", name="All lessons")).to_be_in_viewport()
        kinds = "[...jupyterapp.shell.currentWidget.model.cells].map(cell => cell.type)"
        before = page.evaluate(kinds)
        page.get_by_alt_text("Guess 1 of 10").first.click(position={"x": 9, "y": 9})
        page.keyboard.type("rbyg")
        expect(page.get_by_text("That is only a picture so far")).to_be_visible()
        assert page.evaluate(kinds) == before
        page.get_by_role("menuitem", name="Edit", exact=True).tap()
        page.locator(".lm-Menu").get_by_text("Delete Cell", exact=True).tap()
        page.wait_for_function(f"{kinds}.length < {len(before)}")


def test_an_upload_replaces_the_open_lesson_and_an_older_edition_is_told(browser, site):
    upload = """async () => {
      const { contents } = jupyterapp.serviceManager;
      const file = await contents.get("01-play.ipynb", { content: true });
      file.content.cells[0].source = "From my other device";
      file.content.metadata.edition = 2;
      await contents.save("01-play.ipynb", file);
    }"""
    with browser.new_context() as context:
        page, files = context.new_page(), context.new_page()
        open_lesson(page, site[1], "01-play.ipynb")
        files.goto(f"{site[1]}tree/index.html")
        expect(files.get_by_text("01-play.ipynb")).to_be_visible()
        files.evaluate(upload)
        expect(page.get_by_text("From my other device").first).to_be_attached()
        expect(page.get_by_text("There is a newer edition of this lesson")).to_be_visible()
