"""A lesson as a page, on a phone."""

import re

from browser_tools import (
    assert_accessible,
    button,
    do_lesson_3,
    from_the_menu,
    get_my_file,
    link,
    play,
    settle,
    tab,
    tap,
)
from playwright.sync_api import expect
from servers import serving, wait_until


def test_a_whole_lesson_by_taps_reaches_the_teacher_and_is_opened_elsewhere(visit, tmp_path):
    def teachers_page():
        return visit(wait_until(lambda: re.search(r"http\S+key=\S+", server.log.read_text()))[0])

    (tmp_path / "list").write_text("Student A\nStudent B")
    options = "app", "--class", "2", "--hand-ins", tmp_path / "in", "--roster", tmp_path / "list"
    with serving(*options) as server:
        teacher = teachers_page()
        teacher.get_by_label("Opens on").select_option(label="Lesson: 3. Deduction")
        expect(teacher.locator("#link")).to_contain_text("lesson=03-deduction")
        plain_http = "Object.defineProperty(window, 'isSecureContext', { value: false })"
        address = teacher.locator("#link").inner_text()
        page = visit(address, phone=True, prepare=lambda page: page.add_init_script(plain_http))
        do_lesson_3(page)
        assert re.search(r"game=easy&seed=\d+", page.url)
        expect(teacher.get_by_text("0 of 1 right at first, and 1 got there.").first).to_be_visible()
        expect(teacher.get_by_role("heading", name="Period 3")).to_be_visible()
        expect(teacher.get_by_role("row", name="3. Deduction 1 1")).to_be_visible()
        expect(teacher.get_by_text("Not yet: Student A; Student B")).to_be_visible()
        tap(page, "Send to my teacher")
        expect(page.get_by_text("It has arrived!")).to_be_in_viewport()
        expect(teacher.get_by_text("Not yet: Student B")).to_be_visible()
        file = get_my_file(page)
        assert file.suggested_filename == "mastermind-Student-A.txt"

        other = visit(f"{server.url}/?tab=hand-in", phone=True, dark=True)
        other.get_by_label("Your file").set_input_files(file.path())
        expect(other.get_by_text("The work of Student A is here now")).to_be_visible()
        tab(other, "Learn")
        expect(other.get_by_role("link", name="3. Deduction. Finished")).to_be_visible()
        assert_accessible(other)
    with serving(*options) as server:
        with (teacher := teachers_page()).expect_popup() as popup:
            link(teacher, "Open the report").click()
        link(report := popup.value, "Student A").click()
        expect(report.get_by_text("Your answer: YPOB (not right), then GOGB")).to_be_visible()
        expect(report.get_by_text("Nothing from Student B")).to_be_visible()
        assert_accessible(report)
        report.get_by_label("Hide names").check()
        assert not re.search("Student.[AB]", report.inner_text("body"))


def test_a_double_tap_goes_on_once_and_a_reload_keeps_the_place(visit, app):
    page = visit(f"{app.url}/?lesson=02-responses&section=5", phone=True)
    link(page, "Skip").dblclick()
    expect(page.get_by_role("heading", name="Which blue?")).to_be_visible()
    last = page.locator(".mm-predict").last
    settle(page)
    button(last, "2 exact, 0 misplaced").tap()
    expect(last.get_by_text("Right!")).to_be_in_viewport()
    page.reload()
    expect(last.get_by_text("Right!")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("heading", name="Too many reds")).to_be_visible()


def test_under_a_jupyter_server_the_link_works_and_offers_python(visit):
    """As on Binder and a hub."""
    with serving("lab") as server:
        page = visit(f"{server.url}/voila/render/app.ipynb?token=test&lesson=03-deduction")
        python = link(page, "Do this lesson in Python")
        expect(python).to_have_attribute("href", "/lab/tree/03-deduction.ipynb")
        link(page, "Skip").click()
        expect(button(page, "yes")).to_be_visible()
        page.close()


def test_after_a_fresh_start_the_same_tab_opens_the_lesson_again(visit, app):
    page = visit(address := f"{app.url}/?lesson=01-play&section=3", phone=True)
    play(page.locator(".mm-board"), "RRRR", "tap")
    page.once("dialog", lambda dialog: dialog.accept())
    from_the_menu(page, "Start afresh")
    expect(page.locator(".mm-played")).to_have_count(0)
    page.goto(address)  # perhaps before the page has passed the new outputs back
    play(page.locator(".mm-board"), "RRRR", "tap")


def test_a_screen_that_was_left_comes_back_with_its_widget(visit, app):
    def follow(*names):
        for name in names:
            settle(page)
            link(page, name).tap()

    page = visit(f"{app.url}/?lesson=01-play&section=3", phone=True)
    for _ in range(2):
        play(page.locator(".mm-board"), "RRRR", "tap")
        follow("Back")
        tap(page, "2 exact, 0 misplaced")
        expect(page.get_by_role("heading", name="Not quite")).to_be_visible()
        follow("Continue")
    expect(page.locator(".mm-played")).to_have_count(2)
    tab(page, "Learn")
    tap(page, "Continue")
    expect(page.locator(".mm-played")).to_have_count(2)
    page.reload()
    expect(page.locator(".mm-played")).to_have_count(2)
    follow("Back")
    expect(page.get_by_role("heading", name="Not quite")).to_be_visible()


def test_after_continue_the_keyboard_is_on_the_next_screens_tray(visit, app):
    page = visit(f"{app.url}/?lesson=05-choosing-a-guess&section=five-openings")
    link(page, "Continue").click()
    expect(page.get_by_role("group", name="Your code")).to_be_focused()
    page.keyboard.type("rrrr\n")
    expect(page.get_by_role("heading", name="Not quite")).to_be_visible()
