"""A field for entering one code."""

from collections.abc import Callable

import traitlets

from mastermind_kit.rules.codes import example
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import Rules
from mastermind_kit.widgets.base import OneWay, asset, pegs_for


class CodeEntry(OneWay):
    """A code that can be typed, or tapped in peg by peg. Enter calls `submit`.

    A stock Text holds back edits while the kernel is busy, so Enter can overtake the last letter.
    """

    _esm = asset("kit.js", "entry.js")
    _css = asset("kit.css")
    _view = traitlets.Dict().tag(sync=True)

    def __init__(self, label: str, rules: Rules, submit: Callable[[], object]) -> None:
        super().__init__(_view={"label": label, "resets": 0})
        self._submit = submit
        self.reset(rules)

    def reset(self, rules: Rules) -> None:
        """Empty the field, and offer these rules' colors."""
        self._text, self._rules = "", rules
        fresh = {"pegs": rules.pegs, "palette": pegs_for(rules)}
        self._view = {**self._view, **fresh, "resets": self._view["resets"] + 1}

    def text(self) -> str:
        """What was entered, or an error if nothing was."""
        if not self._text.strip():
            raise MastermindError(
                f"First tap the pegs, or type a code like {example(self._rules)}."
            )
        return self._text

    def _receive(self, message: object) -> None:
        match message:
            case {"text": str(text)}:
                self._text = text
            case {"submit": True}:
                self._submit()
