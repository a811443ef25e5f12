"""The usual ways to get a response wrong, each as the function that would make it."""

from collections.abc import Callable
from typing import NamedTuple

from mastermind_kit.rules.responses import Response, respond


class Mistake(NamedTuple):
    """A wrong rule for responding, what it is called, and the right rule to put in its place."""

    respond: Callable[[str, str], Response]
    name: str
    advice: str

    @property
    def explanation(self) -> str:
        """What to tell someone who has used it."""
        return f"That is what comes of {self.name}. {self.advice}"


def exact_counted_twice(guess: str, secret: str) -> Response:
    """The second number also counts the exact pegs."""
    exact, misplaced = respond(guess, secret)
    return Response(exact, exact + misplaced)


def every_peg_earns(guess: str, secret: str) -> Response:
    """Every guessed peg whose color is in the secret earns a marker."""
    exact = respond(guess, secret).exact
    return Response(exact, sum(peg in secret for peg in guess) - exact)


def one_marker_a_color(guess: str, secret: str) -> Response:
    """Each color earns one marker at most."""
    exact = respond(guess, secret).exact
    return Response(exact, max(0, len(set(guess) & set(secret)) - exact))


def one_pass(guess: str, secret: str) -> Response:
    """Going left to right, a misplaced peg can spend a peg that a later exact one needs."""
    free: list[str | None] = list(secret)
    exact = misplaced = 0
    for i, color in enumerate(guess):
        if free[i] == color:
            exact += 1
            free[i] = None
        elif color in free:
            misplaced += 1
            free[free.index(color)] = None
    return Response(exact, misplaced)


def swapped(guess: str, secret: str) -> Response:
    """The two numbers are swapped."""
    exact, misplaced = respond(guess, secret)
    return Response(misplaced, exact)


# These show only when a color repeats.
REPEAT_MISTAKES = (
    Mistake(
        every_peg_earns,
        "giving a marker to every peg whose color is in the secret, however often it repeats",
        "Each peg of the secret pairs only once.",
    ),
    Mistake(
        one_pass,
        "going left to right, and using up a peg that an exact pair needed",
        "Pair all the exact pegs first.",
    ),
    Mistake(
        one_marker_a_color,
        "giving each color just one marker",
        "A color that repeats in both codes earns a marker for each pair.",
    ),
)
MISTAKES = (
    Mistake(
        exact_counted_twice,
        "counting the exact pegs again as misplaced",
        "A peg earns one marker at most.",
    ),
    *REPEAT_MISTAKES,
    Mistake(
        swapped,
        "swapping exact and misplaced",
        "Each exact pair earns a ⚫, and each misplaced pair a ⚪.",
    ),
)


def mistakes_behind(response: Response, guess: str, secret: str) -> list[Mistake]:
    """Every known mistake that would give this wrong response."""
    if response == respond(guess, secret):
        return []
    return [mistake for mistake in MISTAKES if mistake.respond(guess, secret) == response]
