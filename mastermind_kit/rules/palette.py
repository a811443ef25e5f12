"""A game's colors: one character for each, and what each is called."""

import re
from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase

from mastermind_kit.rules.messages import MastermindError, listed, quoted

# What a letter means when the rules give only letters.
STANDARD = {
    "R": "red",
    "B": "blue",
    "Y": "yellow",
    "G": "green",
    "W": "white",
    "O": "orange",
    "P": "purple",
    "N": "brown",
    "K": "black",
    "T": "teal",
    "S": "silver",
}
NAMES = (
    *STANDARD.values(),
    *("pink", "gray", "gold", "cyan", "magenta", "lime", "navy", "maroon", "violet", "turquoise"),
    *("light-blue", "dark-blue", "light-green", "dark-green", "empty"),
)
OTHER_SPELLINGS = {"grey": "gray", "blank": "empty", "hole": "empty", "_": "empty"}
TWO_WORD_NAME = r"(?i:(?:light|dark)[ -]?(?:blue|green))"


class Palette(str):
    """The colors' characters in order. `names` is empty if the pegs are only characters.

    >>> Palette("RK").name_of("K"), Palette("0123").name_of("2")
    ('black', '2')
    """

    names: tuple[str, ...]

    def __new__(cls, letters: str, names: Sequence[str] = ()) -> "Palette":
        palette = super().__new__(cls, letters)
        if not names and set(letters) <= STANDARD.keys():
            names = [STANDARD[letter] for letter in letters]
        palette.names = tuple(names)
        return palette

    @cached_property
    def plain(self) -> bool:
        """Whether any code's own characters are enough to tell its colors."""
        return self.isdigit() or self.names == tuple(map(STANDARD.get, self))

    @property
    def spelling(self) -> str:
        """The letters, or the names where the letters alone would mean other colors."""
        return str(self) if self.names == Palette(str(self)).names else " ".join(self.names)

    def name_of(self, color: str) -> str:
        """What to call a peg: "red" in a game of colors, "7" in a game of digits."""
        return self.names[self.index(color)] if self.names and color in self else color

    def color_of(self, peg: str) -> str | None:
        """The character for a peg as a person might write it, or None if there is no such color."""
        if (name := color_named(peg)) in self.names:
            return self[self.names.index(name)]
        return next((color for color in self if color.lower() == peg.lower()), None)

    def key(self) -> str:
        """The colors as a message lists them.

        >>> Palette("RB").key(), read_palette("red pink").key()
        ('R B', 'R (red), P (pink)')
        """
        if self.spelling == self:
            return " ".join(self)
        return ", ".join(f"{color} ({self.name_of(color)})" for color in self)


def color_named(word: str) -> str:
    """The color's name as the kit spells it, or "" if the word names none."""
    word = re.sub(r"^(light|dark)[ -]?", r"\1-", word.lower())
    return word if word in NAMES else OTHER_SPELLINGS.get(word, "")


def read_palette(colors: object) -> Palette:
    """Characters such as "RBGY", or names such as "red green black pink".

    >>> read_palette("red green blue yellow black pink")
    'RGBYKP'
    """
    if isinstance(colors, Palette):
        return colors
    if isinstance(colors, list | tuple) and all(isinstance(each, str) for each in colors):
        colors = " ".join(colors)
    words = (
        re.findall(rf"{TWO_WORD_NAME}|[^\s,]+", colors[:1000]) if isinstance(colors, str) else []
    )
    if len(words) > 1 and any(len(word) > 1 for word in words):
        return _named(words)
    letters = "".join(words)
    if not (letters.isascii() and letters.isalnum()):
        raise MastermindError(
            f"colors is {quoted(colors)}. Give one letter or digit for each color, as in 'RBGY', "
            "or their names, as in 'red green black pink'."
        )
    if len(set(letters.upper())) < len(letters):
        raise MastermindError(f"colors {quoted(colors)} names a color twice. Give each one once.")
    return Palette(letters)


def _named(words: Sequence[str]) -> Palette:
    """A standard color keeps its letter, and any other takes the first free one in its name.

    Saved games and seeds' secrets depend on these letters, so this choice must never change.
    """
    names = [color_named(word) for word in words]
    for word, name in zip(words, names, strict=True):
        if not name:
            raise MastermindError(f"There is no color {quoted(word)}. Use {listed(NAMES, 'or')}.")
        if names.count(name) > 1:
            raise MastermindError(f"The colors name {name} twice. Give each one once.")
    letters = {name: letter for letter, name in STANDARD.items() if name in names}
    for name in names:
        if name not in letters:
            choices = name.upper().replace("-", "") + ascii_uppercase
            letters[name] = next(each for each in choices if each not in letters.values())
    return Palette("".join(letters[name] for name in names), names)
