"""Every screen of the kit, on a phone and on a laptop: what is in view, and how one moves about."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from browser_tools import (
    assert_fits_the_screen,
    assert_uncovered,
    button,
    play,
    settle,
    switch_on,
    tap,
)
from playwright.sync_api import expect

import mastermind_kit as mm
from mastermind_kit.activities.cross_out.walls import crossing_out
from mastermind_kit.activities.puzzles.ladder_screen import standings
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.app.tabs import PLACES, TABS
from mastermind_kit.rules.presets import preset

LAPTOP = 1366, 650
on_both = pytest.mark.parametrize("phone", [True, False], ids=["phone", "laptop"])
# Those of these elements that are drawn, but not whole where they can be seen.
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  const isAside = each.closest(".mm-unseen, .mm-path, .mm-averages, .mm-intro");
  if (isAside || !each.checkVisibility()) return false;
  const isAt = (down) => each.contains(document.elementFromPoint(x + width / 2, y + down));
  return width > 0 && !(isAt(3) && isAt(height - 3));
}).map((each) => each.outerHTML.slice(0, 90))"""
TASK_AND_PICTURE = "h2, .mm-prose p, .mm-body p, img, .mm-grid > *, .mm-side button, .mm-current"
WHAT_IS_SHOWN = """() => [...document.querySelectorAll(".mm-bar, .mm-prose h2, .mm-body")]
  .map((each) => each.textContent).join()"""


