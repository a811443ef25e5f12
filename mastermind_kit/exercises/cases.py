"""Codes and sets of codes to test functions on, smallest first."""

from functools import cache
from itertools import combinations, product

from mastermind_kit.exercises.judge import Case
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.presets import CODE_BREAKER


def _codes(pegs: int) -> list[str]:
    return ["".join(code) for code in product("RBY", repeat=pegs)]


@cache
def pairs() -> list[Case]:
    dice = Dice(0, CODE_BREAKER, "exercises")
    small = [pair for pegs in (1, 2, 3) for pair in product(_codes(pegs), repeat=2)]
    return small + [(dice.code(True), dice.code(True)) for _ in range(181)]


@cache
def sets() -> list[Case]:
    dice = Dice(0, CODE_BREAKER, "exercises")
    small = [list(codes) for size in (1, 2, 3) for codes in combinations(_codes(2), size)]
    large = [sorted({dice.code(True) for _ in range(size // 4)}) for size in range(16, 56)]
    return [(codes,) for codes in small + large]


@cache
def sets_with_guesses() -> list[Case]:
    return [(codes, g) for (codes,) in sets() for g in (codes[0], "RBBG"[: len(codes[0])])]
