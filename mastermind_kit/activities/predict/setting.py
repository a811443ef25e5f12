"""What a question is about: all that the kit can learn from its arguments, to work out a reply."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from mastermind_kit.coach.diagnose import Diagnosis, require_consistent
from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import PRESETS, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code


class Statement:
    """A test of a code, which `must` hold of every candidate, or else could hold of one.

    Where there are choices, the test is given the code and a choice.
    """

    def __init__(self, test: Callable[..., object], must: bool, left: Candidates) -> None:
        self.test, self.must, self.left = test, must, left
        self.witness = cache(self._witness)

    def _witness(self, *choice: Any) -> Code | None:
        """The candidate that settles it: one that fails a `must`, or one that passes a `could`."""
        return next((c for c in self.left if bool(self.test(c, *choice)) != self.must), None)

    def is_so(self, *choice: Any) -> bool:
        """Whether it must be, or could be."""
        return (self.witness(*choice) is None) == self.must


@dataclass
class Setting:
    """`about` is what stands with the question."""

    answer: Any
    about: Any
    rules: Rules
    splits: Candidates | None = None
    claim: Statement | None = None

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """Those of the answer if it has any, or else those that are shown."""
        if isinstance(self.answer, Candidates | Explanation):
            return self.answer.clues
        return tuple(_clues_in(self.about))

    @cached_property
    def pairs(self) -> Pairing | None:
        """A secret and a guess that the question shows."""
        return next((e for e in (self.answer, self.about) if isinstance(e, Pairing)), None)

    @cached_property
    def guess(self) -> Code | None:
        """A code that stands by itself with the question."""
        parts = self.about if type(self.about) in (list, tuple) else [self.about]
        codes = [each for each in parts if isinstance(each, Code)]
        with suppress(MastermindError):
            return read_guess(codes[0], self.rules) if len(codes) == 1 else None
        return None

    @cached_property
    def positions(self) -> list[Candidates]:
        """What the clues leave: by the question's rules, and then by each preset's that suit them.

        Clues alone do not say which game they are from.
        """
        if hasattr(self.about, "rules") and hasattr(self.about, "clues"):
            return [candidates_of(self.about)]
        found = []
        for rules in self.rules, *(PRESETS.values() if self.clues else ()):
            with suppress(MastermindError):
                found.append(Candidates(rules, self.clues))
        return found


def setting_of(
    answer: Any, about: Any, rules: Rules, splits: Position | None, must: Any, could: Any
) -> Setting:
    """A question that is about clues shows them, unless it is given something else to show."""
    answer = answer.item() if isinstance(answer, np.generic) else answer
    setting = Setting(answer, about, require_rules(rules))
    if splits is not None:
        setting.splits = candidates_of(splits)
        setting.rules = setting.splits.rules
    if must is not None or could is not None:
        setting.claim = _statement(answer, about, must, could)
        setting.rules, setting.about = about.rules, about.clues
    if isinstance(answer, Candidates):
        setting.rules = answer.rules
    if isinstance(answer, Candidates | Explanation) and about is None:
        setting.about = answer.clues
    if isinstance(answer, Diagnosis):
        if not (answer.secret and answer.wrong):
            raise MastermindError("That diagnosis has no wrong row. Give mm.diagnose its secret=.")
        if about is None:
            setting.about = [answer.secret, answer.candidates.clues]
    return setting


def _statement(answer: Any, about: Any, must: Any, could: Any) -> Statement:
    if answer is not ... or not (must is None or could is None):
        raise MastermindError("Give just one of an answer, must= and could=.")
    if not callable(test := could if must is None else must):
        example = "lambda code: 'B' in code"
        raise MastermindError(f"{quoted(test)} is no test of a code. Give one like: {example}")
    if not (hasattr(about, "rules") and hasattr(about, "clues")):
        raise MastermindError("With must= or could=, give the candidates too, as in about=left.")
    return Statement(test, must is not None, require_consistent(about))


def _clues_in(shown: Any) -> list[Clue]:
    if isinstance(shown, Clue):
        return [shown]
    if hasattr(shown, "clues"):
        return list(shown.clues)
    parts = shown if type(shown) in (list, tuple) else ()
    return [clue for each in parts for clue in _clues_in(each)]
