"""The default site, as far as it goes when Python cannot be downloaded."""

import re

from browser_tools import assert_accessible, assert_fits_the_screen
from playwright.sync_api import expect
from servers import hosting

from mastermind_kit.app.cli import main
from mastermind_kit.app.lessons import lessons

BLOCKED = "Python could not be downloaded from cdn.jsdelivr.net"


def test_under_a_prefix_the_pages_open_and_say_why_python_does_not(browser, tmp_path):
    site = tmp_path / "school" / "kit"
    site.mkdir(parents=True)
    (site / "CNAME").write_text("kept")
    assert main(["site", str(site), "--force"]) == 0
    assert (site / "CNAME").read_text() == "kept"
    for lesson in lessons():
        assert (site / "files" / lesson.name).read_bytes() == lesson.read_bytes()

    size = {"width": 375, "height": 600}
    with hosting(tmp_path) as (url, _), browser.new_context(viewport=size) as context:
        page = context.new_page()
        page.goto(f"{url}/school/kit/?game=easy&seed=7")
        assert_accessible(page)
        assert_fits_the_screen(page)
        page.get_by_role("link", name="Open the dashboard").click()
        expect(page.get_by_alt_text("You won in 4")).to_be_in_viewport()
        expect(page.get_by_role("alert")).to_contain_text(BLOCKED)
        expect(page).to_have_url(re.compile(r"/kit/dashboard/index.html\?game=easy&seed=7$"))
        assert "import" not in page.inner_text("body")
        page.go_back()
        page.get_by_role("link", name="2. Responses").click()
        expect(page.get_by_role("heading", name="2. Responses")).to_be_visible()
        expect(page.get_by_text(BLOCKED)).to_be_visible()
