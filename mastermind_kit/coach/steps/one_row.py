"""The steps that read one row."""

from collections.abc import Iterable, Sized

from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, joined, not_at, said
from mastermind_kit.coach.steps.step import Focus, Row, Step, copies
from mastermind_kit.rules.messages import listed, some, spelled, times

Peg = tuple[str, int]  # a color, and which copy of it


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
    reason = f"{_has_exact(row)}, so"
    if known:
        pegs = said((at(row.guess[i], i) for i in known), notes.rules.palette)
        reason = f"{_has_exact(row)}, and we already know why: {pegs}. So"
    claims = tuple(not_at(row.guess[i], i) for i in others)
    return Step("exacts used up", reason, claims, notes, (Focus(row, known + others, row.exact),))


def exacts_needed(notes: Notes, row: Row) -> Step | None:
    """Just as many pegs can still be exact as there are exact markers, so they all are."""
    able = maybe_exact(notes, row)
    claims = tuple(at(row.guess[i], i) for i in able)
    if len(able) != row.exact or not notes.news(claims):
        return None
    reason = f"{_has_exact(row)}, so"
    if len(able) < len(row.guess):
        reason = f"{_has_exact(row)}, but {_why_not_exact(notes, row)}."
        reason += f" So {_the_others(able)} must be exact:"
    return Step("exacts needed", reason, claims, notes, (Focus(row, able, row.exact),))


def none_misplaced(notes: Notes, row: Row) -> Step | None:
    """The row has no misplaced marker, so its colors are not in other positions."""
    if row.markers != row.exact:
        return None
    able = [row.guess[i] for i in maybe_exact(notes, row)]
    # A copy elsewhere would go unmarked only if every copy in the guess were exact already.
    colors = [
        c for c, n in row.counts.items() if n > min(row.exact, able.count(c), notes.most[c] - 1)
    ]
    claims = [not_at(c, i) for c in colors for i in sorted(notes.places[c]) if row.guess[i] != c]
    if not claims:
        return None
    colors = list(dict.fromkeys(claim.color for claim in claims))
    names = listed(map(notes.rules.palette.name_of, colors), "or")
    would = f"it would have one if {names} belonged in another place"
    reason = f"Row {row.number} has no misplaced marker, but {would}. So"
    return Step("none misplaced", reason, tuple(claims), notes, _on(row, colors))


def markers_used_up(notes: Notes, row: Row) -> Step | None:
    """Known colors explain all the markers, so the other colors are out, or have no more copies."""
    known = shared(notes.least, row)
    if len(known) != row.markers:
        return None
    spare = [color for color, guessed in row.counts.items() if guessed > notes.least[color]]
    if not (claims := notes.news(at_most(color, notes.least[color]) for color in spare)):
        return None
    reason = f"{_has_markers(row)}, so"
    if known:
        earned = f"we know what earned {_them(known)}: {copies(known, notes.rules)}"
        reason = f"{_has_markers(row)}, and {earned}. So"
    return Step("markers used up", reason, tuple(claims), notes, _on(row, row.guess))


def markers_needed(notes: Notes, row: Row) -> Step | None:
    """Without a color the row could not earn so many markers, so that color is in."""
    able = shared(notes.most, row)
    claims = _needed(notes, able, row.markers)
    if not claims:
        return None
    if row.markers == len(row.guess):
        reason = f"Every peg in row {row.number} earned a marker, so"
    elif len(able) == row.markers:
        reason = f"{_has_markers(row)}, but {_why_no_marker(notes, row)}."
        reason += " That leaves just enough pegs, so"
        claims = [at_least(color, count) for color, count in dict(able).items()]
    else:
        claims = claims[:1]
        name = notes.rules.palette.name_of(claims[0].color)
        others = sum(color != claims[0].color for color, _ in able)
        without = f"its pegs other than {name} can earn {_no_more_than(others)}"
        if not others:
            without = f"only {name} can earn any"
        reason = f"{_has_markers(row)}, but {without}. So"
    return Step("markers needed", reason, tuple(claims), notes, _on(row, [c.color for c in claims]))


