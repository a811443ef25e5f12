"""The ladder: for each technique, drills until a few in a row are right."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from mastermind_kit.activities.puzzles.proof import Marks, Proof, ProofLine
from mastermind_kit.coach.drill import Drill, drill
from mastermind_kit.coach.techniques import TECHNIQUES, technique_of
from mastermind_kit.game_text.record import Record
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import EASY, Rules

IN_A_ROW = 3
EXAMPLE_SEED = -1
# The puzzle that comes after a technique needs only it and those before it.
PUZZLES = {"what the row missed": 0, "suppose": 2}


@dataclass(frozen=True)
class Rung(Proof):
    """One technique: the drill in hand, and whether each before it was right at the first try."""

    technique: str
    game: Record
    goal: Marks  # what the drill's step proves
    results: tuple[bool, ...] = ()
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
    def record(self) -> tuple[bool, ...]:
        """The results, with this drill's once it is done or has gone wrong."""
        right = not (self.slips or self.hints)
        return (*self.results, right) if self.done or not right else self.results

    @property
    def run(self) -> int:
        """How many of the latest were right."""
        return [*reversed(self.record), False].index(False)

    @property
    def learned(self) -> bool:
        """Whether enough in a row have ever been right."""
        record = self.record
        return any(record[i : i + IN_A_ROW] == (True,) * IN_A_ROW for i in range(len(record)))


@dataclass(frozen=True)
class Ladder:
    """What is `open` is nothing, "rungs" for the list, or a technique, at its `example` or not."""

    rules: Rules = EASY
    rungs: Mapping[str, Rung] = field(default_factory=dict)
    open: str = ""
    example: bool = False

    def __post_init__(self) -> None:
        named = all(name == rung.technique in TECHNIQUES for name, rung in self.rungs.items())
        if not (named and self.open in ("", "rungs", *self.rungs)):
            raise MastermindError("That is not a place on the ladder.")

    def at(self, technique: str, seed: int) -> "Ladder":
        """Open on a technique: on its example at first, and later where it was left."""
        ladder = self if technique in self.rungs else self.with_next_drill(technique, seed)
        rung = ladder.rungs[technique]
        is_new = not (rung.record or rung.marks or rung.argument())
        return replace(ladder, open=technique, example=is_new)

    def with_next_drill(self, technique: str, seed: int) -> "Ladder":
        """Drill 1 is `mm.drill(technique, rules, seed=seed)`, and each takes the next seed."""
        results = self.rungs[technique].record if technique in self.rungs else ()
        made = drill_for(technique, self.rules, seed + len(results))
        given = tuple(ProofLine("given", step.claims) for step in made.known)
        game = Record(made.rules, made.clues)
        return self.put(Rung(technique, game, made.step.claims, results, lines=given))

    def put(self, rung: Rung) -> "Ladder":
        """With this work on a technique."""
        return replace(self, rungs={**self.rungs, rung.technique: rung})

    def learned(self) -> list[str]:
        """The techniques that have been learned."""
        return [name for name, rung in self.rungs.items() if rung.learned]


def drill_for(technique: str, rules: Rules, seed: int) -> Drill:
    """A game that is too small for a technique borrows easy's drill."""
    try:
        return drill(technique, rules, seed=seed)
    except MastermindError:
        return drill(technique, EASY, seed=seed)
