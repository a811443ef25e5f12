"""The default site, as far as it goes when Python cannot be downloaded."""

import re

import pytest
from browser_tools import assert_accessible, assert_fits_the_screen
from playwright.sync_api import expect
from servers import hosting

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.cli import main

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
    page.wait_for_function("Boolean(document.querySelector('footer a')?.onclick)")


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
        expect(page.get_by_alt_text("Won in 4")).to_be_in_viewport()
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
        page.get_by_alt_text("Mastermind, really easy").click(position={"x": 9, "y": 9})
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
