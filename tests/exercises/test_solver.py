import statistics

import pytest
import reference

import mastermind_kit as mm
from mastermind_kit import exercises

CODES = reference.codes(mm.REALLY_EASY, False)


def first_that_fits(ask):
    left, count = CODES, 0
    while True:
        guess, count = left[0], count + 1
        if (response := ask(guess)) == (4, 0):
            return guess
        left = [code for code in left if reference.respond(guess, code) == response]


def length(secret):
    asked = []
    first_that_fits(lambda guess: asked.append(guess) or reference.respond(guess, secret))
    return len(asked)


def test_the_worst_case_and_the_mean_are_those_of_real_games():
    lengths = list(map(length, CODES))
    worst, mean = max(lengths), statistics.mean(lengths)
    verdict = exercises.solver(mm.REALLY_EASY, worst=worst, mean=mean).judge(first_that_fits)
    assert verdict.passed
    assert f"{worst} guesses at worst" in verdict.message
    assert f"{mean:.3f} on average" in verdict.message
    assert length(verdict.case["secret"]) == len(verdict.case["game"]) == worst
    for bounds in {"worst": worst - 1}, {"mean": mean - 0.01}:
        assert not exercises.solver(mm.REALLY_EASY, **bounds).judge(first_that_fits).passed


def spin(ask):
    while True:
        pass


def nag(ask):
    while True:
        ask("RRRR")


@pytest.mark.parametrize(
    ("solve", "said"),
    [
        (lambda ask: None, "never calls ask"),
        (lambda ask: ask("RRRR") and None, "has not won after 1 guess"),
        (lambda ask: ask("RR"), "raises MastermindError"),
        (nag, "has not won"),
        (spin, "reached the limit"),
    ],
)
def test_a_solver_that_does_not_win_is_told_why(solve, said):
    verdict = exercises.solver(mm.REALLY_EASY, steps=100_000).judge(solve)
    assert (verdict.passed, said in verdict.message) == (False, True)


@pytest.mark.parametrize("given", [{"rules": mm.HARD}, {"mean": "low"}, {"worst": 0}])
def test_bad_bounds_are_refused(given):
    with pytest.raises(mm.MastermindError):
        exercises.solver(**given)
