"""Fast code: the one search behind every strategy that ranks guesses.

It gives what trying every guess would: the smallest measure, then a candidate, then the lowest in
palette order. It only skips guesses that provably cannot come first.
"""

import math
from collections.abc import Callable, Iterator
from functools import cmp_to_key, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mastermind_kit import progress
from mastermind_kit.deduction import rating
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.deduction.fast import floors
from mastermind_kit.deduction.fast.counting import Sizes, part_sizes, response_keys
from mastermind_kit.deduction.fast.scoring import Numbers, all_numbers, code_of
from mastermind_kit.deduction.fast.symmetry import distinct_guesses
from mastermind_kit.deduction.rating import Measure
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.responses import Code

# Each measure for many splits at once. Only entropy's is rounded, so near ties are measured again.
AT_ONCE: dict[Measure, Callable[[Sizes], NDArray[Any]]] = {
    rating.largest_part: lambda sizes: sizes.max(axis=0),
    rating.sum_of_squares: lambda sizes: np.einsum("rg,rg->g", sizes, sizes, dtype=np.int64),
    rating.product_of_powers: lambda sizes: _n_log_n(int(sizes.max())).take(sizes).sum(axis=0),
    rating.minus_part_count: lambda sizes: -(sizes > 0).sum(axis=0, dtype=np.int8),
}
NEAR = 1e-5  # far more than rounding can move a sum of n log n
FLOORS: dict[Measure, floors.Floor] = {
    rating.largest_part: floors.largest_part,
    rating.sum_of_squares: floors.sum_of_squares,
}

# Each shortcut takes time to set up, so it waits for this many pairs of a guess and a candidate.
SYMMETRY_PAIRS = 1_000_000
FLOOR_PAIRS = 10_000_000
FLOOR_CANDIDATES = 128  # with fewer, counting is as quick as finding floors


def best_guess(left: Candidates, measure: Measure, candidates_only: bool = False) -> Code:
    """The guess whose split has the smallest measure."""
    if len(require_some(left)) <= 2:  # guessing either one tells two apart
        return left[0]
    return best_few(left, measure, 1, candidates_only)[0]


@progress.working("Looking for the best guess")
def best_few(left: Candidates, measure: Measure, count: int, candidates_only: bool) -> list[Code]:
    """The best guesses in order. Of those with the very same split, only the first is listed."""
    rules, secrets = require_some(left).rules, left.numbers
    ideal = _ideal(measure, len(secrets), len(response_keys(rules))) if count == 1 else None
    leaders: dict[tuple[int, ...], int] = {}
    for block in _blocks(left, measure, count, candidates_only):
        progress.pulse()
        sizes = part_sizes(block, secrets, rules)
        for column in _contenders(sizes, measure, count):
            split = tuple(sizes[:, column].tolist())
            leaders.setdefault(split, block.item(column))
        if ideal is not None and measure(split) == ideal:
            break
    # Blocks come in the order of the tie-break, and sorting keeps that order among equals.
    order = cmp_to_key(_by_entropy) if measure is rating.product_of_powers else measure
    return [code_of(leaders[split], rules) for split in sorted(leaders, key=order)[:count]]


def require_some(left: Candidates) -> Candidates:
    """`left` itself, or an error if there is nothing to choose a guess for."""
    if not isinstance(left, Candidates):
        raise MastermindError(f"{quoted(left)} is not a Candidates. Try mm.Candidates(mm.EASY).")
    if not left:
        raise MastermindError("No candidate is left, so no guess can win. A clue must be wrong.")
    return left


def _blocks(left: Candidates, measure: Measure, count: int, only: bool) -> Iterator[Numbers]:
    """The guesses worth trying: the candidates first, since they win ties, and then the rest."""
    rules, secrets = left.rules, left.numbers
    guesses = secrets if only else all_numbers(rules.pegs, len(rules.colors), rules.guess_repeats)
    if len(secrets) <= len(response_keys(rules)):
        yield secrets  # one may well tell all the others apart, and end the search here
    else:
        if len(secrets) * len(guesses) > SYMMETRY_PAIRS:
            distinct = distinct_guesses([clue.guess for clue in left.clues], rules)
            guesses = _among(distinct, secrets) if only else distinct
        large = len(secrets) > FLOOR_CANDIDATES and len(secrets) * len(guesses) > FLOOR_PAIRS
        if large and measure in FLOORS:
            guesses = _promising(guesses, left, measure, count)
        yield from _in_blocks(_among(guesses, secrets), len(secrets))
    if not only:
        yield from _in_blocks(guesses, len(secrets))


def _among(guesses: Numbers, secrets: Numbers) -> Numbers:
    """The secrets that are in `guesses` too. Both are sorted."""
    return secrets.compress(guesses.take(guesses.searchsorted(secrets), mode="clip") == secrets)


def _in_blocks(guesses: Numbers, secrets: int) -> Iterator[Numbers]:
    step = 4096 if secrets <= 32 else 32768  # a small set's search often ends early
    return (guesses[start : start + step] for start in range(0, len(guesses), step))


def _promising(guesses: Numbers, left: Candidates, measure: Measure, count: int) -> Numbers:
    """Measure the few guesses with the lowest floors. Drop each whose floor is above their bar."""
    floor = floors.floors(FLOORS[measure], guesses, left.numbers, left.rules)
    tried = min(len(guesses), 32 * count + len(guesses) // 500)
    lowest = np.sort(guesses[floor.argpartition(tried - 1)[:tried]])
    values = np.unique(AT_ONCE[measure](part_sizes(lowest, left.numbers, left.rules)))
    return guesses.compress(floor <= values[count - 1]) if len(values) >= count else guesses


def _contenders(sizes: Sizes, measure: Measure, count: int) -> list[int]:
    """The first column of each split that might be among the best `count`."""
    values = AT_ONCE[measure](sizes)
    if count == 1 and measure is not rating.product_of_powers:
        return [int(values.argmin())]
    columns: Numbers = np.arange(len(values))
    found: list[int] = []
    for _ in range(count):
        near = values[columns] <= values[columns].min() + NEAR
        tied, columns = columns[near], columns[~near]
        # For a single winner, splits that differ only in the order of their parts are the same.
        shapes: Sizes = np.sort(sizes[:, tied], axis=0) if count == 1 else sizes[:, tied]
        while len(tied):
            found.append(int(tied[0]))
            differs = (shapes != shapes[:, :1]).any(axis=0)
            tied, shapes = tied[differs], shapes[:, differs]
        if len(found) >= count or not len(columns):
            break
    return sorted(found)


@lru_cache(maxsize=1024)
def _ideal(measure: Measure, secrets: int, responses: int) -> int | None:
    """The measure of the most even split there could be. Large sets only reach it by part count."""
    if secrets > 100 and measure is not rating.minus_part_count:
        return None
    size, extra = divmod(secrets, responses)
    return measure([size + 1] * extra + [size] * (responses - extra))


def _by_entropy(first: tuple[int, ...], second: tuple[int, ...]) -> int:
    """Compares by logarithms where that is safe: the products can run to a million digits."""
    if sorted(first) == sorted(second):
        return 0
    gap = sum(n * math.log(n) for n in first if n) - sum(n * math.log(n) for n in second if n)
    if abs(gap) <= NEAR:
        return rating.product_of_powers(first) - rating.product_of_powers(second)
    return 1 if gap > 0 else -1


def _n_log_n(largest: int) -> NDArray[np.float64]:
    n = np.arange(largest + 1.0)
    result: NDArray[np.float64] = n * np.log(np.maximum(n, 1))
    return result
