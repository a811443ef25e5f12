"""What happens in a real class: reloads, restarts, old devices, small screens and quick fingers."""

import contextlib
import json
import re
from pathlib import Path

import pytest
from browser_tools import (
    assert_accessible,
    assert_fits_the_screen,
    assert_uncovered,
    button,
    from_the_menu,
    play,
    settle,
    stored,
    tab,
    tap,
)
from playwright.sync_api import Error, expect
from servers import serving, wait_until

import mastermind_kit as mm
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.rules.responses import in_words

OLD_BROWSER = """
delete AbortSignal.any; delete AbortSignal.timeout; delete AbortSignal.prototype.throwIfAborted;
delete Array.prototype.at; delete Array.prototype.findLast; delete Array.prototype.findLastIndex;
delete Object.hasOwn; delete window.structuredClone; delete Element.prototype.role;
"""


def test_work_outlives_a_reload_a_dead_kernel_and_the_server(visit):
    with serving("app") as server:
        page = visit(f"{server.url}/?game=easy&seed=7", phone=True)
        board, rows = page.locator(".mm-board"), page.locator(".mm-played")
        play(board, "RRBB", "tap")
        tab(page, "Quiz")
        tap(page, in_words(questions(mm.EASY, 7)[0].answer))
        expect(page.get_by_text("Right!")).to_be_visible()
        page.reload()
        expect(page.get_by_text("Right!")).to_be_visible()
        assert "visit" not in page.url
        page.go_back()
        page.go_back()
        expect(rows).to_be_visible()
        page.go_forward()
        page.go_forward()
        expect(page.get_by_text("Right!")).to_be_visible()
        (kernel,) = server.kernels()
        with page.expect_navigation():
            kernel.kill()
        expect(page.get_by_text("Right!")).to_be_visible()
        expect(button(page, "Next")).to_be_visible()
        tab(page, "Check a game")
        tap(page, "Paste a game")
        expect(box := page.get_by_label("On each line: a guess")).to_be_visible()
    box.fill("Typed with no server")
    expect(page.get_by_text("No answer from the server").first).to_be_visible()
    with serving("app", port=int(server.url.split(":")[-1])):
        expect(page.get_by_text("No answer from the server")).to_have_count(0)
        expect(box).to_have_value("Typed with no server")
        tab(page, "Play")
        expect(rows).to_be_visible()
        play(board, "YBOG", "tap")
        expect(board.get_by_role("status")).to_contain_text("You won in 2")
        page.once("dialog", lambda dialog: dialog.accept())
        from_the_menu(page, "Start afresh")
        expect(board.locator(".mm-current")).to_be_visible()
        tab(page, "Quiz")
        expect(page.get_by_label("Question 1 of 10")).to_be_visible()


