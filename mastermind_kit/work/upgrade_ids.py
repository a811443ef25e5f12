"""The ids that earlier releases gave a question, so that answers under them can be found.

They were made from its words as a screen then showed them. So nothing here may change.
"""

import json
from collections.abc import Sequence
from functools import cache
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.responses import Code, Response, palette_of
from mastermind_kit.work.record import Exhibit
from mastermind_kit.work.state import digest, in_short


@cache
def stock_ids() -> dict[str, str]:
    """Format 2 knew a question by its words. This has the id of each of the kit's own."""
    return dict(json.loads(Path(__file__).with_name("stock_questions.json").read_bytes()))


class EarlierQuestion(NamedTuple):
    """A question's words, its kind, its values, and what stood with it."""

    words: str
    kind: str
    answer: Any
    right: Sequence[Any]
    choices: Sequence[Any]
    shown: Sequence[Exhibit]

    @property
    def name(self) -> str:
        """What stands in for an `id` that it was not given."""
        return stock_ids().get(self._in_format_2, self._all_its_words)

    def ids(self, name: str | None) -> list[str]:
        """In format 2, and then in format 3 as far as release 0.3.0."""
        stock, version = stock_ids().get(self._in_format_2), self._version
        ids = name or stock, self._in_format_2, f"{name or self.name} @{version}"
        return list(dict.fromkeys(filter(None, [*ids, f"{self._all_its_words} @{version}"])))

    @property
    def _all_its_words(self) -> str:
        return " ".join([self.words, *(each.words for each in self.shown if each.words)])

    @property
    def _in_format_2(self) -> str:
        pairs = self.answer
        details = [pairs.secret, pairs.guess] if isinstance(pairs, Pairing) else self.choices
        spelled = (_spelled(each) if isinstance(each, Response) else each for each in details)
        return " ".join([self.words, *(f"[{each}]" for each in spelled)])

    @property
    def _version(self) -> str:
        about = "about " if _is_number(self.answer) and self.answer not in self.choices else ""
        choices = [about + _spelled(each) for each in self.choices]
        pegs = [(each.code, each.response, each.secret) for each in self.shown if each.code]
        is_a_position = isinstance(self.answer, Candidates)
        right = in_short(self.answer) if is_a_position else list(map(_spelled, self.right))
        return digest([self.kind, pegs, choices, right, self._solution])[:8]

    @property
    def _solution(self) -> str:
        if not self.right:
            return "there is no such code"
        if self.kind == "code" and len(self.right) > 1:
            return f"{self.right[0]}, or any of {len(self.right) - 1:,} more"
        if _is_number(self.answer):
            return _spelled(self.answer)
        *most, last = map(_spelled, self.right)
        return f"{', '.join(most)} or {last}" if most else last


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _spelled(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Response):
        return f"{value.exact} exact, {value.misplaced} misplaced"
    if _is_number(value):
        return f"{float(value):,.{1 if abs(value) >= 10 else 2}f}".rstrip("0").rstrip(".")
    if isinstance(value, Code) and len(value) == 1:
        return palette_of(value).name_of(value)
    return str(value)
