"""The color values for pegs and backgrounds, shared by boards, pictures, plots and paper."""

import re
from pathlib import Path
from typing import NamedTuple

from mastermind_kit.rules.palette import Palette

THEME = Path(__file__).with_name("theme.css")
_light, _dark = (
    dict(re.findall(r"--(\w+): (#\w+)", part)) for part in THEME.read_text("utf-8").split("}")[:2]
)
IN_THE_DARK = {color: _dark[name] for name, color in _light.items()}
INK, MUTED, ACCENT, TRIAL = (_light[name] for name in ("ink", "soft", "accent", "amber"))
CARD, PALE, LINE, LIGHT = (_light[name] for name in ("card", "wash", "line", "glow"))
# Pegs and markers look the same in both themes.
BLACK, WHITE, RIM, PLATE, SLATE = "#1d232b", "#ffffff", "#7d8590", "#ebe6db", "#9db2bd"


class Paint(NamedTuple):
    """A peg's color, and the color of the letter on it."""

    fill: str
    ink: str


_NAMED = {
    "red": Paint("#d32f2f", WHITE),
    "blue": Paint("#1e63d6", WHITE),
    "yellow": Paint("#f9d835", BLACK),
    "green": Paint("#1b7f3f", WHITE),
    "white": Paint(WHITE, BLACK),
    "orange": Paint("#f78c1e", BLACK),
    "purple": Paint("#8a3fc7", WHITE),
    "brown": Paint("#7a4a26", WHITE),
    "black": Paint("#0b0b0d", WHITE),
    "teal": Paint("#00807f", WHITE),
    "silver": Paint("#c3c8ce", BLACK),
    "pink": Paint("#ff9ec7", BLACK),
    "gray": Paint("#6c7075", WHITE),
    "gold": Paint("#d1a319", BLACK),
    "cyan": Paint("#35dcf2", BLACK),
    "magenta": Paint("#cc1f9b", WHITE),
    "lime": Paint("#a8e62e", BLACK),
    "navy": Paint("#14245e", WHITE),
    "maroon": Paint("#7a1426", WHITE),
    "violet": Paint("#b98af0", BLACK),
    "turquoise": Paint("#3fd6bd", BLACK),
    "light-blue": Paint("#9ccdfa", BLACK),
    "dark-blue": Paint("#12399c", WHITE),
    "light-green": Paint("#9be3a1", BLACK),
    "dark-green": Paint("#0d4d24", WHITE),
    "empty": Paint(PLATE, BLACK),
}
RED = _NAMED["red"].fill
_PASTELS = (
    *("#ffd3cf", "#ffe0b0", "#fbf2a8", "#d4efb0", "#b2ead6"),
    *("#b9e3f7", "#cbd2fb", "#e5cdf7", "#f9cde6", "#e3dfd6"),
)


def look(peg: str, palette: Palette) -> Paint:
    """How a peg looks. A character that names no color gets a pale one."""
    return _NAMED.get(palette.name_of(peg), Paint(_PASTELS[ord(peg) % len(_PASTELS)], BLACK))
