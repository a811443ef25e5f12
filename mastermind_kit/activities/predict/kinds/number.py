"""A question whose answer is typed as a number."""

import re
from fractions import Fraction
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.kinds.question import Give, Question
from mastermind_kit.activities.predict.state import Answering
from mastermind_kit.activities.predict.values import decimals_of, spelled_out
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui import controls

CLOSE = 0.2  # a number within this share of the answer is called close


class Number(Question):
    """An answer that is not whole needs only the digits that are shown of it."""

    kind = "number"

    def read(self, given: str) -> float:
        return read_number(given)

    def is_right(self, value: Any) -> bool:
        if self.answer == round(self.answer):
            return bool(value == self.answer)
        places = decimals_of(self.answer)
        return f"{value:.{places}f}" == f"{float(self.answer):.{places}f}"

    @property
    def takes_thought(self) -> bool:
        return True

    def said(self, given: str) -> str:
        """As it was typed, since rounding could make a wrong answer look right."""
        value = self.read(given)
        return f"{value:,}" if isinstance(value, int) else _digits(given)

    def verdict(self, given: str, is_told: bool) -> h.Node:
        if self.is_right(value := self.read(given)):
            return h.p[f"You said {self.said(given)}."]
        return missed(self.said(given), value, self.answer, is_told)

    def controls(self, state: Answering, give: Give) -> h.Node:
        if state.answer:
            return None
        # A phone's keys for numbers have no slash for a fraction, and no minus.
        keys = "decimal" if self.answer >= 1 or self.answer == 0 else "text"
        typing = {"inputmode": keys, "maxlength": "20", "aria-label": "Your number"}
        check = controls.submit("Check", "number", give, controls.PRIMARY)
        return h.div(".mm-controls.mm-field")[h.input(controls.draft("number"), typing), check]


def missed(said: str, value: float, answer: float, is_told: bool) -> h.Node:
    """The learner's number, and how far off it is."""
    side = "high" if value > answer else "low"
    is_close = abs(value - answer) <= CLOSE * abs(answer)
    how_far = f"close, but a little {side}" if is_close else f"too {side}"
    told = is_told and (" It is ", h.b[spelled_out(answer)], ".")
    return h.p[f"You said {said}, which is {how_far}.", told]


def read_number(text: str) -> float:
    """A number as a learner types it.

    >>> read_number("1,296"), read_number("0,5"), read_number("1 / 4")
    (1296, 0.5, 0.25)
    """
    digits = _digits(text)
    if re.fullmatch(r"-?\d{1,12}/0*[1-9]\d{0,11}", digits):
        return float(Fraction(digits))
    if not re.fullmatch(r"-?(\d{1,12}(\.\d{0,18})?|\.\d{1,18})", digits):
        raise MastermindError("Type a number, such as 12.")
    return float(digits) if "." in digits else int(digits)


def _digits(text: str) -> str:
    """Without spaces, or commas that group thousands. Any other comma is a decimal point."""
    parts = text.strip().removesuffix("%").replace(" ", "").split("/")
    grouped = r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?"
    return "/".join(p.replace(",", "" if re.fullmatch(grouped, p) else ".") for p in parts)
