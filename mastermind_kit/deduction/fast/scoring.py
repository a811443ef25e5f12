"""The fast scorer: the same rule as `respond`, for many codes at once.

A code is its *number*: its place in palette order among all colors ** pegs codes.
A response is one byte, its *key*: exact * pegs + shared, where shared = exact + misplaced.
That equals exact * (pegs + 1) + misplaced, so keys sort as responses do.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product

import numpy as np
from numpy.typing import NDArray

from mastermind_kit import progress
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code, Response, painted

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.intp]


def code_of(number: int, rules: Rules) -> Code:
    """The code at this place in palette order."""
    fronts, backs = _halves(rules.pegs, rules.colors)
    return painted(fronts[number // len(backs)] + backs[number % len(backs)], rules.palette)


def codes_of(numbers: Numbers, rules: Rules) -> Iterator[Code]:
    """As `code_of` for each, a thousand at a time."""
    fronts, backs = _halves(rules.pegs, rules.colors)
    paint = Code if rules.palette.plain else partial(painted, palette=rules.palette)
    for start in range(0, len(numbers), 1000):
        front, back = (half.tolist() for half in divmod(numbers[start : start + 1000], len(backs)))
        yield from map(paint, [fronts[i] + backs[j] for i, j in zip(front, back, strict=True)])


@lru_cache(maxsize=8)
def _halves(pegs: int, colors: str) -> list[list[str]]:
    """Every front half and every back half of a code. Joining two is quicker than spelling one."""
    lengths = pegs // 2, pegs - pegs // 2
    return [["".join(half) for half in product(colors, repeat=length)] for length in lengths]


def key_of(response: Response, rules: Rules) -> int:
    """A response as one byte."""
    return response.exact * (rules.pegs + 1) + response.misplaced


def response_of(key: int, rules: Rules) -> Response:
    """The response that a key stands for."""
    return Response(*divmod(key, rules.pegs + 1))


@lru_cache(maxsize=8)
def all_digits(pegs: int, colors: int) -> Bytes:
    """Every code's colors, as [position, number]. Position comes first so that rows are long."""
    return np.indices((colors,) * pegs, dtype=np.uint8).reshape(pegs, -1)


def digits_of(numbers: Numbers, rules: Rules) -> Bytes:
    """These codes' colors, as [position, code]."""
    digits = all_digits(rules.pegs, len(rules.colors))
    return digits if len(numbers) == digits.shape[1] else digits.take(numbers, axis=1)


@lru_cache(maxsize=8)
def all_numbers(pegs: int, colors: int, repeats: bool) -> Numbers:
    """The numbers of all codes, or of those without repeats."""
    digits = all_digits(pegs, colors)
    allowed = np.ones(digits.shape[1], dtype=bool)
    if not repeats:
        for position in range(1, pegs):
            allowed &= (digits[:position] != digits[position]).all(axis=0)
    return np.flatnonzero(allowed)


def tally(matches: NDArray[np.bool_], axis: int = 0) -> Bytes:
    """How many are true, up to 255. Summing as bytes spares NumPy a slow conversion."""
    total: Bytes = np.add.reduce(matches.view(np.uint8), axis=axis, dtype=np.uint8)
    return total


def keys(guess: str, numbers: Numbers, rules: Rules) -> Bytes:
    """The key of the response that each of these codes would give to `guess`."""
    progress.pulse()
    digits = digits_of(numbers, rules)
    guessed = [rules.colors.index(peg) for peg in guess]
    result = tally(digits == np.array(guessed, dtype=np.uint8)[:, None]) * np.uint8(rules.pegs)
    for color in set(guessed):
        result += np.minimum(tally(digits == color), guessed.count(color))
    return result
