"""An answer's value as it is stored, and as it is shown."""

import math
from numbers import Real
from typing import Any

from mastermind_kit.rules.messages import listed
from mastermind_kit.rules.responses import Code, Response, in_words, palette_of


def is_number(value: object) -> bool:
    """True and False are not."""
    return isinstance(value, Real) and not isinstance(value, bool)


def is_sizes(value: object) -> bool:
    """Whether this is a tuple of the sizes of some piles."""
    return type(value) is tuple and bool(value) and all(type(n) is int and n > 0 for n in value)


def written(value: Any) -> str:
    """An answer as it is stored. This must never change."""
    return in_words(value) if isinstance(value, Response) else str(value)


def decimals_of(number: float) -> int:
    """How many are shown. A small number gets two that are not zeros.

    >>> decimals_of(204.53), decimals_of(0.278), decimals_of(1 / 1296)
    (1, 2, 5)
    """
    if abs(number) >= 10:
        return 1
    return max(2, 1 - math.floor(math.log10(abs(number)))) if number else 2


def spelled_out(value: Any) -> str:
    """An answer or a choice, as a learner reads it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if is_number(value):
        return f"{float(value):,.{decimals_of(value)}f}".rstrip("0").rstrip(".")
    if is_sizes(value):
        return listed(value)
    if isinstance(value, Code) and len(value) == 1:
        return palette_of(value).name_of(value)
    return written(value)
