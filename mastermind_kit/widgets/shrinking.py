"""What the explorer shows of the candidates: the codes that a clue drops, and the plots."""

from collections.abc import Callable, Sequence
from functools import partial

from mastermind_kit import plots
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import html
from mastermind_kit.pictures.plotting import plot_img
from mastermind_kit.rules.responses import Code
from mastermind_kit.widgets import controls
from mastermind_kit.widgets.panel import Panel

FEW = 60  # codes that a wall can show


def wall(
    panel: Panel,
    stages: Sequence[Candidates],
    tap: Callable[[Code], None],
    about: Code | None,
    reply: str,
) -> str:
    """What the last stage's clue did. `reply` stands under the code that it is `about`."""
    left, before, row = stages[-1], stages[max(0, len(stages) - 2)], len(stages) - 1
    gone = len(before) - len(left)
    heading = f"Row {row} rules out {gone:,} of {len(before):,}, and leaves {len(left):,}."
    if row == 0:
        heading = f"Before any clue, there are {len(left):,} possible secrets."
    codes, note = list(before[:FEW]), "Tap a code to see why it stays or goes."
    if not before:
        return f'<p class="mm-count">No code was left before row {row}.</p>'
    if len(before) > FEW:
        codes = html.spread(left, len(left) if len(left) <= FEW else 12)
        which = (
            "These are the ones left"
            if len(codes) == len(left)
            else f"Here are {len(codes)} of the ones left"
        )
        note = f"{which}." if codes else ""
    kept, tiles = set(left) if len(before) <= FEW else set(codes), []
    for code in codes:
        kind, name = ("mm-kept", str(code)) if code in kept else ("mm-out", f"{code}, ruled out")
        kind += " mm-asked" if code == about else ""
        tiles.append(
            panel.button(html.code(code), partial(tap, code), kind, key=f"code {code}", name=name)
        )
        if code == about:
            tiles.append(f'<div class="mm-reply" role="alert">{reply}</div>')
    drawn = controls.wall(tiles, left.rules.pegs, "mm-tight" if about else "mm-tight mm-falling")
    return f'<p class="mm-count" aria-live="polite"><b>{heading}</b> {note}</p>{drawn}'


def plotted(left: Candidates) -> str:
    """Plots of what the clues have done. Before any clue they would be solid blocks."""
    if not left.clues:
        return ""
    drawn = [plot_img(plots.shrinking, left, height=max(2.0, 1.3 + 0.2 * len(left.clues)))]
    if left:
        drawn += [plot_img(plots.positions, left), plot_img(plots.grid, left, height=4.4)]
    return "".join(dict.fromkeys(drawn))  # without matplotlib, they are all the same note
