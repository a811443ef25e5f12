"""What a notebook keeps of its widgets. tests/browser/test_lab.py runs the other half."""

import itertools
import json
from types import SimpleNamespace

import pytest
from IPython.core.events import EventManager, available_events
from widget_tools import click, guess, send, text, words

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.cross_out.walls import crossing_out
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.rules.responses import in_words
from mastermind_kit.ui import notebook


@pytest.fixture
def run(monkeypatch):
    """Makes a widget in a cell, and offers it what the notebook has kept."""
    runs = itertools.count()

    def run_cell(make, kept=None, new_kernel=True):
        request = {"metadata": {"cellId": "a"}, "header": {"msg_id": f"{id(runs)} {next(runs)}"}}
        shell = SimpleNamespace(kernel=SimpleNamespace(get_parent=lambda: request))
        monkeypatch.setattr(notebook, "get_ipython", lambda: shell)
        if new_kernel:
            notebook._latest.clear()
            notebook._made.clear()
        widget = make()
        widget.first_sent = last(send(widget, {"kept": kept}))
        return widget

    return run_cell


def last(messages):
    return [each for each in messages if "still" in each][-1]


def how_many():
    return widgets.Predict("How many?", 72, choices=[20, 70])


def test_the_picture_has_every_answer_to_a_question_in_order(run):
    asked = run(how_many)
    assert asked.first_sent["keep"] is None
    for label in "about 70", "about 20", "about 70":
        sent = last(click(asked, label))
    said = "about 70 (right), then about 20 (not right), then about 70 (right)."
    assert f"Your answer: {said}" in words(sent["still"])
    hunt = run(lambda: widgets.Predict("Find one.", ["RRRR"]))
    for label in "Try it", "There is none", "I give up":
        sent = last(click(hunt, label, "RRRB"))
    said = "RRRB (not right), then There is none (not right), then I give up (not right)."
    assert said in words(sent["still"])


def test_the_picture_has_the_game_each_quiz_pick_the_puzzle_and_the_wall(run):
    board = run(lambda: widgets.Board(mm.Game(mm.EASY, secret="RBYG")))
    assert "RRRR: 1 exact, 0 misplaced" in words(last(guess(board, "RRRR"))["still"])
    assert "Won in 2 guesses!" in words(last(guess(board, "RBYG"))["still"])

    quiz, (first, second) = (
        run(lambda: widgets.Quiz(mm.EASY, seed=7, count=2)),
        questions(mm.EASY, 7, 2),
    )
    wrong = in_words(next(option for option in second.options if option != second.answer))
    for label in in_words(first.answer), "Next question", wrong, "New quiz":
        shown = words(last(click(quiz, label))["still"])
    assert "first try: 1 right of 2" in shown
    assert f"{in_words(first.answer)} ✓ {second.secret} {second.guess} {wrong} ✗" in shown

    puzzles, secret = run(lambda: widgets.Puzzles(seed=7)), mm.puzzle(seed=7, level=1).solution
    click(puzzles, "red, first")
    assert "Solved" not in last(click(puzzles, "Check answer", secret[::-1]))["still"]
    shown = words(last(click(puzzles, "Check answer", secret))["still"])
    assert f"red is not first. Your answer: {secret[::-1]}, then {secret}. Solved!" in shown

    wall, (left, codes) = run(lambda: widgets.CrossOut(mm.EASY, seed=7)), crossing_out(mm.EASY, 7)
    for label in "I have found them all", *(c for c in codes if c not in left):
        assert "Done" not in last(click(wall, label))["still"]
    assert "Done, with 1 slip." in last(click(wall, "I have found them all"))["still"]


def test_a_new_kernel_brings_work_back_and_starting_over_keeps_the_first_try(run):
    asked = run(how_many, last(click(run(how_many), "about 20"))["keep"])
    assert (asked.value, "You said about 20" in text(asked)) == (20, True)
    click(asked, "Start over")
    assert (asked.value, "You said" in text(asked)) == (None, False)
    kept = last(click(asked, "about 70"))["keep"]
    assert [each[1] for each in json.loads(kept["state"])["tries"]] == ["about 20", "about 70"]


def test_a_cell_run_again_is_fresh_and_loses_nothing(run):
    old = run(lambda: widgets.Board(mm.Game(secret="GOGB")))
    kept = last(guess(old, "RRBB"))["keep"]
    game = mm.Game(secret="GOGB")
    board = run(lambda: widgets.Board(game), kept, new_kernel=False)
    assert (board.game, board.value.clues, board.first_sent["keep"]) == (game, (), None)
    assert send(old, {"kept": None}) == [{"done": None}]  # as after a reload
    guess(board, "YYYY")
    for played in "RRBB", "YYYY":
        click(board, "Bring back my earlier work")
        assert [clue.guess for clue in board.game.clues] == [played]


def test_a_given_game_is_left_alone_and_lends_its_secret(run):
    kept = last(guess(run(lambda: widgets.Board(mm.Game(secret="GOGB"))), "RRRR"))["keep"]
    game = mm.Game(secret="GOGB")
    board = run(lambda: widgets.Board(game), kept)
    guess(board, "GOGB")
    assert (game.clues, board.game.won, len(board.game.clues)) == ((), True, 2)
    game.guess("YYYY")
    assert (board.game, board.value.clues) == (game, game.clues)


def test_a_game_that_code_has_played_on_is_not_brought_back(run):
    board = run(widgets.Board)
    board.game.guess("RRRR")
    board = run(widgets.Board, last(click(board, "Hint"))["keep"])
    assert (board.game.clues, "brought back" in text(board)) == ((), False)


@pytest.mark.parametrize(
    "kept", [{}, {"format": 3, "state": "{}"}, {"format": 2, "state": '{"open": false}'}]
)
def test_work_that_cannot_be_read_is_reported_and_not_overwritten_unasked(run, kept):
    asked = run(how_many, kept)
    assert "could not be read" in text(asked)
    assert asked.first_sent["keep"] is None


def test_a_task_is_named_as_it_was_released():
    """Notebooks find their work by these."""
    assert [
        each.task
        for each in (
            how_many(),
            widgets.Predict("Which\n one?", mm.pair_up("RRBB", "RBGY")),
            widgets.Board(mm.Game(mm.EASY, seed=7)),
            widgets.Quiz(seed=1),
            widgets.CrossOut(mm.REALLY_EASY, clues=[("RBYG", (1, 3))]),
            widgets.Explorer(mm.CODE_BREAKER),
            widgets.Puzzles(seed=3, level=0),
            widgets.ReversedGame(),
        )
    ] == [
        "How many? [20] [70]",
        "Which one? [RBGY] [RRBB]",
        "Board: easy, seed 7, adversary False",
        "Quiz: code-breaker, seed 1, 10 questions",
        "Cross out: really-easy, RBYG 1 3, seed None",
        "Explorer: code-breaker",
        "Puzzles: easy, seed 3, level 0",
        "Reversed game: code-breaker",
    ]


@pytest.mark.parametrize(("content", "flushes"), [({"kept": None}, 0), ({"action": "x"}, 1)])
def test_a_notebooks_offer_leaves_a_running_cell_its_figures(monkeypatch, content, flushes):
    board, answers, flushed = widgets.Board(), [], []
    shell = SimpleNamespace(events=EventManager(None, available_events))
    shell.events.register("post_execute", lambda: flushed.append("as matplotlib does"))
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    board.send = answers.append
    data = {"method": "custom", "content": content}
    board.comm.handle_msg({"content": {"data": data}, "buffers": []})
    assert answers == [{"done": None}]
    assert len(flushed) == flushes
