"""A keeper who never lies, but keeps changing the secret to whatever helps the guesser least."""

from collections.abc import Iterable
from itertools import permutations, product

from mastermind_kit import progress
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Response, respond


def every_secret(rules: Rules) -> Iterable[str]:
    """Each secret that the rules allow."""
    if rules.repeats:
        return map("".join, product(rules.colors, repeat=rules.pegs))
    return map("".join, permutations(rules.colors, rules.pegs))


@progress.working("Choosing a response")
def largest_part(secrets: Iterable[str], guess: str) -> list[str]:
    """The most secrets that give the guess one response. A tie goes to the fewest exact pegs.

    >>> largest_part(["RB", "BR", "BB", "RR"], "RR")
    ['RB', 'BR']
    """
    parts: dict[Response, list[str]] = {}
    for secret in secrets:
        progress.pulse()
        parts.setdefault(respond(guess, secret), []).append(secret)
    return max((parts[response] for response in sorted(parts)), key=len)