def test_a_half_entered_code_and_typed_text_outlast_a_redraw_and_a_reload(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    slots = page.locator(".mm-slots")
    for name in "red", "green", "Hint":
        tap(page, name)
    expect(page.get_by_text("At most 256")).to_be_visible()
    tab(page, "Check a game")
    tap(page, "Paste a game")
    page.get_by_label("On each line: a guess").fill("RRBB 1")
    page.get_by_label("Its game").select_option("easy")
    stored(page, "RRBB 1")
    page.reload()
    expect(page.get_by_label("On each line: a guess")).to_have_value("RRBB 1")
    tab(page, "Play")
    expect(slots).to_have_text("RG")


def test_a_second_tab_neither_overwrites_newer_work_nor_undoes_a_fresh_start(visit, app):
    old = visit(f"{app.url}/?seed=7")
    play(old.locator(".mm-board"), "RRBB")
    new = old.context.new_page()
    new.goto(old.url)
    expect(new.locator(".mm-played")).to_have_count(1)
    play(new.locator(".mm-board"), "YYOO")
    stored(new, "YYOO")
    expect(old.locator(".mm-played")).to_have_count(2)
    old.bring_to_front()
    play(old.locator(".mm-board"), "GGGG", "keys")
    expect(new.locator(".mm-played")).to_have_count(3)

    new.once("dialog", lambda dialog: dialog.accept())
    from_the_menu(new, "Start afresh")
    expect(new.locator(".mm-played")).to_have_count(0)
    tab(old, "Examples")
    tab(old, "Play")
    expect(old.locator(".mm-played")).to_have_count(0)
    assert "RRBB" not in old.evaluate("Object.values(localStorage).join()")


def test_a_tab_that_only_follows_another_writes_nothing(visit, app):
    playing = visit(f"{app.url}/?seed=7")
    play(playing.locator(".mm-board"), "RRBB")
    following = playing.context.new_page()
    following.goto(playing.url)
    expect(following.locator(".mm-played")).to_have_count(1)
    following.evaluate("window.writes = 0; Storage.prototype.setItem = () => void writes++; 0")
    for rows, code in enumerate(["YYOO", "GGGG"], start=2):
        play(playing.locator(".mm-board"), code)
        expect(following.locator(".mm-played")).to_have_count(rows)
    assert following.evaluate("writes") == 0


def test_at_the_cap_a_tab_that_loads_again_and_again_keeps_one_seat(visit, browser):
    with serving("app", "--max-visitors", "2") as server:
        first = browser.new_page()  # its scripts may throw, as each load cuts off the last
        for _ in range(9):
            with contextlib.suppress(Error):
                first.goto(f"{server.url}/?seed=7", wait_until="commit")
                first.wait_for_function("'voila_heartbeat' in window")  # past the door
        play(first.locator(".mm-board"), "RRBB")
        play(visit(server.url).locator(".mm-board"), "RRBB")
        expect((waiting := visit(server.url)).get_by_text("The class is full")).to_be_visible()
        waiting.wait_for_url(lambda url: "visit=" not in url)
        first.reload()
        expect(first.locator(".mm-played")).to_have_count(1)
        assert len(server.kernels()) == 2
        first.close()
        assert len(server.log.read_text().splitlines()) == 2


def test_a_browser_without_the_newer_functions(visit, app):
    page = visit(app.url, phone=True, prepare=lambda page: page.add_init_script(OLD_BROWSER))
    board = page.locator(".mm-board")
    for name in "red", "Backspace":
        tap(board, name)
    play(board, "RRBB", "tap")
    tab(page, "Puzzles")
    tap(page, "Hint")
    expect(page.get_by_role("status")).to_contain_text("Look at")


@pytest.mark.parametrize("how", ["tap", "keys"])
@pytest.mark.parametrize(("game", "guess"), [("code-breaker", "RRRR"), ("hard", "RRRRRR")])
def test_the_row_in_play_and_the_result_stay_in_view(visit, app, game, guess, how):
    page = visit(f"{app.url}/?game={game}&seed=7", phone=how == "tap", screen=(1366, 650))
    board = page.locator(".mm-board")
    button(board, "red").focus()
    for _ in range(10 if game == "code-breaker" else 16):
        assert_uncovered(board.locator(".mm-current"))
        expect(button(board, "red")).to_be_in_viewport()
        play(board, guess, how)
    assert_uncovered(board.get_by_role("heading", name="Out of guesses"))
    assert_uncovered(button(board, "Play again"))
    expect(board.locator(".mm-box")).to_be_in_viewport()


@pytest.mark.parametrize("phone", [True, False], ids=["touch", "keyboard"])
def test_each_tabs_reply_is_in_view_and_a_double_press_counts_once(visit, app, phone):
    page = visit(f"{app.url}/?game=easy&seed=7", phone=phone, screen=(1366, 650))

    def press_twice(name):
        target = button(page, name).filter(visible=True)
        target.scroll_into_view_if_needed()
        settle(page)
        box = target.bounding_box()
        target.focus()
        for _ in range(2):
            if phone:
                page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            else:
                page.keyboard.press("Enter")

    def see(words):
        expect(page.get_by_text(words).filter(visible=True).first).to_be_in_viewport()

    tab(page, "Swapped roles")
    press_twice("1 exact, 1 misplaced")
    see("Guess 2. Which markers")
    tab(page, "Examples")
    press_twice("Pair the exact pegs")
    see("Those pairs are exact")
    tab(page, "Quiz")
    first = questions(mm.EASY, 7)[0]
    press_twice(in_words(next(option for option in first.options if option != first.answer)))
    see("Not quite")
    tab(page, "Cross out")
    press_twice("I have found them all")
    see("This one must go")
    tab(page, "Check a game")
    press_twice("What do we know?")
    see("Row 2 has no exact markers")
    tab(page, "Puzzles")
    button(page, "Answer").click()
    for code, reply in ("RBYG", "would get"), (mm.puzzle(seed=7, level=0).solution, "Solved!"):
        button(page, "Backspace").focus()
        for key in ["Backspace"] * 4 + list(code.lower()):
            page.keyboard.press(key)
        press_twice("Check answer")
        see(reply)
        assert_fits_the_screen(page)


def test_enter_submits_a_row_filled_by_mouse_and_a_slip_on_the_menu_is_undone(visit, app):
    page = visit(f"{app.url}/?seed=7")
    board = page.locator(".mm-board")
    for name in "red", "red", "blue", "blue":
        button(board, name).click()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(board.locator(".mm-played")).to_have_count(1)
    expect(board.locator(".mm-current .mm-pegs")).to_have_text("")
    from_the_menu(page, "New game")
    expect(board.locator(".mm-played")).to_have_count(0)
    page.go_back()
    expect(board.locator(".mm-played")).to_have_count(1)


def test_a_projector_gets_a_large_board_and_quiz(visit, app):
    page = visit(app.url, screen=(1920, 1080))
    assert button(page, "red").bounding_box()["width"] >= 70
    tab(page, "Quiz")
    assert page.get_by_alt_text("Secret ").bounding_box()["width"] >= 350


def test_the_teacher_sees_a_students_answer_once(visit):
    with serving("app", "--class", "1", "--token", "owl") as server:
        link = wait_until(lambda: re.search(r"http\S+key=\S+", server.log.read_text()))[0]
        teacher = visit(f"{link}&seed=8")
        teacher.get_by_text("More choices").click()
        teacher.get_by_label("Your own colors").fill("red green blue yellow black tan")
        expect(teacher.locator("#made")).to_contain_text("tan")
        expect(teacher.locator("#qr")).to_have_count(0)
        teacher.get_by_label("Your own colors").fill("")
        teacher.get_by_label("Seed").fill("2")
        expect(teacher.locator("#link")).to_contain_text("seed=2")
        expect(teacher.get_by_label("Seed")).to_be_focused()
        teacher.get_by_label("Seed").fill("7")
        expect(teacher.locator("#link")).to_contain_text("seed=7")
        teacher.get_by_label("Opens on").select_option("quiz")
        expect(teacher.locator("#link")).to_contain_text("tab=quiz")
        student = visit(teacher.locator("#link").inner_text(), phone=True)
        expect(student.get_by_text("Only Hand in sends a name")).to_be_visible()
        for number, question in enumerate(questions(mm.EASY, 7)[:2], start=1):
            tap(student, in_words(question.answer))
            expect(button(student, "Next")).to_be_visible()
            student.reload()  # before its report has gone
            expect(teacher.get_by_text("1 of 1 right at first")).to_have_count(number)
            tap(student, "Next")
        assert visit(f"{server.url}/projector").get_by_text("from the teacher's page").is_visible()
        with teacher.expect_popup() as popup:
            teacher.get_by_text("Open the view for the projector").click()
        expect(popup.value.locator("#link")).to_have_text(teacher.locator("#link").inner_text())
        assert not re.search("key=|token=", popup.value.url)
        assert_accessible(popup.value)
        expect(teacher.get_by_text("1 student here")).to_be_visible()
        assert_accessible(teacher)


def test_a_full_storage_is_told_at_once_and_a_reload_keeps_the_newer_work(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    board = page.locator(".mm-board")
    play(board, "RRBB", "tap")
    stored(page, "RRBB")
    page.evaluate("""() => {
      for (let size = 2 ** 22, n = 0; size >= 1; size /= 2) {
        try { while (true) localStorage.setItem(n++, "x".repeat(size)); } catch {}
      }
    }""")
    play(board, "GGYY", "tap")
    expect(page.get_by_text("This browser is not keeping your work")).to_be_in_viewport()
    tap(page, "Got it")
    expect(page.get_by_text("This browser is not keeping your work")).to_have_count(0)
    page.reload()
    expect(page.locator(".mm-played")).to_have_count(2)
    tap(page, "Go to Hand in")
    expect(page.get_by_text("Your work in Play")).to_be_attached()


def test_blocked_storage_is_told(visit, app):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
    page = visit(app.url, prepare=lambda page: page.add_init_script(block))
    expect(page.get_by_text("This browser is not keeping your work")).to_be_visible()
    play(page.locator(".mm-board"), "RRBB")


def holding(items):
    """Fills a page's storage before its first load."""
    script = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)})"
    return lambda page: page.add_init_script(script)


