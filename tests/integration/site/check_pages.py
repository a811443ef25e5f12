"""What students and teachers do on the site's own pages."""

import re
import zipfile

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
from dashboard_tools import arrive, hand_in, section
from playwright.sync_api import expect
from site_tools import kept, started
from widget_tools import click

import mastermind_kit as mm

SHARING = """navigator.canShare = () => true;
navigator.share = async ({ files }) => {
  if ("%s") throw new DOMException("", "%s");
  globalThis.shared = await files[0].text();
}"""


def test_a_lesson_as_a_page(page, url):
    page.goto(f"{url}?game=easy&seed=7")
    assert_accessible(page)
    assert_fits_the_screen(page)
    page.get_by_role("link", name="3. Deduction").click()
    expect(page).to_have_url(re.compile(r"game=easy&seed=7&lesson=03-deduction"))
    expect(page.locator("#first")).to_have_count(0)
    expect(link(page, "Do this lesson in Python")).to_be_visible()
    do_lesson_3(page)
    said = "Your answer: yes (not right), then no (after the answer was shown)"
    assert said in get_my_file(page).path().read_text()


def test_the_first_screen_loses_no_tap_and_is_only_for_a_newcomer(page, host, url):
    host.spoil("wasm", "stall")
    page.goto(f"{url}dashboard/?seed=7")
    for name in "Hint", "red", "red", "green", "Backspace", "blue":
        button(page, name).tap()
    page.reload()
    for name in "blue", "Check":
        button(page, name).tap()
    expect(page.get_by_text("Got it. One moment")).to_be_in_viewport()
    host.resumed.set()
    expect(page.locator(".mm-played .mm-pegs")).to_have_text("RRBB")
    play(page.locator(".mm-board"), "GRBP", "tap")
    expect(page.get_by_text("900 points · hints on 1 turn")).to_be_visible()
    page.goto(f"{url}dashboard/?seed=7")
    expect(page.get_by_text("Looking for your work")).to_be_visible()
    expect(page.get_by_text("Cracked in 2")).to_be_visible()


def test_a_color_that_was_chosen_on_the_first_screen_is_still_in_hand(page, host, url):
    host.spoil("wasm", "stall")
    page.goto(f"{url}dashboard/?game=easy&seed=7")
    spaces = page.locator(".mm-current .mm-pegs button")
    for target in button(page, "yellow"), spaces.nth(0), button(page, "green"):
        target.tap()
    host.resumed.set()
    started(page)
    spaces.nth(1).tap()
    expect(spaces).to_have_text(["Y", "G", "", ""])


def test_a_newcomer_can_look_around_while_python_loads(page, host, url):
    host.spoil("wasm", "stall")
    page.goto(f"{url}dashboard/?seed=7")
    for name in "red", "Learn":
        button(page, name).tap()
    expect(page.get_by_text("How do you play?")).to_be_visible()
    page.go_back()
    expect(page.locator(".mm-slots")).to_have_text("R")
    button(page, "Practice").tap()
    host.resumed.set()
    started(page)
    expect(button(page, "Climb the Ladder")).to_be_visible()


def test_a_held_press_is_dropped_once_there_is_work(page, host, url):
    host.spoil("wasm", "stall")
    page.goto(f"{url}dashboard/?tab=play")
    for name in "red", "red", "blue", "blue", "Check":
        button(page, name).tap()
    host.faults.clear()
    host.resumed.set()
    page.goto(f"{url}dashboard/?lesson=03-deduction")
    started(page)
    button(page, "9").tap()
    expect(page.get_by_role("heading", name="Right!")).to_be_visible()
    page.goto(f"{url}dashboard/?tab=play")
    started(page)
    page.wait_for_timeout(1000)  # in which a held press would be made
    expect(page.get_by_text("Fill all 4 slots")).to_have_count(0)


@pytest.mark.parametrize("rules", [mm.CODE_BREAKER, mm.EASY], ids=["code-breaker", "easy"])
def test_a_game_with_a_reload_after_each_row(page, url, rules, request):
    page.goto(f"{url}dashboard/?game={request.node.callspec.id}&seed=7")
    for code in "RRBB", "GGYY", mm.Game(rules, seed=7)._secret:
        started(page)
        play(page.locator(".mm-board"), code, "tap")
        page.reload()
    expect(page.get_by_text("Cracked in 3")).to_be_visible()


def test_a_home_screen_on_an_iphone_says_where_the_work_is(page, url):
    page.goto(f"{url}dashboard/")
    kept(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    page.goto(url)
    note = page.get_by_text("is still in Safari")
    expect(note).to_be_hidden()
    page.add_init_script("navigator.standalone = true")
    page.goto(manifest["manifest"]["startUrl"])
    expect(note).to_be_in_viewport(ratio=1)
    button(page, "Got it").tap()
    page.reload()
    expect(note).to_be_hidden()


@pytest.mark.parametrize(
    ("refusal", "news"),
    [("", "went to the app that you chose"), ("AbortError", "was not saved or sent")],
)
def test_a_phone_shares_the_file_and_says_only_what_happened(page, url, refusal, news):
    page.add_init_script(SHARING % (refusal, refusal))
    page.goto(f"{url}dashboard/?tab=hand-in")
    page.get_by_label("Your name").fill("Student A")
    tap(page, "Get my file")
    expect(page.get_by_text(news)).to_be_in_viewport()
    assert ("Student A" in page.evaluate("globalThis.shared ?? ''")) == (not refusal)
    with page.expect_download():
        tap(page, "Download it")
    expect(page.get_by_text("in your downloads")).to_be_in_viewport()


def test_a_phone_that_refuses_to_share_downloads(page, url):
    page.add_init_script(SHARING % ("NotAllowedError", "NotAllowedError"))
    page.goto(f"{url}dashboard/?tab=hand-in")
    page.get_by_label("Your name").fill("Student A")
    assert get_my_file(page).suggested_filename == "mastermind-Student-A.html"


def test_the_teachers_page_makes_a_link_and_a_report_and_sends_nothing(page, url, tmp_path):
    student = arrive()
    click(section(student, "02-responses", "Too many reds")[0], "1 exact, 3 misplaced")
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("a.html", hand_in(student, "Zoë"))
    (tmp_path / "list.csv").write_text("Name\nZoë Müller\nBen Ode", encoding="utf-8")
    page.goto(url)
    link(page, "For teachers").tap()
    page.get_by_label("Opens on").select_option(label="Lesson: 3. Deduction")
    expect(page.locator("#link")).to_have_text(
        f"{url}dashboard/?game=easy&seed=7&lesson=03-deduction"
    )
    with page.expect_download() as pack:
        link(page, "Download the pack").tap()
    assert "a4/mastermind-easy-7-worksheets.pdf" in zipfile.ZipFile(pack.value.path()).namelist()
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
