"""The exercises of lessons 4 to 6. Learners see each solution, so it is written for beginners."""

from collections.abc import Sequence

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.exercises.cases import sets, sets_with_guesses
from mastermind_kit.exercises.exercise import Exercise
from mastermind_kit.exercises.filtering import keep_fitting
from mastermind_kit.exercises.judge import Case
from mastermind_kit.rules.presets import CODE_BREAKER, EASY
from mastermind_kit.rules.responses import respond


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
            "Those are the parts themselves. Return how many codes each holds."
        ),
    },
)


def worst_case(codes: Sequence[str], guess: str) -> int:
    responses = [respond(guess, code) for code in codes]
    return max(responses.count(response) for response in responses)


WORST_CASE = Exercise(
    worst_case,
    sets_with_guesses,
    "List the response that each code gives. How often does the commonest one come up?",
    {
        lambda codes, g: min(split(codes, g).values()): (
            "That is the smallest part, the best case. The worst case is the largest."
        ),
        lambda codes, g: len(split(codes, g)): (
            "That is the number of parts. The worst case is the size of the largest."
        ),
        lambda codes, g: max(split(codes, g)): (
            "max of a dict gives its largest key. Take the max of its .values()."
        ),
    },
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
    return [*sets(), *((list(left),) for left in positions), (positions[0],)]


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
            "That picks the smallest average. Compare only each guess's largest part."
        ),
        lambda codes: codes[0]: "That is always the first code. Compare their worst cases.",
    },
    lambda case, got, expected: (
        got in case[0] and worst_case(case[0], got) == worst_case(case[0], expected)
    ),
)
