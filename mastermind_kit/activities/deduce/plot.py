"""A plot that follows a board."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import htpy as h

from mastermind_kit.pictures import html
from mastermind_kit.plots.on_a_page import plot_img
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.ui import controls
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.state import State

NO_CLUES = "Play a row on the board, and its plot comes here."


@dataclass(frozen=True)
class Plotting(State):
    """A plot is slow, so it is `wanted` only once it is on a screen."""

    wanted: bool = False


class Plot(Panel[Plotting]):
    """`Plot(plots.shrinking, board)` draws the board's candidates again after each guess."""

    def __init__(self, plot: Callable[..., object], board: Panel[Any], **options: Any) -> None:
        if not (callable(plot) and hasattr(getattr(board, "value", None), "clues")):
            given = f"{quoted(plot)} and {quoted(board)}"
            raise MastermindError(f"Plot was given {given}. Try Plot(plots.shrinking, board).")
        self._plot, self._board = plot, board
        super().__init__(Plotting(), "Plot", options)
        board.observe(lambda _: self.show(Plotting()), "value")

    def draw(self, state: Plotting) -> h.Node:
        left = self._board.value
        ask = controls.action(f"plot {len(left.clues)}", lambda _: Plotting(wanted=True))
        body: h.Node = h.p(ask, data_at_once=True)["Drawing…"] if left.clues else h.p[NO_CLUES]
        if state.wanted:
            body = self.once(plot_img, self._plot, left)
        return controls.frame(body, kind="mm-asking")

    def snapshot(self) -> list[str]:
        left = self._board.value
        shown = self.once(plot_img, self._plot, left) if left.clues else html.paragraph(NO_CLUES)
        return [str(h.fragment[shown])]
