"""The kit's widgets. In a notebook, end a cell with one to show it."""

from mastermind_kit.activities.cross_out.screen import CrossOut
from mastermind_kit.activities.deduce.explorer import Explorer
from mastermind_kit.activities.deduce.field import Field
from mastermind_kit.activities.deduce.plot import Plot
from mastermind_kit.activities.examples.screen import Examples
from mastermind_kit.activities.pairs.screen import Pairs
from mastermind_kit.activities.play.board import Board
from mastermind_kit.activities.play.reversed_game import ReversedGame
from mastermind_kit.activities.predict.screen import Predict
from mastermind_kit.activities.puzzles.screen import Puzzles
from mastermind_kit.activities.quiz.screen import Quiz

__all__ = [
    "Board",
    "CrossOut",
    "Examples",
    "Explorer",
    "Field",
    "Pairs",
    "Plot",
    "Predict",
    "Puzzles",
    "Quiz",
    "ReversedGame",
]
