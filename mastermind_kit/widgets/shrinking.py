"""What the explorer shows of the candidates: the codes that a clue drops, and the plots."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from mastermind_kit import plots
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import html
from mastermind_kit.pictures.plotting import NoPlot, can_plot, html_of, plot_img
from mastermind_kit.rules.responses import Code
from mastermind_kit.widgets import controls
from mastermind_kit.widgets.state import State

FEW = 60  # codes that a wall can show


def wall(
    stages: Sequence[Candidates], tap: Callable[[Code], State], about: str, reply: h.Node
) -> h.Node:
    """What the last stage's clue did. `reply` stands under the code that it is `about`."""
    left, before, row = stages[-1], stages[max(0, len(stages) - 2)], len(stages) - 1
    gone = len(before) - len(left)
    heading = f"Row {row} rules out {gone:,} of {len(before):,}, and leaves {len(left):,}."
    if row == 0:
        heading = f"Before any clue, there are {len(left):,} possible secrets."
    codes, note = list(before[:FEW]), "Tap a code to see why it stays or goes."
    if not before:
        return h.p(".mm-count")[f"No code was left before row {row}."]
    if len(before) > FEW:
        codes = html.spread(left, len(left) if len(left) <= FEW else 12)
        whole = len(codes) == len(left)
        which = "These are the ones left" if whole else f"Here are {len(codes)} of the ones left"
        note = f"{which}." if codes else ""
    tiles = {}
    for code in codes:
        kind, name = (
            ("mm-tile", str(code)) if code in left else ("mm-tile mm-out", f"{code}, ruled out")
        )
        kind += " mm-asked" if code == about else ""
        act, key = partial(tap, code), f"{row} {code}"
        tiles[str(code)] = controls.button(html.code(code), act, kind, key, aria_label=name)
    style = "mm-tight" if about else "mm-tight mm-falling"
    count = h.p(".mm-count", aria_live="polite")[h.b[heading], " ", note]
    return count, controls.wall(tiles, left.rules.pegs, about, reply, style)


def plotted(left: Candidates) -> h.Node:
    """Plots of what the clues have done. Before any clue they would be solid blocks."""
    if not left.clues:
        return None
    if not can_plot():
        return html_of(NoPlot())
    drawn = [plot_img(plots.shrinking, left, height=max(2.0, 1.3 + 0.2 * len(left.clues)))]
    if left:
        drawn += [plot_img(plots.positions, left), plot_img(plots.grid, left, height=4.4)]
    return drawn
