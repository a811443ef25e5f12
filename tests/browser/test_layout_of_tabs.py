"""Every screen outside the lessons: what is in view, and moving about."""

from browser_tools import (
    button,
    play,
    tap,
)
from layout_tools import (
    LAPTOP,
    WHAT_IS_SHOWN,
    assert_a_reload_changes_nothing,
    assert_opens_well,
    on_both,
    place,
)
from playwright.sync_api import expect

from mastermind_kit.activities.puzzles.ladder_screen import standings
from mastermind_kit.app.tabs import PLACES, TABS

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
    page.wait_for_url(lambda _: "board" in place(page))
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
