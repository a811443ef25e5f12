"""The dashboard's Play tab: the board, with a button that swaps it for the reversed game."""

from collections.abc import Callable

import ipywidgets

from mastermind_kit import widgets
from mastermind_kit.rules.presets import Rules
from mastermind_kit.widgets.stored import State

LABELS = "Swap roles: the computer guesses", "Swap roles: you guess"


class Play(ipywidgets.VBox):
    """`changed` is called after anything that is worth storing."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.board, self._changed = widgets.Board(), changed
        self.board.changed = changed
        self._reversed: widgets.ReversedGame | None = None
        self._followed: Rules | None = None  # the board's game at the last swap
        self._sides = ipywidgets.Stack([self.board], selected_index=0).add_class("mm-sides")
        self._swapper = ipywidgets.Button(description=LABELS[0]).add_class("mm-swap")
        self._swapper.on_click(self._swap)
        super().__init__([self._swapper, self._sides])

    def save(self) -> State:
        """The state of both sides."""
        other = self._reversed and self._reversed.save()
        return {"board": self.board.save(), "reversed": other, "side": self._sides.selected_index}

    def load(self, state: State) -> None:
        """Take up what `save` gave."""
        self.board.load(state["board"])
        if state["reversed"]:
            self._other_side().load(state["reversed"])
            self._show(1 if state["side"] else 0)

    def _other_side(self) -> widgets.ReversedGame:
        rules = self.board.game.rules
        if self._reversed is None:
            self._reversed = widgets.ReversedGame(rules)
            self._reversed.changed = self._changed
            self._sides.children += (self._reversed,)
        elif rules != self._followed:
            self._reversed.start(rules)
        self._followed = rules
        return self._reversed

    def _swap(self, _: object) -> None:
        self._other_side()
        self._show(1 - self._sides.selected_index)
        self._changed()

    def _show(self, side: int) -> None:
        self._sides.selected_index, self._swapper.description = side, LABELS[side]
