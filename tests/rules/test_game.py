import collections
import random

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st

import mastermind_kit as mm


def secret_of(game):
    while not game.over:
        game.guess(game.rules.colors[: game.rules.pegs])
    return game.secret


def test_a_seeds_secret_never_changes():
    """Teachers hand out seeds. These values are a promise: mend the code, never this test."""
    by_preset = [secret_of(mm.Game(rules, seed=7)) for rules in reference.PRESETS]
    by_seed = [secret_of(mm.Game(mm.CODE_BREAKER, seed=seed)) for seed in (0, -1, 2**70)]
    assert by_preset == ["YRBG", "YBOG", "RNBY", "OYBPRW", "YRPNNO", "GRBP", "3716"]
    assert by_seed == ["BBPY", "OOPY", "ORRY"]


def test_secrets_are_equally_likely():
    seen = collections.Counter(secret_of(mm.Game(mm.REALLY_EASY, seed=s)) for s in range(2400))
    assert set(seen) == set(reference.codes(mm.REALLY_EASY, False))
    assert sum((n - 100) ** 2 / 100 for n in seen.values()) < 49.7  # chi-squared at p = 0.001
    assert len({secret_of(mm.Game(mm.REALLY_HARD)) for _ in range(5)}) > 1


@pytest.mark.parametrize(
    "guess",
    ["RRBB", "rrbb", "red red blue blue", "r, r, b, b", " Red,r B blue ", ["red", "R", "b", "B"]],
)
def test_ways_to_write_a_guess(guess):
    game = mm.Game(mm.CODE_BREAKER, secret="RRBR")
    assert game.guess(guess) == (3, 0)
    assert game.clues == (("RRBB", (3, 0)),)


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("RRB", "3 pegs, but the game has 4"),
        ("RBGX", "no color 'X'. Code Breaker's colors are R B G Y P O"),
        ("red red blue white", "no color 'white'"),
        ("RR_B", "blank"),
        ("r,,b,b", "blank"),
        (["R", None, "B", "B"], "blank"),
        (None, "not a code"),
        ("R" * 10**6, "not a code"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_guess_costs_no_turn(guess, cause):
    game = mm.Game(mm.CODE_BREAKER)
    with pytest.raises(ValueError, match=cause):
        game.guess(guess)
    assert not game.clues


def test_only_bulls_and_cows_forbids_repeats_in_guesses():
    assert mm.Game(mm.EASY, secret="RBYG").guess("RRRR") == (1, 0)
    assert mm.Game(mm.BULLS_AND_COWS, secret="0123").guess([0, 1, 3, 4]) == (2, 1)
    with pytest.raises(ValueError, match="repeats 1"):
        mm.Game(mm.BULLS_AND_COWS).guess("1123")


@pytest.mark.parametrize(
    "bad", [{"secret": "RRBB"}, {"seed": "x"}, {"seed": 1.5}, {"seed": 1, "secret": "RBYG"}]
)
def test_bad_games(bad):
    with pytest.raises(mm.MastermindError):
        mm.Game(mm.EASY, **bad)


@pytest.mark.parametrize(("misses", "score"), [(0, 1000), (3, 700), (9, 100), (10, 0)])
def test_endings(misses, score):
    game = mm.Game(mm.CODE_BREAKER, secret="RRBR")
    for guess in (["GGGG"] * misses + ["RRBR"])[:10]:
        assert (game.secret, game.over) == (None, False)
        game.guess(guess)
    assert (game.over, game.won, game.score, game.secret) == (True, score > 0, score, "RRBR")
    with pytest.raises(ValueError, match="over"):
        game.guess("RRBR")


def test_other_games_have_no_score():
    game = mm.Game(mm.EASY, secret="RBYG")
    game.guess("RBYG")
    assert (game.won, game.score) == (True, None)


@given(reference.small_rules(), st.integers(0, 999))
def test_an_adversary_keeps_the_largest_part_and_never_lies(rules, seed):
    game, rng = mm.Game(rules, adversary=True), random.Random(seed)
    while not game.over:
        before = reference.candidates(rules, game.clues)
        guess = reference.random_code(rng, rules, rules.guess_repeats)
        parts = collections.Counter(reference.respond(guess, code) for code in before)
        assert parts[game.guess(guess)] == max(parts.values())
        assert game.won == (before == [guess])
    assert game.secret in reference.candidates(rules, game.clues)


def test_minimax_beats_the_adversary_in_five():
    game = mm.Game(mm.CODE_BREAKER, adversary=True)
    while not game.over:
        game.guess(mm.strategies.minimax(mm.Candidates(game.rules, game.clues)))
    assert (game.won, len(game.clues)) == (True, 5)
    assert "nothing to luck" in repr(mm.review(game))
    assert all(move.matched for move in mm.review(game).moves)
    with pytest.raises(ValueError, match="its own secrets"):
        mm.Game(secret="RRBB", adversary=True)
