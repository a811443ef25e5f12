import pytest

import mastermind_kit as mm


@pytest.mark.parametrize(
    ("rules", "row"),
    [
        (mm.REALLY_EASY, ("really easy", 4, "RBYG", 8, False, 24)),
        (mm.EASY, ("easy", 4, "RBYGWO", 8, False, 360)),
        (mm.MEDIUM, ("medium", 4, "RBYGWOPN", 8, False, 1680)),
        (mm.HARD, ("hard", 6, "RBYGWOPN", 16, False, 20160)),
        (mm.REALLY_HARD, ("really hard", 6, "RBYGWOPN", 16, True, 262144)),
        (mm.CODE_BREAKER, ("Code Breaker", 4, "RBGYPO", 10, True, 1296)),
        (mm.BULLS_AND_COWS, ("Bulls and Cows", 4, "0123456789", 10, False, 5040)),
    ],
)
def test_presets(rules, row):
    count = len(mm.Candidates(rules))
    assert (rules.name, rules.pegs, rules.colors, rules.guesses, rules.repeats, count) == row
    assert rules.secret_count == count
    assert rules.guess_repeats == (rules is not mm.BULLS_AND_COWS)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"pegs": 0}, "1 or more"),
        ({"pegs": 4.0}, "whole number"),
        ({"pegs": 10}, "60,466,176 codes"),
        ({"pegs": 10**9}, r"6\*\*1000000000 codes"),
        ({"guesses": 101}, "up to 100"),
        ({"colors": "RBr"}, "twice"),
        ({"colors": "R<>"}, "letter or digit"),
        ({"colors": 6}, "letter or digit"),
        ({"repeats": "no"}, "True or False"),
        ({"colors": "RB", "repeats": False}, "cannot fill"),
        ({"guess_repeats": False}, "never be guessed"),
    ],
)
def test_bad_rules(change, cause):
    with pytest.raises(ValueError, match=cause):
        mm.Rules(**{"pegs": 4, "colors": "RBGYPO", **change})
