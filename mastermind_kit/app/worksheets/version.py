"""What one version of the worksheet asks."""

from contextlib import suppress
from typing import NamedTuple

from mastermind_kit.coach.argue import Argument, argue_for
from mastermind_kit.coach.claim import Claim
from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.questions.cross_out import Wall, crossing_out
from mastermind_kit.questions.puzzle import Puzzle, levels_of, puzzle
from mastermind_kit.questions.quiz import Question, questions
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import Rules, title


class Version(NamedTuple):
    """Version n uses the class's seed plus n - 1. Part 4 asks why level 1 proves `claim`."""

    rules: Rules
    number: int
    seed: int
    questions: list[Question]
    wall: Wall
    puzzles: list[Puzzle]
    claim: Claim
    why: Argument

    def __str__(self) -> str:
        return f"{title(self.rules)}: version {self.number}, seed {self.seed}"


def version(rules: Rules, number: int, seed: int) -> Version:
    """The seed's quiz, its wall of codes, and a puzzle at each level that the rules have."""
    first, puzzles = puzzle(rules, seed=seed, level=1), []
    for level in levels_of(rules):
        with suppress(MastermindError):  # odd rules may lack a level
            puzzles.append(first if level == 1 else puzzle(rules, seed=seed, level=level))
    # A step that is near the start, but not the obvious first one.
    claim = first.hints[:3][-1].claims[0]
    asked = questions(rules, seed), crossing_out(rules, seed), puzzles
    return Version(rules, number, seed, *asked, claim, argue_for([claim], candidates_of(first)))
