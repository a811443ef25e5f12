"""Fast code: a floor under each guess's measure, found without splitting the candidates.

How many pegs a guess shares with a secret depends only on their *bags*, the colors with their order
forgotten, and there are few bags: 1,716 at really hard. So for each guess and each number of shared
pegs t it is cheap to learn two things: how many secrets share t (the count), and how many exact
pegs those secrets have in all (the sum). They fall into t + 1 parts, by 0 to t exact. A low sum
crowds them into the first few, and that bounds how even the split can be.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mastermind_kit import progress
from mastermind_kit.deduction.fast.counting import has_features
from mastermind_kit.deduction.fast.scoring import Bytes, Numbers, digits_of
from mastermind_kit.rules.presets import Rules

# Counts stay below 2**24, where float32 is exact; floats let the matrix products use BLAS.
Floats = NDArray[np.float32]
Floor = Callable[[Floats, Floats], Floats]  # from counts and sums, each [shared, guess]

ROUNDING = 0.9999  # keeps a floor below the truth in spite of rounded divisions
BLOCK = 8192


def largest_part(counts: Floats, sums: Floats) -> Floats:
    """If no part exceeds B, then count - i * B secrets have at least i exact, for each i.

    Adding these up for i = 1 to j gives sum >= j * count - B * j * (j + 1) / 2.
    """
    floor = counts / np.arange(1, len(counts) + 1, dtype=np.float32)[:, None]
    for j in 1, 2, 3:
        np.maximum(floor, (j * counts - sums) * (2 / (j * (j + 1))), out=floor)
    result: Floats = floor.max(axis=0)
    return result


def sum_of_squares(counts: Floats, sums: Floats) -> Floats:
    """Of all t + 1 numbers with this count and sum, those on a straight line have the least."""
    t = np.arange(len(counts), dtype=np.float32)[:, None]
    spread = np.maximum(t * (t + 1) * (t + 2) / 12, 0.5)
    result: Floats = (counts**2 / (t + 1) + (sums - counts * t / 2) ** 2 / spread).sum(axis=0)
    return result


def floors(floor: Floor, guesses: Numbers, secrets: Numbers, rules: Rules) -> Floats:
    """A number for each guess that its measure cannot be below."""
    pegs, colors = rules.pegs, len(rules.colors)
    bag_of, bags = _bags(pegs, colors)
    guess_bags, guess_rows = _renumbered(bag_of[guesses])
    secret_bags, secret_rows = _renumbered(bag_of[secrets])

    def held(which: Numbers) -> Floats:
        return has_features(bags[:, which], colors)[1].reshape(pegs * colors, -1).astype(np.float32)

    # How many secrets of each bag hold each color at each position.
    cells = [secret_rows * colors + row for row in digits_of(secrets, rules)]
    size = len(secret_bags) * colors
    placed = np.hstack([np.bincount(c, minlength=size).reshape(-1, colors) for c in cells])
    placed, theirs = placed.astype(np.float32), held(secret_bags)

    # The same, over all the secrets that share t pegs with each bag of the guesses.
    table = np.empty((len(guess_bags), pegs * colors, pegs + 1), dtype=np.float32)
    step = max(1, 200_000 // len(secret_bags))
    for start in range(0, len(guess_bags), step):
        progress.pulse()
        shared = held(guess_bags[start : start + step]).T @ theirs
        for t in range(pegs + 1):
            table[start : start + step, :, t] = (shared == t).astype(np.float32) @ placed

    counts, flat = table[:, :colors].sum(axis=1), table.reshape(-1, pegs + 1)
    digits, result = digits_of(guesses, rules), np.empty(len(guesses), dtype=np.float32)
    for start in range(0, len(guesses), BLOCK):
        progress.pulse()
        block = slice(start, start + BLOCK)
        rows = guess_rows[block]
        cell = (rows * pegs + np.arange(pegs)[:, None]) * colors + digits[:, block]
        sums = flat.take(cell, axis=0).sum(axis=0)
        result[block] = floor(counts.take(rows, axis=0).T.copy(), sums.T.copy())
    return result * np.float32(ROUNDING)


@lru_cache(maxsize=2)
def _bags(pegs: int, colors: int) -> tuple[NDArray[np.int32], Bytes]:
    """Each code's bag, and each bag's colors as [peg, bag]. Built up one peg at a time."""
    bag_of, bags = np.zeros(1, dtype=np.int32), np.zeros((0, 1), dtype=np.uint8)
    for size in range(1, pegs + 1):
        added = np.tile(np.arange(colors, dtype=np.uint8), bags.shape[1])
        grown = np.sort(np.vstack([bags.repeat(colors, axis=1), added]), axis=0)
        names = np.ravel_multi_index(tuple(grown), (colors,) * size)
        _, first, becomes = np.unique(names, return_index=True, return_inverse=True)
        bag_of, bags = becomes.astype(np.int32).reshape(-1, colors)[bag_of].ravel(), grown[:, first]
    return bag_of, bags


def _renumbered(values: NDArray[np.int32]) -> tuple[Numbers, Numbers]:
    """As np.unique with its inverse, but without sorting."""
    present = np.bincount(values) > 0
    return np.flatnonzero(present), (present.cumsum() - 1)[values]
