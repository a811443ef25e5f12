"""Lesson 3's exercises. Learners are shown each solution, so it is written for beginners."""

from collections.abc import Sequence
from functools import cache

from mastermind_kit.exercises.cases import pairs, sets_with_guesses
from mastermind_kit.exercises.exercise import Exercise
from mastermind_kit.exercises.judge import Case
from mastermind_kit.rules.responses import respond

AT_LEAST = "That keeps a code that does better than the response. It must do exactly as well."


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
        lambda c, g, r: c[: r[0]] == g[: r[0]] and fits(c, g, r): (
            "That reads a marker's place as a peg's place. Markers tell how many, never which."
        ),
    },
)


def keep_fitting(codes: Sequence[str], guess: str, response: tuple[int, int]) -> list[str]:
    return [code for code in codes if fits(code, guess, response)]


@cache
def _sets_with_clues() -> list[Case]:
    return [(codes, g, respond(g, codes[-1])) for codes, g in sets_with_guesses()]


def _removing_in_place(codes: list[str], guess: str, response: tuple[int, int]) -> list[str]:
    codes = list(codes)
    for code in codes:
        if not fits(code, guess, response):
            codes.remove(code)
    return codes


KEEP_FITTING = Exercise(
    keep_fitting,
    _sets_with_clues,
    "Start with an empty list, and append each code that fits. Keep them in the same order.",
    {
        lambda codes, g, r: [c for c in codes if _at_least(c, g, r)]: AT_LEAST,
        lambda codes, g, r: [c for c in codes if not fits(c, g, r)]: (
            "That keeps the codes that do not fit. Turn the test around."
        ),
        _removing_in_place: (
            "Removing from a list while you loop over it skips codes. Build a new list."
        ),
    },
)
