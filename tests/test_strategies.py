"""Published figures. Digits number the colors in palette order."""

from functools import partial

import pytest

import mastermind_kit as mm
from mastermind_kit import strategies
from mastermind_kit.deduction.fast import optimum
from mastermind_kit.deduction.fast.symmetry import distinct_guesses

CLASSIC = mm.Rules(4, "123456")
START = mm.Candidates(CLASSIC)
NAMES = ["simple", "minimax", "expected_size", "entropy", "most_parts", "optimal"]


@pytest.mark.parametrize(
    ("name", "opening", "total", "solved"),
    [
        ("simple", "1111", 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]),
        ("minimax", "1122", 5801, [1, 6, 62, 533, 694]),
        ("expected_size", "1123", 5696, [1, 10, 54, 645, 583, 3]),
        ("entropy", "1234", 5722, [1, 4, 71, 612, 596, 12]),
        ("most_parts", "1123", 5668, [1, 12, 72, 635, 569, 7]),
    ],
)
def test_the_classic_game(name, opening, total, solved):
    strategy = getattr(strategies, name)
    result = mm.evaluate(strategy, CLASSIC)
    assert strategy(START) == opening
    assert (result.total, result.mean, result.worst) == (total, total / 1296, len(solved))
    assert result.distribution == dict(enumerate(solved, start=1))


def test_the_optimum():
    free = mm.evaluate(strategies.optimal, CLASSIC)
    capped = mm.evaluate(partial(strategies.optimal, within=5), CLASSIC)
    assert (strategies.optimal(START), free.total, free.worst) == ("1123", 5625, 6)
    assert (capped.total, capped.worst) == (5626, 5)
    assert mm.evaluate(strategies.optimal, mm.Rules(4, "123")).total == 246


def test_some_optimal_plan_needs_six_guesses_for_only_one_secret():
    def sparing(left):
        """Keep to five guesses wherever that costs nothing."""
        solve = partial(
            optimum._search(CLASSIC).solve, left.numbers, tuple(c.guess for c in left.clues)
        )
        free = solve(optimum.UNLIMITED, optimum.HOPELESS, True)[0]
        capped = solve(5 - len(left.clues), free + 1, True)[0]
        return strategies.optimal(left, within=5 if capped == free else None)

    result = mm.evaluate(sparing, CLASSIC, stateful=False)
    assert (result.total, result.distribution[6]) == (5625, 1)


@pytest.mark.parametrize(
    ("rules", "totals"),
    [(mm.REALLY_EASY, [88, 84, 82, 80, 81, 79]), (mm.EASY, [1493, 1485, 1453, 1440, 1452, 1435])],
)
def test_the_small_presets(rules, totals):
    assert [mm.evaluate(getattr(strategies, name), rules).total for name in NAMES] == totals


def test_minimax_among_candidates():
    result = mm.evaluate(partial(strategies.minimax, candidates_only=True), CLASSIC)
    assert (result.name, result.total, result.distribution[6]) == ("minimax", 5828, 54)


def test_knuths_example():
    left, played = START, []
    while not played or played[-1][0] != "3632":
        played.append((strategies.minimax(left), len(left)))
        left = left.after(played[-1][0], mm.respond(played[-1][0], "3632"))
    assert played == [("1122", 1296), ("1344", 256), ("3526", 44), ("1462", 7), ("3632", 1)]


@pytest.mark.parametrize(
    ("opening", "sizes"),
    [
        ("1111", [625, 500, 150, 20, 1]),
        ("1112", [256, 308, 61, 317, 156, 27, 123, 24, 3, 20, 1]),
        ("1122", [256, 256, 96, 16, 1, 256, 208, 36, 114, 32, 4, 20, 1]),
        ("1123", [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1]),
        ("1234", [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]),
    ],
)
def test_the_five_openings(opening, sizes):
    assert list(START.split(opening).values()) == sizes


def test_the_best_openings_with_their_figures():
    best = [
        (r.guess, r.worst, round(r.average, 1)) for r in strategies.best_guesses(START, count=3)
    ]
    assert best == [("1122", 256, 204.5), ("1123", 276, 185.3), ("1234", 312, 188.2)]


def test_six_guesses_made_in_advance_tell_all_secrets_apart():
    guesses = ["1221", "2354", "3311", "4524", "5656", "6643"]
    assert len({tuple(mm.respond(guess, secret) for guess in guesses) for secret in START}) == 1296


def test_five_pegs_and_eight_colors():
    """The two totals are slow, so benchmarks/solver.py checks them."""
    start = mm.Candidates(mm.Rules(5, "12345678"))
    best = strategies.compare(start, strategies.minimax(start), "11223")
    assert [(r.guess, r.worst) for r in best] == [("11234", 7051), ("11223", 7105)]


def test_really_hard():
    left, seen = mm.Candidates(mm.Rules(6, "12345678")), []
    for response in (1, 1), (0, 2), (0, 0):
        classes = distinct_guesses([clue.guess for clue in left.clues], left.rules)
        seen.append((len(left), len(classes), strategies.minimax(left)))
        left = left.after(seen[-1][-1], response)
    assert seen == [(262144, 11, "112233"), (42630, 461, "142455"), (6024, 21317, "315366")]


@pytest.mark.parametrize("name", NAMES)
def test_a_strategy_needs_a_candidate(name):
    with pytest.raises(ValueError, match="No candidate is left"):
        getattr(strategies, name)(START.after("1111", (0, 4)))
    with pytest.raises(ValueError, match="not a Candidates"):
        getattr(strategies, name)(CLASSIC)


def test_optimal_refuses_what_it_cannot_do():
    with pytest.raises(ValueError, match="would not finish for 1,680 candidates"):
        strategies.optimal(mm.Candidates(mm.MEDIUM))
    with pytest.raises(ValueError, match="No plan"):
        strategies.optimal(START, within=4)


@pytest.mark.parametrize(
    ("pegs", "colors", "total"), [(2, 7, 198), (5, 2, 97), (3, 6, 854), (4, 4, 905), (3, 8, 2359)]
)
def test_optimal_totals_at_other_sizes(pegs, colors, total):
    """From the tables of widmaN/mastermind-strategy."""
    assert mm.evaluate(strategies.optimal, mm.Rules(pegs, "12345678"[:colors])).total == total


def test_optimal_gives_up_when_its_work_runs_out(monkeypatch):
    monkeypatch.setattr(optimum, "MAX_WORK", 10**6)
    with pytest.raises(ValueError, match="gave up"):
        strategies.optimal(mm.Candidates(mm.Rules(5, "123")))
