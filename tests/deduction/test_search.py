"""The fast search against trying everything."""

import math
from collections import Counter
from functools import cache
from unittest import mock

import numpy as np
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st

import mastermind_kit as mm
from mastermind_kit import strategies
from mastermind_kit.deduction.fast import counting, floors, scoring, search
from mastermind_kit.deduction.fast.symmetry import distinct_guesses

DEFINITIONS = {
    strategies.minimax: max,
    strategies.expected_size: lambda sizes: sum(n * n for n in sizes),
    strategies.entropy: lambda sizes: math.prod(n**n for n in sizes),
    strategies.most_parts: lambda sizes: -len(sizes),
}


def assert_ranked_as_by_brute_force(left, splits):
    for strategy, measure in DEFINITIONS.items():
        candidates = set(left)
        order = sorted(splits, key=lambda g: (measure(splits[g].values()), g not in candidates))
        for only in False, True:
            distinct = {}
            for guess in order:
                if guess in candidates or not only:
                    distinct.setdefault(frozenset(splits[guess].items()), guess)
            expected = list(distinct.values())[:3]
            best = strategies.best_guesses(left, strategy, count=3, candidates_only=only)
            assert strategy(left, candidates_only=only) == expected[0]
            assert [rating.guess for rating in best] == expected


@given(reference.small_positions, st.booleans())
def test_small_games_with_and_without_every_shortcut(left, shortcuts):
    guesses, secrets = reference.codes(left.rules, left.rules.guess_repeats), list(left)
    splits = {g: Counter(reference.respond(g, s) for s in secrets) for g in guesses}
    limits = dict.fromkeys(["SYMMETRY_PAIRS", "FLOOR_PAIRS", "FLOOR_CANDIDATES"], 0)
    with mock.patch.multiple(search, **limits) if shortcuts else mock.patch.dict({}):
        assert_ranked_as_by_brute_force(left, splits)


@pytest.mark.parametrize(
    ("rules", "guesses"), [(mm.BULLS_AND_COWS, 1), (mm.MEDIUM, 3), (mm.Rules(5, "123456"), 1)]
)
def test_middling_games(rules, guesses):
    left = reference.position(rules, 2, guesses)
    splits = {guess: left.split(guess) for guess in reference.codes(rules, rules.guess_repeats)}
    assert_ranked_as_by_brute_force(left, splits)


@pytest.mark.parametrize(("rules", "seed", "rows"), [(mm.REALLY_HARD, 8, 3), (mm.HARD, 3, 2)])
def test_hints_at_six_pegs(rules, seed, rows):
    left, every = reference.position(rules, seed, rows), np.arange(8**6)
    sizes = np.zeros((43, 8**6), dtype=np.int16)
    for secret in left:
        sizes[scoring.keys(secret, every, rules), every] += 1
    for strategy, values in [
        (strategies.minimax, sizes.max(axis=0)),
        (strategies.expected_size, (sizes.astype(int) ** 2).sum(axis=0)),
    ]:
        assert strategy(left) == scoring.code_of(int((2 * values - sizes[42]).argmin()), rules)


@pytest.mark.parametrize("rows", range(5))
def test_counts_are_right_and_floors_are_below_them(rows):
    rules = mm.REALLY_HARD
    left, guesses = reference.position(rules, rows, rows), np.arange(5, 8**6, 4099)
    sizes = counting.part_sizes(guesses, left.numbers, rules)
    for guess, column in zip(guesses.tolist(), sizes.T, strict=True):
        assert list(column[column > 0]) == list(left.split(scoring.code_of(guess, rules)).values())
    for measure, floor in search.FLOORS.items():
        below = floors.floors(floor, guesses, left.numbers, rules)
        assert (below <= [measure(column.tolist()) for column in sizes.T]).all()


@pytest.mark.parametrize(
    "rules", [mm.Rules(2, "1234"), mm.Rules(3, "123"), mm.Rules(3, "1234", 9, False, False)]
)
@pytest.mark.parametrize("rows", [0, 1])
def test_optimal_against_every_plan(rules, rows):
    guesses = reference.codes(rules, rules.guess_repeats)

    def total(secrets, guess):
        parts = {}
        for secret in secrets:
            if secret != guess:
                parts.setdefault(reference.respond(guess, secret), []).append(secret)
        if list(secrets) in parts.values():
            return math.inf
        return len(secrets) + sum(least(tuple(part)) for part in parts.values())

    @cache
    def least(secrets):
        return min(total(secrets, guess) for guess in guesses)

    left = reference.position(rules, 1, rows)
    assert strategies.optimal(left) == min(guesses, key=lambda g: (total(left, g), g not in left))


def test_long_codes_have_few_distinct_openings():
    """At most one for each way to write 11 as an ordered sum of up to four numbers."""
    assert len(distinct_guesses([], mm.Rules(11, "RBGY"))) <= 176
