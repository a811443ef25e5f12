import random
import re
import statistics
import sys
import threading
from functools import cache, partial
from itertools import count, cycle
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from notebook_tools import run_notebook

import mastermind_kit as mm
from mastermind_kit import progress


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


def test_a_strategy_that_keeps_state_gets_its_true_figure():
    result = mm.evaluate(counting_in_a_closure())
    assert (result.total, result.stateful) == (7129, True)


def test_calls_are_shared_only_for_the_kits_own_strategies_or_on_a_promise():
    def first(left):
        asked.append(left)
        return left[0]

    for strategy, options, starts in [
        (first, {}, 24),
        (first, {"stateful": False}, 1),
        (first, {"stateful": False, "sample": 9}, 1),
        (cache(first), {}, 1),
    ]:
        asked = []
        result = mm.evaluate(strategy, mm.REALLY_EASY, **options)
        assert (result.name, sum(not left.clues for left in asked)) == ("first", starts)
        assert result.games == really_played(first, result.by_secret, mm.REALLY_EASY)
    own = partial(mm.strategies.minimax, candidates_only=True)
    shared, played = (mm.evaluate(own, mm.REALLY_EASY, stateful=how) for how in (None, True))
    assert (shared.stateful, played.stateful, shared.games) == (False, True, played.games)


@pytest.mark.parametrize(("wrap", "advice"), [(partial, "functools.cache"), (cache, "sample=")])
def test_a_long_run_says_how_long_and_how_to_make_it_quick(monkeypatch, capsys, wrap, advice):
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=count(1, 0.2).__next__))
    mm.evaluate(wrap(lambda left: left[0]), mm.EASY)
    shown = capsys.readouterr().err
    assert (shown.count(advice), "minutes to go" in shown) == (1, True)
    assert re.fullmatch(progress.LINES, shown)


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
    openings = cycle(OPENING[:2])
    return lambda left: left[0] if left.clues else next(openings)


def seeded():
    rng = random.Random(1)
    return lambda left: rng.choice(left)


def minimax_with_a_coin():
    rng, minimax = random.Random(1), cache(mm.strategies.minimax)
    return lambda left: rng.choice(left) if len(left) == 2 else minimax(left)


def changing_late():
    games = count()
    return lambda left: "RBGY" if not left.clues and next(games) > 300 else left[0]


def rarely_random():
    random.seed(1)
    return lambda left: left[-1] if random.random() < 0.002 else left[0]


@pytest.mark.parametrize(
    "make", [changing_from_game_to_game, changing_late, seeded, minimax_with_a_coin, rarely_random]
)
def test_each_kind_of_state_gets_what_real_games_would(make):
    games = mm.evaluate(make(), mm.EASY).games
    assert games == really_played(make(), mm.Candidates(mm.EASY), mm.EASY)


@pytest.mark.parametrize("which", [{"sample": 60, "seed": 1}, {"secrets": ["GOGB", "POOY"] * 20}])
@pytest.mark.parametrize("make", [counting_in_a_closure, keeping_its_own_list, seeded])
def test_state_counts_among_some_of_the_secrets(make, which):
    result = mm.evaluate(make(), **which)
    real = really_played(make(), which.get("secrets", result.by_secret))
    assert result.games == real


def test_a_secret_given_twice_counts_twice():
    result = mm.evaluate(mm.strategies.minimax, secrets=["GOGB", "RRBB", "gogb"])
    assert result.by_secret == {"GOGB": 5, "RRBB": 1}
    assert (result.total, result.mean, result.distribution) == (11, 11 / 3, {1: 1, 5: 2})
    assert mm.Evaluation("mine", mm.CODE_BREAKER, result.by_secret, False, True).total == 6


@pytest.mark.parametrize("how", ["press Ctrl-C", "press the stop button, ■"])
def test_a_call_that_does_not_end_says_how_to_stop_it(monkeypatch, how):
    if "button" in how:  # as a kernel's stream has
        monkeypatch.setattr(sys, "stdout", SimpleNamespace(pub_thread=None))
    lines, told = [], threading.Event()

    def show(line):
        lines.append(line)
        if f"To stop, {how}." in line:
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
