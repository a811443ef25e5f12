"""The steps that compare two rows that are nearly alike."""

from itertools import product

from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, said
from mastermind_kit.coach.steps.one_row import missed
from mastermind_kit.coach.steps.step import Focus, Row, Step, copies
from mastermind_kit.rules.messages import listed, ordinal, spelled

MAX_CHANGES = 2  # with more, a person cannot see at once that there is only one way


def compare_exacts(notes: Notes, first: Row, second: Row) -> Step | None:
    """The change in exact markers can come about in just one way."""
    places = [i for i, color in enumerate(first.guess) if color != second.guess[i]]
    if len(places) > MAX_CHANGES:
        return None
    lost, gained = ([at(row.guess[i], i) for i in places] for row in (first, second))
    if not (claims := _only_way(notes, lost, gained, second.exact - first.exact)):
        return None
    where = f"{listed(ordinal(i + 1) for i in places)} {'pegs' if places[1:] else 'peg'}"
    change = _change(second.exact - first.exact, "exact marker")
    differs = f"Row {second.number} differs from row {first.number} only in its {where}"
    reason = f"{differs}, and has {change}."
    focus = Focus(first, places, first.exact), Focus(second, places, second.exact)
    return Step("compare exacts", f"{reason} {_so(notes, lost + gained)}", claims, notes, focus)


def compare_markers(notes: Notes, first: Row, second: Row) -> Step | None:
    """The change in markers can come about in just one way."""
    old, new = missed(first.counts, second), missed(second.counts, first)
    if len(old) > MAX_CHANGES:
        return None
    lost, gained = ([at_least(*peg) for peg in pegs] for pegs in (old, new))
    if not (claims := _only_way(notes, lost, gained, second.markers - first.markers)):
        return None
    swap = f"{copies(old, notes.rules)} for {copies(new, notes.rules)}"
    change = _change(second.markers - first.markers, "marker")
    reason = (
        f"Going from row {first.number} to row {second.number} trades {swap}, and gives {change}."
    )
    focus = tuple(
        Focus(row, [i for i, c in enumerate(row.guess) if c in dict(pegs)], row.markers)
        for row, pegs in ((first, old), (second, new))
    )
    return Step("compare markers", f"{reason} {_so(notes, lost + gained)}", claims, notes, focus)


def _only_way(
    notes: Notes, lost: list[Claim], gained: list[Claim], change: int
) -> tuple[Claim, ...]:
    """Each true claim in `lost` costs a marker, and each in `gained` earns one.

    If just one choice of true and false makes the change, this is what is new in it.
    """
    claims, ways = lost + gained, []
    for truths in product((True, False), repeat=len(claims)):
        if sum(truths[len(lost) :]) - sum(truths[: len(lost)]) == change:
            way = [c if true else c.opposite() for c, true in zip(claims, truths, strict=True)]
            if _can_all_hold(notes, way):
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
        return f"the same number of {marker}s"
    plural = "" if abs(change) == 1 else "s"
    return f"{spelled(abs(change))} {'more' if change > 0 else 'fewer'} {marker}{plural}"


def _so(notes: Notes, claims: list[Claim]) -> str:
    """The way into the conclusion, with what the notes already settle about these claims."""
    settled = [c for claim in claims for c in (claim, claim.opposite()) if notes.show(c)]
    settled = [at_most(c.color, 0) if notes.most[c.color] == 0 else c for c in settled]
    if not settled:
        return "That can only happen if"
    return f"Since {said(dict.fromkeys(settled), notes.rules.palette)}, that can only happen if"
