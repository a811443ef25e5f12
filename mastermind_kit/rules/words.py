"""Small helpers for writing sentences and messages."""

from collections.abc import Iterable, Sequence

from mastermind_kit.rules.errors import MastermindError


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "peg"), counted(1296, "code"), counted(2, "guess", "guesses")
    ('1 peg', '1,296 codes', '2 guesses')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Items as a sentence would list them.

    >>> listed([1, 2, 4])
    '1, 2 and 4'
    """
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def rows_named(rows: Sequence[int]) -> str:
    """Rows as a sentence would cite them.

    >>> rows_named([1, 3])
    'rows 1 and 3'
    """
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(rows)}"


def quoted(value: object) -> str:
    """What the user gave, cut short enough for a message."""
    text = repr(value)
    return text if len(text) <= 50 else text[:47] + "..."


def require_count(value: object, name: str, most: int = 100) -> int:
    """`value` itself, or an error if it is not a whole number from 1 to `most`."""
    if type(value) is not int or not 1 <= value <= most:
        raise MastermindError(f"{name} is {quoted(value)}. Give a whole number from 1 to {most}.")
    return value
