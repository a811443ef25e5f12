"""A puzzle's notes, as a grid of colors by positions."""

from collections.abc import Callable
from functools import partial

from mastermind_kit.coach.claim import Claim, at, said
from mastermind_kit.pictures import html
from mastermind_kit.questions.attempt import Attempt, Cell
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import painted
from mastermind_kit.rules.words import ordinal, short_ordinal
from mastermind_kit.widgets.panel import Panel

HELP = (
    "Tap a square to mark it ✗ (not here), and again for ✓ (here). "
    "Tap a peg to mark its color out or in."
)
COUNTS_HELP = "More taps say how many: =1 is just one, and 2+ is two or more."


def notes_grid(
    panel: Panel, attempt: Attempt, tap: Callable[[Cell], None], lit: list[Claim]
) -> str:
    """A button for each color, and for each color at each position. `lit` marks stand out."""
    rules, notes = attempt.puzzle.rules, attempt.notes
    lit_cells = {(claim.color, claim.position) for claim in lit}

    def button(color: str, position: int | None) -> str:
        mark, name = attempt.marks.get((color, position)), rules.palette.name_of(color)
        kind = "mm-lit" if (color, position) in lit_cells else ""
        if position is None:
            peg = html.code(painted(color, rules.palette))
            kind += " mm-color"
            count = "out" if not mark and not notes.most[color] else _count(mark)
            label, name = f"{peg}<small>{count}</small>", f"{name}, anywhere"
        else:
            label, name = "", f"{name}, {ordinal(position + 1)}"
            if mark:
                label, kind = (
                    ("✓", f"{kind} mm-here") if mark == at(color, position) else ("✗", kind)
                )
            elif position not in notes.places[color]:
                label, kind = "✗", "mm-implied"
        name += f": {said([mark], rules.palette)}" if mark else ""
        act = partial(tap, (color, position))
        return panel.button(label, act, kind, key=f"note {color} {position}", name=name)

    heads = "".join(f"<span>{short_ordinal(i + 1)}</span>" for i in range(rules.pegs))
    cells = "".join(
        button(c, position) for c in rules.colors for position in (None, *range(rules.pegs))
    )
    return (
        f'<div class="mm-grid" style="--pegs:{rules.pegs}" role="group" aria-label="Notes" '
        f"data-arrows><span>Notes</span>{heads}{cells}</div>"
    )


def _count(mark: Claim | None) -> str:
    if mark is None:
        return ""
    _, _, least, most = mark
    if most == MAX_PEGS:
        return "in" if least == 1 else f"{least}+"
    if least == most:
        return f"={least}" if least else "out"
    return f"{least}–{most}"
