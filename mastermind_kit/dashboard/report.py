"""What a visitor's page tells the teacher's: first quiz answers and puzzles, and not who."""

from typing import NamedTuple

from mastermind_kit.rules.responses import Response
from mastermind_kit.widgets.puzzles import Solving
from mastermind_kit.widgets.quiz import Run, Runs


class Answer(NamedTuple):
    """A quiz question, counted from 1, and the response that was picked."""

    number: int
    secret: str
    guess: str
    pick: Response


class Report(NamedTuple):
    """`started` and `solved` are the levels at which a puzzle has been."""

    id: str
    runs: tuple[Run, ...]
    started: tuple[int, ...]
    solved: tuple[int, ...]

    def answers(self) -> list[Answer]:
        """The quiz answers. Codes that are not their game's raise an error."""
        picks = [(run.question(i), i, p) for run in self.runs for i, p in enumerate(run.picks)]
        return [Answer(i + 1, asked.secret, asked.guess, pick) for asked, i, pick in picks]


def report_of(visitor: str, quiz: Runs | None, puzzles: Solving | None) -> Report:
    """A report on these two tabs' states."""
    runs = [*quiz.others, quiz.now] if quiz else []
    attempts = [*puzzles.others, puzzles.now] if puzzles else []
    started = {each.puzzle.level for each in attempts if each.begun}
    solved = {each.puzzle.level for each in attempts if each.solved}
    firsts = tuple(run for run in runs if run.first and run.picks)
    return Report(visitor, firsts, tuple(started), tuple(solved))