def test_work_from_a_later_release_is_left_as_it_is(visit, app):
    key, later = "mastermind-kit / attempt later", '{"format":99,"play":"mine"}'
    page = visit(f"{app.url}/?seed=7", prepare=holding({key: later}))
    expect(page.get_by_text("from a newer version")).to_be_visible()
    play(page.locator(".mm-board"), "RRBB")
    stored(page, "RRBB")
    assert page.evaluate("key => localStorage[key]", key) == later


def test_work_that_the_release_stored_goes_on_until_a_fresh_start(visit, app):
    items = json.loads((Path(__file__).parents[1] / "samples/storage-2.json").read_text())
    page = visit(f"{app.url}/?game=easy&seed=7&tab=play", prepare=holding(items))
    expect(page.locator(".mm-played")).to_have_count(1)
    play(page.locator(".mm-board"), "RRBB")
    stored(page, "RRBB")
    page.reload()
    expect(page.locator(".mm-played")).to_have_count(2)
    page.once("dialog", lambda dialog: dialog.accept())
    from_the_menu(page, "Start afresh")
    expect(page.locator(".mm-played")).to_have_count(0)
    assert "GGYY" not in page.evaluate("Object.values(localStorage).join()")


def test_two_sites_on_one_host_keep_their_work_apart(visit, app):
    def under(path):
        """The same server, as a page at another path would see it."""
        page = first.context.new_page()
        move = f"history.replaceState(null, '', '{path}' + location.search)"
        page.add_init_script(f"if (location.search.includes('visit')) {move}")
        page.goto(app.url)
        return page

    first = visit("about:blank")
    ours, other = under("/class/"), under("/other/")
    play(ours.locator(".mm-board"), "RRBB")
    play(other.locator(".mm-board"), "GGYY")
    stored(ours, "GGYY")
    other.once("dialog", lambda dialog: dialog.accept())
    from_the_menu(other, "Start afresh")
    expect(other.locator(".mm-played")).to_have_count(0)
    expect(under("/class/").locator(".mm-played .mm-pegs")).to_have_text(["RRBB"])


