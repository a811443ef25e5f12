"""Fast code: the sizes of the parts that each of many guesses splits the candidates into.

Both methods here see a code as 2 * pegs *features*: "position p holds color c" for each peg, and
"color c appears more than k times" for each peg. Two codes have as many position features in common
as exact pegs, and as many color features in common as shared pegs. So responding is counting.
"""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from mastermind_kit import progress
from mastermind_kit.deduction.fast.scoring import (
    Bytes,
    Numbers,
    all_digits,
    digits_of,
    key_of,
    tally,
)
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import all_responses

Sizes = NDArray[np.unsignedinteger]  # [response, guess]
Bits = NDArray[np.uint64]

TABLE_CODES = 1296  # up to here, every pair's key is kept: 1.7 MB
ROWS_CODES = 32768  # up to here, every code's features are kept: a few MB
BLOCK_SECRETS = 131072  # unpacked, a secret's features take over 100 bytes
BLOCK_WORDS = 8192  # work on this many at a time, so that it stays in the processor's cache


def part_sizes(guesses: Numbers, secrets: Numbers, rules: Rules) -> Sizes:
    """For each guess, how many of the secrets give each response. Both are in ascending order."""
    codes = len(rules.colors) ** rules.pegs
    if len(secrets) > BLOCK_SECRETS:
        pieces = np.array_split(secrets, -(-len(secrets) // BLOCK_SECRETS))
        total: Sizes = np.sum([part_sizes(guesses, some, rules) for some in pieces], 0, np.uint32)
        return total
    # Bytes cost more for each pair, and bits cost more to set up.
    few = len(secrets) <= 32 or len(secrets) * len(guesses) <= 100_000
    if codes <= ROWS_CODES and few and len(secrets) < 256:
        return _by_bytes(guesses, secrets, rules)
    return _by_bits(guesses, secrets, rules)


@lru_cache(maxsize=8)
def response_keys(rules: Rules) -> Bytes:
    """The key of each well-formed response. The win comes last."""
    return np.array([key_of(r, rules) for r in all_responses(rules.pegs)], dtype=np.uint8)


def earlier_copies(digits: Bytes) -> Bytes:
    """For each peg, how many pegs to its left have the same color."""
    return np.stack([tally(digits[:p] == digits[p]) for p in range(len(digits))])


def has_features(digits: Bytes, colors: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which codes have each feature, as [position, color, code] and [copies, color, code]."""
    placed = digits[:, None, :] == np.arange(colors, dtype=np.uint8)[:, None]
    return placed, tally(placed) > np.arange(len(digits), dtype=np.uint8)[:, None, None]


@lru_cache(maxsize=2)
def _peg_rows(pegs: int, colors: int) -> tuple[Bytes, NDArray[np.int16]]:
    """What each kind of peg adds to the key of every code, and the kinds that each code has.

    A kind is a position, a color, and a number of earlier copies.
    """
    digits = all_digits(pegs, colors)
    placed, held = (each.view(np.uint8) for each in has_features(digits, colors))
    rows = [placed[p] * pegs + held[k] for p in range(pegs) for k in range(p + 1)]
    starts = np.arange(pegs).cumsum()[:, None]
    kinds = (starts + earlier_copies(digits)) * colors + digits
    return np.concatenate(rows), kinds.astype(np.int16)


@lru_cache(maxsize=2)
def key_table(pegs: int, colors: int) -> Bytes:
    """The key of every pair of codes. Only for small games."""
    rows, kinds = _peg_rows(pegs, colors)
    table: Bytes = rows[kinds[0]]
    for kind in kinds[1:]:
        table += rows[kind]
    return table


def _by_bytes(guesses: Numbers, secrets: Numbers, rules: Rules) -> Sizes:
    """Lay out every pair's key, and compare with each response. That beats np.bincount."""
    pegs, colors = rules.pegs, len(rules.colors)
    first, last = guesses.item(0), guesses.item(-1)
    # A run of consecutive guesses can be sliced out, which is far quicker than picking each one.
    run = last - first + 1 == len(guesses)
    if colors**pegs <= TABLE_CODES:
        keys = key_table(pegs, colors).take(secrets, axis=0)
        keys = keys[:, first : last + 1] if run else keys.take(guesses, axis=1)
    else:
        rows, kinds = _peg_rows(pegs, colors)
        mine = kinds.take(secrets, axis=1)
        picked = rows[mine, first : last + 1] if run else rows.take(guesses, axis=1)[mine]
        keys = np.add.reduce(picked, axis=0, dtype=np.uint8)
    return tally(keys == response_keys(rules)[:, None, None], axis=1)


def _by_bits(guesses: Numbers, secrets: Numbers, rules: Rules) -> Sizes:
    """Hold each set of secrets as one bit a secret, so that one operation handles 64 of them."""
    pegs, colors = rules.pegs, len(rules.colors)
    placed, held = (
        _packed(each.reshape(pegs * colors, -1))
        for each in has_features(digits_of(secrets, rules), colors)
    )
    everyone = _packed(np.ones(len(secrets), dtype=bool))
    digits = digits_of(guesses, rules)
    # Narrow types throughout: fresh memory costs more than the arithmetic. Ids stay below 256.
    place_ids = np.arange(pegs, dtype=np.uint8)[:, None] * np.uint8(colors) + digits
    hold_ids = earlier_copies(digits) * np.uint8(colors) + digits
    narrow = np.min_scalar_type(len(secrets))
    sizes = np.zeros((len(response_keys(rules)), len(guesses)), dtype=narrow)
    # NumPy is slow along a short last axis, so a few words are taken one at a time.
    width = 1 if len(everyone) < 24 else len(everyone)
    step = max(1, BLOCK_WORDS // width)
    for start, word in product(range(0, len(guesses), step), range(0, len(everyone), width)):
        progress.pulse()
        block, words = slice(start, start + step), slice(word, word + width)
        exact = _exactly(placed[:, words].take(place_ids[:, block], axis=0), everyone[words])
        shared = _exactly(held[:, words].take(hold_ids[:, block], axis=0), everyone[words])
        by_exact = [np.bitwise_count(exact[e] & shared[e:]) for e in range(pegs + 1)]
        by_exact[-2] = by_exact[-2][:1]  # all but one exact, with one misplaced, is no response
        counts = np.concatenate(by_exact)
        sizes[:, block] += counts[..., 0] if width == 1 else counts.sum(axis=2, dtype=narrow)
    return sizes


def _packed(flags: NDArray[np.bool_]) -> Bits:
    """The last axis as bits, padded with zeros to whole words."""
    padded = np.zeros((*flags.shape[:-1], -(-flags.shape[-1] // 64) * 8), dtype=np.uint8)
    padded[..., : -(-flags.shape[-1] // 8)] = np.packbits(flags, axis=-1)
    return padded.view(np.uint64)


def _exactly(sets: Bits, everyone: Bits) -> Bits:
    """For each k, the secrets that are in exactly k of the sets."""
    at_least = np.empty((len(sets) + 2, *sets.shape[1:]), dtype=np.uint64)
    at_least[0], at_least[1], at_least[-1] = everyone, sets[0], 0
    for seen in range(1, len(sets)):
        np.bitwise_and(at_least[seen], sets[seen], out=at_least[seen + 1])
        at_least[2 : seen + 1] |= at_least[1:seen] & sets[seen]
        at_least[1] |= sets[seen]
    return at_least[:-1] ^ at_least[1:]
