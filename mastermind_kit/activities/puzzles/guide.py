"""Leading a learner through a proof, one tap at a time, with the controls that they will use alone.

Each screen tells the step, rings the one thing to tap, and says how.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import htpy as h

from mastermind_kit.activities.puzzles import notes_grid
from mastermind_kit.activities.puzzles.proof import Proof, ProofLine, Square
from mastermind_kit.coach.notes import Claim, said
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.controls import PRIMARY, bar, button, frame
from mastermind_kit.work.state import State

P = TypeVar("P", bound=Proof)
NOT_YET = "Not that one yet."
ONE_IS_ENOUGH = "Yes, that one too. But one mark is enough: the step will fill in the rest."


class Turn(NamedTuple):
    """Some words, and then a mark to make, rows to tap, and the button that adds the `line`."""

    words: h.Node
    mark: Claim | None
    button: str
    line: ProofLine


def turn_in(step: Step, proof: Proof) -> Turn:
    """A plain step is one turn. A supposition has one to begin, its inner steps, and one to end."""
    if step.kind != "suppose":
        words: h.Node = step.reason, " ", h.b[step.conclusion], "."
        mark = proof.sure.news(step.claims)[0]
        return Turn(words, mark, "Prove it", ProofLine("step", step.claims, step.rows))
    supposed = step.claims[0].opposite()
    guess = h.b[said([supposed], proof.position.rules.palette)]
    if not proof.trial:
        words = "Let us pretend that ", guess, ", and see what follows."
        return Turn(words, supposed, "Suppose", ProofLine("suppose", (supposed,)))
    if inner := next((each for each in step.steps if proof.sure.news(each.claims)), None):
        turn = turn_in(inner, proof)
        return turn._replace(words=(h.small["Still pretending that ", guess, ". "], turn.words))
    rows = tuple(sorted({focus.row.number for focus in step.focus}))
    words = f"But now {step.broken}. That cannot be, so ", h.b[step.conclusion], "."
    return Turn(words, None, "It breaks", ProofLine("break", step.claims, rows))


def draw(proof: P, step: Step, put: Callable[[P], State], top: h.Node, beside: h.Node) -> h.Node:
    """`put` is given the proof after each tap. A tap on anything else is turned away."""
    turn = turn_in(step, proof)
    mark = None if turn.mark in proof.marks else turn.mark
    rows = [] if mark else [each for each in turn.line.rows if each not in proof.rows]
    how = _how_to_mark(proof, mark) if mark else f"Now press {turn.button}."
    if rows:
        how = f"Now tap row {rows[0]}, which {'shows it' if turn.mark else 'breaks'}."

    def tap(cell: Square) -> State:
        if cell == (turn.mark or ())[:2] and not mark:
            raise MastermindError("That one is marked already.")
        if not mark or cell != mark[:2]:
            is_true_too = turn.mark and any(cell == each[:2] for each in turn.line.claims)
            raise MastermindError(ONE_IS_ENOUGH if is_true_too else NOT_YET)
        return put(proof.tapped(cell) if _taps_to(proof, mark) else proof.marking(cell, mark))

    def point(number: int) -> State:
        if number not in rows:
            raise MastermindError(NOT_YET)
        return put(proof.with_rows((*proof.rows, number)))

    def go_on() -> State:
        return put(proof if mark or rows else proof.led_by(turn.line))

    press = button(turn.button, go_on, PRIMARY, disabled=bool(mark or rows))
    grid = notes_grid.draw(proof, point, tap, rows[:1], [mark] if mark else [], is_led=True)
    says = h.p[turn.words], h.p(".mm-how")[how]
    return frame(
        grid,
        top=top,
        says=says,
        dock=bar(beside, press, ends=False),
        options=[],
        kind=notes_grid.KIND,
    )


def _taps_to(proof: Proof, mark: Claim) -> int:
    """How many more taps on its square make the mark. Some counts take a menu, and give 0."""
    for taps in 1, 2:
        proof = proof.tapped(mark[:2])
        if mark in proof.marks or proof.sure.show(mark):
            return taps
    return 0


def _how_to_mark(proof: Proof, mark: Claim) -> str:
    place, sign = "peg" if mark.position is None else "square", "✓" if mark.least else "✗"
    if proof.mark_at(mark[:2]):
        return f"One tap gave ✗. Tap it again for {sign}."
    taps = _taps_to(proof, mark)
    if taps == 1 and mark.least and mark.position is not None:
        return "Tap the ringed square. It is the only one open, so one tap gives ✓."
    return (
        f"Tap the ringed {place}{('', ' once', ' twice')[taps]}{f', for {sign}' if taps else ''}."
    )