def the_rest_is_known(notes: Notes, row: Row) -> Step | None:
    """Known colors are all the pegs that the guess missed, so it missed no others."""
    known = missed(notes.least, row)
    if len(known) != len(row.guess) - row.markers:
        return None
    limits = (at_most(c, max(row.counts[c], least)) for c, least in notes.least.items())
    if not (claims := notes.news(limits)):
        return None
    reason = f"Every peg in row {row.number} earned a marker, so the secret holds nothing else:"
    if known:
        that = "That peg is" if len(known) == 1 else "Those pegs are"
        reason = f"{_has_missed(row)}. {that} {copies(known, notes.rules)}, so"
    return Step("the rest is known", reason, tuple(claims), notes, _on(row, row.guess))


def the_rest_is_needed(notes: Notes, row: Row) -> Step | None:
    """The pegs that the guess missed cannot be made up without a color, so that color is in."""
    able, wanted = missed(notes.most, row), len(row.guess) - row.markers
    claims = _needed(notes, able, wanted)
    if not claims:
        return None
    if len(able) == wanted:
        left = f"Only {copies(able, notes.rules)} {'is' if wanted == 1 else 'are'} left outside it"
        reason = f"{_has_missed(row)}. {left}, so"
    else:
        claims = claims[:1]
        name = notes.rules.palette.name_of(claims[0].color)
        others = sum(color != claims[0].color for color, _ in able)
        reason = (
            f"{_has_missed(row)}. Colors other than {name} can supply {_no_more_than(others)}, so"
        )
    return Step("the rest is needed", reason, tuple(claims), notes, _on(row, row.guess))


def _needed(notes: Notes, able: list[Peg], wanted: int) -> list[Claim]:
    """If `wanted` of these pegs are in the secret, which copies of each color must be."""
    spare = len(able) - wanted
    if spare < 0:
        return []
    surely = {color: n - spare for color, n in able if (color, n - spare) in able}
    return notes.news(at_least(color, n) for color, n in surely.items())


def _why_not_exact(notes: Notes, row: Row) -> str:
    """What stops each peg of the row that cannot be exact."""
    reasons = []
    for i, color in enumerate(row.guess):
        if notes.most[color] == 0 and color not in notes.crowded:
            reasons.append(at_most(color, 0))
        elif i not in notes.places[color]:
            reasons.append(not_at(color, i))
    return said(dict.fromkeys(reasons), notes.rules.palette)


def _why_no_marker(notes: Notes, row: Row) -> str:
    """What stops each peg of the row that cannot earn a marker."""
    groups = dict[tuple[int, bool], list[str]]()
    for color, guessed in row.counts.items():
        if guessed > notes.most[color]:
            why = notes.most[color], color in notes.crowded
            groups.setdefault(why, []).append(notes.rules.palette.name_of(color))
    reasons = []
    for (most, crowded), names in sorted(groups.items()):
        has, are, each = ("have", "are", "each ") if names[1:] else ("has", "is", "")
        if crowded:
            places = f"only {some(most, 'place')}" if most else "no place"
            reasons.append(f"{listed(names)} {has} {places} left to go")
        elif most:
            reasons.append(f"{listed(names)} can {each}appear only {times(most)}")
        else:
            reasons.append(f"{listed(names)} {are} not in the secret")
    return joined(reasons)


def _has_missed(row: Row) -> str:
    """How many pegs of the secret the row's markers leave unpaired."""
    count = spelled(len(row.guess) - row.markers)
    return f"{_has_markers(row)}, so its guess missed {count} of the secret's pegs"


def _has_exact(row: Row) -> str:
    return f"Row {row.number} has {some(row.exact, 'exact marker')}"


def _has_markers(row: Row) -> str:
    return f"Row {row.number} has {some(row.markers, 'marker')}"


def _the_others(pegs: Sized) -> str:
    return "its other peg" if len(pegs) == 1 else f"its other {spelled(len(pegs))} pegs"


def _them(markers: Sized) -> str:
    return "it" if len(markers) == 1 else "them"


def _no_more_than(count: int) -> str:
    return f"at most {spelled(count)}" if count else "none"


def _on(row: Row, colors: Iterable[str]) -> tuple[Focus]:
    """A look at all the row's markers, and its pegs of these colors."""
    return (Focus(row, [i for i, color in enumerate(row.guess) if color in colors], row.markers),)
