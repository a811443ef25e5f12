"""Random choices that a seed fixes on every machine and in every Python version."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code, painted

T = TypeVar("T")


class Dice:
    """A stream of choices, made from SHA-256 because `random` may change between versions.

    Each `purpose` gets its own stream, so a seed's quiz says nothing about its secret.
    What a seed gives for the purpose "secret" is promised never to change.
    """

    def __init__(self, seed: int | None, rules: Rules, purpose: str) -> None:
        self._key = f"{purpose}/{rules.pegs}/{rules.colors}/{int(rules.repeats)}/{any_seed(seed)}"
        self._rules = rules
        self._rolls = 0

    def pick(self, options: Sequence[T]) -> T:
        """One of the options, each as likely as the next."""
        digest = hashlib.sha256(f"{self._key}/{self._rolls}".encode()).digest()
        self._rolls += 1
        return options[int.from_bytes(digest, "big") % len(options)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a random order."""
        pile = list(items)
        return [pile.pop(self.pick(range(len(pile)))) for _ in range(len(pile))]

    def code(self, repeats: bool) -> Code:
        """A random code."""
        code = ""
        for _ in range(self._rules.pegs):
            code += self.pick([c for c in self._rules.colors if repeats or c not in code])
        return painted(code, self._rules.palette)


def any_seed(seed: int | None) -> int:
    """The seed, or a random one in place of None."""
    if seed is None:
        return secrets.randbits(128)
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise MastermindError(f"The seed {quoted(seed)} is not a whole number, such as 7.")
    return int(seed)
