"""The lessons as notebooks, as far as they go with no Python."""

from browser_tools import button, link
from playwright.sync_api import expect

FIRST_CELL = "jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel"
BLOCKED = "Python could not be downloaded from cdn.jsdelivr.net"


def open_lesson(page, url, name):
    page.goto(f"{url}notebooks/index.html?path={name}")
    page.wait_for_function("Boolean(document.querySelector('footer a')?.onclick)")


def test_a_notebook_opens_and_says_why_its_python_does_not(browser, url):
    with browser.new_context(viewport={"width": 375, "height": 600}) as context:
        page = context.new_page()
        page.goto(url)
        page.get_by_text("The lessons as Python notebooks").click()
        link(page, "2. Responses").click()
        expect(page.get_by_role("heading", name="2. Responses")).to_be_visible()
        expect(page.get_by_text(BLOCKED)).to_be_visible()
        expect(button(page, "Try again")).to_be_in_viewport()


def test_work_is_kept_through_links_and_a_second_tab(browser, url):
    with browser.new_context() as context:
        page, second = context.new_page(), context.new_page()
        open_lesson(page, url, "01-play.ipynb")
        open_lesson(second, url, "01-play.ipynb")
        expect(second.get_by_text("open in another tab")).to_be_visible()
        page.evaluate(f"{FIRST_CELL}.setSource('My own words')")
        page.get_by_role("link", name="2. Responses").click()
        expect(second.get_by_text("My own words").first).to_be_attached()
        expect(second.get_by_text("open in another tab")).to_have_count(0)
        second.close()

        expect(page.get_by_role("link", name="All lessons")).to_be_visible()
        open_lesson(page, url, "01-play.ipynb#Recap")
        expect(page.get_by_role("heading", name="Recap")).to_be_in_viewport()
        assert context.pages == [page]


def test_both_addresses_of_a_lesson_count_as_one(browser, url):
    with browser.new_context() as context:
        open_lesson(context.new_page(), url, "01-play.ipynb")
        second = context.new_page()
        second.goto(f"{url}notebooks/?path=01-play.ipynb")
        expect(second.get_by_text("open in another tab")).to_be_visible()


def test_a_lesson_that_was_only_read_does_not_hide_a_newer_one(browser, folder, url):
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


def test_on_a_phone_menus_take_a_tap_typing_spoils_no_cell_and_there_is_a_way_home(browser, url):
    with browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True) as context:
        page = context.new_page()
        page.goto(f"{url}notebooks/index.html?path=01-paly.ipynb")
        expect(page.get_by_text("There is no lesson called 01-paly.ipynb")).to_be_visible()
        page.get_by_role("link", name="All lessons").tap()
        expect(page).to_have_url(f"{url}index.html")
        open_lesson(page, url, "01-play.ipynb")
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


def test_an_upload_replaces_the_open_lesson_and_an_older_edition_is_told(browser, url):
    upload = """async () => {
      const { contents } = jupyterapp.serviceManager;
      const file = await contents.get("01-play.ipynb", { content: true });
      file.content.cells[0].source = "From my other device";
      file.content.metadata.edition = 2;
      await contents.save("01-play.ipynb", file);
    }"""
    with browser.new_context() as context:
        page, files = context.new_page(), context.new_page()
        open_lesson(page, url, "01-play.ipynb")
        files.goto(f"{url}tree/index.html")
        expect(files.get_by_text("01-play.ipynb")).to_be_visible()
        files.evaluate(upload)
        expect(page.get_by_text("From my other device").first).to_be_attached()
        expect(page.get_by_text("There is a newer edition of this lesson")).to_be_visible()
