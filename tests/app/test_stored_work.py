"""The dashboard's state, through a browser's storage and into another kernel."""

import json
from pathlib import Path

import pytest
from dashboard_tools import arrive, tab
from hypothesis import given, settings
from hypothesis import strategies as st
from widget_tools import choose, click, guess, markup, rows, send, text, tick

import mastermind_kit as mm
from mastermind_kit.app.tabs import TABS
from mastermind_kit.rules.responses import in_words

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("state-*.json"))
SAMPLE = SAMPLES[0].read_text()
WITH_WORK = TABS.keys() - {"lessons", "ladder", "hand-in"}


def work(dashboard):
    """Something on every tab."""
    board = tab(dashboard, "play")
    click(board, "Hint")
    guess(board, "RRBB")
    choose(board, "Game", "Mastermind, hard")
    tick(board, "counts")
    guess(board, "RRBBYY")
    click(tab(dashboard, "reversed"), "1 exact, 1 misplaced")
    click(tab(dashboard, "examples"), "Pair the exact pegs")
    quiz = tab(dashboard, "quiz")
    click(quiz, in_words(quiz.state.now.questions[0].answer))
    click(quiz, "Next question")
    wall = tab(dashboard, "cross-out")
    click(wall, next(c for c in wall.value if not mm.explain(wall.state.now.clues, c).fits))
    click(tab(dashboard, "deduce"), "Paste a game")
    click(tab(dashboard, "deduce"), "Read it", "rules: easy\nsecret: RGBW\nYBOW 1 1")
    click(tab(dashboard, "deduce"), "What do we know?")
    puzzles = tab(dashboard, "puzzles")
    click(puzzles, "red, first")
    choose(puzzles, "Level", "Level 1")
    for label in "Hint", "Tell me more", "Tell me more", "Hint":
        click(puzzles, label)


def test_every_tab_comes_back_in_another_kernel_and_no_secret_was_stored():
    first = arrive()
    work(first)
    assert first.in_play()._secret not in first._sent[-1]
    second = arrive(first._sent[-1])
    assert second._header.state.tab == "puzzles"
    assert second._sent[-1] == first._sent[-1]
    for name in WITH_WORK:
        assert markup(tab(second, name)) == markup(first._pages[name])
    assert "Steps from hints" in text(tab(second, "puzzles"))
    click(tab(second, "deduce"), "Undo")
    assert tab(second, "deduce").value.rules == mm.HARD
    click(tab(second, "play"), "Back to it")
    assert second.in_play()._secret == mm.Game(mm.EASY, seed=7)._secret


def test_state_of_every_format_still_opens():
    """The sample is a promise to users: add samples, and never change one."""
    dashboard = arrive(SAMPLE)
    assert "Guess 2. What is your response?" in text(tab(dashboard, "reversed"))
    board = tab(dashboard, "play")
    assert (board.game.rules, len(board.game.clues), board.state.counts) == (mm.HARD, 1, True)
    click(board, "Back to it")
    assert (board.game.hints, board.game.seed, board.game.clues[0].guess) == (1, 7, "RRBB")
    assert "First pair the exact pegs" in text(tab(dashboard, "examples"))
    assert tab(dashboard, "quiz").tally == (1, 1)
    assert "11 of 12 left" in text(tab(dashboard, "cross-out"))
    assert len(tab(dashboard, "deduce").candidates) == 48
    puzzles = tab(dashboard, "puzzles")
    assert puzzles.state.now.marks == (("B", None, 0, 0),)
    choose(puzzles, "Level", "Starter")
    assert puzzles.state.now.marks == (("R", 0, 0, 0),)
    assert dashboard._header.problems == []


@pytest.mark.parametrize(
    "stored", [SAMPLE[:-9], "[]", "[" * 9999, '{"format": 3}', '{"format": 1, "play": 7}']
)
def test_damaged_state_gives_a_fresh_start_and_a_message(stored):
    dashboard = arrive(stored)
    (problem,) = dashboard._header.problems
    assert "fresh" in problem
    assert (dashboard.in_play().rules, dashboard.in_play().clues) == (mm.EASY, ())


