"""What a player does, for the browser tests."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import mastermind_kit as mm
from mastermind_kit.app.tabs import PLACES, TABS
from mastermind_kit.coach.notes import said
from mastermind_kit.rules.messages import ordinal
from mastermind_kit.rules.palette import STANDARD


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def tab(page, name):
    """Go there by taps, from wherever the page is."""
    expect(page.locator(".mm-header")).to_be_visible()
    while not page.get_by_role("navigation", name="Places").count():
        bar = page.locator(".mm-bar").inner_html()
        settle(page)
        page.locator(".mm-bar > button").click()
        page.wait_for_function("bar => document.querySelector('.mm-bar').innerHTML != bar", arg=bar)
    under = next((each.under for each in TABS.values() if each.label == name), "")
    if under:
        tab(page, PLACES.get(under) or TABS[under].label)
    settle(page)
    if name == "Swapped roles":
        page.locator(".mm-name").click()
        settle(page)
        page.get_by_role("button", name="Swap roles").click()
    elif under == "play":
        from_the_menu(page, name)
    elif under == "quiz":
        button(page, "See worked examples").click()
    elif under:
        page.get_by_role("link", name=name).click()
    else:
        button(page, name).click()
        expect(button(page, name)).to_have_attribute("aria-current", "true")
    if under:
        expect(page.locator(".mm-bar h2")).to_have_text(name)
    settle(page)


def open_the_menu(page):
    settle(page)
    button(page, "Menu").click()


def from_the_menu(page, name):
    open_the_menu(page)
    button(page, name).click()


def switch_on(page, label):
    open_the_menu(page)
    page.get_by_label(label).check()
    page.keyboard.press("Escape")


def settle(page):
    """Wait until a press would no longer be taken for the second half of a double tap."""
    expect(page.locator(".mm-pressed")).to_have_count(0)


def stored(page, words):
    """Wait until the browser's storage holds these words."""
    page.wait_for_function("words => Object.values(localStorage).join().includes(words)", arg=words)


def play(board, code, how="click"):
    """Play one row by "click", "tap" or "keys", and wait for its response."""
    expect(board.locator(".mm-current")).to_be_visible()
    row = board.locator(".mm-current > small").text_content()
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
    expect(
        board.locator(".mm-body .mm-played").nth(int(row) - 1).or_(board.locator(".mm-ending"))
    ).to_be_attached()


def run_all_cells(page):
    """In JupyterLab, see lesson 1's still picture, and then bring it to life."""
    expect(page.get_by_alt_text("Secret RGYB").first).to_be_visible()
    expect(page.get_by_text("| Idle")).to_be_visible()
    run_menu_item(page, "Run", "Run All Cells")


def run_menu_item(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(f"#jp-mainmenu-{menu.lower()}").get_by_text(item, exact=True).click()


def assert_accessible(page, context=None):
    violations = Axe().run(page, context).response["violations"]
    assert not violations, [(each["id"], each["nodes"][0]) for each in violations]


def assert_uncovered(locator):
    """In view, with nothing on top of its middle."""
    expect(locator).to_be_in_viewport(ratio=0.95)
    assert locator.evaluate(
        "e => { const r = e.getBoundingClientRect();"
        "return e.contains(document.elementFromPoint(r.x + r.width / 2, r.bottom - 4)) }"
    )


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
    """Take one of the kit's steps by taps: one mark, its rows, and the button."""
    color, position, least, _ = claim = step.claims[0]
    place = "anywhere" if position is None else ordinal(position + 1)
    cell = page.get_by_role("button", name=f"{STANDARD[color]}, {place}")
    settle(page)
    if step.kind in ("only place", "only color"):
        return cell.tap()
    for _ in range(1 + least):
        cell.tap()
    expect(page.locator(".mm-claim")).to_contain_text(
        said([claim], mm.EASY.palette), ignore_case=True
    )
    for row in step.rows:
        page.get_by_role("group", name="Rows").get_by_role("button").nth(row - 1).tap()
    tap(page, "Prove it")
    expect(page.get_by_text("Yes, by").or_(page.locator(".mm-ending"))).to_be_in_viewport()


def do_lesson_3(page):
    """All of it by taps, with a slip and a reload. It ends on Hand in, with a name typed."""

    def go_on(*headings):
        for heading in headings:
            assert_fits_the_screen(page)
            expect(link(page, "Continue")).to_be_in_viewport(ratio=1)
            settle(page)
            link(page, "Continue").tap()
            expect(page.get_by_role("heading", name=heading, exact=True)).to_be_attached()

    def answer(label):
        tap(page, label)
        expect(page.get_by_role("heading", name="Right!")).to_be_in_viewport()

    page.emulate_media(reduced_motion="no-preference")
    answer("9")
    go_on("Pretend")
    answer("yes")
    go_on("Pretend again")
    tap(page, "yes")
    expect(page.get_by_role("heading", name="Not quite")).to_be_in_viewport()
    tap(page, "no")
    expect(page.get_by_role("heading", name="That is the answer")).to_be_in_viewport()
    go_on("Cross them out")
    for code in "RB", "BR", "BY", "YR", "YY":
        tap(page, code)
    expect(page.get_by_text("4 of 9 left").last).to_be_visible()
    page.reload()
    tap(page, "I have found them all")
    go_on("A second clue")
    answer("YB")
    go_on("One is left", "Slot by slot")
    page.get_by_label("Your number").fill("1296")
    answer("Check")
    go_on("One clue")
    answer("256")
    go_on("A whole game")
    page.reload()  # on a screen with no widget
    expect(page.get_by_alt_text("256 of 1,296 secrets fit")).to_be_in_viewport(ratio=0.9)
    go_on("Row 2", "Row 3", "Row 4")
    tap(page, "YPOB")
    expect(page.get_by_text("So it does not fit")).to_be_in_viewport()
    tap(page, "Try again")
    answer("GOGB")
    go_on("From 1,296 to one", "Your turn")
    for code in "RRBB", mm.Game(seed=3)._secret:
        play(page.locator(".mm-board"), code, "tap")
    go_on("With no list")
    answer("no")
    assert_accessible(page)
    go_on("Your first proof")
    for how, target in [
        *[("once", "red, anywhere"), ("row 1", "Row 1"), ("Prove it", "Prove it")],
        *[("twice", "yellow, first"), ("again", "yellow, first")],
        *[("row 2", "Row 2"), ("Prove it", "Prove it"), ("one tap", "blue, third")],
    ]:
        expect(page.locator(".mm-how")).to_contain_text(how)
        settle(page)
        expect(target := page.get_by_role("button", name=target)).to_be_in_viewport(ratio=0.9)
        target.tap()
    expect(page.get_by_role("heading", name="Proved!")).to_be_in_viewport()
    assert_accessible(page)
    go_on("Recap")
    expect(page.get_by_text("Lesson done!")).to_be_in_viewport()
    settle(page)
    link(page, "Hand in").tap()
    page.get_by_label("Your name").fill("Student A")


def get_my_file(page):
    with page.expect_download() as download:
        tap(page, "Get my file")
    return download.value
