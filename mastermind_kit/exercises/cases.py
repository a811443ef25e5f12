"""Codes and sets of codes to test functions on, smallest first."""

from functools import cache
from itertools import combinations, product

from mastermind_kit.exercises.judge import Case
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.presets import BULLS_AND_COWS, CODE_BREAKER, MEDIUM, REALLY_HARD, Rules

FEW_STEPS = 2_000_000  # enough for any of these, so that an endless loop is stopped soon


@cache
def pairs() -> list[Case]:
    """Every short pair of codes, and then pairs in each game's colors and length."""
    small = [pair for pegs in (1, 2, 3) for pair in product(_every_code(pegs), repeat=2)]
    games = (CODE_BREAKER, 120), (MEDIUM, 20), (BULLS_AND_COWS, 20), (REALLY_HARD, 21)
    for rules, count in games:
        codes = _some_codes(rules, 2 * count)
        small += zip(codes[:count], codes[count:], strict=True)
    longest = ("RB" * 6, "RB" * 6), ("RB" * 6, "BR" * 6)  # so that a capped count fails
    return [*small, *longest]


@cache
def sets() -> list[Case]:
    """Every set of up to three short codes, and then larger sets from several games."""
    small = [list(codes) for size in (1, 2, 3) for codes in combinations(_every_code(2), size)]
    games = [Rules(3, "RBY"), CODE_BREAKER, MEDIUM, Rules(3, "012"), Rules(5, "RBW")]
    large = [sorted(set(_some_codes(rules, n))) for n in range(4, 16) for rules in games]
    return [(codes,) for codes in small + large]


@cache
def sets_with_guesses() -> list[Case]:
    """Each set with one of its own codes, and with one that it may lack. Large sets come last."""
    small = [(codes, g) for (codes,) in sets() for g in (codes[0], "RBBGW"[: len(codes[0])])]
    every = ["".join(code) for code in product(CODE_BREAKER.colors, repeat=4)]
    return [*small, (every, "RRRR"), (every + ["BBBB"] * 500, "RRRR")]


def _every_code(pegs: int) -> list[str]:
    return ["".join(code) for code in product("RBY", repeat=pegs)]


def _some_codes(rules: Rules, count: int) -> list[str]:
    dice = Dice(count, rules, "exercises")
    return [str(dice.code(repeats=True)) for _ in range(count)]
