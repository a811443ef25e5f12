"""Deductions from two guesses that are nearly alike, and the change in their markers."""

from collections.abc import Sequence
from itertools import product

from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, blank_notes, joined
from mastermind_kit.coach.steps.one_row import Peg, missed
from mastermind_kit.coach.steps.step import Focus, Row, Step, copies
from mastermind_kit.rules.messages import listed, ordinal, spelled

MAX_CHANGES = 2  # with more, a person cannot see at once that there is only one way


def compare_exacts(notes: Notes, first: Row, second: Row) -> Step | None:
    """The change in exact markers can come about in just one way."""
    places = [i for i, color in enumerate(first.guess) if color != second.guess[i]]
    if len(places) > MAX_CHANGES:
        return None
    lost, gained = ([at(row.guess[i], i) for i in places] for row in (first, second))
    uses = _settled(notes, lost + gained)
    if not (claims := _only_way(notes, uses, lost, gained, second.exact - first.exact)):
        return None
    where = f"{listed(ordinal(i + 1) for i in places)} {'pegs' if places[1:] else 'peg'}"
    change = _change(second.exact - first.exact, "exact marker")
    differs = f"Rows {first.number} and {second.number} differ only in the {where}."
    reason = f"{differs} Row {second.number} has {change}{_so(notes, uses)}"
    focus = Focus(first, places, first.exact), Focus(second, places, second.exact)
    return Step("compare exacts", reason, claims, notes, focus, uses=uses)


def compare_markers(notes: Notes, first: Row, second: Row) -> Step | None:
    """The change in markers can come about in just one way."""
    old, new = missed(first.counts, second), missed(second.counts, first)
    if len(old) > MAX_CHANGES:
        return None
    lost, gained = ([at_least(*peg) for peg in pegs] for pegs in (old, new))
    uses = _settled(notes, lost + gained)
    if not (claims := _only_way(notes, uses, lost, gained, second.markers - first.markers)):
        return None
    swap = f"drops {copies(old, notes.rules)}, and adds {copies(new, notes.rules)}"
    change = _change(gain := second.markers - first.markers, "marker")
    if abs(gain) == MAX_CHANGES:
        earns, idle = ("added", "dropped") if gain > 0 else ("dropped", "added")
        change += f": both {earns} pegs must earn one, and neither {idle} peg"
    differs = f"Compared with row {first.number}, row {second.number} {swap}"
    reason = f"{differs}. It has {change}, so"
    if uses:
        known = f"As {joined(notes.cite(uses))}, {_earning(notes, old + new)}"
        reason = f"{differs}. {known}. Row {second.number} has {change}, so"
    focus = tuple(
        Focus(row, [i for i, c in enumerate(row.guess) if c in dict(pegs)], row.markers)
        for row, pegs in ((first, old), (second, new))
    )
    return Step("compare markers", reason, claims, notes, focus, uses=uses)


def _earning(notes: Notes, pegs: list[Peg]) -> str:
    """Which of these pegs are known to earn a marker, and which to earn none."""
    earn = [peg for peg in pegs if notes.show(at_least(*peg))]
    idle = [peg for peg in pegs if notes.show(at_least(*peg).opposite())]
    return " while ".join(
        f"{copies(group, notes.rules)} {'each earn' if group[1:] else 'earns'} {what}"
        for group, what in ((earn, "one"), (idle, "none"))
        if group
    )


def _only_way(
    notes: Notes, uses: Sequence[Claim], lost: list[Claim], gained: list[Claim], change: int
) -> tuple[Claim, ...]:
    """Each true claim in `lost` costs a marker, and each in `gained` earns one.

    If just one choice of true and false makes the change, this is what is new in it.
    """
    claims, ways, known = lost + gained, [], blank_notes(notes.rules).after(uses)
    for truths in product((True, False), repeat=len(claims)):
        if sum(truths[len(lost) :]) - sum(truths[: len(lost)]) == change:
            way = [c if true else c.opposite() for c, true in zip(claims, truths, strict=True)]
            if _can_all_hold(known, way):
                ways.append(way)
    if len(ways) != 1:
        return ()
    way = notes.news(ways[0])
    return tuple(c for c in way if not notes.after(x for x in way if x != c).show(c))


def _can_all_hold(notes: Notes, claims: list[Claim]) -> bool:
    for claim in claims:
        if notes.show(claim.opposite()):
            return False
        notes = notes.after([claim])
    return True


def _change(change: int, marker: str) -> str:
    if change == 0:
        return f"just as many {marker}s"
    plural = "" if abs(change) == 1 else "s"
    return f"{spelled(abs(change))} {'more' if change > 0 else 'fewer'} {marker}{plural}"


def _settled(notes: Notes, claims: list[Claim]) -> tuple[Claim, ...]:
    """What the notes already say about these claims, and the rules alone do not."""
    settled = [c for claim in claims for c in (claim, claim.opposite()) if notes.show(c)]
    news = blank_notes(notes.rules).news(settled)
    return tuple(dict.fromkeys(_as_written(notes, claim) for claim in news))


def _as_written(notes: Notes, fact: Claim) -> Claim:
    """A limit on a color as tight as the notes have it, since that is what a reader sees there."""
    is_limit = fact.position is None and not fact.least
    most = notes.most[fact.color]
    return at_most(fact.color, most) if is_limit or not most else fact


def _so(notes: Notes, uses: Sequence[Claim]) -> str:
    return f", and {joined(notes.cite(uses))}. So" if uses else ", so"
