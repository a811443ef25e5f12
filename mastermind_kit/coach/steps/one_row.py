"""Deductions from one row of the board (a guess and its markers) and what is already known."""

from collections.abc import Iterable, Sequence

from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, joined, not_at
from mastermind_kit.coach.steps.step import Focus, Row, Step, copies
from mastermind_kit.rules.messages import listed, ordinal, some, spelled

Peg = tuple[str, int]  # a color, and which copy of it
NO_REPEATS = "the secret has no repeats"  # while the row beside it may have some


def known_exact(notes: Notes, row: Row) -> list[int]:
    """The positions where the row is known to be exact."""
    return [i for i, color in enumerate(row.guess) if notes.placed.get(i) == color]


def maybe_exact(notes: Notes, row: Row) -> list[int]:
    """The positions where the row can still be exact."""
    return [i for i, color in enumerate(row.guess) if i in notes.places[color]]


def shared(counts: dict[str, int], row: Row) -> list[Peg]:
    """If the secret had these counts of colors, its pegs that would earn the row a marker."""
    return [(c, n + 1) for c, guessed in row.counts.items() for n in range(min(guessed, counts[c]))]


def missed(counts: dict[str, int], row: Row) -> list[Peg]:
    """If the secret had these counts of colors, its pegs that the guess would have missed."""
    return [(c, n + 1) for c, count in counts.items() for n in range(row.counts.get(c, 0), count)]


def exacts_used_up(notes: Notes, row: Row) -> Step | None:
    """Known pegs explain all the exact markers, so the other pegs are not in those positions."""
    known = known_exact(notes, row)
    if len(known) != row.exact:
        return None
    others = [i for i in maybe_exact(notes, row) if i not in known]
    if not others:
        return None
    uses = tuple(at(row.guess[i], i) for i in known)
    reason = _so(_has(row, row.exact, "exact marker", only=True), "and", notes.cite(uses))
    claims = tuple(not_at(row.guess[i], i) for i in others)
    focus = (Focus(row, known + others, row.exact),)
    return Step("exacts used up", reason, claims, notes, focus, uses=uses)


def exacts_needed(notes: Notes, row: Row) -> Step | None:
    """Just as many pegs can still be exact as there are exact markers, so they all are."""
    able = maybe_exact(notes, row)
    if len(able) != row.exact or not (claims := notes.news(at(row.guess[i], i) for i in able)):
        return None
    uses = why_not_exact(notes, row)
    reason = _so(_has(row, row.exact, "exact marker"), "but", notes.cite(uses))
    focus = (Focus(row, able, row.exact),)
    return Step("exacts needed", reason, tuple(claims), notes, focus, uses=uses)


def none_misplaced(notes: Notes, row: Row) -> Step | None:
    """The row has no misplaced marker, so its colors are not in other positions."""
    if row.markers != row.exact:
        return None
    claims, uses, by_the_rules = list[Claim](), list[Claim](), False
    for color, guessed in row.counts.items():
        elsewhere = [not_at(color, i) for i in sorted(notes.places[color]) if row.guess[i] != color]
        barred = [
            i for i, peg in enumerate(row.guess) if peg == color and i not in notes.places[peg]
        ]
        # A copy elsewhere would go unmarked only if every copy in the guess were exact already.
        if not elsewhere or (guessed <= row.exact and guessed < notes.most[color] and not barred):
            continue
        claims += elsewhere
        if guessed <= row.exact and guessed >= notes.most[color]:
            uses += notes.limits(color)
            by_the_rules |= not notes.rules.repeats
        elif guessed <= row.exact:
            uses.append(not_at(color, barred[0]))
    if not claims:
        return None
    facts = [*notes.cite(uses), *([NO_REPEATS] if by_the_rules else [])]
    if spare := [ordinal(fact.position + 1) for fact in uses if fact.position is not None]:
        facts.append(
            f"so the row's {listed(spare)} {'pegs are' if spare[1:] else 'peg is'} not exact"
        )
    moved = listed(dict.fromkeys(notes.rules.palette.name_of(c.color) for c in claims), "or")
    would = _since(f"if {moved} were in another place, it would earn one", facts)
    reason = f"{_has(row, 0, 'misplaced marker')}. {would}"
    focus = _on(row, [claim.color for claim in claims])
    return Step("none misplaced", reason, tuple(claims), notes, focus, uses=tuple(uses))


def markers_used_up(notes: Notes, row: Row) -> Step | None:
    """Known colors explain all the markers, so the other colors are out, or have no more copies."""
    known = shared(notes.least, row)
    if len(known) != row.markers:
        return None
    spare = [color for color, guessed in row.counts.items() if guessed > notes.least[color]]
    if not (claims := notes.news(at_most(color, notes.least[color]) for color in spare)):
        return None
    uses = being_in(known)
    has, facts = _has(row, row.markers, "marker", only=True), notes.cite(uses)
    if any(claim.most for claim in claims):  # a color is in, but the row has more copies of it
        more = listed((notes.rules.palette.name_of(claim.color) for claim in claims), "or")
        reason = f"{has}, and {joined(facts)}. Any more {more} would earn another. So"
    else:
        reason = _so(has, "and", facts)
    return Step("markers used up", reason, tuple(claims), notes, _on(row, row.guess), uses=uses)


