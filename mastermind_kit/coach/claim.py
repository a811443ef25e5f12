"""One thing that can be said about the secret, and how to say several in a sentence."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mastermind_kit.rules.palette import Palette
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.words import listed, ordinal, times


class Claim(NamedTuple):
    """`color` appears from `least` to `most` times: at one position, or (None) in the secret."""

    color: str
    position: int | None
    least: int
    most: int

    def holds(self, code: str) -> bool:
        """Whether the claim is true of this code."""
        pegs = code if self.position is None else code[self.position]
        return self.least <= pegs.count(self.color) <= self.most


def at(color: str, position: int) -> Claim:
    """The color is in this position, counted from 0."""
    return Claim(color, position, 1, 1)


def not_at(color: str, position: int) -> Claim:
    """The color is not in this position."""
    return Claim(color, position, 0, 0)


def at_least(color: str, count: int) -> Claim:
    """The secret holds the color this many times, or more."""
    return Claim(color, None, count, MAX_PEGS)


def at_most(color: str, count: int) -> Claim:
    """The secret holds the color this many times, or fewer."""
    return Claim(color, None, 0, count)


def opposite(claim: Claim) -> Claim:
    """What is true just when a claim of one of the four kinds above is false."""
    color, position, least, most = claim
    if position is not None:
        return not_at(color, position) if least else at(color, position)
    return at_most(color, least - 1) if least else at_least(color, most + 1)


def said(claims: Iterable[Claim], palette: Palette) -> str:
    """Claims as the clauses of a sentence, with like ones said together.

    >>> said([at_most("R", 0), at_most("B", 0), not_at("G", 1), not_at("G", 3)], Palette("RBG"))
    'red and blue are not in the secret, and green is not second or fourth'
    """
    places, counts = dict[tuple[str, bool], list[str]](), dict[tuple[int, int], list[str]]()
    for color, position, least, most in claims:
        if position is None:
            counts.setdefault((least, most), []).append(palette.name_of(color))
        else:
            places.setdefault((palette.name_of(color), least > 0), []).append(ordinal(position + 1))
    limits = {most: names for (least, most), names in counts.items() if least == 0 < most}
    clauses = [_count_clause(names, *n) for n, names in counts.items() if n[0] or not n[1]]
    for i, (most, names) in enumerate(sorted(limits.items())):
        clauses.append(f"{'no' if i else 'there is no'} {ordinal(most + 1)} {listed(names, 'or')}")
    alike = dict[str, list[str]]()
    for (name, there), where in places.items():
        alike.setdefault(listed(where) if there else f"not {listed(where, 'or')}", []).append(name)
    for where_said, names in alike.items():
        clauses.append(f"{listed(names)} {'are' if names[1:] else 'is'} {where_said}")
    return joined(clauses)


def joined(clauses: Sequence[str]) -> str:
    """Clauses in a row. A comma before the last keeps it apart from a list inside another."""
    *most, last = clauses
    return f"{', '.join(most)}, and {last}" if most else last


def _count_clause(names: list[str], least: int, most: int) -> str:
    are, appear = ("is", "appears") if len(names) == 1 else ("are", "each appear")
    if most == 0:
        return f"{listed(names)} {are} not in the secret"
    if least == most:
        return f"{listed(names)} {appear} exactly {times(least)}"
    if most < MAX_PEGS:
        return f"{listed(names)} {appear} {least} to {most} times"
    if least == 1:
        return f"{listed(names)} {are} in the secret"
    return f"{listed(names)} {appear} at least {times(least)}"
