"""What a notebook keeps of its widgets. tests/browser/test_lab.py runs the other half."""

import ast
import itertools
import json
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import ipywidgets
import pytest
from IPython.core.events import EventManager, available_events
from widget_tools import key_of, markup, text, words

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.cross_out.walls import crossing_out
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.rules.responses import in_words
from mastermind_kit.ui import notebook


class Notebook:
    """Runs cells, and keeps what their widgets send, as static/notebook.js does."""

    def __init__(self, monkeypatch):
        self.metadata, self.runs, self.snapshots = {}, itertools.count(), {}
        shell = SimpleNamespace(kernel=SimpleNamespace(get_parent=lambda: self.request))
        monkeypatch.setattr(notebook, "get_ipython", lambda: shell)

    def __call__(self, make, new_kernel=True, cell="a"):
        if new_kernel:
            for each in notebook._latest, notebook._made, notebook._heirs:
                each.clear()
        self.request = {"metadata": {"cellId": cell}, "header": {"msg_id": next(self.runs)}}
        made = make()
        for widget in made if isinstance(made, tuple) else [made]:
            widget.send = self.hear
            widget.receive({"kept": self.metadata, "cells": [cell]})
        return made

    def hear(self, message):
        if message.get("put") or message.get("drop"):
            attempts = self.metadata.get("attempts", {}) | message["put"]
            kept = {key: text for key, text in attempts.items() if key not in message["drop"]}
            self.metadata = self.metadata | {"attempts": kept}
        if "snapshot" in message:
            old = self.snapshots.get(message["id"])
            self.snapshots[message["id"]] = [
                old[i] if type(i) is int else i for i in message["snapshot"]
            ]

    def picture(self, widget):
        """What the saved file shows of it."""
        return words("".join(self.snapshots[widget.model_id]))


@pytest.fixture
def run(monkeypatch):
    return Notebook(monkeypatch)


def click(widget, label, value=""):
    widget.receive({"action": key_of(markup(widget), label), "value": value})


def guess(board, code):
    board.receive({"action": f"send {board.state.turn}", "value": code})


def how_many():
    return widgets.Predict("How many?", 72, choices=[20, 70])


def test_the_picture_has_every_answer_to_a_question_in_order(run):
    asked = run(how_many)
    assert run.metadata == {}
    for label in "about 70", "about 20", "about 70":
        click(asked, label)
    said = "about 70 (right), then about 20{0}, then about 70{0}.".format(
        " (after the answer was shown)"
    )
    assert f"Your answer: {said}" in run.picture(asked)
    hunt = run(lambda: widgets.Predict("Find one.", ["RRRR"]))
    for label in "Try it", "There is none", "Show me":
        click(hunt, label, "RRRB")
    said = "RRRB (not right), then There is none (not right), then asked to be shown (not right)."
    assert said in run.picture(hunt)


def test_the_picture_has_each_quiz_pick_the_puzzle_and_the_wall(run):
    quiz = run(lambda: widgets.Quiz(mm.EASY, seed=7, count=2))
    first, second = questions(mm.EASY, 7, 2)
    wrong = in_words(next(option for option in second.options if option != second.answer))
    for label in in_words(first.answer), "Next", wrong, "Next", "New quiz":
        click(quiz, label)
    shown = run.picture(quiz)
    assert "1 right of 2" in shown
    assert f"{in_words(first.answer)} ✓ {second.secret} {second.guess} {wrong} ✗" in shown

    puzzles, secret = run(lambda: widgets.Puzzles(seed=7)), mm.puzzle(seed=7, level=1).solution
    click(puzzles, "Answer")
    click(puzzles, "Check answer", secret[::-1])
    assert "Solved" not in run.picture(puzzles)
    click(puzzles, "Check answer", secret)
    solved = f"Your answer: {secret[::-1]}, then {secret}. Solved!"
    assert solved in run.picture(run(lambda: widgets.Puzzles(seed=7), new_kernel=False))

    wall, (left, codes) = run(lambda: widgets.CrossOut(mm.EASY, seed=7)), crossing_out(mm.EASY, 7)
    for label in "I have found them all", *(c for c in codes if c not in left):
        click(wall, label)
        assert "Done" not in run.picture(wall)
    click(wall, "I have found them all")
    assert "Done, with 1 slip." in run.picture(wall)


