"""The ladder: for each technique, drills until a few in a row are right."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import htpy as h

from mastermind_kit.activities.puzzles.proof import Marks, Proof, ProofLine
from mastermind_kit.coach.drill import Drill, drill
from mastermind_kit.coach.judge import counterexample
from mastermind_kit.coach.notes import Claim
from mastermind_kit.coach.techniques import TECHNIQUES, technique_of
from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.rules.presets import EASY, Rules
from mastermind_kit.rules.responses import Code
from mastermind_kit.work.state import State, Summary, require

IN_A_ROW = 3
ENOUGH = 2  # marks of a step that has more
# The drill at easy that shows each technique. These are short, and no learner's seed gives them.
EXAMPLES = dict(zip(TECHNIQUES, [-38, -31, -16, -10, -40, -33, -26, -23], strict=True))
RUNGS = "rungs"  # the topic of the list
# The puzzle that comes after a technique needs only it and those before it.
PUZZLES = {"what the row missed": 0, "suppose": 2}


@dataclass(frozen=True)
class DrillWork(Proof):
    """A drill of one technique, and the work on it."""

    technique: str
    game: Record
    goal: Marks  # what the drill's step proves
    hints: int = 0

    @property
    def position(self) -> Record:
        return self.game

    @property
    def most_rows(self) -> int:
        return 2 if self.technique == "compare two rows" else 1

    @property
    def by_the_technique(self) -> int:
        """How many marks the learner has proved by the drill's own technique."""
        steps = [] if self.trial else self.argument()
        return sum(len(step.claims) for step in steps if technique_of(step) == self.technique)

    @property
    def done(self) -> bool:
        """Whether enough is proved by the technique, or nothing of the drill's step is left."""
        is_used_up = not (self.trial or self.sure.news(self.goal))
        return is_used_up or self.by_the_technique >= min(ENOUGH, len(self.goal))

    def wrong_mark(self) -> tuple[Claim, Code] | None:
        """The latest pencil mark that the rows do not prove, with a code that shows so."""
        for mark in () if self.trial else reversed(self.marks):
            if against := counterexample(self.game, mark):
                return mark, against
        return None

    def filled_in(self, proved: Marks, rows: tuple[int, ...]) -> Marks:
        """In a drill the learner makes each mark."""
        return proved

    def proving(self) -> Self:
        """Here every pencil mark must follow, so that marking at random gets nowhere."""
        judged = super().proving()
        if judged.verdict == "which row" and self.technique != "only one way":
            return judged
        for mark in self.marks if judged.verdict != "empty" else ():
            if against := counterexample(self.game, mark, self.rows, self.known):
                return self.marking(mark[:2], mark).refused("unproved", against)
        return judged

    @property
    def result(self) -> bool | None:
        """Whether it was right at the first try. One done by another technique does not count."""
        if self.slips or self.hints:
            return False
        return True if self.done and self.by_the_technique else None


@dataclass(frozen=True)
class Drilling(State, kind="drill"):
    """A drill, or its technique's `example`. With no drill, the list of rungs is open."""

    seed: int
    rules: Rules
    drill: DrillWork | None = None
    example: bool = False
    led: DrillWork | None = None  # the work on that example, once it has been begun
    hinting: bool = False  # the last press was Hint

    def __post_init__(self) -> None:
        require(not self.drill or self.drill.technique in TECHNIQUES)

    def summary(self) -> Summary:
        if not (drill := self.drill):
            return Summary(topic=RUNGS)
        return Summary(
            begun=drill.result is not None,
            reach=TECHNIQUES.index(drill.technique),
            right=drill.result,
            hints=drill.hints,
            slips=drill.slips,
            technique=drill.technique,
            topic=drill.technique,
        )

    @classmethod
    def overview(cls, summaries: Sequence[Summary]) -> h.Node:
        lines = [
            f"{name.capitalize()}: {sum(results)} of {counted(len(results), 'drill')} right at "
            f"the first try.{' Learned.' if is_learned(results) else ''}"
            for name in TECHNIQUES
            if (results := results_of(name, summaries))
        ]
        return html.bullets(lines)


def results_of(technique: str, summaries: Sequence[Summary]) -> list[bool]:
    """Whether each of a technique's drills was right at the first try."""
    return [bool(each.right) for each in summaries if each.begun and each.technique == technique]


def is_learned(results: list[bool]) -> bool:
    """Whether enough in a row have ever been right."""
    return any(results[i : i + IN_A_ROW] == [True] * IN_A_ROW for i in range(len(results)))


def new_drill(technique: str, rules: Rules, seed: int, done: int) -> Drilling:
    """Drill 1 is `mm.drill(technique, rules, seed=seed)`, and each takes the next seed."""
    return Drilling(
        seed, rules, work_on(drill_for(technique, rules, seed + done)), example=not done
    )


@cache
def example_of(technique: str) -> Drill:
    """The same for everyone."""
    return drill(technique, EASY, seed=EXAMPLES[technique])


def work_on(made: Drill) -> DrillWork:
    """A drill that has not been begun."""
    given = tuple(ProofLine("given", step.claims) for step in made.known)
    return DrillWork(made.technique, Record(made.rules, made.clues), made.step.claims, lines=given)


def drill_for(technique: str, rules: Rules, seed: int) -> Drill:
    """A game that is too small for a technique borrows easy's drill."""
    try:
        return drill(technique, rules, seed=seed)
    except MastermindError:
        return drill(technique, EASY, seed=seed)
