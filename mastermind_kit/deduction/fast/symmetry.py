"""Fast code: skipping guesses that are another guess in disguise.

A symmetry shuffles the positions and renames the colors, yet leaves every guess so far as it is.
It then maps candidates to candidates, so a guess and its image split them alike, and only the
lowest guess of each class needs trying. Using only some symmetries is safe: the lowest still stays.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

import numpy as np

from mastermind_kit import progress
from mastermind_kit.deduction.fast.scoring import Bytes, Numbers, all_numbers, digits_of
from mastermind_kit.rules.presets import Rules

MAX_SHUFFLES = 720  # all there are for six pegs
UNUSED = 64  # added to the colors that no guess has used


def distinct_guesses(played: Sequence[str], rules: Rules) -> Numbers:
    """The lowest guess of each class, in palette order."""
    colors = len(rules.colors)
    numbers = all_numbers(rules.pegs, colors, rules.guess_repeats)
    rows = [[rules.colors.index(peg) for peg in guess] for guess in played]
    used = {color for row in rows for color in row}
    unused = np.array([color for color in range(colors) if color not in used], dtype=np.uint8)
    digits = digits_of(numbers, rules)
    # Swapping two positions that every guess fills alike is a symmetry, and the cheapest to use.
    for first, second in _twins(rows, rules.pegs):
        keep = digits[first] <= digits[second]
        numbers, digits = numbers[keep], digits.compress(keep, axis=1)
    if len(unused) > 1:
        keep = _in_order(digits, unused)
        numbers, digits = numbers[keep], digits.compress(keep, axis=1)
    # The first shuffle moves nothing. A fixed stride mixes the rest, so that each cuts deep.
    shuffles = list(islice(_shuffles(rows, rules.pegs, [], {}), 1, MAX_SHUFFLES))
    shuffles = [shuffle for start in range(37) for shuffle in shuffles[start::37]]
    while shuffles:
        progress.pulse()
        count = max(1, 20_000 // len(numbers))
        batch, shuffles = shuffles[:count], shuffles[count:]
        keep = _images(digits, batch, unused, colors).min(axis=0) >= numbers
        numbers, digits = numbers[keep], digits.compress(keep, axis=1)
    return numbers


Shuffle = tuple[list[int], dict[int, int]]  # where each position comes from; each color's new name


def _shuffles(
    rows: list[list[int]], pegs: int, order: list[int], names: dict[int, int]
) -> Iterator[Shuffle]:
    """Every way to finish `order` that a renaming of colors can undo for all the rows."""
    progress.pulse()
    if len(order) == pegs:
        yield order, names
    for source in range(pegs):
        if source not in order:
            more = dict(names)
            agrees = all(more.setdefault(r[source], r[len(order)]) == r[len(order)] for r in rows)
            if agrees and len(set(more.values())) == len(more):
                yield from _shuffles(rows, pegs, [*order, source], more)


def _twins(rows: list[list[int]], pegs: int) -> Iterator[tuple[int, int]]:
    """Each position, with the next one that holds the same color as it in every row."""
    for first in range(pegs):
        alike = (i for i in range(first + 1, pegs) if all(row[i] == row[first] for row in rows))
        yield from ((first, second) for second in islice(alike, 1))


def _in_order(digits: Bytes, unused: Bytes) -> np.typing.NDArray[np.bool_]:
    """Which codes bring in the unused colors lowest first."""
    keep = np.ones(digits.shape[1], dtype=bool)
    for lower, higher in pairwise(unused):
        progress.pulse()
        seen = np.zeros_like(keep)
        for row in digits:
            keep &= seen | (row != higher)
            seen |= row == lower
    return keep


def _images(digits: Bytes, batch: list[Shuffle], unused: Bytes, colors: int) -> Numbers:
    """Each code's number after each shuffle, with its unused colors renamed lowest first."""
    renamings = np.array(
        [[names.get(color, color + UNUSED) for color in range(colors)] for _, names in batch],
        dtype=np.uint8,
    )
    orders = np.array([order for order, _ in batch]).T
    offsets = np.arange(len(batch))[:, None] * colors
    images = np.stack([renamings.take(digits[sources] + offsets) for sources in orders])
    for name in unused[: len(digits)]:
        first = np.full_like(images[0], 255)
        for row in images[::-1]:
            np.copyto(first, row, where=row >= UNUSED)
        images[images == first] = name
    numbers = np.zeros(images.shape[1:], dtype=np.intp)
    for row in images:
        numbers *= colors
        numbers += row
    return numbers
