"""The kit's widgets. In a notebook, end a cell with one to show it."""

from mastermind_kit.widgets.board import Board
from mastermind_kit.widgets.cross_out import CrossOut
from mastermind_kit.widgets.examples import Examples
from mastermind_kit.widgets.explorer import Explorer
from mastermind_kit.widgets.field import Field
from mastermind_kit.widgets.predict import Predict
from mastermind_kit.widgets.puzzles import Puzzles
from mastermind_kit.widgets.quiz import Quiz
from mastermind_kit.widgets.reversed_game import ReversedGame

__all__ = [
    "Board",
    "CrossOut",
    "Examples",
    "Explorer",
    "Field",
    "Predict",
    "Puzzles",
    "Quiz",
    "ReversedGame",
]
