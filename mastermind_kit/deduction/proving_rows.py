"""Finding the rows of a game that prove a claim, for facts, conflicts and puzzles.

Some rows prove a claim if no secret fits those rows and yet makes the claim false.
A set of rows is a number with one bit for each row, and a set of claims is bits too.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue

Flags = NDArray[np.bool_]
ClaimBits = NDArray[np.uint8]  # [byte, secret]: eight claims to a byte

MAX_ROWS = 16  # every subset of the rows is considered, and there are 2 ** rows


def fitting(clue: Clue, rules: Rules) -> Flags:
    """For each secret that the rules allow, whether it fits the clue."""
    keys = scoring.keys(clue.guess, Candidates(rules).numbers, rules)
    result: Flags = keys == scoring.key_of(clue.response, rules)
    return result


def near_misses(clues: Iterable[Clue], rules: Rules) -> scoring.Numbers:
    """The secrets that break one clue at most."""
    numbers = Candidates(rules).numbers
    broken = np.zeros(len(numbers), dtype=np.uint8)
    for guess, response in clues:
        broken += scoring.keys(guess, numbers, rules) != scoring.key_of(response, rules)
        numbers, broken = numbers[broken <= 1], broken[broken <= 1]
    return numbers


def needed_rows(clues: Sequence[Clue], rules: Rules, enough: int = 0) -> list[int]:
    """Drop spare rows, latest first, until `enough` or fewer are left. The candidates stay."""
    if len(clues) <= enough:
        return list(range(len(clues)))
    # Rows at the end that rule nothing out are spare, and cheap to find.
    sizes = [len(stage) for stage in history(Candidates(rules, clues))]
    rows = list(range(max(enough, sizes.index(sizes[-1]))))
    count = np.zeros(rules.secret_count, dtype=np.uint8)  # how many rows each secret breaks
    for row in rows:
        count += ~fitting(clues[row], rules)
    for row in rows[::-1]:
        if len(rows) <= enough:
            break
        broken = ~fitting(clues[row], rules)
        if not (broken & (count == 1)).any():
            rows.remove(row)
            count -= broken
    return rows


def rows_fitted(clues: Sequence[Clue], rules: Rules) -> NDArray[np.uint16]:
    """For each secret, the set of rows that it fits."""
    fitted = np.zeros(rules.secret_count, dtype=np.uint16)
    for row, clue in enumerate(clues):
        fitted |= fitting(clue, rules) * np.uint16(1 << row)
    return fitted


def pack(falsehoods: Iterable[Flags]) -> ClaimBits:
    """From where each claim is false, to the set of claims that each secret makes false."""
    planes, remaining = [], iter(falsehoods)
    while eight := list(islice(remaining, 8)):
        planes.append(sum(flags.view(np.uint8) * np.uint8(1 << i) for i, flags in enumerate(eight)))
    return np.array(planes, dtype=np.uint8)


def unpack(bits: scoring.Bytes) -> Flags:
    """Bytes of claims along the first axis, as one flag for each claim."""
    return np.unpackbits(bits, axis=0, bitorder="little").view(bool)


def smallest_proofs(fitted: NDArray[np.uint16], false: ClaimBits, rows: int) -> list[list[int]]:
    """For each claim, a smallest set of rows that proves it. All the rows together must."""
    # refuted[:, s] holds the claims that some secret, fitting just the rows s, makes false.
    order = np.argsort(fitted, kind="stable")
    sets, starts = np.unique(fitted[order], return_index=True)
    refuted = np.zeros((len(false), 2**rows), dtype=np.uint8)
    refuted[:, sets] = np.bitwise_or.reduceat(false.take(order, axis=1), starts, axis=1)
    # A secret that fits some rows also fits those rows less one.
    for row in range(rows):
        halves = refuted.reshape(len(false), -1, 2, 2**row)
        halves[:, :, 0] |= halves[:, :, 1]
    by_size = np.argsort(np.bitwise_count(np.arange(2**rows)), kind="stable")
    best = by_size[unpack(refuted.take(by_size, axis=1)).argmin(axis=1)].tolist()
    return [[row for row in range(rows) if proof >> row & 1] for proof in best]
