import collections
import random

import numpy as np
import pytest
import reference
from hypothesis import given

import mastermind_kit as mm
from mastermind_kit.deduction.fast import scoring


def assert_scorers_agree(rules, guesses, secrets):
    digits = [[rules.colors.index(peg) for peg in secret] for secret in secrets]
    numbers = np.ravel_multi_index(np.transpose(digits), [len(rules.colors)] * rules.pegs)
    for guess in guesses:
        plain = [scoring.key_of(mm.respond(guess, secret), rules) for secret in secrets]
        assert scoring.keys(guess, numbers, rules).tolist() == plain


def test_the_fast_scorer_equals_the_plain_one_on_all_code_breaker_pairs():
    codes = reference.codes(mm.CODE_BREAKER, True)
    assert_scorers_agree(mm.CODE_BREAKER, codes, codes)


@pytest.mark.parametrize(
    "rules",
    [*reference.PRESETS, mm.Rules(12, "RBG"), mm.Rules(6, "0123456789AB")],
    ids=lambda rules: rules.name,
)
def test_the_fast_scorer_equals_the_plain_one_on_samples(rules):
    rng = random.Random(1)
    codes = [reference.random_code(rng, rules, True) for _ in range(200)]
    assert_scorers_agree(rules, codes[:40], codes)


@given(reference.small_positions)
def test_candidates_follow_the_reference(left):
    expected = reference.candidates(left.rules, left.clues)
    assert list(left) == left[:] == expected
    assert left[-1] == expected[-1]
    parts = collections.Counter(reference.respond(left[0], code) for code in expected)
    assert left.split(left[0]) == parts
    for code in reference.codes(left.rules, left.rules.repeats)[::7]:
        broken = [c for c in left.clues if reference.respond(c.guess, code) != c.response]
        assert left.why_not(code) == broken
        assert (code in left) == (code in expected)


@pytest.mark.parametrize(
    ("rules", "counts"), [(mm.EASY, (360, 48, 8)), (mm.MEDIUM, (1680, 288, 24))]
)
def test_the_worked_examples(rules, counts):
    start = mm.Candidates(rules)
    first = start.after("YBOW", (1, 1))
    left = first.after("WBOR", (0, 3))
    assert (len(start), len(first), len(left)) == counts
    assert {"RGBW", "ROGW", "BRGW", "BGRW", "GRBW", "GORW", "ORGW", "OGRW"} <= set(left)
    assert all(code[3] == "W" and "R" in code and "Y" not in code for code in left)


def test_a_well_formed_clue_may_leave_nothing():
    left = mm.Candidates(mm.CODE_BREAKER).after("RRRR", (0, 4))
    assert (list(left), left.split("RBGY"), len(left.after("RBGY", (0, 0)))) == ([], {}, 0)
    with pytest.raises(IndexError):
        left[0]


def test_codes_that_the_rules_forbid():
    left = mm.Candidates(mm.EASY)
    assert not any(code in left for code in ["RRBB", "RBY", "RBYX", 7, None])
    with pytest.raises(ValueError, match="forbid repeats in a secret"):
        left.why_not("RRBB")
    with pytest.raises(ValueError, match="not a clue"):
        mm.Candidates(mm.EASY, ["RBYG"])
