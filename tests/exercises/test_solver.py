import random
import statistics
import sys

import numpy as np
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
        (lambda ask: ask("RR"), 'failed at `(lambda ask: ask("RR")'),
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


def every_code(ask):
    for code in CODES:
        ask(code)


def with_a_count(ask):
    return "RBYG", 421


def drops_the_secret(ask):
    left = CODES
    while True:
        guess = left[0]
        response = ask(guess)
        left = [code for code in left if reference.respond(guess, code) != response][:0]


def gives_up(ask):
    print("Nothing is left.")
    sys.exit()


def interrupted(ask):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("solve", "said"),
    [
        (every_code, "has not won after 8 guesses, which is all that the rules allow."),
        (with_a_count, "returns ('RBYG', 421). It should return just the secret"),
        (drops_the_secret, "at `guess = left[0]`, with IndexError"),
        (drops_the_secret, "it has dropped the secret"),
        (gives_up, "calls exit(): Nothing is left."),
        (interrupted, "Stopped: solve was interrupted."),
    ],
)
def test_the_verdict_names_the_true_cause(solve, said):
    verdict = exercises.solver(mm.REALLY_EASY).judge(solve)
    assert not verdict.passed
    assert said in verdict.message


def picking(choose):
    def solve(ask):
        left = CODES
        while (response := ask(guess := choose(left))) != (4, 0):
            left = [code for code in left if reference.respond(guess, code) == response]

    return solve


@pytest.mark.parametrize("choose", [random.choice, np.random.choice], ids=["random", "numpy"])
def test_a_solver_that_uses_chance_gets_the_same_verdict_each_time_and_is_told(choose):
    before = random.getstate()
    verdicts = [exercises.solver(mm.REALLY_EASY, worst=5).judge(picking(choose)) for _ in range(5)]
    assert verdicts[1:] == verdicts[:-1]
    assert "It uses chance" in verdicts[0].advice
    assert random.getstate() == before
    assert not exercises.solver(mm.REALLY_EASY).judge(first_that_fits).advice


def test_chance_that_cannot_be_seeded_is_refused():
    verdict = exercises.solver(mm.REALLY_EASY).judge(picking(random.SystemRandom().choice))
    assert (verdict.passed, "two different ways" in verdict.message) == (False, True)


@pytest.mark.parametrize("held_as", [int, lambda code: np.array(list(map(int, code)))])
def test_a_guess_may_be_a_number_or_a_row_of_numpys(held_as):
    def solve(ask):
        for code in "00", "01", "10", "11":
            ask(held_as(code))

    assert exercises.solver(mm.Rules(2, "01")).judge(solve).passed


def test_a_right_function_that_is_too_slow_is_told_so():
    def slow(n):
        return sum(1 for _ in range(n) for _ in range(n))

    verdict = exercises.Exercise(lambda n: n * n, [1, 2, 1000], steps=10_000).judge(slow)
    assert "right so far, on the first 2 cases, but too slow" in verdict.advice


@pytest.mark.parametrize("change", [lambda left: left.pop(), random.shuffle])
def test_a_strategy_that_changes_its_candidates_gets_the_exercises_advice(change):
    with pytest.raises((AttributeError, TypeError)) as raised:
        mm.evaluate(lambda left: change(left), mm.REALLY_EASY)
    shown = " ".join(raised.value._render_traceback_())
    assert ("codes = list(codes)" in shown, "lambda left" in shown) == (True, True)