def test_enter_presses_the_button_that_has_the_focus(visit, app):
    page = visit(f"{app.url}/?seed=7")
    page.locator(".mm-board").focus()
    page.keyboard.type("rrbb")
    button(page, "Backspace").press("Enter")
    expect(page.locator(".mm-slots")).to_have_text("RRB")
    for _ in range(2):
        button(page, "green").press("Enter")
    button(page, "Backspace").press("Enter")
    expect(page.locator(".mm-slots")).to_have_text("RRB")
    expect(page.locator(".mm-played")).to_have_count(0)


def test_the_teacher_sees_where_a_student_is_and_two_tabs_are_one_student(visit):
    with serving("app", "--class", "2") as server:
        teacher = visit(wait_until(lambda: re.search(r"http\S+key=\S+", server.log.read_text()))[0])
        page = visit(f"{server.url}/?lesson=03-deduction&section=2")
        expect(teacher.get_by_role("row", name="2. Pretend 1")).to_be_visible()
        (other := page.context.new_page()).goto(f"{server.url}/?lesson=03-deduction&section=3")
        expect(teacher.get_by_role("row", name="3. Pretend again 1")).to_be_visible()
        expect(teacher.get_by_text("1 student here")).to_be_visible()
        button(other, "All lessons").click()
        expect(teacher.get_by_text("Where they are now")).to_have_count(0)
