"""Ways to measure a split, given the sizes of its parts. For each one, smaller is better."""

import math
from collections.abc import Callable, Sequence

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