def place(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def cut_off(page, selector):
    page.wait_for_function("[...document.images].every((each) => each.complete)")
    return page.evaluate(CUT_OFF, selector)


def assert_opens_well(page, phone):
    """It has one bar of buttons, which is in view. On a laptop, so is all the rest."""
    assert_fits_the_screen(page)
    assert page.locator(".mm-buttons").filter(visible=True).count() <= 1, page.url
    assert cut_off(page, ".mm-buttons > *, .mm-current") == [], page.url
    assert phone or cut_off(page, TASK_AND_PICTURE) == [], page.url


def assert_a_reload_changes_nothing(page):
    before, shown = page.url, page.evaluate(WHAT_IS_SHOWN)
    page.reload()
    page.wait_for_function(f"shown => ({WHAT_IS_SHOWN})() == shown", arg=shown)
    assert page.url == before


def left_of(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    return one["x"] + one["width"] <= other["x"] + 1


@on_both
@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_each_screen_of_a_lesson(visit, app, path, phone):
    page = visit(f"{app.url}/?lesson={path.stem}", phone=phone, screen=LAPTOP)
    page.emulate_media(reduced_motion="reduce")
    lesson, onward = read_lesson(path), page.locator(".mm-buttons > :is(.mm-skip, .mm-onward)")

    def see(number):
        expect(page.locator(".mm-prose h2").first).to_have_text(lesson.sections[number - 1].heading)
        expect(onward).to_have_count(1)
        page.wait_for_url(lambda _: place(page).get("section") == str(number))

    for number in range(1, len(lesson.sections) + 1):
        see(number)
        assert_opens_well(page, phone)
        if not phone and (plot := page.locator(".mm-plot")).count():
            assert plot.bounding_box()["width"] > 550
            assert left_of(page.locator(".mm-prose").first, plot)
        if phone and number > 1:
            assert_a_reload_changes_nothing(page)
            page.go_back()
            see(number - 1)
            page.go_forward()
            see(number)
        if number < len(lesson.sections):
            settle(page)
            onward.dispatch_event("click")
    button(page, "All lessons").click()
    expect(button(page, "Learn")).to_have_attribute("aria-current", "true")


# Each screen's address, with the one that ‹ leads to.
SCREENS = [
    *(({"tab": name}, tab.under and {"tab": tab.under}) for name, tab in TABS.items()),
    *(({"tab": "ladder", "section": rung[0]}, {"tab": "ladder"}) for rung in standings([])),
    *(({"tab": "play", "view": view}, {"tab": "play"}) for view in ("games", "notes", "why")),
    ({"tab": "deduce", "view": "paste"}, {"tab": "deduce"}),
]


@on_both
def test_each_other_screen(visit, app, phone):
    page = visit("about:blank", phone=phone, screen=LAPTOP)
    page.emulate_media(reduced_motion="reduce")
    for here, above in SCREENS:
        page.goto(f"{app.url}/?seed=7&{'&'.join(map('='.join, here.items()))}")
        expect(page.locator(".mm-panel")).to_be_visible()
        expect(button(page, "Back")).to_have_count(0 if here["tab"] in PLACES and not above else 1)
        assert place(page) == {"seed": "7", **here}
        assert_opens_well(page, phone)
        if above and phone:
            assert_a_reload_changes_nothing(page)
            shown = page.evaluate(WHAT_IS_SHOWN)
            tap(page, "Back")
            page.wait_for_function(f"shown => ({WHAT_IS_SHOWN})() != shown", arg=shown)
            assert place(page) == {"seed": "7", **above}
            page.go_back()
            page.wait_for_function(f"shown => ({WHAT_IS_SHOWN})() == shown", arg=shown)


def test_back_undoes_each_move_on_the_board_even_after_a_reload(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    board, title = page.locator(".mm-board"), page.locator(".mm-bar h2")
    play(board, "RRBB", "tap")
    for opens, name in ("Why?", "Why?"), ("Notes", "My notes"):
        tap(page, opens)
        expect(title).to_have_text(name)
        page.go_back()
        expect(title).to_have_count(0)
    tap(page, "Code Breaker")
    tap(page, "Medium 4 of 8 colors")
    expect(button(page, "Medium")).to_be_visible()
    assert_a_reload_changes_nothing(page)
    page.go_back()
    expect(title).to_have_text("Choose a game")
    page.go_back()
    expect(board.locator(".mm-played")).to_have_count(1)
    play(board, "GRBP", "tap")
    for name in "Review", "Averages":
        tap(page, name)
        expect(title).to_have_text(name)
        assert_opens_well(page, phone=True)
    expect(page.locator(".mm-plot")).to_be_visible()
    assert_a_reload_changes_nothing(page)
    tap(page, "Back")
    expect(title).to_have_text("Review")
    tap(page, "Back")
    expect(page.get_by_text("Cracked in 2")).to_be_visible()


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


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (375, 553)], ids=str)
def test_six_pegs_fit_a_small_phone_and_the_rows_show_that_they_scroll(visit, app, size):
    page = visit(f"{app.url}/?game=really-hard&seed=7", screen=size)
    board, parts = page.locator(".mm-board"), ".mm-palette > *, .mm-slots > *, .mm-buttons > *"
    board.focus()
    for code in ["RRBBGG", "YYWWOO", "RBGYWO"] + ["NNNNNN"] * 9:
        play(board, code, "keys")
        settle(page)
    assert_uncovered(board.locator(".mm-played img").last)
    expect(board.locator(".mm-body[data-more-above]")).to_be_visible()
    for name in "Hint", "Why?":
        button(page, name).click()
        expect(
            page.locator(".mm-played.mm-lit" if name == "Hint" else "[data-mark=stays]").first
        ).to_be_in_viewport()
        assert cut_off(page, parts) == []
        settle(page)
    assert page.evaluate(
        "[...document.querySelectorAll('.mm-piles > *')].every(b => b.scrollWidth <= b.clientWidth)"
    )


@pytest.mark.parametrize("width", [900, 1366])
@pytest.mark.parametrize("game", ["code-breaker", "really-hard"])
def test_a_laptop_has_rows_notes_and_dots_side_by_side(visit, app, game, width):
    page = visit(f"{app.url}/?game={game}&seed=7", screen=(width, 650))
    rows, notes = page.locator(".mm-current"), page.get_by_role("group", name="Notes")
    expect(dots := page.locator(".mm-dots").filter(visible=True)).to_be_in_viewport(ratio=0.99)
    assert (left_of(rows, notes), left_of(notes, dots)) == (True, True)
    page.locator(".mm-board").focus()
    for _ in range(8):
        play(page.locator(".mm-board"), "R" * preset(game).pegs, "keys")
        settle(page)
    assert cut_off(page, ".mm-grid > button, .mm-played, .mm-slots > *, .mm-count > *") == []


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


def test_with_large_text_a_reply_leaves_the_wall_and_the_way_back(visit, app):
    page = visit(f"{app.url}/?game=easy&seed=7&tab=cross-out", phone=True)
    page.add_style_tag(content="html { font-size: 24px }")
    left, codes = crossing_out(mm.EASY, 7)
    tap(page, next(code for code in codes if code in left))
    expect(page.get_by_text("That one could be it")).to_be_in_viewport()
    assert_uncovered(button(page, "Back"))
    assert page.locator(".mm-body").bounding_box()["height"] > 2 * 48
