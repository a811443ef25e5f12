"""Proof by contradiction: suppose something, and follow it until a clue or a rule is broken."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mastermind_kit.coach.notes import Claim, Notes, at, at_least, joined, not_at, said
from mastermind_kit.coach.steps.notes_alone import known_colors, pegs_of
from mastermind_kit.coach.steps.one_row import (
    NO_REPEATS,
    being_in,
    known_exact,
    maybe_exact,
    missed,
    shared,
    why_no_marker,
    why_not_exact,
    why_not_missed,
)
from mastermind_kit.coach.steps.step import Focus, Row, Step, Tactic, copies, follow, pruned
from mastermind_kit.rules.messages import ordinal, some, spelled

MAX_INNER_STEPS = 4


class Breach(NamedTuple):
    """What is wrong, the facts in the notes that make it so, and where to see it."""

    words: str
    uses: tuple[Claim, ...]
    focus: tuple[Focus, ...] = ()


def suppose(
    notes: Notes, claim: Claim, inner: Sequence[Tactic], rows: Sequence[Row]
) -> Step | None:
    """If the claim were false, the inner moves would break something. So it is true."""
    if notes.show(claim):
        return None
    imagined, steps = follow(notes.after([claim.opposite()]), inner)
    if not (found := breach(imagined, rows)):
        return None
    reason = f"Suppose {said([claim.opposite()], notes.rules.palette)}."
    return Step(
        "suppose", reason, (claim,), notes, found.focus, tuple(steps), found.words, found.uses
    )


def find_supposition(
    notes: Notes, claim: Claim, moves: Sequence[Tactic], rows: Sequence[Row]
) -> tuple[int, Tactic] | None:
    """A supposition that proves the claim with these moves, after its number of inner steps."""
    start = imagined = notes.after([claim.opposite()])
    made: list[Tactic] = []
    # Each round makes every move that applied at its start, so short chains are found first.
    for _ in range(MAX_INNER_STEPS):
        if breach(imagined, rows):
            break
        found = [(move, step) for move in moves if (step := move(imagined))]
        if not found:
            return None
        made += [move for move, _ in found]
        imagined = imagined.after(claim for _, step in found for claim in step.claims)
    inner = pruned(start, made, partial(breach, rows=rows)) if breach(imagined, rows) else made
    move = partial(suppose, claim=claim, inner=inner, rows=rows)
    return (len(inner), move) if len(inner) <= MAX_INNER_STEPS and move(notes) else None


def breach(notes: Notes, rows: Sequence[Row]) -> Breach | None:
    """The plainest way in which these notes break a rule or a row, if they do."""
    if found := _broken_rule(notes):
        return found
    for check in _too_many_exact, _too_many_markers, _too_few_exact, _too_few_markers, _broken_rest:
        for row in rows:
            if found := check(notes, row):
                return found
    return None


def _broken_rule(notes: Notes) -> Breach | None:
    palette, pegs, colors = notes.rules.palette, notes.rules.pegs, notes.rules.colors
    for color, least in notes.least.items():
        if least > notes.most[color]:
            limit = notes.limits(color)
            yet = joined(notes.cite(limit)) if limit else NO_REPEATS
            is_in = at_least(color, least)
            return Breach(f"{said([is_in], palette)}, while {yet}", (is_in, *limit))
    for position in range(pegs):
        if not notes.colors_at(position):
            uses = tuple(not_at(color, position) for color in colors)
            return Breach(f"nothing can be {ordinal(position + 1)}", uses)
    if sum(notes.least.values()) > pegs:
        words = f"{pegs_of(notes.least, notes)} must fit in {some(pegs, 'place')}"
        return Breach(words, known_colors(notes))
    if sum(notes.most.values()) < pegs:
        left = f"only {pegs_of(notes.most, notes)}" if any(notes.most.values()) else "nothing"
        return Breach(f"{left} can fill {some(pegs, 'place')}", tuple(notes.limits(colors)))
    return None


def _too_many_exact(notes: Notes, row: Row) -> Breach | None:
    if len(known := known_exact(notes, row)) <= row.exact:
        return None
    uses = tuple(at(row.guess[i], i) for i in known)
    words = _would(row, notes.cite(uses), some(len(known), "exact marker"), row.exact)
    return Breach(words, uses, (Focus(row, known, row.exact),))


def _too_few_exact(notes: Notes, row: Row) -> Breach | None:
    if len(able := maybe_exact(notes, row)) >= row.exact:
        return None
    uses = why_not_exact(notes, row)
    words = _would(row, notes.cite(uses), _at_most(len(able), "exact marker"), row.exact)
    stopped = [i for i in range(len(row.guess)) if i not in able]
    return Breach(words, uses, (Focus(row, stopped, row.exact),))


def _too_many_markers(notes: Notes, row: Row) -> Breach | None:
    if len(known := shared(notes.least, row)) <= row.markers:
        return None
    uses, lit = being_in(known), [i for i, color in enumerate(row.guess) if notes.least[color]]
    words = _would(row, notes.cite(uses), some(len(known), "marker"), row.markers)
    return Breach(words, uses, (Focus(row, lit, row.markers),))


def _too_few_markers(notes: Notes, row: Row) -> Breach | None:
    if len(able := shared(notes.most, row)) >= row.markers:
        return None
    uses, facts = why_no_marker(notes, row)
    words = _would(row, facts, _at_most(len(able), "marker"), row.markers)
    stopped = [i for i, color in enumerate(row.guess) if row.counts[color] > notes.most[color]]
    return Breach(words, uses, (Focus(row, stopped, row.markers),))


def _broken_rest(notes: Notes, row: Row) -> Breach | None:
    pegs, focus = len(row.guess), (Focus(row, range(len(row.guess)), row.markers),)
    if len(known := missed(notes.least, row)) > pegs - row.markers:
        facts = [f"the secret has {copies(known, notes.rules)}, which row {row.number} lacks"]
        words = _would(row, facts, _at_most(max(0, pegs - len(known)), "marker"), row.markers)
        return Breach(words, being_in(known), focus)
    if len(able := missed(notes.most, row)) < pegs - row.markers:
        uses = why_not_missed(notes, row)
        outside = f"just {copies(able, notes.rules)}" if able else "nothing"
        beyond = f"the secret can have {outside} that row {row.number} lacks"
        facts = [f"{joined(notes.cite(uses))}. Then {beyond}" if uses else beyond]
        earned = f"at least {some(pegs - len(able), 'marker')}"
        return Breach(_would(row, facts, earned, row.markers), uses, focus)
    return None


def _would(row: Row, facts: Sequence[str], markers: str, real: int) -> str:
    wrong = f"row {row.number} would have {markers}, not {spelled(real) if real else 'none'}"
    return f"{joined(facts)}, so {wrong}" if facts else wrong


def _at_most(count: int, noun: str) -> str:
    return f"at most {some(count, noun)}" if count else f"no {noun}"
