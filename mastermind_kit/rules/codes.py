"""Reading a code as a person might write it, and checking it against the rules."""

import re
from collections.abc import Sequence

from mastermind_kit.rules.messages import MastermindError, counted, quoted
from mastermind_kit.rules.palette import STANDARD, TWO_WORD_NAME, color_named
from mastermind_kit.rules.presets import PRESETS, Rules
from mastermind_kit.rules.responses import Code, painted

CodeLike = str | Sequence[str | int]

BLANKS = ("", "_", "-", ".", "?")
MAX_LENGTH = 200


def read_code(given: CodeLike, rules: Rules) -> Code:
    """A code of the right length and colors, or an error that says what would do.

    >>> from mastermind_kit import EASY
    >>> read_code("red, blue, y, G", EASY)
    'RBYG'
    """
    if isinstance(given, str) and len(given) == rules.pegs and not given.strip(rules.colors):
        return painted(given, rules.palette)
    pegs = [_color(peg, given, rules) for peg in _split(given, rules)]
    if len(pegs) != rules.pegs:
        raise MastermindError(
            f"{quoted(given)} has {counted(len(pegs), 'peg')}, but the game has {rules.pegs}. "
            f"Write a code such as {example(rules)!r}."
        )
    return painted("".join(pegs), rules.palette)


def read_guess(given: CodeLike, rules: Rules) -> Code:
    """A code that the rules allow as a guess."""
    code = read_code(given, rules)
    return code if rules.guess_repeats else _without_repeats(code, rules, "guess")


def read_secret(given: CodeLike, rules: Rules) -> Code:
    """A code that the rules allow as a secret."""
    code = read_code(given, rules)
    return code if rules.repeats else _without_repeats(code, rules, "secret")


def example(rules: Rules) -> str:
    """A code that is valid under these rules, for messages."""
    return (rules.colors * rules.pegs)[: rules.pegs]


def repeated_color(code: str) -> str | None:
    """The first color that the code holds more than once, if any."""
    return next((color for color in code if code.count(color) > 1), None)


def _split(given: CodeLike, rules: Rules) -> list[str]:
    """One string for each peg that was written."""
    if not isinstance(given, Sequence) or len(given) > MAX_LENGTH:
        raise MastermindError(f"{quoted(given)} is not a code. Write one like {example(rules)!r}.")
    if not isinstance(given, str):
        return ["" if peg is None else str(peg).strip() for peg in given]
    given = re.sub(TWO_WORD_NAME, lambda found: color_named(found[0]), given.strip())
    words = re.split(r"\s*,\s*|\s+", given)
    spelled_out = len(given) == rules.pegs and all(map(rules.palette.color_of, given))  # B R O W N
    if rules.palette.names and any(map(color_named, words)) and not spelled_out:
        return words
    return [peg for word in words for peg in word or [""]]


def _color(peg: str, given: CodeLike, rules: Rules) -> str:
    if color := rules.palette.color_of(peg):
        return color
    if peg in BLANKS:
        raise MastermindError(
            f"{quoted(given)} has a blank. Fill all {rules.pegs} pegs, as in {example(rules)!r}."
        )
    owner = rules.name[0].upper() + rules.name[1:] if rules in PRESETS.values() else "This game"
    named = f" ({STANDARD[peg]})" if peg in STANDARD and rules.palette.names else ""
    raise MastermindError(
        f"{quoted(given)} has no color {quoted(peg)}{named}. "
        f"{owner}'s colors are {rules.palette.key()}."
    )


def _without_repeats(code: Code, rules: Rules, role: str) -> Code:
    if color := repeated_color(code):
        raise MastermindError(
            f"{code!r} repeats {rules.palette.name_of(color)}, and these rules forbid repeats in a "
            f"{role}. Use {rules.pegs} different colors, as in {example(rules)!r}."
        )
    return code
