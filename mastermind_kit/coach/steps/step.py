"""A `Step` is one deduction in an argument. Here too is how to take, prune and trim steps."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mastermind_kit import progress
from mastermind_kit.coach.notes import Claim, Notes, said
from mastermind_kit.rules.messages import drawn_by, listed, ordinal, spelled
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue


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

    It `uses` those facts in the notes, and no others. A supposition has its inner `steps`, and
    `broken` tells what they run into; what it uses is in the notes as they are after those.
    """

    kind: str
    reason: str  # up to the claims, which finish the sentence
    claims: tuple[Claim, ...]
    notes: Notes  # as they were before the step
    focus: tuple[Focus, ...] = ()
    steps: tuple["Step", ...] = ()
    broken: str = ""
    uses: tuple[Claim, ...] = ()

    def __hash__(self) -> int:
        return hash((self.kind, self.reason, self.claims))

    @property
    def read_in(self) -> Notes:
        """The notes that hold the facts that it uses."""
        if self.kind != "suppose":
            return self.notes
        imagined = [claim for step in self.steps for claim in step.claims]
        return self.notes.after([self.claims[0].opposite(), *imagined])

    @property
    def conclusion(self) -> str:
        """The claims, in words."""
        return said(self.claims, self.notes.rules.palette)

    @property
    def text(self) -> str:
        """The whole step, in words."""
        if self.broken:
            inner = [step.text for step in self.steps]
            return " ".join([self.reason, *inner, f"But now {self.broken}. So {self.conclusion}."])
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
        return self.text

    _repr_html_ = drawn_by("pictures.argument_html.step")


Tactic = Callable[[Notes], Step | None]  # a kind of step, told where to look


def follow(notes: Notes, moves: Iterable[Tactic]) -> tuple[Notes, list[Step]]:
    """Make each move that applies, in turn. Gives the notes after them, and their steps."""
    steps = []
    for move in moves:
        if step := move(notes):
            steps.append(step)
            notes = notes.after(step.claims)
    return notes, steps


def pruned(notes: Notes, moves: Sequence[Tactic], goal: Callable[[Notes], object]) -> list[Tactic]:
    """The moves, without those that reaching the goal does not rest on."""
    before = [notes]
    for move in moves:
        before.append(follow(before[-1], [move])[0])
    kept: list[Tactic] = []
    for i in reversed(range(len(moves))):
        progress.pulse()
        if not goal(follow(before[i], kept)[0]):
            kept.insert(0, moves[i])
    return kept


def trimmed(steps: Sequence[Step], goal: Callable[[Notes], object]) -> list[Step]:
    """The same steps, each with only the claims that a later step or the goal uses."""
    kept = list(steps)
    for i in reversed(range(len(kept))):
        for claim in kept[i].claims:
            fewer = tuple(each for each in kept[i].claims if each != claim)
            later = fewer and _again(
                [replace(kept[i], claims=fewer), *kept[i + 1 :]], kept[i].notes
            )
            if later and goal(later[-1].notes.after(later[-1].claims)):
                kept[i:] = later
    return kept


def _again(steps: Sequence[Step], notes: Notes) -> list[Step] | None:
    """The steps as they read from other notes, or None if a fact that one uses is missing there."""
    taken = []
    for step in steps:
        inner = _again(step.steps, notes.after([step.claims[0].opposite()])) if step.steps else []
        step = replace(step, notes=notes, steps=tuple(inner or ()))
        if inner is None or step.read_in.news(step.uses):
            return None
        taken.append(step)
        notes = notes.after(step.claims)
    return taken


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
