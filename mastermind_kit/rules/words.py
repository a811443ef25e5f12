"""Small helpers for writing sentences."""

from collections.abc import Iterable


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


def quoted(value: object) -> str:
    """What the user gave, cut short enough for a message."""
    text = repr(value)
    return text if len(text) <= 50 else text[:47] + "..."
