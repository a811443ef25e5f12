"""The coach, the review, the reversed game, puzzles and uploads, under Voila."""

import pytest
from browser_tools import (
    assert_accessible,
    assert_fits_the_screen,
    button,
    enter,
    from_the_menu,
    play,
    settle,
    switch_on,
    tab,
    tap,
)
from playwright.sync_api import expect

import mastermind_kit as mm
from mastermind_kit.rules.responses import in_words
from mastermind_kit.strategies import minimax


def test_a_coached_game_is_reviewed_saved_and_uploaded(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    board = page.locator(".mm-board")
    expect(board.get_by_label("Coach")).not_to_be_checked()
    switch_on(page, "Coach")
    play(board, "RRBB", "tap")
    page.keyboard.type("rrbb\n")
    expect(board.get_by_role("status")).to_contain_text("RRBB cannot be the secret: row 1")
    assert_accessible(page)
    settle(page)
    page.keyboard.press("Enter")
    expect(board.locator(".mm-played")).to_have_count(2)
    play(board, "GRBP", "keys")
    tap(board, "Review")
    expect(page.get_by_text("Guess 2 could not have won")).to_be_in_viewport()
    assert_accessible(page)
    assert_fits_the_screen(page)
    tap(page, "Done")
    with page.expect_download() as download:
        from_the_menu(page, "Save")

    tab(page, "Check a game")
    tap(page, "Paste a game")
    page.get_by_label("A game's file").set_input_files(download.value.path())
    expect(page.get_by_text("Every row is right for the secret GRBP.")).to_be_visible()
    tap(page, "Paste a game")
    huge = {"name": "film.txt", "mimeType": "text/plain", "buffer": b"x" * 12_000_000}
    page.get_by_label("A game's file").set_input_files(huge)
    expect(page.get_by_text("too long for a game")).to_be_visible()
    page.get_by_label("On each line: a guess").fill("RRBB 1 1\nRRBB 2 0")
    tap(page, "Read it")
    expect(page.get_by_text("Rows 1 and 2 contradict each other.")).to_be_visible()
    assert_accessible(page)


def test_a_slip_in_the_reversed_game_is_caught_and_taken_back(visit, app):
    page = visit(app.url, phone=True, dark=True)
    tab(page, "Swapped roles")

    def respond_until_the_end(left):
        while left and (not left.clues or left.clues[-1].response != (4, 0)):
            expect(page.get_by_text(f"Guess {len(left.clues) + 1}. Which")).to_be_visible()
            left = left.after(minimax(left), mm.respond(minimax(left), "GOGB"))
            tap(page, in_words(left.clues[-1].response))

    tap(page, "2 exact, 0 misplaced")
    respond_until_the_end(mm.Candidates(mm.CODE_BREAKER).after("RRBB", (2, 0)))
    expect(page.get_by_text("No secret fits all the clues")).to_be_visible()
    enter(page, "My secret", "GOGB", "Find my slip")
    expect(page.get_by_text("row 1 should have had 1 exact, 0 misplaced")).to_be_visible()
    assert_accessible(page)
    tap(page, "Go back to row 1")
    respond_until_the_end(mm.Candidates(mm.CODE_BREAKER))
    expect(page.get_by_text("I found your secret in 5 guesses.")).to_be_visible()


def test_a_puzzle_by_touch_and_by_key(visit, app):
    puzzle = mm.puzzle(mm.EASY, seed=7, level=0)
    page = visit(f"{app.url}/?game=easy&seed=7&tab=puzzles", phone=True)
    status = page.get_by_role("status")
    button(page, "Hint").dblclick()
    expect(status).to_contain_text("Look at row 1")
    tap(page, "More")
    expect(status).to_contain_text("The technique is")
    tap(page, "More")
    expect(status).to_contain_text("Row 1 has no markers, so blue and red are out.")
    expect(status).to_be_in_viewport(ratio=0.9)
    button(page, "yellow, anywhere").focus()
    for key in "ArrowDown", "ArrowRight", "Space", "Space":
        page.keyboard.press(key)
    expect(button(page, "green, first: green is first")).to_be_focused()
    for key in "ArrowRight", "Space":
        page.keyboard.press(key)
    page.keyboard.down("Space")  # and held through the redraw
    expect(button(page, "green, second: green is not second")).to_be_focused()
    page.keyboard.up("Space")
    expect(button(page, "green, second: green is second")).to_be_focused()
    tap(page, "Hint")
    expect(status).to_contain_text("The clues do not allow that")
    assert_accessible(page)
    for name in "Erase", "Erase", "Answer":
        tap(page, name)
    expect(button(page, "Check answer")).to_be_visible()
    page.keyboard.type(f"{puzzle.solution.lower()}\n")
    expect(page.get_by_text("Solved!")).to_be_in_viewport()
    assert_accessible(page)
    assert_fits_the_screen(page)


@pytest.mark.parametrize("dark", [False, True])
def test_a_supposition_can_be_read(visit, app, dark):
    page = visit(f"{app.url}/?seed=7&tab=ladder&section=Level+2+puzzle", phone=True, dark=dark)
    for _ in range(2):
        page.get_by_role("button", name="red, first").tap()
    expect(page.locator(".mm-claim")).to_contain_text("Red is first")
    tap(page, "Suppose")
    expect(page.get_by_text("Supposing red is first.")).to_be_visible()
    assert_accessible(page)
