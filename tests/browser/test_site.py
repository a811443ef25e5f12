"""The default site, as far as it goes when Python cannot be downloaded."""

import re

import pytest
from browser_tools import assert_accessible, assert_fits_the_screen
from playwright.sync_api import expect
from servers import hosting

from mastermind_kit.cli import main
from mastermind_kit.lessons.copies import lessons

FIRST_CELL = "jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel"
BLOCKED = "Python could not be downloaded from cdn.jsdelivr.net"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    folder = root / "school" / "kit"
    folder.mkdir(parents=True)
    (folder / "CNAME").write_text("kept")
    assert main(["site", str(folder), "--force"]) == 0
    with hosting(root) as (url, _):
        yield folder, f"{url}/school/kit/"


def open_lesson(page, url, name):
    page.goto(f"{url}notebooks/index.html?path={name}")
    expect(page.get_by_role("link", name="All lessons")).to_be_attached()


def test_the_lessons_are_the_same_files_and_other_files_stay(site):
    folder, _ = site
    assert (folder / "CNAME").read_text() == "kept"
    for lesson in lessons():
        assert (folder / "files" / lesson.name).read_bytes() == lesson.read_bytes()


def test_under_a_prefix_the_pages_open_and_say_why_python_does_not(browser, site):
    with browser.new_context(viewport={"width": 375, "height": 600}) as context:
        page = context.new_page()
        page.goto(f"{site[1]}?game=easy&seed=7")
        assert_accessible(page)
        assert_fits_the_screen(page)
        page.get_by_role("link", name="Open the dashboard").click()
        expect(page.get_by_alt_text("You won in 4")).to_be_in_viewport()
        expect(page.get_by_role("alert")).to_contain_text(BLOCKED)
        expect(page.get_by_role("progressbar")).to_be_hidden()
        expect(page).to_have_url(re.compile(r"/kit/dashboard/index.html\?game=easy&seed=7$"))
        assert "import" not in page.inner_text("body")
        page.get_by_role("link", name="Front page").click()
        expect(page).to_have_url(re.compile(r"/kit/index.html\?game=easy&seed=7$"))
        page.get_by_role("link", name="2. Responses").click()
        expect(page.get_by_text("In this lesson you give the responses")).to_be_in_viewport()
        expect(page).to_have_url(re.compile(r"\?game=easy&seed=7&lesson=02-responses$"))
        page.go_back()
        page.get_by_text("The lessons as Python notebooks").click()
        page.get_by_role("link", name="2. Responses").last.click()
        expect(page.get_by_role("heading", name="2. Responses")).to_be_visible()
        expect(page.get_by_text(BLOCKED)).to_be_visible()


def test_work_is_kept_through_links_and_a_second_tab(browser, site):
    with browser.new_context() as context:
        page, second = context.new_page(), context.new_page()
        open_lesson(page, site[1], "01-play.ipynb")
        open_lesson(second, site[1], "01-play.ipynb")
        expect(second.get_by_text("open in another tab")).to_be_visible()
        page.evaluate(f"{FIRST_CELL}.setSource('My own words')")
        page.get_by_role("link", name="7. Puzzles and real games").click()
        expect(second.get_by_text("My own words").first).to_be_attached()
        expect(second.get_by_text("open in another tab")).to_have_count(0)
        second.close()

        expect(page.get_by_role("link", name="All lessons")).to_be_visible()
        page.get_by_role("link", name="map of the lessons").click()
        expect(page).to_have_url(re.compile("01-play.ipynb#Recap$"))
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
    with browser.new_context() as context:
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
