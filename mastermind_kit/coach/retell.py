"""Words for a step that the judge has accepted: the kit's own reasons, where it can find some."""

from collections.abc import Sequence
from dataclasses import replace

from mastermind_kit.coach.argue import Goal, comparing_moves, exhaust, plain_moves
from mastermind_kit.coach.notes import Claim, Notes, at, at_least, blank_notes, not_at, said
from mastermind_kit.coach.steps.step import Focus, Row, Step, follow, pruned, trimmed
from mastermind_kit.coach.steps.suppose import Breach, breach, find_supposition
from mastermind_kit.coach.techniques import rung_of
from mastermind_kit.rules.messages import rows_named

LONGEST_CHAIN = 3
GLANCE = "glance"


def retold(notes: Notes, claims: tuple[Claim, ...], rows: Sequence[Row], hinted: bool) -> Step:
    """The `links` told as one step. Only a hint's may be told as a supposition."""
    if chain := links(notes, claims, rows):
        reason = " ".join([*(step.text for step in chain[:-1]), chain[-1].reason])
        hardest = max((step for step in chain if step.kind != GLANCE), key=rung_of)
        focus = {f.row.number: f for step in (hardest, *chain) for f in step.focus}
        known = tuple(filter(notes.show, dict.fromkeys(f for step in chain for f in step.uses)))
        return Step(hardest.kind, reason, claims, notes, tuple(focus.values()), uses=known)
    found = hinted and find_supposition(notes, claims[0], plain_moves(notes, rows), rows)
    if found and (step := found[1](notes)):
        return step
    return Step("own", f"In every code that fits {_sources(rows)},", claims, notes, _whole(rows))


def single_steps(notes: Notes, claims: tuple[Claim, ...], rows: Sequence[Row]) -> list[Step]:
    """Each step that by itself gives all of these claims, with the plainest first."""
    steps = filter(None, (move(notes) for move in plain_moves(notes, rows) + comparing_moves(rows)))
    enough = [step for step in steps if not notes.after(step.claims).news(claims)]
    return sorted(enough, key=lambda step: (rung_of(step), not set(claims) <= set(step.claims)))


def links(notes: Notes, claims: tuple[Claim, ...], rows: Sequence[Row]) -> list[Step]:
    """A few steps, of which the last concludes just these claims. There may be none."""

    def goal(later: Notes) -> bool:
        return not later.news(claims)

    chain = trimmed(single_steps(notes, claims, rows)[:1], goal) or _chain(notes, rows, goal)
    if chain and set(claims) <= set(chain[-1].claims):
        return [*chain[:-1], replace(chain[-1], claims=claims)]
    last = chain and _glance(notes, [claim for step in chain for claim in step.claims], claims)
    return [*chain, last] if last else []


def _glance(notes: Notes, found: list[Claim], claims: tuple[Claim, ...]) -> Step | None:
    """The step from what was just found to claims that a grid would then show at a glance."""
    blank, pegs = blank_notes(notes.rules), range(notes.rules.pegs)
    facts = [not_at(c, i) for c, places in notes.places.items() for i in pegs if i not in places]
    facts += [at_least(color, count) for color, count in notes.least.items()]
    facts += [at(color, i) for i, color in notes.placed.items()]
    facts = blank.news(
        [*facts, *notes.limits(c for c in notes.most if c not in notes.crowded), *found]
    )
    if blank.after(facts).news(claims):
        return None
    for fact in list(facts):
        fewer = [each for each in facts if each != fact]
        facts = facts if blank.after(fewer).news(claims) else fewer
    also = [fact for fact in facts if fact not in found]
    reason = f"Also, {said(also, notes.rules.palette)}. So" if also else "So"
    return Step(GLANCE, reason, claims, notes.after(found), uses=tuple(facts))


def retold_supposition(steps: Sequence[Step], after: Notes, rows: Sequence[Row]) -> Step:
    """`steps` begin with what was supposed. No code fits the notes `after` them and these rows."""
    (supposed,), before = steps[0].claims, steps[0].notes
    more = _chain(after, rows, lambda later: bool(breach(later, rows)))
    end = after.after(claim for step in more for claim in step.claims)
    found = breach(end, rows) or Breach(f"no code fits {_sources(rows)}", (), _whole(rows))
    reason = f"Suppose {said([supposed], before.rules.palette)}."
    inside = found.focus, (*steps[1:], *more), found.words, found.uses
    return Step("suppose", reason, (supposed.opposite(),), before, *inside)


def breaks_soon(notes: Notes, rows: Sequence[Row]) -> bool:
    """Whether these notes break one of the rows, at once or after a few steps."""
    return bool(breach(notes, rows) or _chain(notes, rows, lambda later: bool(breach(later, rows))))


def _chain(notes: Notes, rows: Sequence[Row], goal: Goal) -> list[Step]:
    """A few steps from these rows that reach the goal, or none."""
    end, moves = exhaust(notes, plain_moves(notes, rows) + comparing_moves(rows), goal)
    steps = follow(notes, pruned(notes, moves, goal))[1] if goal(end) else []
    return trimmed(steps, goal) if len(steps) <= LONGEST_CHAIN else []


def _sources(rows: Sequence[Row]) -> str:
    return f"{rows_named([row.number for row in rows])} and the notes" if rows else "the notes"


def _whole(rows: Sequence[Row]) -> tuple[Focus, ...]:
    return tuple(Focus(row, range(len(row.guess)), row.markers) for row in rows)
