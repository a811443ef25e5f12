"""The field beside a board: its dots, or the few codes that are left, or the piles of "Why?"."""

from dataclasses import replace
from functools import partial

import htpy as h

from mastermind_kit.activities.play import tray
from mastermind_kit.activities.play.state import Playing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import html
from mastermind_kit.rules.responses import Code
from mastermind_kit.ui import piles
from mastermind_kit.ui.piles import LATEST, Look


def trying(state: Playing, left: Candidates) -> Code | None:
    """The guess that is being previewed, if one is."""
    return piles.complete(state.drafts.get(state.turn, ""), left) if state.preview else None


def entered(state: Playing, left: Candidates, draft: str) -> Playing:
    """With previews on, each whole guess in the row counts as tried."""
    state = replace(state, drafts={**state.drafts, state.turn: draft[:99]})
    if guess := piles.complete(draft, left):
        return replace(state, tried=piles.with_try(state.tried, guess, left), look=LATEST)
    return state


def draw(state: Playing, stages: list[Candidates]) -> h.Node:
    """The dots come as a strip for a phone, and as a square for a wide screen."""
    left, guess = stages[-1], trying(state, stages[-1])
    if state.view == "why":
        return h.div(".mm-secrets.mm-scrolls", tabindex=0)[_why(state, stages, guess)]
    if state.codes and len(left) <= piles.READABLE:
        return h.div(".mm-secrets.mm-scrolls.mm-readable", tabindex=0)[html.codes(left)]
    return h.div(".mm-secrets.mm-dotted")[
        piles.picture(stages, guess), piles.picture(stages, guess, square=True)
    ]


def _why(state: Playing, stages: list[Candidates], guess: Code | None) -> h.Node:
    def look(where: Look) -> Playing:
        return replace(state, look=where)

    left, number = stages[-1], piles.row_of(stages, state.look)
    row = not guess and number > 0 and tray.played(number, left.clues[number - 1], left.rules)
    return (
        row,
        not (guess or number) and h.p["After a guess, this shows how it sorted the secrets."],
        piles.draw(stages, state.look, look, state.codes, guess, tray.is_boxed(left.rules)),
        not guess and len(stages) > 2 and piles.pager(stages, state.look, look),
        piles.best_tries(state.tried if state.preview else (), left, partial(entered, state, left)),
    )
