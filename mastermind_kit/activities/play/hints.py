"""The board's help: a step that the rows prove, a guess to try, and the coach's warning."""

from dataclasses import replace

import htpy as h

from mastermind_kit.activities.play.notes import pencil_of
from mastermind_kit.activities.play.state import Hint, Played, Playing
from mastermind_kit.activities.play.tray import is_boxed
from mastermind_kit.activities.puzzles.proof import ProofLine
from mastermind_kit.coach.argue import argue_against, comparing_moves, plain_moves, rows_of
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.judge import false_of
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.deduction.rating import rate
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.rules.responses import Code
from mastermind_kit.strategies import minimax
from mastermind_kit.ui.controls import button, to

ERASED = "Your notes did not agree with that, so I have changed them."


def next_step(game: Played, left: Candidates) -> Step | None:
    """The simplest that adds to the notes. It builds only on marks that the clues prove."""
    digits, rows = scoring.digits_of(left.numbers, left.rules), rows_of(left)
    sound = [mark for mark in game.pencil if not false_of(mark, digits, left.rules).any()]
    notes = pencil_of(game).sure.after(sound)
    steps = (move(notes) for move in plain_moves(notes, rows) + comparing_moves(rows))
    return next(filter(None, steps), None)


def with_a_hint(state: Playing, left: Candidates) -> Playing:
    """With the next step written in the notes. When there is no step left, the hint is a guess."""
    now = state.now
    now = replace(now, hinted=tuple(sorted({*now.hinted, len(left.clues)})))
    if not (left.clues and (step := next_step(now, left))):
        return replace(state, now=now, reply="guess")
    noted = pencil_of(now).with_line(ProofLine("hint", step.claims))
    # Marks that are each still possible may together leave a color no room.
    clashing = {color for color, *_ in step.claims if noted.notes.clash(color)}
    pencil = tuple(mark for mark in noted.marks if mark.color not in clashing)
    erased = len(pencil) < len(noted.sure.news(now.pencil))
    hint = Hint(step.reason, step.conclusion, step.rows, step.claims, erased)
    return replace(
        state, now=replace(now, pencil=pencil, proved=noted.known), reply="step", hint=hint
    )


def step_hint(hint: Hint) -> h.Node:
    """A step, and the way to a guess for a player who wants no more steps."""
    noted = ERASED if hint.erased else "It is in your notes now."
    return (
        h.p[hint.reason, " ", h.b[hint.conclusion], ". ", noted],
        button("Suggest a guess", to(reply="guess"), "mm-link"),
    )


def best_guess(left: Candidates) -> Code:
    """Minimax's. The last guess has to win, so that must be a candidate."""
    return minimax(left, candidates_only=len(left.clues) == left.rules.guesses - 1)


def guess_hint(left: Candidates, guess: str) -> h.Node:
    """A guess, and why it is worth playing."""
    rating, count = rate(left, guess), len(left)
    why = f"It will leave at most {rating.worst:,} of the {count:,} secrets."
    if count == 1:
        why = "It is the only one left."
    elif len(left.clues) == left.rules.guesses - 1:
        why = f"It is one of the {count:,} that can still win."
    elif not rating.candidate:
        why = f"It cannot win, but i{why[1:]}"
    return h.p["Try ", html.code(guess), ". ", why]


def warning(left: Candidates, guess: str) -> tuple[tuple[int, ...], h.Node]:
    """The row that the guess breaks, and a few words, which leave the rows their room."""
    why, boxed = explain(left, guess), is_boxed(left.rules)
    if not why.broken:
        return (), h.p[h.b["That cannot win. "], why.text]
    pairs, sentence = coach_html.pretended(why.code, left.clues, boxed, in_rows=True)
    steps = html.bullets([why.text, *(each.text for each in argue_against(guess, left))])
    words = h.p[h.b["That cannot win."], " Pretend that it is the secret."], sentence
    more = html.folded("How could I have known?", [pairs, steps])
    return (left.clues.index(why.broken) + 1,), (words, more)
