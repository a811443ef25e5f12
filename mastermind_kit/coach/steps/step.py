"""A step of an argument, and the rows that steps read."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mastermind_kit import progress
from mastermind_kit.coach.notes import Claim, Notes, said
from mastermind_kit.rules.messages import drawn_by, listed, ordinal, spelled
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue

# Each kind's id, and the move as a tutor would put it, to use again in the next game.
KINDS = {
    "markers used up": "Count the markers that known colors do not explain. If there are none, the "
    "rest of the row earned nothing.",
    "exacts used up": "Count the exact markers that known pegs do not explain. If there are none, "
    "no other peg of the row is in its right place.",
    "only place": "A color that is in the secret has to go somewhere. Count its open places.",
    "only color": "Every place holds some color. Count the colors that are left for it.",
    "exacts needed": "Count the pegs that could still be exact. If the row needs every one of "
    "them, they all are.",
    "markers needed": "If a row could not earn all its markers without a color, that color is in.",
    "none misplaced": "In a row with no misplaced marker, each peg is in its right place or earns "
    "nothing.",
    "full": "Once the known colors fill the secret, there is no room for others.",
    "all needed": "If it takes every color that is left to fill the secret, they are all in.",
    "the rest is needed": "For each marker that a row lacks, the secret has a peg that the guess "
    "missed. Ask which colors those could be.",
    "the rest is known": "For each marker that a row lacks, the secret has a peg that the guess "
    "missed. Once you know those pegs, it missed no others.",
    "compare exacts": "When two rows are nearly alike, a change in exact markers must come from "
    "the pegs that changed.",
    "compare markers": "When two rows have nearly the same colors, a change in markers must come "
    "from the colors that changed.",
    "suppose": "Suppose something, and follow it. If that breaks a row, the opposite is true.",
    "search": "When no short argument goes further, all that is left is to try the codes.",
}


class Row(NamedTuple):
    """A clue as the steps read it. `markers` counts exact and misplaced together."""

    number: int
    clue: Clue
    guess: str
    exact: int
    markers: int
    counts: Counter[str]


def row_of(number: int, clue: Clue) -> Row:
    """The clue in this row, counted from 1."""
    guess, (exact, misplaced) = clue
    return Row(number, clue, guess, exact, exact + misplaced, Counter(guess))


class Focus(NamedTuple):
    """What a step looks at in one row: the pegs in these positions, and its first markers."""

    row: Row
    pegs: Sequence[int]
    markers: int


@dataclass(frozen=True, repr=False)
class Step:
    """A reason, and the claims that follow from it and from the steps before it.

    A supposition has its inner `steps`, and `broken` tells what they run into.
    """

    kind: str
    reason: str  # up to the claims, which finish the sentence
    claims: tuple[Claim, ...]
    notes: Notes  # as they were before the step
    focus: tuple[Focus, ...] = ()
    steps: tuple["Step", ...] = ()
    broken: str = ""

    @property
    def conclusion(self) -> str:
        """The claims, in words."""
        return said(self.claims, self.notes.rules.palette)

    @property
    def text(self) -> str:
        """The step in a sentence or two."""
        if self.broken:
            return f"{self.reason.removesuffix('.')}: then {self.broken}. So {self.conclusion}."
        return f"{self.reason} {self.conclusion}."

    @property
    def rows(self) -> tuple[int, ...]:
        """The rows that the step reads, counted from 1."""
        inner = {number for step in self.steps for number in step.rows}
        return tuple(sorted(inner | {focus.row.number for focus in self.focus}))

    def holds(self, code: str) -> bool:
        """Whether what the step concludes is true of this code."""
        return all(claim.holds(code) for claim in self.claims)

    def __repr__(self) -> str:
        if not self.steps:
            return self.text
        inner = " ".join(step.text for step in self.steps)
        return f"{self.reason} {inner} But then {self.broken}. So {self.conclusion}."

    _repr_html_ = drawn_by("argument_html.step")


Move = Callable[[Notes], Step | None]  # a kind of step, told where to look


def follow(notes: Notes, moves: Iterable[Move]) -> tuple[Notes, list[Step]]:
    """Make each move that applies, in turn. Gives the notes after them, and their steps."""
    steps = []
    for move in moves:
        if step := move(notes):
            steps.append(step)
            notes = notes.after(step.claims)
    return notes, steps


def pruned(notes: Notes, moves: Sequence[Move], goal: Callable[[Notes], object]) -> list[Move]:
    """The moves, without those that reaching the goal does not rest on."""
    before = [notes]
    for move in moves:
        before.append(follow(before[-1], [move])[0])
    kept: list[Move] = []
    for i in reversed(range(len(moves))):
        progress.pulse()
        if not goal(follow(before[i], kept)[0]):
            kept.insert(0, moves[i])
    return kept


def copies(pegs: Iterable[tuple[str, int]], rules: Rules) -> str:
    """Pegs by their color and which copy of it they are.

    >>> import mastermind_kit as mm
    >>> copies([("R", 1), ("R", 2), ("B", 2), ("G", 1)], mm.CODE_BREAKER)
    'two reds, a second blue and green'
    """
    numbers = dict[str, list[int]]()
    for color, number in pegs:
        numbers.setdefault(rules.palette.name_of(color), []).append(number)
    phrases = []
    for name, which in numbers.items():
        if which == [1]:
            phrases.append(name)
        elif which[0] == 1:
            phrases.append(f"{spelled(len(which))} {name}s")
        else:
            phrases.append(f"a {listed(map(ordinal, which))} {name}")
    return listed(phrases)
