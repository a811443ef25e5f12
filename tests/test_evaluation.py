import math
import random
import statistics
import sys
import threading
from collections import Counter
from functools import cache, partial
from itertools import count, cycle
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from notebook_tools import run_notebook

import mastermind_kit as mm
from mastermind_kit import evaluation, progress


@pytest.fixture(autouse=True)
def pace(monkeypatch):
    """Fixes how a strategy's speed is judged, so that no test depends on the clock."""

    def judge_as(speed):
        monkeypatch.setattr(evaluation, "QUICK_GAME", math.inf if speed == "quick" else -1)
        monkeypatch.setattr(evaluation, "SLOW_GAME", -1 if speed == "slow" else math.inf)

    judge_as("quick")
    return judge_as


def really_played(strategy, secrets, rules=mm.CODE_BREAKER):
    """Each secret with its number of guesses, by the plainest loop."""
    games = []
    for secret in secrets:
        left = mm.Candidates(rules)
        while (guess := strategy(left)) != secret:
            left = left.after(guess, mm.respond(guess, secret))
        games.append((secret, len(left.clues) + 1))
    return games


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


@pytest.mark.parametrize("speed", ["quick", "middling", "slow"])
@pytest.mark.parametrize(
    "strategy", [counting_in_a_closure(), CountingInAnObject(), counting_in_a_default]
)
def test_a_strategy_that_keeps_state_gets_its_true_figure(strategy, speed, pace):
    pace(speed)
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


def counting(choose):
    """A strategy that keeps its turn behind `functools.cache`, and passes it to `choose`."""
    notes = cache(dict)

    def strategy(left):
        notes()["turn"] = notes()["turn"] + 1 if left.clues else 1
        return choose(left, notes()["turn"])

    return strategy


def behind_a_cache():
    return counting(lambda left, turn: OPENING[turn - 1] if turn <= 2 else left[0])


def only_deep_in_the_tree():
    return counting(lambda left, turn: left[-1] if turn == 7 else left[0])


def only_after_one_clue():
    def choose(left, turn):
        return left[-1] if turn == 3 and left.clues[0].response == (2, 0) else left[0]

    return counting(choose)


def only_after_two_clues():
    def choose(left, turn):
        responses = [clue.response for clue in left.clues]
        return left[-1] if turn == 3 and responses == [(1, 0), (1, 1)] else left[0]

    return counting(choose)


def refusing_calls_out_of_turn():
    def choose(left, turn):
        assert turn == len(left.clues) + 1
        return left[0]

    return counting(choose)


def keeping_its_own_list():
    kept = []

    def strategy(left):
        if left.clues:
            guess, response = left.clues[-1]
            kept[:] = [code for code in kept if mm.respond(guess, code) == response]
        else:
            kept[:] = left
        return kept[-1]

    return strategy


def changing_from_game_to_game():
    openings = cycle(OPENING)
    return lambda left: left[0] if left.clues else next(openings)


def seeded():
    rng = random.Random(1)
    return lambda left: rng.choice(left)


def seeded_after_an_opening():
    rng = random.Random(1)
    return lambda left: OPENING[len(left.clues)] if len(left.clues) < 2 else rng.choice(left)


def seeded_between_the_last_two():
    rng = random.Random(3)
    return lambda left: rng.choice(left) if len(left) == 2 else left[0]


def rarely_random():
    random.seed(1)
    return lambda left: left[-1] if random.random() < 0.002 else left[0]


@pytest.mark.parametrize(
    ("make", "speed"),
    [
        (behind_a_cache, "slow"),
        (only_deep_in_the_tree, "slow"),
        (only_after_one_clue, "quick"),
        (only_after_two_clues, "quick"),
        (refusing_calls_out_of_turn, "slow"),
        (changing_from_game_to_game, "middling"),
        (seeded, "middling"),
        (seeded_after_an_opening, "quick"),
        (seeded_between_the_last_two, "quick"),
        (rarely_random, "slow"),
    ],
)
def test_each_kind_of_state_gets_what_real_games_would(make, speed, pace):
    pace(speed)
    result = mm.evaluate(make())
    assert result.games == really_played(make(), mm.Candidates(mm.CODE_BREAKER))
    assert result.stateful