def board_of(secret):
    return lambda: widgets.Board(mm.Game(secret=secret))


def test_a_win_outlasts_running_again_starting_over_and_a_new_game(run):
    guess(run(board_of("GOGB")), "GOGB")
    board = run(board_of("GOGB"), new_kernel=False)
    assert board.game.won
    click(board, "Start over")
    guess(board, "YYYY")
    click(board, "New game")
    guess(board, "RRBB")
    shown = run.picture(run(board_of("GOGB")))
    assert ("Won in 1" in shown, "YYYY" in shown, "RRBB" in shown) == (True, True, True)


def test_a_new_kernel_brings_work_back_and_starting_over_can_be_undone(run):
    click(run(how_many), "about 20")
    asked = run(how_many, cell="a new one")
    assert (asked.value, "You said about 20" in text(asked)) == (20, True)
    click(asked, "Start over")
    assert (asked.value, "You said" in text(asked)) == (None, False)
    click(asked, "Bring back my earlier work")
    assert asked.value == 20


def test_another_secret_is_another_game(run):
    guess(run(board_of("RRRR")), "RRGG")
    guess(run(board_of("RRRR")), "RBBB")
    board = run(board_of("GGGG"))
    guess(board, "GGGG")
    assert (board.game.won, len(board.game.clues)) == (True, 1)
    assert "RBBB" in run.picture(board)


def test_a_given_game_is_left_alone_and_lends_its_secret(run):
    guess(run(board_of("GOGB")), "RRRR")
    game = mm.Game(secret="GOGB")
    board = run(lambda: widgets.Board(game))
    guess(board, "GOGB")
    assert (game.clues, board.game.won, len(board.game.clues)) == ((), True, 2)
    game.guess("YYYY")
    assert (board.game, board.value.clues) == (game, game.clues)


def test_a_game_that_code_has_played_on_is_not_brought_back(run):
    board = run(widgets.Board)
    board.game.guess("RRRR")
    click(board, "Hint")
    board = run(widgets.Board)
    assert (board.game.clues, "brought back" in text(board)) == ((), False)


def test_a_field_that_is_linked_to_a_board_follows_it_in_a_new_kernel(run):
    def linked():
        board, field = board_of("GOGB")(), widgets.Field()
        ipywidgets.dlink((board, "value"), (field, "value"))
        return board, field

    board, field = run(linked)
    click(field, "Try a guess")
    guess(board, "RRBB")
    board, field = run(linked)
    assert field.value == board.value
    assert len(field.value) == 256


@pytest.mark.parametrize(
    "kept", [{"work": [{}]}, {"attempts": {"a": '{"format": 4}'}}, {"work": 7}]
)
def test_work_that_cannot_be_read_is_reported_and_left(run, kept):
    run.metadata = kept
    assert "left as it is" in text(run(how_many))
    assert run.metadata == kept


def test_a_notebook_that_the_release_saved_still_opens(run):
    saved = json.loads((Path(__file__).parents[1] / "samples/notebook-2.ipynb").read_text())
    run.metadata, names, shown = saved["metadata"][notebook.KIT], {}, []
    for cell in (each for each in saved["cells"] if each["cell_type"] == "code"):
        *lines, last = ast.parse("".join(cell["source"])).body
        if not isinstance(last, ast.Expr):
            lines, last = [*lines, last], ast.parse("()").body[0]
        exec(compile(ast.Module(lines, []), "", "exec"), names)
        shown.append(run(partial(eval, ast.unparse(last), names), False, cell["id"]))
    (asked,) = [each for each in shown if isinstance(each, widgets.Predict)]
    assert (asked.value, shown[-1].game.clues[0].guess) == ((1, 0), "RRRR")


def test_a_task_is_named_as_it_was_released():
    """Notebooks find their work by these."""
    assert [
        each.formerly[0] if each.formerly else each.task.id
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


@pytest.mark.parametrize(
    ("content", "flushes"), [({"kept": None, "cells": []}, 0), ({"action": "x"}, 1)]
)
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
