"""The step that supposes something, and follows it until a row or a rule is broken."""

from collections.abc import Sequence
from functools import partial

from mastermind_kit.coach.notes import Claim, Notes, said
from mastermind_kit.coach.steps.notes_alone import pegs_of
from mastermind_kit.coach.steps.one_row import known_exact, maybe_exact, missed, shared
from mastermind_kit.coach.steps.step import Focus, Move, Row, Step, copies, follow, pruned
from mastermind_kit.rules.messages import ordinal, some, spelled, times

MAX_INNER_STEPS = 4
Breach = tuple[str, tuple[Focus, ...]]  # what is wrong, and where to see it


def suppose(notes: Notes, claim: Claim, inner: Sequence[Move], rows: Sequence[Row]) -> Step | None:
    """If the claim were false, the inner moves would break something. So it is true."""
    if notes.show(claim):
        return None
    imagined, steps = follow(notes.after([claim.opposite()]), inner)
    if not (found := breach(imagined, rows)):
        return None
    reason = f"Suppose that {said([claim.opposite()], notes.rules.palette)}."
    return Step("suppose", reason, (claim,), notes, found[1], tuple(steps), found[0])


def find_supposition(
    notes: Notes, claim: Claim, moves: Sequence[Move], rows: Sequence[Row]
) -> tuple[int, Move] | None:
    """A supposition that proves the claim with these moves, after its number of inner steps."""
    start = imagined = notes.after([claim.opposite()])
    made: list[Move] = []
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
    if words := _broken_rule(notes):
        return words, ()
    for check in _too_many_exact, _too_many_markers, _too_few_exact, _too_few_markers, _broken_rest:
        for row in rows:
            if found := check(notes, row):
                return found
    return None


def _broken_rule(notes: Notes) -> str:
    palette, pegs = notes.rules.palette, notes.rules.pegs
    for color, least in notes.least.items():
        if least > notes.most[color]:
            name = palette.name_of(color)
            if least > 1 and not notes.rules.repeats:
                return f"{name} would appear {times(least)}, when the secret has no repeats"
            if notes.most[color] == 0:
                return f"{name} would be in the secret, with no place to go"
            most = times(notes.most[color])
            return f"{name} would appear {times(least)}, when it can appear only {most}"
    for position in range(pegs):
        if not any(position in places for places in notes.places.values()):
            return f"no color would be left for the {ordinal(position + 1)} place"
    if sum(notes.least.values()) > pegs:
        return f"{pegs_of(notes.least, notes)} would have to fit in {some(pegs, 'place')}"
    if sum(notes.most.values()) < pegs:
        return f"too few colors would be left to fill {some(pegs, 'place')}"
    return ""


def _too_many_exact(notes: Notes, row: Row) -> Breach | None:
    if len(known := known_exact(notes, row)) > row.exact:
        words = f"row {row.number} would have {some(len(known), 'exact marker')}, {_yet(row.exact)}"
        return words, (Focus(row, known, row.exact),)
    return None


def _too_few_exact(notes: Notes, row: Row) -> Breach | None:
    if len(able := maybe_exact(notes, row)) < row.exact:
        words = f"row {row.number} could have {_only(len(able), 'exact marker')}, {_yet(row.exact)}"
        return words, (Focus(row, range(len(row.guess)), row.exact),)
    return None


def _too_many_markers(notes: Notes, row: Row) -> Breach | None:
    if len(known := shared(notes.least, row)) > row.markers:
        earned = f"{some(len(known), 'marker')} for {copies(known, notes.rules)}"
        words = f"row {row.number} would earn {earned}, {_yet(row.markers)}"
        lit = [i for i, color in enumerate(row.guess) if notes.least[color]]
        return words, (Focus(row, lit, row.markers),)
    return None


def _too_few_markers(notes: Notes, row: Row) -> Breach | None:
    if len(able := shared(notes.most, row)) < row.markers:
        words = f"row {row.number} could earn {_only(len(able), 'marker')}, {_yet(row.markers)}"
        return words, (Focus(row, range(len(row.guess)), row.markers),)
    return None


def _broken_rest(notes: Notes, row: Row) -> Breach | None:
    pegs, focus = len(row.guess), (Focus(row, range(len(row.guess)), row.markers),)
    if len(known := missed(notes.least, row)) > pegs - row.markers:
        lacks = f"row {row.number} would have missed {copies(known, notes.rules)}"
        earn = f"could earn {_only(pegs - len(known), 'marker')}"
        return f"{lacks}, so it {earn}, {_yet(row.markers)}", focus
    if len(able := missed(notes.most, row)) < pegs - row.markers:
        earn = f"would earn row {row.number} at least {some(pegs - len(able), 'marker')}"
        return f"the colors that are left {earn}, {_yet(row.markers)}", focus
    return None


def _only(count: int, noun: str) -> str:
    return f"only {some(count, noun)}" if count else f"no {noun}"


def _yet(count: int) -> str:
    return f"when it really has {spelled(count) if count else 'none'}"
