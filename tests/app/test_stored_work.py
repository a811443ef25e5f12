"""The dashboard's state, through a browser's storage and into another kernel."""

import json

import pytest
from dashboard_tools import (
    Device,
    arrive,
    catch_up,
    hand_in,
    page_text,
    places,
    reload,
    section,
    tab,
)
from hypothesis import given, settings
from hypothesis import strategies as st
from widget_tools import choose, click, guess, markup, pick, rows, text, tick

import mastermind_kit as mm
from mastermind_kit.app.tabs import TABS
from mastermind_kit.rules.responses import in_words

JUNK = [None, -1, 10**30, 1.5, "", "<b><", [], {}, [[1]]]
WITH_WORK = TABS.keys() - {"lessons", "practice", "ladder", "hand-in"}


def work(dashboard):
    """Something on every tab."""
    board = tab(dashboard, "play")
    click(board, "Hint")
    guess(board, "RRBB")
    pick(board, "Hard")
    tick(board, "counts")
    guess(board, "RRBBYY")
    click(tab(dashboard, "reversed"), "1 exact, 1 misplaced")
    click(tab(dashboard, "examples"), "Pair the exact pegs")
    quiz = tab(dashboard, "quiz")
    click(quiz, in_words(quiz.state.now.questions[0].answer))
    click(quiz, "Next")
    wall = tab(dashboard, "cross-out")
    click(wall, next(c for c in wall.value if not mm.explain(wall.state.now.clues, c).fits))
    click(explorer := tab(dashboard, "deduce"), "Paste a game")
    click(explorer, "Read it", "rules: easy\nsecret: RGBW\nYBOW 1 1")
    click(tab(dashboard, "deduce"), "What do we know?")
    puzzles = tab(dashboard, "puzzles")
    click(puzzles, "red, first")
    choose(puzzles, "Level", "Level 1")
    for label in "Hint", "More", "More", "Hint":
        click(puzzles, label)


def test_every_tab_comes_back_in_another_kernel_and_no_secret_was_stored():
    first = arrive()
    work(first)
    stored = dict(first.device.attempts)
    assert first.router.in_play()._secret not in json.dumps(stored)
    second = arrive(
        first.device, f"{first.query}&board={first.router._pages['play'].state.attempt}"
    )
    assert first.device.attempts == stored
    for name in WITH_WORK:
        assert markup(tab(second, name)) == markup(first.router._pages[name])
    assert "2 hints" in text(tab(second, "puzzles"))
    click(tab(second, "deduce"), "Undo")
    assert tab(second, "deduce").value.clues[-1].guess == "WBOR"
    pick(tab(second, "play"), "Easy 1 guess so far")
    assert second.router.in_play()._secret == mm.Game(mm.EASY, seed=7)._secret


@pytest.fixture(scope="module")
def stored():
    dashboard = arrive()
    work(dashboard)
    click(section(dashboard, "03-deduction", 3)[0], "yes")
    return sorted(dashboard.device.attempts.values(), key=lambda text: json.loads(text)["time"])


@pytest.mark.parametrize("text", ["{", "[]", "[" * 9999, '{"format": 4}', '{"format": 3}'])
def test_an_unreadable_attempt_is_told_of_and_left_and_costs_no_other(stored, text):
    device = Device({"bad": text, **dict(enumerate(stored))})
    dashboard = arrive(device)
    assert "It has been left as it is" in page_text(dashboard)
    guess(tab(dashboard, "play"), "GGGG")
    assert (len(dashboard.router.in_play().clues), device.attempts["bad"]) == (2, text)


@settings(max_examples=100)
@given(st.randoms(use_true_random=False), st.sampled_from(JUNK))
def test_any_one_damaged_value_leaves_a_working_page_and_a_hand_in(stored, rng, junk):
    attempts = list(map(json.loads, stored))
    damaged = rng.choice(attempts)
    name = damaged["task"]["id"].split(":")[0]
    holder, key = rng.choice(list(places(damaged)))
    holder[key] = junk
    dashboard = arrive(Device(dict(enumerate(map(json.dumps, attempts)))))
    tab(dashboard, name) if name in TABS else section(dashboard, "03-deduction", 3)
    assert len(dashboard.children) > 1
    assert "<b><" not in hand_in(dashboard, "A").split("<body>")[1].replace("<b></b>", "")


def test_a_reload_keeps_its_kernels_work_and_starting_afresh_does_not():
    dashboard = arrive()
    board = tab(dashboard, "play")
    guess(board, "RRBB")
    assert reload(dashboard).children[1] is board
    dashboard.device = Device(learner="second")
    assert reload(dashboard).router.in_play().clues == ()


def test_a_reload_that_cut_off_several_writes_loses_none_even_when_it_comes_twice():
    dashboard = arrive()
    board, stored = tab(dashboard, "play"), dict(dashboard.device.attempts)
    for code in "RRBB", "GGYY":
        guess(board, code)
    for _ in range(2):
        dashboard.device = Device(dict(stored))
        assert len(reload(dashboard).router.in_play().clues) == 2
        assert len(arrive(dashboard.device).router.in_play().clues) == 2


def test_another_tab_can_take_back_what_this_one_did():
    dashboard = arrive()
    tick(board := tab(dashboard, "play"), "counts")
    tick(tab(arrive(dashboard.device), "play"), "counts", False)
    catch_up(dashboard)
    assert not board.state.counts


def test_swapping_roles_follows_the_boards_game_and_puts_away_none_that_was_begun():
    dashboard = arrive()
    for game, rules in ("Medium", mm.MEDIUM), ("Code Breaker", mm.CODE_BREAKER):
        pick(tab(dashboard, "play"), game)
        assert tab(dashboard, "reversed").value.rules == rules
    other = tab(dashboard, "reversed")
    for label in "1 exact, 1 misplaced", "New game", "Undo":
        click(other, label)
    pick(tab(dashboard, "play"), "Easy")
    assert len(tab(dashboard, "reversed").value.clues) == 1


def test_another_tabs_work_goes_into_the_widget_that_is_on_the_screen():
    behind = arrive()
    board = tab(behind, "play")
    guess(tab(arrive(behind.device), "play"), "RRBB")
    catch_up(behind)
    assert (behind.children[1], len(rows(markup(board)))) == (board, 1)


def test_a_link_turns_the_field_off():
    for query, shown in ("?seed=7", True), ("?seed=7&field=off", False):
        assert ("possible secrets" in text(tab(arrive(query=query), "play"))) == shown


def test_the_ladder_and_the_puzzles_share_their_work():
    dashboard = arrive(query="?tab=ladder")
    ladder = dashboard.children[1]
    assert (ladder.state.rules, "1 No markers" in text(ladder)) == (mm.EASY, True)
    assert tab(dashboard, "puzzles") is ladder
    assert "Tap a square" in text(ladder)