def markers_needed(notes: Notes, row: Row) -> Step | None:
    """Without a color the row could not earn so many markers, so that color is in."""
    able = shared(notes.most, row)
    if not (claims := _needed(notes, able, row.markers)):
        return None
    has, has_spare = _has(row, row.markers, "marker"), len(able) > row.markers
    uses, facts = why_no_marker(notes, row, but_for=claims[0].color if has_spare else "")
    if has_spare:
        claims = claims[:1]
        lacking, others = _without(claims[0], able, notes)
        earners = f"only {_so_many(others, notes)} could earn" if others else "nothing could earn"
        reason = f"{has}. {_since(f'without {lacking}, {earners} a marker', facts)}"
    elif any(fact.most for fact in uses):  # the row has more copies than can count
        reason = f"{has}. {_since(f'only {_so_many(able, notes)} can earn any', facts)}"
    elif facts:
        only = f"Only {some(len(able), 'peg')} can earn {'them' if able[1:] else 'it'}"
        reason = f"{has}, but {joined(facts)}. {only}, so"
    else:
        reason = f"{has}, one for each peg, so"
    focus = _on(row, dict(able))
    return Step("markers needed", reason, tuple(claims), notes, focus, uses=uses)


def the_rest_is_known(notes: Notes, row: Row) -> Step | None:
    """Known colors are all the pegs that the guess missed, so it missed no others."""
    known = missed(notes.least, row)
    if len(known) != len(row.guess) - row.markers:
        return None
    limits = (at_most(c, max(row.counts[c], least)) for c, least in notes.least.items())
    if not (claims := notes.news(limits)):
        return None
    reason = f"Row {row.number} found every peg of the secret, so"
    if known:
        which = f"We know {'those' if known[1:] else 'it'}: {copies(known, notes.rules)}."
        reason = f"{_missing(row)} {which} The row missed nothing else, so"
    focus = _on(row, row.guess)
    return Step("the rest is known", reason, tuple(claims), notes, focus, uses=being_in(known))


def the_rest_is_needed(notes: Notes, row: Row) -> Step | None:
    """The pegs that the guess missed cannot be made up without a color, so that color is in."""
    able, wanted = missed(notes.most, row), len(row.guess) - row.markers
    if not (claims := _needed(notes, able, wanted)):
        return None
    uses = why_not_missed(notes, row)
    missing = "that peg" if wanted == 1 else f"those {spelled(wanted)}"
    rest = f"only {copies(able, notes.rules)} can be {missing}"
    if len(able) > wanted:
        claims = claims[:1]
        uses = tuple(fact for fact in uses if fact.color != claims[0].color)
        lacking, others = _without(claims[0], able, notes)
        left = f"only {copies(others, notes.rules)}" if others else "nothing"
        rest = f"without {lacking}, {left} would be left for {missing}"
    reason, focus = f"{_missing(row)} {_since(rest, notes.cite(uses))}", _on(row, row.guess)
    return Step("the rest is needed", reason, tuple(claims), notes, focus, uses=uses)


def _needed(notes: Notes, able: list[Peg], wanted: int) -> list[Claim]:
    """If `wanted` of these pegs are in the secret, which copies of each color must be."""
    spare = len(able) - wanted
    if spare < 0:
        return []
    surely = {color: n - spare for color, n in able if (color, n - spare) in able}
    return notes.news(at_least(color, n) for color, n in surely.items())


def being_in(pegs: Iterable[Peg]) -> tuple[Claim, ...]:
    """That the secret has these pegs."""
    return tuple(at_least(color, count) for color, count in dict(pegs).items())


def why_not_exact(notes: Notes, row: Row) -> tuple[Claim, ...]:
    """What stops each peg of the row that cannot be exact."""
    pegs = [(color, i) for i, color in enumerate(row.guess) if i not in notes.places[color]]
    return tuple(dict.fromkeys(notes.why_not_at(*peg) for peg in pegs))


def why_no_marker(notes: Notes, row: Row, but_for: str = "") -> tuple[tuple[Claim, ...], list[str]]:
    """What stops each peg of the row that cannot earn a marker: the facts, and their clauses."""
    short = [c for c, guessed in row.counts.items() if guessed > notes.most[c] and c != but_for]
    uses = tuple(notes.limits(short))
    by_the_rules = [NO_REPEATS] if len(uses) < len(short) else []
    return uses, [*notes.cite(uses), *by_the_rules]


def why_not_missed(notes: Notes, row: Row) -> tuple[Claim, ...]:
    """What limits the pegs that the secret can have beyond those in the row."""
    allowed = notes.rules.pegs if notes.rules.repeats else 1
    return tuple(notes.limits(c for c in notes.rules.colors if row.counts[c] < allowed))


def _without(claim: Claim, able: list[Peg], notes: Notes) -> tuple[str, list[Peg]]:
    """The peg that the claim needs, and the pegs that would be left if it were false."""
    others = [(c, n) for c, n in able if c != claim.color or n < claim.least]
    return copies([(claim.color, claim.least)], notes.rules), others


def _so_many(pegs: list[Peg], notes: Notes) -> str:
    return listed(some(n, notes.rules.palette.name_of(color)) for color, n in dict(pegs).items())


def _since(clause: str, facts: Sequence[str]) -> str:
    return clause[0].upper() + clause[1:] + (f", since {joined(facts)}. So" if facts else ", so")


def _missing(row: Row) -> str:
    count = some(len(row.guess) - row.markers, "peg")
    return f"{_has(row, row.markers, 'marker')}, so it missed {count} of the secret."


def _has(row: Row, count: int, marker: str, only: bool = False) -> str:
    return f"Row {row.number} has {'only ' if only and count else ''}{some(count, marker)}"


def _so(about_the_row: str, link: str, facts: Sequence[str]) -> str:
    if not facts:
        return f"{about_the_row}, so"
    return f"{about_the_row}, {link} {joined(facts)}. So"


def _on(row: Row, colors: Iterable[str]) -> tuple[Focus]:
    """A look at all the row's markers, and its pegs of these colors."""
    return (Focus(row, [i for i, color in enumerate(row.guess) if color in colors], row.markers),)
