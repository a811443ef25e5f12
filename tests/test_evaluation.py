import random
import statistics
from collections import Counter
from functools import partial

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from notebook_tools import run_notebook

import mastermind_kit as mm
from mastermind_kit import progress


def test_a_learners_function_gets_what_real_games_would():
    def mine(left):
        return list(left[-1].lower()) if left.clues else "red red blue blue"

    lengths = []
    for secret in mm.Candidates(mm.REALLY_EASY):
        game = mm.Game(mm.REALLY_EASY, secret=secret)
        while not game.over:
            game.guess(mine(mm.Candidates(game.rules, game.clues)))
        lengths.append(len(game.clues))
    assert mm.evaluate(mine, mm.REALLY_EASY).distribution == {n: lengths.count(n) for n in lengths}


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda left: "RBX" if left.clues else "RRBB", r"bad code.*'X'.*clues were: RRBB \(\d, \d"),
        (lambda left: None, "bad code.*None.*no clues yet"),
        (lambda left: "RRBB", "never finishes.*clues were: RRBB"),
        (lambda left: 1 / len(left.clues), "no clues yet"),
        ("RRBB", "not a strategy"),
    ],
)
def test_a_bad_strategy_is_told_how_it_got_there(strategy, message):
    with pytest.raises((ValueError, ZeroDivisionError), match=message):
        mm.evaluate(strategy, mm.CODE_BREAKER)


def test_a_long_run_shows_progress_and_can_be_interrupted(monkeypatch, capsys):
    def impatient(left):
        if left[0] == "OOOO" and left.clues:
            raise KeyboardInterrupt
        return left[0]

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        mm.evaluate(impatient)
    assert "Playing the secrets... 0 s" in capsys.readouterr().err


OPENING = ["RRBB", "GGYY", "PPOO"]


def counting_in_a_closure():
    turn = 0

    def strategy(left):
        nonlocal turn
        turn = turn + 1 if left.clues else 0
        return OPENING[turn] if turn < 3 else left[0]

    return strategy


class CountingInAnObject:
    def __call__(self, left):
        self.moves = self.moves if left.clues else iter(OPENING)
        return next(self.moves, left[0])


def counting_in_a_default(left, waiting=[]):  # noqa: B006
    if not left.clues:
        waiting[:] = OPENING
    return waiting.pop(0) if waiting else left[0]


@pytest.mark.parametrize(
    "strategy", [counting_in_a_closure(), CountingInAnObject(), counting_in_a_default]
)
def test_a_strategy_that_keeps_state_gets_its_true_figure(strategy):
    result = mm.evaluate(strategy)
    assert (result.total, result.stateful) == (7129, True)


def test_a_strategy_that_keeps_none_shares_its_calls():
    def plain(left):
        return OPENING[len(left.clues)] if len(left.clues) < 3 else min(left, key=Counter(left).get)

    for strategy in (
        plain,
        partial(mm.strategies.minimax, candidates_only=True),
        mm.strategies.simple,
    ):
        assert not mm.evaluate(strategy, mm.CODE_BREAKER).stateful
    assert mm.evaluate(plain).total == 7129


def test_a_random_strategy_plays_each_game_afresh():
    def lengths(rng):
        for secret in mm.Candidates(mm.EASY):
            left = mm.Candidates(mm.EASY)
            while (guess := rng.choice(left)) != secret:
                left = left.after(guess, mm.respond(guess, secret))
            yield len(left.clues) + 1

    rng = random.Random(1)
    result = mm.evaluate(lambda left: rng.choice(left), mm.EASY)
    assert list(result.by_secret.values()) == list(lengths(random.Random(1)))
    assert mm.evaluate(lambda left: random.choice(left), mm.REALLY_EASY).stateful


def test_state_that_shows_only_after_the_first_game():
    seen = []

    def late(left):
        if len(left.clues) == 2:
            seen.append(left)
        return left[0]

    assert mm.evaluate(late, mm.EASY).stateful


def test_chosen_secrets_and_a_sample():
    every = mm.evaluate(mm.strategies.minimax)
    assert list(every.by_secret) == list(mm.Candidates(mm.CODE_BREAKER))
    chosen = mm.evaluate(mm.strategies.minimax, secrets=["red red blue blue", "GOGB"])
    assert (chosen.by_secret, chosen.standard_error) == ({"RRBB": 1, "GOGB": 5}, 0)
    sample = mm.evaluate(mm.strategies.minimax, sample=200, seed=1)
    assert sample == mm.evaluate(mm.strategies.minimax, sample=200, seed=1)
    assert len(sample.by_secret) == 200
    assert sample.by_secret.items() <= every.by_secret.items()
    spread = statistics.pstdev(every.by_secret.values()) * (1096 / 1295 / 200) ** 0.5
    assert sample.standard_error == pytest.approx(spread, rel=0.15)
    assert abs(sample.mean - every.mean) < 3 * spread


@pytest.mark.parametrize(
    "bad",
    [
        {"secrets": []},
        {"secrets": "RRBB"},
        {"sample": 0},
        {"sample": 1297},
        {"seed": 1},
        {"secrets": ["RRBB"], "sample": 1},
    ],
)
def test_bad_choices_of_secrets(bad):
    with pytest.raises(mm.MastermindError):
        mm.evaluate(mm.strategies.simple, **bad)


@pytest.mark.parametrize(
    ("strategy", "said"),
    [("lambda left: left[2000]", "at `mm.evaluate"), ("lambda left: 'RRBB'", "never finishes")],
)
def test_a_notebook_gets_one_line_about_a_broken_strategy(strategy, said):
    cell = new_code_cell(f"import mastermind_kit as mm\nmm.evaluate({strategy})")
    (output,) = run_notebook(new_notebook(cells=[cell]), allow_errors=True).cells[0].outputs
    (line,) = output.traceback
    assert said in line
