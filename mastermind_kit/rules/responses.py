"""Codes, clues, and the one rule that every game shares: how to respond to a guess."""

from collections.abc import Iterable
from operator import index
from typing import NamedTuple

from mastermind_kit.rules.messages import MastermindError, counted, drawn_by, quoted
from mastermind_kit.rules.palette import Palette


class Code(str):
    """A string with one character a peg. In a notebook it draws itself as pegs."""

    palette: Palette | None = None  # its game's, where the letters alone do not tell the colors

    _repr_html_ = drawn_by("pictures.html.code")


def painted(pegs: str, palette: Palette) -> Code:
    """A code that is drawn and named in these colors."""
    code = Code(pegs)
    if not palette.plain:
        code.palette = palette
    return code


def palette_of(*codes: str) -> Palette:
    """The colors that these codes are in: their game's, or else what their letters suggest."""
    for code in codes:
        if isinstance(code, Code) and code.palette:
            return code.palette
    return Palette("".join(dict.fromkeys("".join(codes).upper())))


class Response(NamedTuple):
    """How many pegs are exact, and how many more are misplaced."""

    exact: int
    misplaced: int


class Clue(NamedTuple):
    """A guess with its response."""

    guess: str
    response: Response

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import html

        return str(html.clue(self))


def respond(guess: str, secret: str) -> Response:
    """The response that `secret` gives to `guess`. Upper and lower case are the same peg.

    >>> respond("YBOW", "RGBW")
    Response(exact=1, misplaced=1)
    >>> respond("RRBB", "RRBR")
    Response(exact=3, misplaced=0)
    """
    guess, secret = comparable(guess, secret)
    exact = sum(g == s for g, s in zip(guess, secret, strict=True))
    shared = sum(min(guess.count(color), secret.count(color)) for color in set(guess))
    return Response(exact, shared - exact)


def fits(code: str, clue: Clue) -> bool:
    """Whether `code`, were it the secret, would have given this clue.

    >>> fits("RGBW", Clue("YBOW", Response(1, 1)))
    True
    """
    return respond(clue.guess, code) == clue.response


def comparable(guess: str, secret: str) -> tuple[str, str]:
    """The two codes in upper case, or an error if they cannot be compared peg by peg."""
    for code in guess, secret:
        if not (isinstance(code, str) and code.isalnum()):
            raise MastermindError(
                f"{quoted(code)} is not a code. Write one letter or digit for each peg, "
                "with no spaces or commas, such as 'RGBW'."
            )
    guess, secret = guess.upper(), secret.upper()
    if len(guess) != len(secret):
        raise MastermindError(
            f"The guess has {counted(len(guess), 'peg')} and the secret has {len(secret)}. "
            "They must be the same length."
        )
    return guess, secret


def all_responses(pegs: int) -> list[Response]:
    """Every well-formed response for this many pegs.

    >>> len(all_responses(4))
    14
    """
    pairs = [Response(e, m) for e in range(pegs + 1) for m in range(pegs + 1 - e)]
    return [pair for pair in pairs if pair != (pegs - 1, 1)]


def read_response(response: Iterable[int], pegs: int) -> Response:
    """A pair of numbers as a Response, or an error if it is malformed."""
    try:
        first, second = response
        exact, misplaced = index(first), index(second)
    except (TypeError, ValueError):
        raise MastermindError(
            f"{quoted(response)} is not a response. "
            "Give two whole numbers, exact then misplaced, such as (1, 2)."
        ) from None
    given = f"({exact}, {misplaced})"
    if exact < 0 or misplaced < 0:
        raise MastermindError(f"{given} has a negative number. Each must be from 0 to {pegs}.")
    if exact + misplaced > pegs:
        raise MastermindError(
            f"{given} is {exact + misplaced} markers for {counted(pegs, 'peg')}. "
            f"Exact and misplaced must add up to {pegs} or less."
        )
    if (exact, misplaced) == (pegs - 1, 1):
        raise MastermindError(
            f"{given} cannot happen: with {exact} exact, the last peg cannot be misplaced, as it "
            "has nowhere else to go."
        )
    return Response(exact, misplaced)


def in_words(response: Iterable[int]) -> str:
    """A response as it is read aloud.

    >>> in_words(Response(1, 2))
    '1 exact, 2 misplaced'
    """
    exact, misplaced = response
    return f"{exact} exact, {misplaced} misplaced"
