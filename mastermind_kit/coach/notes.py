"""A solver's notes: where each color can still be, and how many times it appears."""

from collections.abc import Iterable
from dataclasses import dataclass

from mastermind_kit.coach.claim import Claim
from mastermind_kit.rules.presets import Rules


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
