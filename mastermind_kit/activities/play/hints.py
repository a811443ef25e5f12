"""The board's help: a step that the rows prove, a guess to try, and the coach's warning."""

import htpy as h

from mastermind_kit.activities.play.tray import is_boxed
from mastermind_kit.coach.argue import argue_against, comparing_moves, exhaust, plain_moves, rows_of
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.notes import blank_notes
from mastermind_kit.coach.steps.step import Step, follow, pruned
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.deduction.rating import rate
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.rules.messages import some
from mastermind_kit.rules.responses import Code
from mastermind_kit.strategies import minimax


def next_steps(left: Candidates) -> list[Step]:
    """A step from the latest row that gives one, after any steps that it rests on."""
    blank, rows = blank_notes(left.rules), rows_of(left)
    moves = exhaust(blank, plain_moves(blank, rows) + comparing_moves(rows), lambda _: False)[1]
    steps = follow(blank, moves)[1]
    if not (from_rows := [i for i, step in enumerate(steps) if step.rows]):
        return []
    place = max(from_rows, key=lambda i: (max(steps[i].rows), -len(steps[i].uses)))
    needed = pruned(blank, moves[:place], lambda notes: not notes.news(steps[place].uses))
    return [*follow(blank, needed)[1], steps[place]]


def step_hint(left: Candidates) -> tuple[tuple[int, ...], h.Node]:
    """The rows to light, and what they prove."""
    if steps := next_steps(left):
        *earlier, step = steps
        how = bool(earlier) and html.folded(
            "How do we know?", html.bullets([s.text for s in earlier])
        )
        return step.rows, (h.p[step.reason, " ", h.b[step.conclusion], "."], how)
    row, markers = len(left.clues), sum(left.clues[-1].response)
    shared = h.b[f"it shares just {some(markers, 'peg')} with the secret"]
    return (row,), h.p[f"Row {row} has {some(markers, 'marker')}, so ", shared, "."]


def best_guess(left: Candidates) -> Code:
    """The last guess has to win, so it must be a candidate however well another would split."""
    return minimax(left, candidates_only=len(left.clues) == left.rules.guesses - 1)


def guess_hint(left: Candidates, guess: str) -> h.Node:
    """A guess, and why it is worth playing."""
    rating, count = rate(left, guess), len(left)
    why = f"At most {rating.worst:,} of the {count:,} will be left."
    if count == 1:
        why = "It is the only one left."
    elif len(left.clues) == left.rules.guesses - 1:
        why = f"It is one of the {count:,} that can still win."
    elif not rating.candidate:
        why = f"It cannot win, but a{why[1:]}"
    return h.p["Try ", html.code(guess)], h.p[why]


def warning(left: Candidates, guess: str) -> h.Node:
    """Why the guess cannot be the secret, and how to have known."""
    why = explain(left, guess)
    steps = why.broken and argue_against(guess, left)
    how = steps and html.folded("How could I have known?", html.bullets([s.text for s in steps]))
    return h.h2["That cannot win"], coach_html.explanation(why, is_boxed(left.rules)), how or None
