"""The notes in a real game: the player's own pencil, which nothing checks, and hints' steps."""

from dataclasses import dataclass, replace
from functools import partial

import htpy as h

from mastermind_kit.activities.play.state import Played, Playing
from mastermind_kit.activities.play.tray import is_boxed
from mastermind_kit.activities.puzzles import notes_grid
from mastermind_kit.activities.puzzles.proof import Proof, ProofLine, Square
from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.presets import Rules


@dataclass(frozen=True)
class Pencil(Proof):
    """A proof that is never judged, so it needs no rows."""

    rules: Rules

    @property
    def position(self) -> Record:
        return Record(self.rules, ())


def pencil_of(game: Played) -> Pencil:
    """A game's notes, as the Ladder's grid takes them."""
    lines = (ProofLine("hint", game.proved),) if game.proved else ()
    return Pencil(game.record.rules, marks=game.pencil, lines=lines)


def colors_out(game: Played) -> list[str]:
    """Those that the notes have crossed out everywhere."""
    if not (game.pencil or game.proved):
        return []
    notes = pencil_of(game).notes
    return [color for color, most in notes.most.items() if not (most or notes.clash(color))]


def draw(state: Playing) -> h.Node:
    """Where the notes take the rows' place, they have a small copy of the rows beside them."""
    rules, clues = state.now.record.rules, state.now.record.clues
    lit = state.hint if state.reply == "step" else None
    told = lit.rows if lit else ()
    rows = [
        h.div(class_=["mm-numbered", {"mm-lit": number in told}], data_reply=number in told)[
            h.small[number], img(pegs.clue(clue, is_boxed(rules)))
        ]
        for number, clue in enumerate(clues if state.view == "notes" else (), start=1)
    ]
    grid = notes_grid.grid(pencil_of(state.now), partial(_tap, state), lit.marks if lit else ())
    kinds = "mm-notes mm-scrolls", notes_grid.halved(rules)
    return h.div(class_=kinds, style=f"--pegs:{rules.pegs}")[
        h.p(".mm-small")[h.b["My notes "], "Tap for ✗, again for ✓."],
        h.div(".mm-small-rows.mm-scrolls", tabindex=0 if rows else None)[rows],
        grid,
    ]


def _tap(state: Playing, cell: Square) -> Playing:
    """A reply stays, since the grid would move under the finger if it went."""
    return replace(state, now=replace(state.now, pencil=pencil_of(state.now).tapped(cell).marks))
