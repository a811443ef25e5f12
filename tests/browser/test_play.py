"""The board, under Voila."""

import re

import pytest
from browser_tools import (
    assert_accessible,
    assert_fits_the_screen,
    button,
    open_the_menu,
    play,
    settle,
    tap,
)
from playwright.sync_api import expect
from servers import serving, wait_until

import mastermind_kit as mm
from mastermind_kit.rules.presets import preset
from mastermind_kit.rules.responses import in_words


def open_board(visit, app, game, **options):
    board = visit(f"{app.url}/?game={game}&seed=7", **options).locator(".mm-board")
    expect(board).to_be_visible()
    return board, mm.Game(preset(game), seed=7)._secret


@pytest.mark.parametrize(
    ("game", "how", "result"),
    [
        ("code-breaker", "tap", "You won in 2 guesses! Score: 900."),
        ("easy", "click", "You won in 2 guesses!"),
        ("really-hard", "tap", "You won in 2 guesses!"),
    ],
)
def test_a_win(visit, app, game, how, result):
    board, secret = open_board(visit, app, game, phone=how == "tap", dark=game == "easy")
    board.page.emulate_media(reduced_motion="no-preference")
    guess = preset(game).colors[: len(secret)]
    play(board, guess, how)
    response = mm.respond(guess, secret)
    expect(board.locator(".mm-played").get_by_alt_text(in_words(response))).to_be_visible()
    left = mm.Candidates(preset(game)).after(guess, response)
    expect(board.locator(".mm-left")).to_have_text(f"{len(left):,} left")
    assert_accessible(board.page)
    assert_fits_the_screen(board.page)
    play(board, secret, how)
    expect(board.get_by_role("status")).to_contain_text(result)
    expect(board.locator(".mm-box")).to_have_text(secret)


@pytest.mark.parametrize(("game", "guess"), [("code-breaker", "RRRR"), ("hard", "RRRRRR")])
def test_a_loss_by_keyboard_alone(visit, app, game, guess):
    traffic = []

    def listen(page):
        page.on("request", lambda request: traffic.append(f"asks {request.url}"))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: traffic.append(str(f))))

    board, secret = open_board(visit, app, game, prepare=listen)
    told = rf"\b{secret}\b|{', '.join(map(preset(game).palette.name_of, secret))}"
    for _ in range(15):
        board.page.keyboard.press("Tab")
        if button(board, "red").evaluate("button => button === document.activeElement"):
            break
    for _ in range(preset(game).guesses):
        assert not re.search(told, "".join(traffic) + board.page.content())
        play(board, guess, "keys")
    expect(board.get_by_role("status")).to_contain_text(f"The secret was {secret}.")
    assert re.search(told, "".join(traffic))
    assert not any(".voila.js" in line for line in traffic)  # all came in the one bundle
    assert all(app.url in line for line in traffic if line.startswith("asks "))
    assert_accessible(board.page)


def test_the_controls_of_both_games(visit, app):
    others = app.kernels()
    board, _ = open_board(visit, app, "easy")
    row = board.locator(".mm-current .mm-pegs")
    spaces = board.locator(".mm-current .mm-pegs button")
    (kernel,) = [each for each in app.kernels() if each not in others]
    kernel.suspend()  # pegs are placed with no help from Python
    for step, expected in [
        (0, "R"),  # no color is chosen, so it steps
        (0, "B"),
        ("green", "B"),
        (0, "G"),  # the chosen color
        (0, "W"),  # the same space again steps on
        (1, "WG"),
        (0, "GG"),
        (1, "GW"),  # it holds the chosen color already, so it steps
    ]:
        (spaces.nth(step) if isinstance(step, int) else button(board, step)).click()
        expect(row).to_have_text(expected)
    kernel.resume()
    expect(button(board, "Guess")).to_be_disabled()

    for name, is_chosen in ("blue", True), ("blue", False), ("blue", True):
        button(board, name).click()
        expect(button(board, name)).to_have_attribute("aria-pressed", str(is_chosen).lower())

    button(board, "Easy").click()
    settle(board.page)
    board.page.get_by_role("button", name="Code Breaker").click()
    settle(board.page)
    expect(button(board, "Check")).to_be_disabled()
    for name in "red", "blue", "Backspace", "green", "green", "purple", "orange":
        button(board, name).click()
    expect(row).to_have_text("RGGP")
    button(board, "Check").dblclick()
    expect(board.locator(".mm-played")).to_have_count(1)
    open_the_menu(board.page)
    button(board, "New game").dblclick()
    expect(board.locator(".mm-played")).to_have_count(0)


def test_a_bad_address_gets_a_message_and_a_board_and_closing_ends_the_kernel(visit):
    with serving("app") as server:
        page = visit(f"{server.url}/?game=<i>chess</i>&seed=x")
        expect(page.get_by_role("alert")).to_contain_text("There is no game '<i>chess</i>'")
        play(page.locator(".mm-board"), "RRBB")
        assert len(server.kernels()) == 1
        page.close()
        wait_until(lambda: not server.kernels(), 40)


def test_a_dropped_connection_is_reported_and_the_game_goes_on(visit, app):
    line = {"up": True, "ends": []}

    def connect(end):
        line["ends"].append(end)
        if line["up"]:
            line["ends"].append(end.connect_to_server())

    board, _ = open_board(visit, app, "easy", prepare=lambda p: p.route_web_socket("**/*", connect))
    play(board, "RRBB")
    line["up"] = False
    for end in line["ends"][:2]:
        end.close(code=4000)
    board.page.keyboard.type("rbgy\n")
    expect(board.page.get_by_text("Waiting…")).to_be_in_viewport()
    expect(board.page.get_by_text("No answer")).to_be_in_viewport()
    line["up"] = True
    line["ends"][-1].close(code=4000)
    button(board, "Guess").click()
    expect(board.locator(".mm-played")).to_have_count(2)
    expect(board.page.get_by_text("No answer")).to_have_count(0)


WATCH_THE_COUNT = """() => {
  const number = document.querySelector(".mm-count > b");
  window.counts = new Set();
  new MutationObserver(() => counts.add(number.textContent))
    .observe(number, { childList: true, characterData: true, subtree: true });
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_count_falls_unless_asked_not_to_and_the_piles_take_keys(visit, app, motion):
    board, _ = open_board(visit, app, "code-breaker", phone=True, dark=True)
    page = board.page
    page.emulate_media(reduced_motion=motion)
    page.evaluate(WATCH_THE_COUNT)
    play(board, "RRBB", "tap")
    expect(board.locator(".mm-count > b")).to_have_text("114")
    assert (page.evaluate("counts.size") > 1) == (motion != "reduce")
    expect(board.locator(".mm-dots").first).to_be_in_viewport(ratio=0.95)
    tap(page, "Why?")
    button(board, "0 exact, 0 misplaced: 256").focus()
    for key in "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(board.get_by_text("give 0 exact, 1 misplaced. Row 1 has 2")).to_be_in_viewport()
    assert_accessible(page)


def test_the_way_out_of_an_ending_lets_a_slow_second_tap_go_by(visit, app):
    page = visit(f"{app.url}/?seed=7", phone=True)
    page.add_style_tag(content="* { animation-play-state: paused !important }")
    play(page.locator(".mm-board"), "GRBP", "tap")
    settle(page)
    onward = button(page, "Next: learn to crack it sooner ›")
    onward.tap(force=True)
    expect(page).not_to_have_url(re.compile("lesson"))
    onward.evaluate("each => each.getAnimations()[0].finish()")
    onward.tap()
    expect(page).to_have_url(re.compile("lesson"))
