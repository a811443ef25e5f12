"""The exercises of lessons 4 to 6. Learners see each solution, so it is written for beginners."""

from collections.abc import Sequence

from mastermind_kit.exercises.cases import sets, sets_with_guesses
from mastermind_kit.exercises.filtering import keep_fitting
from mastermind_kit.exercises.judge import Task
from mastermind_kit.exercises.responding import respond


def split(codes: Sequence[str], guess: str) -> dict[tuple[int, int], int]:
    responses = [respond(guess, code) for code in codes]
    return {response: responses.count(response) for response in set(responses)}


SPLIT = Task(
    split,
    "List the response that each code gives, then count how often each response is in that list.",
    sets_with_guesses,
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
    return max(split(codes, guess).values())


WORST_CASE = Task(
    worst_case,
    "split gives a dict. The sizes of the parts are its .values().",
    sets_with_guesses,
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


CAREFUL = Task(
    careful,
    "Try each code as the guess, and remember the one whose worst_case is smallest so far.",
    sets,
    {
        lambda codes: max(codes, key=lambda g: worst_case(codes, g)): (
            "That picks the largest worst case. A good guess has the smallest."
        ),
        lambda codes: min(worst_case(codes, g) for g in codes): (
            "That is the size of the worst case. Return the guess that achieves it."
        ),
        lambda codes: codes[0]: "That is always the first code. Compare their worst cases.",
    },
    lambda case, got, expected: (
        got in case[0] and worst_case(case[0], got) == worst_case(case[0], expected)
    ),
)
