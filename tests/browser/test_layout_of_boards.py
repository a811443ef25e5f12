"""A board keeps its clues in view, on a screen of any size."""

import pytest
from browser_tools import (
    assert_uncovered,
    button,
    play,
    settle,
    switch_on,
    tap,
)
from layout_tools import (
    LAPTOP,
    assert_opens_well,
    cut_off,
    left_of,
)
from playwright.sync_api import expect

import mastermind_kit as mm
from mastermind_kit.activities.cross_out.walls import crossing_out
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.rules.presets import preset

BOARDS = [
    (f"lesson={path.stem}&section={number}", 4)
    for path in lessons()
    for number, section in enumerate(read_lesson(path).sections, start=1)
    if any("widgets.Board(" in cell.code for cell in section.cells)
]


@pytest.mark.parametrize(
    ("query", "least"), [("game=code-breaker&seed=7", 6), ("game=medium&seed=7", 6), *BOARDS]
)
def test_a_phone_shows_the_rows_with_the_one_being_entered(visit, app, query, least):
    page = visit(f"{app.url}/?{query}", phone=True)
    board = page.locator(".mm-board")
    board.focus()
    while board.locator(".mm-played").count() < least:
        play(board, "RRRR", "keys")
        if board.locator(".mm-ending").count():  # as in 1 game of 1,296
            tap(page, "Play again")
        settle(page)
    assert cut_off(page, ".mm-played, .mm-current, .mm-palette > *, .mm-buttons > *") == []
    expect(page.locator(".mm-prose p").first).to_be_hidden()
    assert_opens_well(page, phone=True)


def test_six_pegs_fit_a_small_phone_and_the_rows_show_that_they_scroll(visit, app):
    page = visit(f"{app.url}/?game=really-hard&seed=7")
    board, parts = page.locator(".mm-board"), ".mm-palette > *, .mm-slots > *, .mm-buttons > *"
    board.focus()
    for code in ["RRBBGG", "YYWWOO", "RBGYWO"] + ["NNNNNN"] * 8:
        play(board, code, "keys")
        settle(page)
    for width, height in (320, 568), (360, 640), (375, 553):
        page.set_viewport_size({"width": width, "height": height})
        board.focus()
        play(board, "NNNNNN", "keys")
        settle(page)
        assert_uncovered(board.locator(".mm-played img").last)
        expect(board.locator(".mm-body[data-more-above]")).to_be_visible()
        for name, sign in ("Hint", ".mm-played.mm-lit"), ("Why?", "[data-mark=stays]"):
            button(page, name).click()
            expect(page.locator(sign).first).to_be_in_viewport()
            assert cut_off(page, parts) == []
            settle(page)
        assert page.locator(".mm-piles > *").evaluate_all(
            "piles => piles.every((each) => each.scrollWidth <= each.clientWidth)"
        )
        page.go_back()
        expect(page.locator(".mm-bar h2")).to_have_count(0)


@pytest.mark.parametrize("game", ["code-breaker", "really-hard"])
def test_a_laptop_has_rows_notes_and_dots_side_by_side(visit, app, game):
    page = visit(f"{app.url}/?game={game}&seed=7", screen=LAPTOP)
    rows, notes = page.locator(".mm-current"), page.get_by_role("group", name="Notes")
    page.locator(".mm-board").focus()
    for guesses in 0, 8:
        for _ in range(guesses):
            play(page.locator(".mm-board"), "R" * preset(game).pegs, "keys")
            settle(page)
        for width in 900, 1366:
            page.set_viewport_size({"width": width, "height": 650})
            dots = page.locator(".mm-dots").filter(visible=True)
            expect(dots).to_be_in_viewport(ratio=0.99)
            assert (left_of(rows, notes), left_of(notes, dots)) == (True, True)
            assert (
                cut_off(page, ".mm-grid > button, .mm-played, .mm-slots > *, .mm-count > *") == []
            )


def test_a_laptop_has_a_reply_beside_its_question(visit, app):
    page = visit(f"{app.url}/?lesson=03-deduction&section=row-4", screen=LAPTOP)
    button(page, "YPOB").click()
    expect(reply := page.get_by_role("heading", name="Not quite")).to_be_visible()
    assert left_of(page.locator(".mm-body"), reply)
    assert_opens_well(page, phone=False)


def test_the_coachs_way_out_is_in_view_and_a_preview_moves_no_row(visit, app):
    page = visit(f"{app.url}/?seed=12", phone=True)
    board = page.locator(".mm-board")
    for label in "Coach", "Preview":
        switch_on(page, label)
    play(board, "RRBB", "tap")
    tap(page, "Why?")
    expect(page.locator(".mm-piles")).to_be_visible()
    before = board.locator(".mm-current").bounding_box()
    page.keyboard.type("rrbr")
    expect(page.get_by_text("left at worst")).to_be_visible()
    assert board.locator(".mm-current").bounding_box() == before
    tap(page, "Check")
    assert_uncovered(button(page, "Play it anyway"))
    expect(page.get_by_role("status")).to_contain_text("Row 1 would get")
    tap(page, "Play it anyway")
    expect(board.locator(".mm-body .mm-played")).to_have_count(2)


def test_the_row_that_a_warning_is_about_stays_in_view_as_its_reason_unfolds(visit, app):
    page = visit(f"{app.url}/?seed=12", phone=True)
    for guess in "RRBB", "RRBR", "PPPP", "GGGG", "YYYY", "OOOO":
        play(page.locator(".mm-board"), guess, "tap")
    switch_on(page, "Coach")
    page.keyboard.type("byyr")
    tap(page, "Check")
    page.get_by_text("How could I have known?").tap()
    expect(page.locator('.mm-body [data-key="row 5"]')).to_be_in_viewport(ratio=0.9)


def test_a_phone_shows_a_pasted_games_rows_with_the_whole_verdict(visit, app):
    page = visit(f"{app.url}/?tab=deduce&view=paste", phone=True)
    rows = "RRBB 1 0\nRGYY 0 1\nGPBO 2 1\nRYOB 1 1\nGOGB 4 0"
    page.get_by_label("On each line: a guess").fill(rows)
    tap(page, "Read it")
    assert_uncovered(last := page.get_by_text("Every other row is right"))
    line, body = last.bounding_box(), page.locator(".mm-body").bounding_box()
    assert line["y"] + line["height"] < body["y"] + body["height"] - 19  # clear of the fade
    assert cut_off(page, ".mm-row") == []


def test_with_large_text_a_reply_leaves_the_wall_and_the_way_back(visit, app):
    page = visit(f"{app.url}/?game=easy&seed=7&tab=cross-out", phone=True)
    page.add_style_tag(content="html { font-size: 24px }")
    left, codes = crossing_out(mm.EASY, 7)
    tap(page, next(code for code in codes if code in left))
    expect(page.get_by_text("That one could be it")).to_be_in_viewport()
    assert_uncovered(button(page, "Back"))
    assert page.locator(".mm-body").bounding_box()["height"] > 2 * 48
