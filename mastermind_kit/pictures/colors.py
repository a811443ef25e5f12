"""The one source of peg colors, for boards, pictures, plots and paper."""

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


class Look(NamedTuple):
    """A peg's color, and the color of the letter on it."""

    fill: str
    ink: str


_NAMED = {
    "red": Look("#d32f2f", WHITE),
    "blue": Look("#1e63d6", WHITE),
    "yellow": Look("#f9d835", INK),
    "green": Look("#1b7f3f", WHITE),
    "white": Look(WHITE, INK),
    "orange": Look("#f78c1e", INK),
    "purple": Look("#8a3fc7", WHITE),
    "brown": Look("#7a4a26", WHITE),
    "black": Look("#0b0b0d", WHITE),
    "teal": Look("#00807f", WHITE),
    "silver": Look("#c3c8ce", INK),
    "pink": Look("#ff9ec7", INK),
    "gray": Look("#6c7075", WHITE),
    "gold": Look("#d1a319", INK),
    "cyan": Look("#35dcf2", INK),
    "magenta": Look("#cc1f9b", WHITE),
    "lime": Look("#a8e62e", INK),
    "navy": Look("#14245e", WHITE),
    "maroon": Look("#7a1426", WHITE),
    "violet": Look("#b98af0", INK),
    "turquoise": Look("#3fd6bd", INK),
    "light-blue": Look("#9ccdfa", INK),
    "dark-blue": Look("#12399c", WHITE),
    "light-green": Look("#9be3a1", INK),
    "dark-green": Look("#0d4d24", WHITE),
    "empty": Look(PALE, MUTED),
}
RED = _NAMED["red"].fill
_PASTELS = (
    *("#ffd3cf", "#ffe0b0", "#fbf2a8", "#d4efb0", "#b2ead6"),
    *("#b9e3f7", "#cbd2fb", "#e5cdf7", "#f9cde6", "#e3dfd6"),
)


def look(peg: str, palette: Palette) -> Look:
    """How a peg looks. A character that names no color gets a pale one."""
    return _NAMED.get(palette.name_of(peg), Look(_PASTELS[ord(peg) % len(_PASTELS)], INK))
