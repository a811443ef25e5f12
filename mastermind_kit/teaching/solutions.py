"""The exercises' solutions. Learners are shown this source, so it is written for beginners."""

from collections.abc import Sequence


def count_exact(guess: str, secret: str) -> int:
    total = 0
    for i in range(len(guess)):
        if guess[i] == secret[i]:
            total += 1
    return total


def count_shared(guess: str, secret: str) -> int:
    total = 0
    for color in set(guess):
        total += min(guess.count(color), secret.count(color))
    return total


def respond(guess: str, secret: str) -> tuple[int, int]:
    exact = count_exact(guess, secret)
    return exact, count_shared(guess, secret) - exact


def fits(code: str, guess: str, response: tuple[int, int]) -> bool:
    return respond(guess, code) == response


def keep_fitting(codes: Sequence[str], guess: str, response: tuple[int, int]) -> list[str]:
    return [code for code in codes if fits(code, guess, response)]


def split(codes: Sequence[str], guess: str) -> dict[tuple[int, int], int]:
    responses = [respond(guess, code) for code in codes]
    return {response: responses.count(response) for response in set(responses)}


def worst_case(codes: Sequence[str], guess: str) -> int:
    return max(split(codes, guess).values())


def careful(codes: Sequence[str]) -> str:
    return min(codes, key=lambda guess: worst_case(codes, guess))