def places(value):
    inside = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, each in inside:
        yield value, key
        yield from places(each)


@settings(max_examples=150)
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 10**30, 1.5, "", "<b>", [], {}, [[1]]]),
)
def test_any_one_damaged_value_leaves_a_working_page(rng, junk):
    state = json.loads(rng.choice(SAMPLES).read_text())
    name = rng.choice(sorted(state.keys() & TABS.keys()))
    holder, key = rng.choice(list(places(state[name])))
    holder[key] = junk
    dashboard = arrive(json.dumps(state), f"?tab={name}")
    assert name in json.loads(dashboard._sent[-1].splitlines()[0])


def test_a_reload_keeps_its_kernels_work_and_starting_afresh_does_not():
    dashboard = arrive()
    board = tab(dashboard, "play")
    guess(board, "RRBB")
    for stored in dashboard._sent[-1], None:
        send(dashboard._header, {"address": "?game=easy&seed=7", "stored": stored})
        assert dashboard.children[1] is board
    send(dashboard._header, {"address": "?game=easy&seed=7", "stored": ""})
    assert dashboard.in_play().clues == ()


def test_a_reload_that_cut_off_several_texts_loses_none_even_when_it_comes_twice():
    dashboard = arrive()
    board, stored = tab(dashboard, "play"), dashboard._sent[-1]
    for code in "RRBB", "GGYY":
        send(board, {"action": board.state.turn, "value": code})  # its pegs, and then the press
        guess(board, code)
    for _ in range(2):
        answers = send(dashboard._header, {"address": dashboard.query, "stored": stored})
        assert len(dashboard.in_play().clues) == 2
        assert any("GGYY" in each.get("store", "") for each in answers)


def test_another_tab_can_take_back_what_this_one_did():
    dashboard = arrive()
    board, before = tab(dashboard, "play"), dashboard._sent[-1]
    tick(board, "counts")
    send(dashboard._header, {"address": dashboard.query, "stored": before, "elsewhere": True})
    assert not board.state.counts


def test_swapping_roles_follows_the_boards_game_and_puts_away_none_that_was_begun():
    dashboard = arrive()
    for game, rules in ("Mastermind, medium", mm.MEDIUM), ("Code Breaker", mm.CODE_BREAKER):
        choose(tab(dashboard, "play"), "Game", game)
        assert tab(dashboard, "reversed").value.rules == rules
    other = tab(dashboard, "reversed")
    for label in "1 exact, 1 misplaced", "New game", "Undo":
        click(other, label)
    choose(tab(dashboard, "play"), "Game", "Mastermind, easy")
    assert len(tab(dashboard, "reversed").value.clues) == 1


def test_another_tabs_work_goes_into_the_widget_that_is_on_the_screen():
    behind, ahead = arrive(), arrive()
    board = tab(behind, "play")
    guess(tab(ahead, "play"), "RRBB")
    send(behind._header, {"address": behind.query, "stored": ahead._sent[-1]})
    assert (behind.children[1], len(rows(markup(board)))) == (board, 1)


def test_state_of_format_2_still_opens():
    dashboard = arrive(SAMPLES[1].read_text())
    assert rows(markup(tab(dashboard, "play")))[0].startswith("red, red, blue, blue, yellow")
    for name in WITH_WORK - {"play"}:
        assert tab(dashboard, name).state != tab(arrive(), name).state
    assert (tab(dashboard, "quiz").tally, len(tab(dashboard, "deduce").value)) == ((1, 1), 48)
    assert dashboard._header.problems == []


def test_a_link_turns_the_field_off():
    for query, shown in ("?seed=7", True), ("?seed=7&field=off", False):
        assert ("possible secrets" in text(tab(arrive(query=query), "play"))) == shown


def test_the_ladder_and_the_puzzles_share_their_work():
    dashboard = arrive(query="?tab=ladder")
    ladder = dashboard.children[1]
    assert (ladder.state.ladder.rules, "No markers Next" in text(ladder)) == (mm.EASY, True)
    assert tab(dashboard, "puzzles") is ladder
    assert "Techniques: 0 of 8" in text(ladder)
