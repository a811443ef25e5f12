"""The ladder: for each technique, drills until a few in a row are right."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h

from mastermind_kit.activities.puzzles.proof import Marks, Proof, ProofLine
from mastermind_kit.coach.drill import Drill, drill
from mastermind_kit.coach.techniques import TECHNIQUES, technique_of
from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.rules.presets import EASY, Rules
from mastermind_kit.work.state import State, Summary, require

IN_A_ROW = 3
EXAMPLE_SEED = -1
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
    def done(self) -> bool:
        """Whether the learner has proved some of the drill's step, or a step of its technique."""
        if self.trial:
            return False
        if self.technique != "suppose" and len(self.sure.news(self.goal)) < len(self.goal):
            return True
        return self.technique in map(technique_of, self.argument())

    @property
    def result(self) -> bool | None:
        """Whether it was right at the first try, once it is done or has gone wrong."""
        right = not (self.slips or self.hints)
        return right if self.done or not right else None


@dataclass(frozen=True)
class Drilling(State, kind="drill"):
    """A drill, or its technique's `example`. With no drill, the list of rungs is open."""

    seed: int
    rules: Rules
    drill: DrillWork | None = None
    example: bool = False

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
    made = drill_for(technique, rules, seed + done)
    given = tuple(ProofLine("given", step.claims) for step in made.known)
    work = DrillWork(technique, Record(made.rules, made.clues), made.step.claims, lines=given)
    return Drilling(seed, rules, work, example=not done)


def drill_for(technique: str, rules: Rules, seed: int) -> Drill:
    """A game that is too small for a technique borrows easy's drill."""
    try:
        return drill(technique, rules, seed=seed)
    except MastermindError:
        return drill(technique, EASY, seed=seed)
