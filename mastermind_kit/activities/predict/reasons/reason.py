"""What every reason is, and how to put a test of codes into words."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import htpy as h

from mastermind_kit.coach.notes import Claim, at, at_least, said
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code


class Reason(NamedTuple):
    """`draw` is given the learner's answer, and whether the right one may be shown.

    One that `keeps_back` the right answer till then leaves room for a second try.
    """

    draw: Callable[[Any, bool], h.Node]
    keeps_back: bool = False
    is_whole: bool = False  # it says itself what was given, and what is right


def plainly(test: Callable[[Code], object], codes: Sequence[Code], rules: Rules) -> Claim | None:
    """A claim such as "blue is out" that is true of just the codes that pass this test."""
    passes = [bool(test(code)) for code in codes]
    if len(set(passes)) < 2:
        return None
    for color in rules.colors:
        counts = (at_least(color, count) for count in range(1, rules.pegs + 1))
        for plain in *counts, *(at(color, place) for place in range(rules.pegs)):
            for claim in plain, plain.opposite():
                if all(claim.holds(c) == each for c, each in zip(codes, passes, strict=True)):
                    return claim
    return None


def as_it_is(claim: Claim, code: Code, rules: Rules) -> str:
    """The claim in words, or its opposite if that is the one that is true of this code."""
    claim = claim if claim.holds(code) else claim.opposite()
    if claim.position is None and claim.most == 0:
        return f"it has no {rules.palette.name_of(claim.color)}"
    if claim == at_least(claim.color, 1):
        return f"it has {rules.palette.name_of(claim.color)}"
    return f"{said([claim], rules.palette)} in it"
