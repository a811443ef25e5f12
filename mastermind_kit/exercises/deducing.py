"""The exercises of lessons 3 to 6. Learners see each solution, so it is written for beginners."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from string import ascii_uppercase, digits
from typing import Any

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.exercises.cases import FEW_STEPS, pairs, sets, sets_with_guesses
from mastermind_kit.exercises.exercise import Exercise
from mastermind_kit.exercises.judge import Case, Large
from mastermind_kit.rules.presets import CODE_BREAKER, EASY, Rules
from mastermind_kit.rules.responses import respond

AT_LEAST = "That keeps a code that does better than the response. It must do exactly as well."
NEVER = (
    "No code ever fits. If you compare a list with the response, make it a tuple first: "
    "a list never equals a tuple."
)


def fits(code: str, guess: str, response: tuple[int, int]) -> bool:
    return respond(guess, code) == response


@cache
def _codes_with_clues() -> list[Case]:
    """Each pair with its own response, and with those of two similar codes."""
    return [
        (code, guess, respond(guess, secret))
        for guess, code in pairs()
        for secret in dict.fromkeys([code, code[1:] + code[0], code[1:] + "B"])
    ]


def _at_least(code: str, guess: str, response: tuple[int, int]) -> bool:
    exact, misplaced = respond(guess, code)
    return exact >= response[0] and misplaced >= response[1]


def _at_least_in_all(code: str, guess: str, response: tuple[int, int]) -> bool:
    given = respond(guess, code)
    return given[0] >= response[0] and sum(given) >= sum(response)


FITS = Exercise(
    fits,
    _codes_with_clues,
    "Pretend that the code is the secret. Would the guess get this very response?",
    {
        _at_least: AT_LEAST,
        _at_least_in_all: AT_LEAST + " Compare with ==.",
        lambda c, g, r: respond(g, c).exact == r[0]: (
            "That compares only the exact pegs. The misplaced ones must agree too."
        ),
        lambda c, g, r: False: NEVER,
        lambda c, g, r: c[: r[0]] == g[: r[0]] and fits(c, g, r): (
            "That reads a marker's place as a peg's place. Markers tell how many, never which."
        ),
    },
    steps=FEW_STEPS,
)


def keep_fitting(codes: Sequence[str], guess: str, response: tuple[int, int]) -> list[str]:
    return [code for code in codes if fits(code, guess, response)]


@cache
def _sets_with_clues() -> list[Case]:
    """The first code fits, or the last, or perhaps none. There may be no codes at all."""
    secrets = [(codes, g, s) for codes, g in sets_with_guesses() for s in (codes[-1], codes[0], g)]
    return [
        *((codes, g, respond(g, secret)) for codes, g, secret in secrets),
        ([], "RB", respond("RB", "RB")),
    ]


def _same_codes(case: Case, got: Any, expected: list[str]) -> bool:
    is_a_list = isinstance(got, Iterable) and not isinstance(got, str)
    return is_a_list and Counter(map(str, got)) == Counter(expected)


def _removing_in_place(codes: list[str], guess: str, response: tuple[int, int]) -> list[str]:
    codes = list(codes)
    for code in codes:
        if not fits(code, guess, response):
            codes.remove(code)
    return codes


KEEP_FITTING = Exercise(
    keep_fitting,
    _sets_with_clues,
    "Start with an empty list, and append each code that fits.",
    {
        lambda codes, g, r: [c for c in codes if _at_least(c, g, r)]: AT_LEAST,
        lambda codes, g, r: [c for c in codes if not fits(c, g, r)]: (
            "That keeps the codes that do not fit. Turn the test around."
        ),
        lambda codes, g, r: []: (
            "No code is ever kept. If this calls your fits, see that it passes its own check. "
            "If it compares responses itself, make both tuples: a list never equals a tuple."
        ),
        _removing_in_place: (
            "Removing from a list while you loop over it skips codes. Build a new list."
        ),
    },
    _same_codes,
    steps=FEW_STEPS,
)


def split(codes: Sequence[str], guess: str) -> dict[tuple[int, int], int]:
    responses = [respond(guess, code) for code in codes]
    return {response: responses.count(response) for response in set(responses)}


SPLIT = Exercise(
    split,
    sets_with_guesses,
    "List the response that each code gives, then count how often each response is in that list.",
    {
        lambda codes, g: dict.fromkeys(split(codes, g), 1): (
            "That sets each count to 1. Add 1 to the count for every code."
        ),
        lambda codes, g: {r: keep_fitting(codes, g, r) for r in split(codes, g)}: (
            "Those are the piles themselves. Return how many codes each holds."
        ),
    },
    steps=FEW_STEPS,
)


def worst_case(codes: Sequence[str], guess: str) -> int:
    responses = [respond(guess, code) for code in codes]
    return max(responses.count(response) for response in set(responses))


WORST_CASE = Exercise(
    worst_case,
    sets_with_guesses,
    "List the response that each code gives. How often does the commonest one come up?",
    {
        lambda codes, g: min(split(codes, g).values()): (
            "That is the smallest pile, the best case. The worst case is the largest."
        ),
        lambda codes, g: len(split(codes, g)): (
            "That is the number of piles. The worst case is the size of the largest."
        ),
        lambda codes, g: max(split(codes, g)): (
            "max of a dict gives its largest key. Take the max of its .values()."
        ),
    },
    steps=FEW_STEPS,
)


def careful(codes: Sequence[str]) -> str:
    return min(codes, key=lambda guess: worst_case(codes, guess))


def _average(codes: Sequence[str], guess: str) -> float:
    return sum(size * size for size in split(codes, guess).values()) / len(codes)


def _positions() -> list[Case]:
    """Lists, and then Candidates as `evaluate` passes them.

    In two of the positions, the best average or the most parts is not the best worst case.
    """
    positions = [
        Candidates(EASY, [("YBOW", (1, 1)), ("WBOR", (0, 3))]),
        Candidates(CODE_BREAKER, [("GOYG", (2, 1)), ("OPYO", (0, 1))]),
        Candidates(CODE_BREAKER, [("YRPG", (0, 3)), ("GPOY", (2, 1))]),
    ]
    # These share so few pegs that even the best guess leaves over a hundred together.
    apart = Candidates(Rules(2, ascii_uppercase + digits))[5::10]
    return [*sets(), *((list(left),) for left in positions), (positions[0],), Large([apart])]


CAREFUL = Exercise(
    careful,
    _positions,
    "Try each code as the guess, and remember the one whose worst_case is smallest so far.",
    {
        lambda codes: max(codes, key=lambda g: worst_case(codes, g)): (
            "That picks the largest worst case. A good guess has the smallest."
        ),
        lambda codes: min(worst_case(codes, g) for g in codes): (
            "That is the size of the worst case. Return the guess that achieves it."
        ),
        lambda codes: min(codes, key=lambda g: _average(codes, g)): (
            "That picks the smallest average. Compare only each guess's largest pile."
        ),
        lambda codes: codes[0]: "That is always the first code. Compare their worst cases.",
    },
    lambda case, got, expected: (
        got in case[0] and worst_case(case[0], got) == worst_case(case[0], expected)
    ),
    steps=FEW_STEPS,
)
