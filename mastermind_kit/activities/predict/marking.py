"""A question to commit to before seeing its answer: its kind, and how an answer is judged."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any, Literal

import numpy as np

from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.messages import MastermindError, listed, quoted, require_list
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import (
    Code,
    Response,
    in_words,
    painted,
    palette_of,
    read_response,
)

Kind = Literal["choice", "number", "response", "code", "sentence"]
CLOSE = 0.2  # a number within this share of the answer is called close


@dataclass(frozen=True)
class Prediction:
    """`answer` is what was computed, and `right` holds all that a learner may give for it."""

    kind: Kind
    answer: Any
    right: Sequence[Any]
    choices: Sequence[Any] = ()

    def is_right(self, given: Any) -> bool:
        """Whether this is right. A number needs only the digits that are shown of the answer."""
        if self.kind == "number":
            return given == self.answer or spelled_out(given) == spelled_out(self.answer)
        return given in self.right

    def label(self, choice: Any) -> str:
        """A choice in words. Numbers are round ones if the answer is not among them."""
        rough = _is_number(self.answer) and self.answer not in self.choices
        return f"about {spelled_out(choice)}" if rough and self.choices else spelled_out(choice)

    def solution(self) -> str:
        """The right answer, in words."""
        if not self.right:
            return "there is no such code"
        if self.kind == "code" and len(self.right) > 1:
            return f"{self.right[0]}, or any of {len(self.right) - 1:,} more"
        if _is_number(self.answer):
            return spelled_out(self.answer)
        return listed(map(spelled_out, self.right), "or")

    def reply(self, given: Any) -> str:
        """What to say to someone who gave this answer. A wrong code is not told the right one."""
        if self.kind == "code":
            return (
                f"Yes, {given} does it." if self.is_right(given) else f"No, {given} does not do it."
            )
        if self.is_right(given):
            return f"Right, the answer is {self.solution()}."
        said = f"You said {self.label(given)}"
        if _is_number(self.answer):
            return f"{said}, which is {_how_far(given, self.answer)}. It is {self.solution()}."
        return f"{said}, but the answer is {self.solution()}."


def prediction(answer: Any, choices: Collection[Any] | None) -> Prediction:
    """The kind of question that suits this answer."""
    if answer is ... and choices is None:
        return Prediction("sentence", answer, [])
    answer = answer.item() if isinstance(answer, np.generic) else answer
    if isinstance(answer, Explanation):
        return Prediction("choice", answer, [answer.fits], [True, False])
    if isinstance(answer, bool):
        return Prediction("choice", answer, [answer], [True, False])
    if isinstance(answer, Pairing | Response) and choices is not None:
        pegs = len(answer.guess) if isinstance(answer, Pairing) else MAX_PEGS
        choices = [
            read_response(each, pegs) for each in require_list(choices, "choices", "[(1, 1)]")
        ]
        asked = prediction([getattr(answer, "response", answer)], choices)
        return replace(asked, answer=answer)
    if isinstance(answer, Pairing):
        return Prediction("response", answer, [answer.response])
    if isinstance(choices, Code):
        choices = [painted(peg, palette_of(choices)) for peg in choices]
    several = isinstance(answer, Collection) and not isinstance(answer, str | Response)
    right = answer if isinstance(answer, Candidates) else sorted(answer) if several else [answer]
    if choices is not None:
        options = require_list(choices, "choices", "[1, 2]")
        if _is_number(answer) and options and all(map(_is_number, options)):
            right = [min(options, key=lambda option: _distance(option, answer))]
        if not (right := [option for option in options if option in right]):
            raise MastermindError(f"The answer {quoted(answer)} is not among the choices.")
        return Prediction("choice", answer, right, options)
    if _is_number(answer):
        return Prediction("number", answer, right)
    if isinstance(answer, Response):
        return Prediction("response", answer, right)
    if not right or isinstance(right[0], str):
        return Prediction("code", answer, right)
    raise MastermindError(
        f"{quoted(answer)} is not an answer to ask for. Give True or False, a number, a response, "
        "one or more codes, or else choices that hold it."
    )


def read_number(text: str) -> float:
    """A number as a learner types it."""
    digits = text.strip().removesuffix("%").replace(" ", "")
    grouped = re.fullmatch(r"-?\d{1,3}(,\d{3})+(\.\d+)?", digits)
    digits = digits.replace(",", "" if grouped else ".")
    if not re.fullmatch(r"-?(\d{1,12}(\.\d{0,9})?|\.\d{1,9})", digits):
        raise MastermindError("Type a number, such as 12.")
    return float(digits) if "." in digits else int(digits)


def spelled_out(value: Any) -> str:
    """An answer or a choice, as a learner reads it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Response):
        return in_words(value)
    if _is_number(value):
        return f"{value:,.{1 if abs(value) >= 10 else 2}f}".rstrip("0").rstrip(".")
    if isinstance(value, Code) and len(value) == 1:
        return palette_of(value).name_of(value)
    return str(value)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _distance(first: float, second: float) -> float:
    """Counts are compared by their ratio: 100 is nearer to 200 than to 5."""
    return abs(math.log(first / second)) if min(first, second) > 0 else abs(first - second)


def _how_far(given: float, answer: float) -> str:
    side = "high" if given > answer else "low"
    is_close = abs(given - answer) <= CLOSE * abs(answer)
    return f"close, but a little {side}" if is_close else f"too {side}"
