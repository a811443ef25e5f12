"""The dashboard's other tabs."""

from browser_tools import assert_accessible, assert_fits_the_screen, button, tab
from playwright.sync_api import expect

import mastermind_kit as mm
from mastermind_kit.questions.quiz import questions
from mastermind_kit.rules.responses import in_words


def test_the_examples_and_the_quiz(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    tab(page, "Examples")
    button(page, "Pair the exact pegs").tap()
    expect(page.get_by_role("status")).to_contain_text("White in position 4 is exact")
    tab(page, "Quiz")
    for number, question in enumerate(questions(mm.CODE_BREAKER, 7), start=1):
        wrong = next(option for option in question.options if option != question.answer)
        pick = wrong if number == 6 else question.answer
        button(page, in_words(pick)).tap()
        expect(page.get_by_role("status")).to_contain_text(question.feedback(pick))
        if number < 10:
            page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Done: 9 of 10 right")
    assert_accessible(page)
    assert_fits_the_screen(page)


def test_deduce(visit, app):
    page = visit(f"{app.url}/?game=easy&tab=deduce", phone=True, dark=True)
    page.get_by_label("Response").select_option(label="1 exact, 1 misplaced")
    page.get_by_label("Guess", exact=True).press_sequentially("ybow\n", delay=30)
    expect(page.get_by_alt_text("360 candidates shrink to 48")).to_be_visible()
    assert_accessible(page)
    assert_fits_the_screen(page)
    button(page, "Take one back").tap()
    expect(page.get_by_alt_text("360 candidates before any clue")).to_be_visible()


def test_a_hint_and_the_strategies(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    button(page, "Hint").tap()
    expect(page.locator(".mm-note")).to_contain_text("RRBB leaves at most 256 of 1,296")
    tab(page, "Strategies")
    button(page, "Run").tap()
    expect(page.get_by_role("row", name="minimax")).to_contain_text("5,801")
    for color in "green", "orange", "green", "blue":
        button(page, color).tap()
    button(page, "Start").tap()
    for guess in "RRBB", "RGYY", "GPBO", "RYOB":
        expect(page.get_by_text(f"minimax guesses {guess}")).to_be_visible()
        button(page, "Next guess").tap()
    expect(page.get_by_text("minimax wins in 5 guesses")).to_be_visible()
    assert_accessible(page)
    assert_fits_the_screen(page)
