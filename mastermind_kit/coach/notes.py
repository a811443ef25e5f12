"""Claims such as "red is not first", their wording, and the notes that a solver keeps of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mastermind_kit.rules.messages import listed, ordinal, some, times
from mastermind_kit.rules.palette import Palette
from mastermind_kit.rules.presets import MAX_PEGS, Rules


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

    def opposite(self) -> "Claim":
        """What is true just when a claim of one of the four kinds below is false."""
        color, position, least, most = self
        if position is not None:
            return not_at(color, position) if least else at(color, position)
        return at_most(color, least - 1) if least else at_least(color, most + 1)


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


def said(claims: Iterable[Claim], palette: Palette) -> str:
    """Claims as the clauses of a sentence, with like ones said together.

    >>> said([at_most("R", 0), at_most("B", 0), not_at("G", 1), not_at("G", 3)], Palette("RBG"))
    'red and blue are out, and green is not second or fourth'
    """
    return joined(clauses_for(claims, palette))


def clauses_for(claims: Iterable[Claim], palette: Palette) -> list[str]:
    """The clauses of `said`."""
    counts: dict[tuple[int, int], list[str]] = {}  # the colors that appear from least to most times
    places: dict[tuple[str, bool], list[str]] = {}  # where each color is, and where it is not
    for color, position, least, most in claims:
        name = palette.name_of(color)
        if position is not None:
            places.setdefault((name, least > 0), []).append(ordinal(position + 1))
        else:
            counts.setdefault((least, most), []).append(name)
    clauses = [_count_clause(names, least, most) for (least, most), names in counts.items()]
    return clauses + _place_clauses(places)


def badge(claim: Claim) -> str:
    """How often a color appears, as short as it is written in a grid.

    >>> badge(at_most("R", 0)), badge(at_most("R", 1)), badge(at_least("R", 2))
    ('out', '0–1', '2+')
    """
    _, _, least, most = claim
    if most == MAX_PEGS:
        return "in" if least == 1 else f"{least}+"
    if least == most:
        return f"={least}" if least else "out"
    return f"{least}–{most}"


def joined(clauses: Sequence[str]) -> str:
    """Clauses in a row, kept apart from any list inside one of them.

    >>> joined(["red, blue and green are out", "white is in"])
    'red, blue and green are out; and white is in'
    """
    *most, last = clauses
    comma = "; " if any("," in clause for clause in clauses) else ", "
    return f"{comma.join(most)}{comma}and {last}" if most else last


def _place_clauses(places: dict[tuple[str, bool], list[str]]) -> list[str]:
    alike: dict[str, list[str]] = {}
    for (name, is_there), ordinals in places.items():
        where = listed(ordinals) if is_there else f"not {listed(ordinals, 'or')}"
        alike.setdefault(where, []).append(name)
    return [
        f"{listed(names)} {'is' if len(names) == 1 else 'are'} {where}"
        for where, names in alike.items()
    ]


def _count_clause(names: list[str], least: int, most: int) -> str:
    are, appear = ("is", "appears") if len(names) == 1 else ("are", "each appear")
    if most == 0:
        return f"{listed(names)} {are} out"
    if least == most:
        return f"{listed(names)} {appear} exactly {times(least)}"
    if least == 0:
        return f"{listed(names)} {appear} at most {times(most)}"
    if most < MAX_PEGS:
        return f"{listed(names)} {appear} {least} to {most} times"
    if least == 1:
        return f"{listed(names)} {are} in"
    return f"{listed(names)} {appear} at least {times(least)}"


@dataclass
class Notes:
    """What is known so far. It fills in what a grid shows at a glance, and nothing more."""

    rules: Rules
    places: dict[str, frozenset[int]]  # the positions that each color can still be in
    placed: dict[int, str]  # the positions whose color is known
    least: dict[str, int]
    most: dict[str, int]
    crowded: frozenset[str] = frozenset()  # the colors whose `most` comes from a lack of places

    def after(self, claims: Iterable[Claim]) -> "Notes":
        """New notes, with these claims added."""
        tables = dict(self.places), dict(self.placed), dict(self.least), dict(self.most)
        notes = Notes(self.rules, *tables, self.crowded)
        for claim in claims:
            notes._add(claim)
        return notes

    def show(self, claim: Claim) -> bool:
        """Whether the notes already say this."""
        color, position, least, most = claim
        if position is None:
            return least <= self.least[color] and self.most[color] <= most
        return self.placed.get(position) == color if least else position not in self.places[color]

    def news(self, claims: Iterable[Claim]) -> list[Claim]:
        """The claims that the notes do not show yet."""
        return [claim for claim in claims if not self.show(claim)]

    def limits(self, colors: Iterable[str]) -> list[Claim]:
        """The most copies that each of these colors can have, where the rules would allow more."""
        allowed = self.rules.pegs if self.rules.repeats else 1
        return [at_most(color, self.most[color]) for color in colors if self.most[color] < allowed]

    def why_not_at(self, color: str, position: int) -> Claim:
        """The plainest note that keeps a color from a position."""
        is_out = self.most[color] == 0 and color not in self.crowded
        return at_most(color, 0) if is_out else not_at(color, position)

    def cite(self, facts: Iterable[Claim]) -> list[str]:
        """Clauses for facts in these notes. A limit that comes from a lack of places says so."""
        plain, crowded, palette = [], dict[int, list[str]](), self.rules.palette
        for fact in dict.fromkeys(facts):
            if fact.color in self.crowded and fact == at_most(fact.color, self.most[fact.color]):
                crowded.setdefault(fact.most, []).append(palette.name_of(fact.color))
            else:
                plain.append(fact)
        clauses = clauses_for(plain, palette)
        for most, names in sorted(crowded.items()):
            places = some(most, "place") if most else "no place"
            clauses.append(f"{listed(names)} {'have' if names[1:] else 'has'} {places} left")
        return clauses

    def clash(self, color: str) -> bool:
        """Whether the marks on a color cannot all be true, as only pencil marks can fail to be."""
        return self.least[color] > self.most[color]

    def colors_at(self, position: int) -> list[str]:
        """The colors that a position can still hold."""
        return [color for color, places in self.places.items() if position in places]

    def _add(self, claim: Claim) -> None:
        color, position, least, most = claim
        if position is None:
            self.least[color] = max(self.least[color], least)
            if most < self.most[color]:
                self.most[color] = most
                self.crowded -= {color}
        elif least:
            self.placed[position] = color
            for other in self.colors_at(position):
                if other != color:
                    self.places[other] -= {position}
                    self._glance(other)
        else:
            self.places[color] -= {position}
        self._glance(color)

    def _glance(self, color: str) -> None:
        """A placed color is in. Once every copy is placed, or there is none, it is nowhere else."""
        taken = frozenset(place for place, there in self.placed.items() if there == color)
        self.least[color] = max(self.least[color], len(taken))
        if len(taken) >= self.most[color]:
            self.places[color] &= taken
        if len(self.places[color]) < self.most[color]:
            self.most[color] = len(self.places[color])
            self.crowded |= {color}


def blank_notes(rules: Rules) -> Notes:
    """What the rules alone tell."""
    every_color_is_in = not rules.repeats and len(rules.colors) == rules.pegs
    return Notes(
        rules,
        places=dict.fromkeys(rules.colors, frozenset(range(rules.pegs))),
        placed={},
        least=dict.fromkeys(rules.colors, 1 if every_color_is_in else 0),
        most=dict.fromkeys(rules.colors, rules.pegs if rules.repeats else 1),
    )