@pytest.mark.parametrize("which", [{"sample": 60, "seed": 1}, {"secrets": ["GOGB", "POOY"] * 20}])
@pytest.mark.parametrize("make", [behind_a_cache, keeping_its_own_list, seeded])
def test_state_is_found_among_some_of_the_secrets(make, which):
    result = mm.evaluate(make(), **which)
    real = really_played(make(), which.get("secrets", result.by_secret))
    assert result.games == real


def test_a_strategy_that_remembers_its_first_answers_remembers_the_same_ones(pace):
    def make():
        rng = random.Random(1)
        return cache(lambda left: rng.choice(left))

    pace("slow")
    assert mm.evaluate(make()).games == really_played(make(), mm.Candidates(mm.CODE_BREAKER))


def test_state_that_no_check_would_find_can_be_declared():
    def make():
        games = count()
        return lambda left: "RBGY" if not left.clues and next(games) > 1000 else left[0]

    result = mm.evaluate(make(), stateful=True)
    assert result.games == really_played(make(), mm.Candidates(mm.CODE_BREAKER))
    assert result.stateful


@pytest.mark.parametrize(("speed", "games"), [("slow", 2), ("middling", 4)])
def test_a_pure_strategy_starts_few_games_whatever_its_names(speed, games, pace):
    names = {"secrets": []}
    strategy = eval("lambda left: secrets.append(left.clues) or left[0]", names)
    pace(speed)
    assert not mm.evaluate(strategy).stateful
    assert names["secrets"].count(()) == games


def test_a_fault_in_one_position_is_raised_without_playing_every_game(pace):
    asked = []

    def faulty(left):
        asked.append(left.clues)
        return left[1] if list(left[:2]) == ["OOOO"] else left[0]

    pace("slow")
    with pytest.raises(IndexError, match="The clues were: RRRR") as caught:
        mm.evaluate(faulty)
    assert asked.count(()) == 2
    assert caught.value.__context__ is None


def test_a_secret_given_twice_counts_twice():
    result = mm.evaluate(mm.strategies.minimax, secrets=["GOGB", "RRBB", "gogb"])
    assert result.by_secret == {"GOGB": 5, "RRBB": 1}
    assert (result.total, result.mean, result.distribution) == (11, 11 / 3, {1: 1, 5: 2})
    assert mm.Evaluation("mine", mm.CODE_BREAKER, result.by_secret, False, True).total == 6


def test_a_call_that_does_not_end_says_how_to_stop_it(monkeypatch):
    lines, told = [], threading.Event()

    def show(line):
        lines.append(line)
        if "To stop, interrupt the kernel (Ctrl-C)." in line:
            told.set()

    def stuck(left):
        assert told.wait(60)
        raise KeyboardInterrupt

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0.001)
    monkeypatch.setattr(progress, "STUCK_SECONDS", 0.002)
    threads = threading.active_count()
    with pytest.raises(KeyboardInterrupt), progress.working("Playing", show):
        mm.evaluate.__wrapped__(stuck)
    assert (lines[-1], threading.active_count()) == ("", threads)


def test_in_a_browser_a_loop_that_calls_the_kit_says_how_to_stop_it(monkeypatch, capsys):
    def stuck(left):
        for _ in range(100):
            mm.strategies.minimax(left)
        return "RRBB"

    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=count(1, 0.01).__next__))
    mm.evaluate(stuck, secrets=["RRBB"])
    assert "To stop, use Kernel > Restart Kernel." in capsys.readouterr().out


def test_one_long_search_by_the_kit_only_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=count(1, 10).__next__))
    with progress.working("Playing"), progress.watching(mm.strategies.minimax) as watched:
        watched(mm.Candidates(mm.CODE_BREAKER))
    shown = capsys.readouterr().err
    assert "Playing... " in shown
    assert "Endless" not in shown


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
