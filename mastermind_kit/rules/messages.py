"""The kit's error type, helpers that word its sentences, and the hook that draws its values."""

from collections.abc import Callable, Iterable, Sequence
from pkgutil import resolve_name
from typing import Any, TypeVar

T = TypeVar("T")


class MastermindError(ValueError):
    """Bad input. The message says what was given, what is wrong, and what would do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback, which would only bury the message."""
        return [f"{type(self).__name__}: {self}"]


def drawn_by(function: str) -> Callable[[Any], str]:
    """A `_repr_html_` method. Its function is loaded when a notebook first asks."""
    return lambda value: str(resolve_name(f"mastermind_kit.{function}")(value))


_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = [
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth", "thirteenth"),
]


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "peg"), counted(1296, "code"), counted(2, "guess", "guesses")
    ('1 peg', '1,296 codes', '2 guesses')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spelled(number: int) -> str:
    """A count of pegs in words, so that it is never taken for a peg in a game of digits."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def some(number: int, noun: str) -> str:
    """A number in words, with its noun.

    >>> some(0, "marker"), some(1, "marker"), some(2, "marker")
    ('no markers', 'one marker', 'two markers')
    """
    return f"{spelled(number)} {noun if number == 1 else noun + 's'}"


def ordinal(number: int) -> str:
    """1 is "first"."""
    return _ORDINALS[number - 1]


def short_ordinal(number: int) -> str:
    """1 is "1st"."""
    return f"{number}{ordinal(number)[-2:]}"


def times(number: int) -> str:
    """1 is "once"."""
    return {1: "once", 2: "twice"}.get(number) or f"{spelled(number)} times"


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


def quoted(value: object, longest: int = 50) -> str:
    """What the user gave, cut short enough for a message."""
    text = repr(value)
    return text if len(text) <= longest else text[: longest - 3] + "..."


def require_count(value: object, name: str, most: int = 100) -> int:
    """`value` itself, or an error if it is not a whole number from 1 to `most`."""
    if type(value) is not int or not 1 <= value <= most:
        raise MastermindError(f"{name} is {quoted(value)}. Give a whole number from 1 to {most}.")
    return value


def require_list(value: Iterable[T], name: str, example: str) -> list[T]:
    """Its items, or an error if it has none to give."""
    if not isinstance(value, Iterable):
        raise MastermindError(f"{name} is {quoted(value)}. Give a list, such as {example}.")
    return list(value)
