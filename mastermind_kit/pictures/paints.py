"""The one source of peg colors, for boards, pictures, plots and paper."""

from typing import NamedTuple

INK = "#1d232b"
MUTED = "#59636e"
WHITE = "#ffffff"
PLATE = "#f3eee2"  # markers sit on this, so they look the same in light and dark themes
TRAY = "#35505f"
HOLE = "#22363f"
ACCENT = "#1f6f8b"
PALE = "#dde3e8"


class Look(NamedTuple):
    """A peg's color, and the color of the letter on it."""

    fill: str
    ink: str


_NAMED = {
    "R": Look("#d32f2f", WHITE),
    "B": Look("#1e63d6", WHITE),
    "Y": Look("#f9d835", INK),
    "G": Look("#1b7f3f", WHITE),
    "W": Look(WHITE, INK),
    "O": Look("#f78c1e", INK),
    "P": Look("#8a3fc7", WHITE),
    "N": Look("#7a4a26", WHITE),
}
_PASTELS = (
    *("#ffd3cf", "#ffe0b0", "#fbf2a8", "#d4efb0", "#b2ead6"),
    *("#b9e3f7", "#cbd2fb", "#e5cdf7", "#f9cde6", "#e3dfd6"),
)


def look(peg: str) -> Look:
    """How a peg looks. A character that names no color gets a pale one."""
    return _NAMED.get(peg, Look(_PASTELS[ord(peg) % len(_PASTELS)], INK))
