"""How good a guess is, by the sizes of its parts: the candidates that share each response."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import CodeLike, read_guess
from mastermind_kit.rules.messages import drawn_by
from mastermind_kit.rules.responses import Code

Measure = Callable[[Sequence[int]], int]


def largest_part(sizes: Sequence[int]) -> int:
    """How many candidates are left in the worst case."""
    return max(sizes)


def sum_of_squares(sizes: Sequence[int]) -> int:
    """The average number left, times the number of candidates.

    A part of n candidates comes up for n secrets, and leaves n each time.
    """
    return sum(n * n for n in sizes)


def product_of_powers(sizes: Sequence[int]) -> int:
    """The smaller this is, the greater the entropy: its logarithm is the sum of n log n.

    Whole numbers keep ties exact, where rounded logarithms would break them at random.
    """
    return math.prod(n**n for n in sizes)


def minus_part_count(sizes: Sequence[int]) -> int:
    """The more parts, the smaller."""
    return -sum(n > 0 for n in sizes)


def average(sizes: Sequence[int]) -> float:
    """How many candidates are left, on average over the secrets."""
    return sum_of_squares(sizes) / sum(sizes)


def bits(sizes: Sequence[int]) -> float:
    """How many times the response halves the candidates, on average."""
    total = sum(sizes)
    return sum(size / total * math.log2(total / size) for size in sizes)


class Rating(NamedTuple):
    """What a guess leaves at worst and on average, its information, and its number of parts."""

    guess: Code
    worst: int
    average: float
    bits: float
    parts: int
    candidate: bool

    def __repr__(self) -> str:
        return (
            f"Rating(guess={self.guess!r}, worst={self.worst}, average={self.average:.1f}, "
            f"bits={self.bits:.2f}, parts={self.parts}, candidate={self.candidate})"
        )


class Ratings(list[Rating]):
    """A list of ratings, which a notebook shows as a table."""

    _repr_html_ = drawn_by("pictures.coach_html.ratings")


def rate(left: Candidates, guess: CodeLike) -> Rating:
    """One guess's figures."""
    code = read_guess(guess, left.rules)
    sizes = list(left.split(code).values())
    return Rating(code, max(sizes), average(sizes), bits(sizes), len(sizes), code in left)
