"""The dashboard's state, through a browser's storage and into another kernel."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from widget_tools import choose, click, send, text

import mastermind_kit as mm
from mastermind_kit.dashboard.page import Dashboard
from mastermind_kit.dashboard.tabs import TABS
from mastermind_kit.rules.responses import in_words

SAMPLE = (Path(__file__).parents[1] / "samples" / "state-1.json").read_text()


@pytest.fixture(autouse=True)
def no_plots(monkeypatch):
    monkeypatch.setattr("mastermind_kit.widgets.shrinking.plotted", lambda left: "")


def arrive(stored="", query="?game=easy&seed=7"):
    dashboard = Dashboard()
    send(dashboard._header, {"address": query, "stored": stored})
    return dashboard


def tab(dashboard, name):
    send(dashboard._header, {"tab": name})
    return dashboard._pages[name]


def guess(board, code):
    send(board, {"do": "guess", "code": code, "turn": board._view["turn"]})


def work(dashboard):
    """Something on every tab."""
    board = dashboard._play.board
    send(board, {"do": "hint", "turn": board._view["turn"]})
    guess(board, "RRBB")
    send(board, {"do": "new", "game": "hard"})
    send(board, {"do": "set", "option": "counts", "on": True})
    guess(board, "RRBBYY")
    dashboard._play._swapper.click()
    click(dashboard._play._reversed, "1 exact, 1 misplaced")
    click(tab(dashboard, "examples"), "Pair the exact pegs")
    quiz = tab(dashboard, "quiz")
    click(quiz, in_words(quiz._run.questions[0].answer))
    click(quiz, "Next question")
    wall = tab(dashboard, "cross-out")
    click(wall, next(code for code in wall._now.wall.codes if code not in wall._now.wall.left))
    click(tab(dashboard, "deduce"), "Read it", "rules: easy\nsecret: RGBW\nYBOW 1 1")
    puzzles = tab(dashboard, "puzzles")
    click(puzzles, "red, first")
    choose(puzzles, "Level", "Level 1")
    click(puzzles, "blue, anywhere")


def test_every_tab_comes_back_in_another_kernel_and_no_secret_was_stored():
    first = arrive()
    work(first)
    assert first._play.board.game._secret not in first._sent[-1]
    second = arrive(first._sent[-1])
    assert second._header._view["open"] == "puzzles"
    assert second._sent[-1] == first._sent[-1]
    for name in "examples", "quiz", "cross-out":
        assert text(tab(second, name)) == text(first._pages[name])
    assert tab(second, "puzzles")._attempt.marks == first._pages["puzzles"]._attempt.marks
    assert second._play.board._view["rows"] == first._play.board._view["rows"]
    send(second._play.board, {"do": "return"})
    assert second._play.board.game._secret == mm.Game(mm.EASY, seed=7)._secret


def test_state_of_every_format_still_opens():
    """The sample is a promise to users: add samples, and never change one."""
    dashboard = arrive(SAMPLE)
    board = dashboard._play.board
    assert (board.game.rules, len(board.game.clues), board._view["strayed"]) == (mm.HARD, 1, True)
    assert (board._seeded.hints, board._seeded.clues[0].guess) == (1, "RRBB")
    assert "Guess 2. What is your response?" in text(dashboard._play._reversed)
    assert "First pair the exact pegs" in text(tab(dashboard, "examples"))
    assert tab(dashboard, "quiz").tally == (1, 1)
    assert "11 of 12 left" in text(tab(dashboard, "cross-out"))
    assert len(tab(dashboard, "deduce").candidates) == 48
    puzzles = tab(dashboard, "puzzles")
    assert list(puzzles._attempt.marks) == [("B", None)]
    choose(puzzles, "Level", "Starter")
    assert list(puzzles._attempt.marks) == [("R", 0)]
    assert dashboard._header._view["problems"] == []


@pytest.mark.parametrize(
    "stored", [SAMPLE[:-9], "[]", "[" * 9999, '{"format": 2}', '{"format": 1, "play": 7}']
)
def test_damaged_state_gives_a_fresh_start_and_a_message(stored):
    dashboard = arrive(stored)
    (problem,) = dashboard._header._view["problems"]
    assert "fresh" in problem
    assert (dashboard._play.board.game.rules, dashboard._play.board.game.clues) == (mm.EASY, ())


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


@settings(max_examples=80)
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 10**30, 1.5, "", "<b>", [], {}, [[1]]]),
)
def test_any_one_damaged_value_leaves_a_working_page(rng, junk):
    state = json.loads(SAMPLE)
    name = rng.choice(sorted(state.keys() & TABS.keys()))
    holder, key = rng.choice(list(places(state[name])))
    holder[key] = junk
    dashboard = arrive(json.dumps(state), f"?tab={name}")
    assert name in json.loads(dashboard._sent[-1])


def test_a_reload_keeps_its_kernels_work_and_starting_afresh_does_not():
    dashboard = arrive()
    board = dashboard._play.board
    guess(board, "RRBB")
    for stored in dashboard._sent[-1], None:
        send(dashboard._header, {"address": "?game=easy&seed=7", "stored": stored})
        assert dashboard._play.board is board
    send(dashboard._header, {"address": "?game=easy&seed=7", "stored": ""})
    assert dashboard._play.board.game.clues == ()


def test_swapping_roles_follows_the_boards_game():
    play = arrive()._play
    for game, rules in ("medium", mm.MEDIUM), ("code-breaker", mm.CODE_BREAKER):
        send(play.board, {"do": "new", "game": game})
        play._swapper.click()
        assert play._reversed._left.rules == rules
        click(play._reversed, "1 exact, 1 misplaced")
        click(play._reversed, "New game")
        click(play._reversed, "Undo")
        assert len(play._reversed._left.clues) == 1
        play._swapper.click()
