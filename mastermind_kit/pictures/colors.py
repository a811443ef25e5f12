"""The color values for pegs and backgrounds, shared by boards, pictures, plots and paper."""

from typing import NamedTuple

from mastermind_kit.rules.palette import Palette

INK = "#1d232b"
MUTED = "#59636e"
WHITE = "#ffffff"
PLATE = "#f3eee2"  # markers sit on this, so they look the same in light and dark themes
SLATE = "#9db2bd"  # and Mastermind's red and white ones on this
TRAY = "#35505f"
HOLE = "#22363f"
ACCENT = "#1f6f8b"
LIGHT = "#ffd166"  # behind what a step uses
TRIAL = "#b45309"  # around what is only supposed
PALE = "#dde3e8"


class Paint(NamedTuple):
    """A peg's color, and the color of the letter on it."""

    fill: str
    ink: str


_NAMED = {
    "red": Paint("#d32f2f", WHITE),
    "blue": Paint("#1e63d6", WHITE),
    "yellow": Paint("#f9d835", INK),
    "green": Paint("#1b7f3f", WHITE),
    "white": Paint(WHITE, INK),
    "orange": Paint("#f78c1e", INK),
    "purple": Paint("#8a3fc7", WHITE),
    "brown": Paint("#7a4a26", WHITE),
    "black": Paint("#0b0b0d", WHITE),
    "teal": Paint("#00807f", WHITE),
    "silver": Paint("#c3c8ce", INK),
    "pink": Paint("#ff9ec7", INK),
    "gray": Paint("#6c7075", WHITE),
    "gold": Paint("#d1a319", INK),
    "cyan": Paint("#35dcf2", INK),
    "magenta": Paint("#cc1f9b", WHITE),
    "lime": Paint("#a8e62e", INK),
    "navy": Paint("#14245e", WHITE),
    "maroon": Paint("#7a1426", WHITE),
    "violet": Paint("#b98af0", INK),
    "turquoise": Paint("#3fd6bd", INK),
    "light-blue": Paint("#9ccdfa", INK),
    "dark-blue": Paint("#12399c", WHITE),
    "light-green": Paint("#9be3a1", INK),
    "dark-green": Paint("#0d4d24", WHITE),
    "empty": Paint(PALE, MUTED),
}
RED = _NAMED["red"].fill
_PASTELS = (
    *("#ffd3cf", "#ffe0b0", "#fbf2a8", "#d4efb0", "#b2ead6"),
    *("#b9e3f7", "#cbd2fb", "#e5cdf7", "#f9cde6", "#e3dfd6"),
)


def look(peg: str, palette: Palette) -> Paint:
    """How a peg looks. A character that names no color gets a pale one."""
    return _NAMED.get(palette.name_of(peg), Paint(_PASTELS[ord(peg) % len(_PASTELS)], INK))
