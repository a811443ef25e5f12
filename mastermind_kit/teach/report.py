"""What one learner's record adds up to, for the live page and for `collect`. It names nobody."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from mastermind_kit.activities.predict.state import Answering
from mastermind_kit.activities.puzzles.ladder import Drilling
from mastermind_kit.activities.quiz.state import Quizzing, Round
from mastermind_kit.rules.responses import Response
from mastermind_kit.work.learner import Progress, by_title, lessons_in
from mastermind_kit.work.record import Attempt, Task, Work, as_begun
from mastermind_kit.work.state import DAMAGE, Summary


class Pick(NamedTuple):
    """A quiz question, counted from 1, and the response that was picked."""

    number: int
    secret: str
    guess: str
    response: Response


class Answers(NamedTuple):
    """A question as it was asked, with the first answer and the last."""

    task: Task
    first: Summary
    last: Summary


class Report(NamedTuple):
    """Lessons are known by their titles."""

    lessons: Mapping[str, Progress]
    answers: Mapping[tuple[str, str], Answers]  # by their lesson and their id
    quizzes: list[Round]  # the first go at each set of questions
    summaries: Mapping[str, list[Summary]]  # of every attempt, by its kind

    @property
    def drills(self) -> list[Summary]:
        return self.summaries.get(Drilling.kind, [])

    def levels(self, how: str) -> set[int]:
        """The levels at which a puzzle is "begun", "finished" or "proved"."""
        puzzles = self.summaries.get("puzzle", [])
        return {each.level for each in puzzles if each.level is not None and getattr(each, how)}


def report_of(work: Work) -> Report:
    """It is made from the attempts' summaries, and from the picks in each quiz."""
    answers, quizzes, summaries = {}, list[Round](), dict[str, list[Summary]]()
    for title, records in by_title(work).items():
        for attempts in map(as_begun, records):
            first, last = attempts[0], attempts[-1]
            if first.kind == Answering.kind:
                answers[title, last.task.id] = Answers(last.task, first.summary, last.summary)
            rounds = filter(None, (round_of(a) for a in attempts[::-1] if a.kind == Quizzing.kind))
            quizzes += {each.questions: each for each in rounds}.values()
            for attempt in attempts:
                summaries.setdefault(attempt.kind, []).append(attempt.summary)
    lessons = {each.title: each for each in lessons_in(work).values()}
    return Report(lessons, answers, quizzes, summaries)


@lru_cache(maxsize=256)  # the live page asks again and again
def round_of(attempt: Attempt) -> Round | None:
    """A quiz's questions and picks, unless they are damaged."""
    with suppress(*DAMAGE):
        found: Round = attempt.restored().now
        picks_in(found)
        return found
    return None


def picks_in(quiz: Round) -> list[Pick]:
    """A quiz's answers. Codes that are not its game's raise an error."""
    picks = [(i + 1, quiz.question(i), pick) for i, pick in enumerate(quiz.picks)]
    return [Pick(number, asked.secret, asked.guess, pick) for number, asked, pick in picks]
