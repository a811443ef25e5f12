"""Words for a step that the judge has accepted: the kit's own reasons, where it can find some."""

from collections.abc import Sequence
from dataclasses import replace

from mastermind_kit.coach.argue import Goal, comparing_moves, exhaust, plain_moves
from mastermind_kit.coach.notes import Claim, Notes, said
from mastermind_kit.coach.steps.step import Focus, Row, Step, follow, pruned, trimmed
from mastermind_kit.coach.steps.suppose import Breach, breach, find_supposition
from mastermind_kit.coach.techniques import rung_of
from mastermind_kit.rules.messages import rows_named

LONGEST_CHAIN = 3


def retold(notes: Notes, claims: tuple[Claim, ...], rows: Sequence[Row], hinted: bool) -> Step:
    """One step, or a short chain told as one. Only a hint's may be told as a supposition."""
    for move in plain_moves(notes, rows) + comparing_moves(rows):
        if (step := move(notes)) and not notes.after(step.claims).news(claims):
            return replace(step, claims=claims)
    if chain := _chain(notes, rows, lambda later: not later.news(claims)):
        *earlier, last = chain
        if not last.notes.after(claims).news(last.claims):
            last = replace(last, claims=claims)
        reason = " ".join([*(step.text for step in earlier), last.reason])
        if last.claims != claims:
            reason += f" {last.conclusion}. So"
        hardest, uses = max(chain, key=rung_of), (f for step in chain for f in step.uses)
        focus = {f.row.number: f for step in (hardest, *chain) for f in step.focus}
        known = tuple(filter(notes.show, dict.fromkeys(uses)))
        return Step(hardest.kind, reason, claims, notes, tuple(focus.values()), uses=known)
    found = hinted and find_supposition(notes, claims[0], plain_moves(notes, rows), rows)
    if found and (step := found[1](notes)):
        return step
    return Step("own", f"In every code that fits {_sources(rows)},", claims, notes, _whole(rows))


def retold_supposition(steps: Sequence[Step], after: Notes, rows: Sequence[Row]) -> Step:
    """`steps` begin with what was supposed. No code fits the notes `after` them and these rows."""
    (supposed,), before = steps[0].claims, steps[0].notes
    more = _chain(after, rows, lambda later: bool(breach(later, rows)))
    end = after.after(claim for step in more for claim in step.claims)
    found = breach(end, rows) or Breach(f"no code fits {_sources(rows)}", (), _whole(rows))
    reason = f"Suppose {said([supposed], before.rules.palette)}."
    inside = found.focus, (*steps[1:], *more), found.words, found.uses
    return Step("suppose", reason, (supposed.opposite(),), before, *inside)


def _chain(notes: Notes, rows: Sequence[Row], goal: Goal) -> list[Step]:
    """A few steps from these rows that reach the goal, or none."""
    end, moves = exhaust(notes, plain_moves(notes, rows) + comparing_moves(rows), goal)
    steps = follow(notes, pruned(notes, moves, goal))[1] if goal(end) else []
    return trimmed(steps, goal) if len(steps) <= LONGEST_CHAIN else []


def _sources(rows: Sequence[Row]) -> str:
    return f"{rows_named([row.number for row in rows])} and the notes" if rows else "the notes"


def _whole(rows: Sequence[Row]) -> tuple[Focus, ...]:
    return tuple(Focus(row, range(len(row.guess)), row.markers) for row in rows)
