"""A puzzle's notes, as a grid of colors by positions."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from mastermind_kit.coach.notes import Claim, at, said
from mastermind_kit.pictures import html
from mastermind_kit.questions.attempt import Attempt, Cell
from mastermind_kit.rules.messages import ordinal, short_ordinal
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import painted
from mastermind_kit.widgets import controls
from mastermind_kit.widgets.state import State

HELP = (
    "Tap a square to mark it ✗ (not here), and again for ✓ (here). "
    "Tap a peg to mark its color out or in."
)
COUNTS_HELP = "More taps say how many: =1 is just one, and 2+ is two or more."


def notes_grid(attempt: Attempt, tap: Callable[[Cell], State], lit: Sequence[Claim]) -> h.Node:
    """A button for each color, and for each color at each position. `lit` marks stand out."""
    rules, notes = attempt.puzzle.rules, attempt.notes
    lit_cells = {(claim.color, claim.position) for claim in lit}

    def button(color: str, position: int | None) -> h.Node:
        mark, name = attempt.mark_at((color, position)), rules.palette.name_of(color)
        name += ", anywhere" if position is None else f", {ordinal(position + 1)}"
        name += f": {said([mark], rules.palette)}" if mark else ""
        label: h.Node
        if position is None:
            count = "out" if not mark and not notes.most[color] else _count(mark)
            label, kind = (html.code(painted(color, rules.palette)), h.small[count]), "mm-color"
        elif mark:
            label, kind = ("✓", "mm-here") if mark == at(color, position) else ("✗", "")
        else:
            label, kind = ("", "") if position in notes.places[color] else ("✗", "mm-implied")
        kind += " mm-lit" if (color, position) in lit_cells else ""
        act, key = partial(tap, (color, position)), f"note {color} {position}"
        return controls.button(label, act, kind, key, aria_label=name, data_quiet=True)

    heads = [h.span[short_ordinal(i + 1)] for i in range(rules.pegs)]
    cells = [button(c, position) for c in rules.colors for position in (None, *range(rules.pegs))]
    grid = h.div(
        ".mm-grid", style=f"--pegs:{rules.pegs}", role="group", aria_label="Notes", data_arrows=True
    )
    return grid[h.span["Notes"], heads, cells]


def _count(mark: Claim | None) -> str:
    if mark is None:
        return ""
    _, _, least, most = mark
    if most == MAX_PEGS:
        return "in" if least == 1 else f"{least}+"
    if least == most:
        return f"={least}" if least else "out"
    return f"{least}–{most}"
