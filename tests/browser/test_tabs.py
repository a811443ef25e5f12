"""The dashboard's other tabs."""

from browser_tools import (
    assert_accessible,
    assert_fits_the_screen,
    button,
    enter,
    from_the_menu,
    settle,
    tab,
    tap,
)
from playwright.sync_api import expect

import mastermind_kit as mm
from mastermind_kit.activities.cross_out.walls import crossing_out
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.rules.responses import in_words


def test_the_examples_and_the_quiz(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    tab(page, "Examples")
    tap(page, "Pair the exact pegs")
    expect(page.get_by_role("status")).to_contain_text("Those pairs are exact")
    tab(page, "Quiz")
    for number, question in enumerate(questions(mm.CODE_BREAKER, 7), start=1):
        wrong = next(option for option in question.options if option != question.answer)
        pick = wrong if number == 6 else question.answer
        tap(page, in_words(pick))
        expect(page.get_by_role("status")).to_contain_text("Not quite" if number == 6 else "Right!")
        settle(page)
        button(page, "Next").press("Enter")
        expect(button(page, "Next")).to_have_count(0)
    expect(page.get_by_text("9 of 10 right")).to_be_in_viewport()
    assert_accessible(page)
    assert_fits_the_screen(page)


def test_deduce(visit, app):
    page = visit(f"{app.url}/?tab=deduce", phone=True, dark=True)
    expect(page.locator(".mm-count")).to_have_text("8 secrets left of 48")
    tap(page, "Test a code")
    enter(page, "Code", "RBYG", "Could it be?")
    expect(page.get_by_text("No, it cannot be")).to_be_in_viewport()
    tap(page, "Close")
    tap(page, "Enter my game")
    expect(page.locator(".mm-count")).to_have_text("360 possible secrets")
    from_the_menu(page, "Example")
    tap(page, "Add a clue")
    enter(page, "Guess", "RGBW", "Next")
    tap(page, "4 exact, 0 misplaced")
    expect(page.get_by_text("Row 3 rules out 7 of 8")).to_be_visible()
    from_the_menu(page, "Start over")
    from_the_menu(page, "Undo")
    tap(page, "3 RGBW: 4 exact, 0 misplaced 1 left")
    tap(page, "Take it back")
    tap(page, "What do we know?")
    expect(page.get_by_text("white is not first")).to_be_in_viewport()
    tap(page, "Next step: 2 of 4")
    expect(button(page, "Next step: 3 of 4")).to_be_in_viewport()
    assert_accessible(page)
    assert_fits_the_screen(page)


def test_cross_out_loses_no_quick_tap(visit, app):
    left, codes = crossing_out(mm.EASY, 7)
    page = visit(f"{app.url}/?game=easy&seed=7&tab=cross-out", phone=True)
    for code in codes:
        if code not in left:
            button(page, code).tap()
    kept = [code for code in codes if code in left]
    expect(page.get_by_role("status")).to_contain_text(f"{len(kept)} of 12 left")
    tap(page, kept[-1])
    expect(page.get_by_role("status")).to_be_in_viewport(ratio=0.9)
    assert_accessible(page)
    tap(page, "I have found them all")
    expect(page.get_by_role("heading", name="Done, with 1 slip.")).to_be_in_viewport()
    assert_fits_the_screen(page)


def test_the_strategies_address_opens_lesson_6(visit, app):
    page = visit(f"{app.url}/?tab=strategies", phone=True)
    expect(page.get_by_role("heading", name="6. Strategies")).to_be_visible()


def test_by_keyboard_no_arrow_starts_a_game_and_the_focus_is_never_dropped(visit, app):
    page = visit(f"{app.url}/?seed=7&tab=quiz")
    (options := page.locator(".mm-options button")).first.press("Enter")
    expect(button(page, "Next")).to_be_focused()
    button(page, "Menu").click()
    page.get_by_label("Game").focus()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_label("Game")).to_have_value("really-hard")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(options.first).to_be_enabled()
    expect(page.get_by_label("Game")).to_have_value("hard")
    for name in "Learn", "Play":
        tab(page, name)
    expect(page.locator(".mm-board")).to_be_focused()
    page.keyboard.type("rb")
    expect(page.locator(".mm-slots")).to_have_text("RB")
