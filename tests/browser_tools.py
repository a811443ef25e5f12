"""What a player does, for the browser tests."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import mastermind_kit as mm
from mastermind_kit.app.tabs import TABS
from mastermind_kit.coach.notes import said
from mastermind_kit.rules.messages import ordinal, rows_named
from mastermind_kit.rules.palette import STANDARD


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def tab(page, name):
    """Go through its door, and then to the tab."""
    door = next(each.door for each in TABS.values() if each.label == name)
    settle(page)
    opener = button(page.get_by_role("navigation", name="Doors"), door)
    opener.click()
    expect(opener).to_have_attribute("aria-current", "true")
    if door != name:
        settle(page)
        page.get_by_role("tab", name=name).click()
        expect(page.get_by_role("tab", name=name)).to_have_attribute("aria-selected", "true")
    settle(page)


def settle(page):
    """Wait until a press would no longer be taken for the second half of a double tap."""
    expect(page.locator(".mm-pressed")).to_have_count(0)


def stored(page, words):
    """Wait until the browser's storage holds these words."""
    page.wait_for_function("words => Object.values(localStorage).join().includes(words)", arg=words)


def play(board, code, how="click"):
    """Play one row by "click", "tap" or "keys", and wait for its response."""
    expect(board.locator(".mm-current")).to_be_visible()
    played = board.locator(".mm-played").count()
    if how == "keys":
        board.page.keyboard.type(code.lower())
        board.page.keyboard.press("Enter")
    else:
        settle(board.page)
        for position, color in enumerate(code):
            getattr(button(board, STANDARD.get(color, color)), how)()
            if board.get_attribute("data-style") == "mastermind":
                getattr(board.locator(".mm-current .mm-pegs button").nth(position), how)()
        getattr(board.locator(".mm-submit"), how)()
    expect(board.locator(".mm-played")).to_have_count(played + 1)


def run_all_cells(page):
    """In JupyterLab, see lesson 1's still picture, and then bring it to life."""
    expect(page.get_by_alt_text("Mastermind, really easy")).to_be_visible()
    expect(page.get_by_text("| Idle")).to_be_visible()
    run_menu_item(page, "Run", "Run All Cells")


def run_menu_item(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(f"#jp-mainmenu-{menu.lower()}").get_by_text(item, exact=True).click()


def assert_accessible(page, context=None):
    violations = Axe().run(page, context).response["violations"]
    assert not violations, [(each["id"], each["nodes"][0]) for each in violations]


def assert_fits_the_screen(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def tap(scope, name):
    """A tap that comes late enough not to be the second half of a double tap."""
    target = button(scope, name)
    settle(target.page)
    target.tap()


def enter(page, label, code, submit):
    """Tap a code into its slots, and send it."""
    entry = page.get_by_role("group", name=label, exact=True)
    settle(entry.page)
    for color in code:
        button(entry, STANDARD.get(color, color)).tap()
    tap(entry, submit)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def prove(page, step):
    """Take one of the kit's steps by taps."""
    for claim in step.claims:
        place = "anywhere" if claim.position is None else ordinal(claim.position + 1)
        cell = page.get_by_role("button", name=f"{STANDARD[claim.color]}, {place}")
        settle(page)
        for _ in range(1 + claim.least):
            cell.tap()
        expect(page.locator(".mm-claim")).to_contain_text(said([claim], mm.EASY.palette))
    for row in step.rows:
        settle(page)
        page.get_by_role("group", name="Rows").get_by_role("button").nth(row - 1).tap()
    tap(page, f"Prove it from {rows_named(step.rows)}" if step.rows else "Prove it with no row")
    expect(page.get_by_text("It follows")).to_be_in_viewport()


def do_lesson_3(page):
    """All of it by taps, with a slip and a reload. Returns the file that is handed in."""

    def go_on(heading):
        assert_fits_the_screen(page)
        settle(page)
        link(page, "Go on").tap()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        expect(link(page, "Back")).to_be_visible()

    def answer(*labels):
        for number, label in enumerate(labels):
            question = page.locator(".mm-predict").nth(number)
            tap(question, label)
            expect(question.get_by_text("Right, the answer")).to_be_visible()

    go_on("A world small enough to see")
    tap(page, "yes")
    expect(page.get_by_text("You said yes, but the answer is no")).to_be_in_viewport()
    answer("no")
    go_on("Cross them out")
    for code in mm.Candidates(mm.REALLY_EASY):
        if mm.respond("RBYG", code) != (1, 3):
            tap(page, code)
    expect(page.get_by_text("8 of 24 left")).to_be_visible()
    page.reload()
    tap(page, "I have found them all")
    go_on("A larger game")
    answer("about 50", "no")
    go_on("What do the clues prove?")
    answer("no", "R", "Y", "W")
    enter(page, "Your code", "RGBW", "Try it")
    expect(page.get_by_text("8 candidates")).to_be_visible()
    assert_accessible(page)
    go_on("The rules are a clue too")
    answer("no")
    go_on("Prove it yourself")
    for step in mm.puzzle(mm.EASY, seed=7, level=0).hints:
        prove(page, step)
    expect(page.get_by_text("Proved!")).to_be_in_viewport()
    assert_accessible(page)
    go_on("Recap")
    settle(page)
    link(page, "Hand in").tap()
    expect(page.get_by_text("3. Deduction. Finished.")).to_be_visible()
    page.get_by_label("Your name").fill("Student A")
    with page.expect_download() as download:
        tap(page, "Get my file")
    return download.value.path()
