"""What Review tells a player, against the reference rules, over thousands of games."""

import random
import re
from collections import Counter
from functools import cache

import pytest
import reference
from widget_tools import click, guess, markup, rows, text

import mastermind_kit as mm
from mastermind_kit import widgets

SMALL = [mm.REALLY_EASY, mm.Rules(3, "RBYG", 4), mm.Rules(3, "RBYGW", 5, repeats=False)]
respond = cache(reference.respond)


def piles(code, secrets):
    return list(Counter(respond(code, each) for each in secrets).values())


@cache
def least(rules, secrets):
    """The least that any guess leaves at worst, and on average."""
    every = [piles(code, secrets) for code in reference.codes(rules, rules.guess_repeats)]
    return min(map(max, every)), min(sum(n * n for n in each) for each in every) / len(secrets)


def play(rules, seed):
    """A player who sometimes follows a hint, sometimes fits the clues, and sometimes does not."""
    game, rng = mm.Game(rules, seed=seed, adversary=seed % 7 == 0), random.Random(seed)
    left, stages, hinted = reference.candidates(rules, []), [], []
    while not game.over:
        stages.append(tuple(left))
        hinted.append(rng.random() < 0.25)
        code = rng.choice([rng.choice(left)] * 2 + [reference.random_code(rng, rules, True)])
        if hinted[-1]:
            is_last = len(stages) == rules.guesses
            code = mm.strategies.minimax(mm.Candidates(rules, game.clues), candidates_only=is_last)
        response = game.guess(code)
        left = [each for each in left if respond(str(code), each) == response]
    return game, stages, hinted


def check(rules, seed):
    game, stages, hinted = play(rules, seed)
    found, codes = mm.review(game), [str(clue.guess) for clue in game.clues]
    fits = [code in stage for code, stage in zip(codes, stages, strict=True)]
    assert [move.candidate for move in found.moves] == fits
    if not (row := found.row or found.probe):
        assert all(fits) or ("adversary" in found.lesson and all(fits[:-1]) and game.adversary)
        return "praise"
    code, secrets = codes[row - 1], stages[row - 1]
    sizes, (worst, average) = piles(code, secrets), least(rules, secrets)
    mine, best = sum(n * n for n in sizes) / len(secrets), average
    if game.adversary:
        mine, best = max(sizes), worst
    figures = [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", found.lesson)]
    if not found.row:
        assert not fits[row - 1]
        assert max(sizes) == worst or mine < 1.25 * best
        assert figures == [row, len(secrets), max(sizes)]
        assert max(sizes) < len(secrets)
        return "probe"
    assert not hinted[row - 1]
    assert not (game.won and row == len(codes))
    if len(secrets) == 1 or row == rules.guesses:
        assert not fits[row - 1]
        assert re.search(rf"\b[A-Z]{{{rules.pegs}}}\b", found.lesson)[0] in secrets
        return "missed win"
    if fits[row - 1]:
        worst = min(max(piles(each, secrets)) for each in secrets)
    assert (mine >= 1.25 * best, max(sizes) > worst) == (True, True)
    assert figures == [row, max(sizes), len(secrets), worst]
    assert ("could not win" in found.lesson) != fits[row - 1]
    return "lopsided" if fits[row - 1] else "misfit"


@pytest.mark.parametrize(
    ("rules", "games"),
    [*((each, 700) for each in SMALL), (mm.EASY, 20)],
    ids=["a", "b", "c", "easy"],
)
def test_a_review_is_true_and_faults_no_win_no_hint_and_no_good_guess(rules, games):
    kinds = {check(rules, seed) for seed in range(games)}
    assert kinds >= {"praise", "probe", "missed win", "misfit"}


def reviewed(secret, *codes, rules=mm.CODE_BREAKER):
    board = widgets.Board(mm.Game(rules, secret=secret))
    for code in *codes, secret:
        guess(board, code)
    click(board, "Review")
    assert len(rows(markup(board))) == len(codes) + 1
    return text(board)


def test_each_kind_of_review_gives_its_reason():
    shown = reviewed("GOGB", "RRBB", "RGYY", "RRPY")
    assert re.findall("fits|did not fit", shown) == ["fits", "fits", "did not fit", "fits"]
    assert "Guess 3 could not have won" in shown
    assert "Row 1 would get 2 exact, 0 misplaced, but it got 1 exact, 0 misplaced" in shown
    shown = reviewed("GOGB", "RRRR")
    assert "left 625 of the 1,296 secrets. Another that fits leaves at most 256" in shown
    assert "It tested only one color" in shown
    assert "Guess 2 could not win, but it was a good probe" in reviewed(
        "ORBB", "RRBB", "RBBG", "RRYP"
    )
    assert "Row 1 would get 3 exact" in reviewed("BOYR", "RRBB", "RRBR")
    assert "same as guess 2" in reviewed("GOGB", "RRBB", "RGYY", "RGYY")
    assert "That row shows that red is out" in reviewed("GOGP", "RRBB", "RRRR")
    assert "it repeats red" in reviewed("RGBW", "RRRR", rules=mm.EASY)


@pytest.mark.parametrize("rules", [mm.CODE_BREAKER, mm.MEDIUM], ids=lambda r: r.name)
def test_the_opening_that_a_hint_gives_is_not_faulted(rules):
    opening = mm.strategies.minimax(mm.Candidates(rules))
    assert "Guess 1 could not have won" not in (shown := reviewed("GOPB", opening, rules=rules))
    assert re.search("Well played|A good probe", shown)
