"""What one learner's record adds up to, for the live page and for `collect`. It names nobody."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from mastermind_kit.activities.cross_out.screen import Crossing
from mastermind_kit.activities.predict.state import Answering, exhibits
from mastermind_kit.activities.puzzles.ladder import Drilling, is_learned, results_of
from mastermind_kit.activities.puzzles.solving import is_earned
from mastermind_kit.activities.quiz.state import Quizzing, Round
from mastermind_kit.app.lesson_check import Asked
from mastermind_kit.app.lesson_runner import stock
from mastermind_kit.coach.mistakes import mistakes_behind
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.techniques import TECHNIQUES
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Response, in_words, painted
from mastermind_kit.work.learner import Progress, by_title, lessons_in
from mastermind_kit.work.record import Attempt, Task, Work, as_begun
from mastermind_kit.work.state import DAMAGE, Summary, read

T = TypeVar("T")
RESPONSES, REPEATS, TESTING = "responses", "repeats", "testing a code"
COUNTING, PROVING, CHOOSING = "counting", "proving", "choosing a guess"
SKILLS = RESPONSES, REPEATS, TESTING, COUNTING, PROVING, CHOOSING, *TECHNIQUES


class Answers(NamedTuple):
    """A lesson's or a quiz's question as it was asked, with the first answer and the last."""

    task: Task
    first: Summary
    last: Summary


class Report(NamedTuple):
    """Lessons are known by their titles."""

    lessons: Mapping[str, Progress]
    answers: Mapping[tuple[str, str], Answers]  # by their lesson and their id
    summaries: Mapping[str, list[Summary]]  # of every other attempt, by its kind
    skills: Mapping[str, list[bool]]  # whether each try at one was right at first

    def needs(self, skill: str) -> bool:
        """Whether it is weak, with no run of three to make up for that."""
        results = self.skills.get(skill, [])
        learned = skill in TECHNIQUES and is_learned(results)
        return is_weak(results) and not learned

    @property
    def proofs(self) -> int:
        """How many puzzles were proved without help."""
        puzzles = self.summaries.get("puzzle", [])
        return sum(each.proved and is_earned(each.hints, each.slips) for each in puzzles)


def skills_in(reports: Sequence[Report]) -> list[str]:
    """The kit's own, and then any others that a teacher's questions name."""
    return [*SKILLS, *sorted({name for each in reports for name in each.skills} - {*SKILLS})]


def is_weak(results: Sequence[bool]) -> bool:
    """Whether there were tries, and under two in three were right."""
    return 3 * sum(results) < 2 * len(results)


def report_of(work: Work) -> Report:
    """It is made from the attempts' summaries, and from the picks in each quiz."""
    answers, summaries = dict[tuple[str, str], Answers](), dict[str, list[Summary]]()
    for title, records in by_title(work).items():
        for attempt in (each for record in records for each in as_begun(record)):
            if attempt.kind != Answering.kind:
                summaries.setdefault(attempt.kind, []).append(_shared(attempt.summary))
            for task, summary in _answers_in(attempt, title):
                first = answers.get(key := (task.title, task.id))
                answers[key] = Answers(task, first.first if first else summary, summary)
    skills = {name: results_of(name, summaries.get(Drilling.kind, [])) for name in SKILLS}
    walls = [each for each in summaries.get(Crossing.kind, []) if each.finished or each.slips > 1]
    skills[TESTING] = [is_earned(0, each.slips) for each in walls]
    for task, summary, _ in answers.values():
        if (skill := task.skill or _skill_in(task)) and summary.right is not None:
            skills.setdefault(skill, []).append(summary.right)
    lessons = {each.title: each for each in lessons_in(work).values()}
    return Report(lessons, answers, summaries, skills)


def solution_of(task: Task, answers: Sequence[Summary]) -> str:
    """A question's right answer. Work from an earlier release may not say, but may show it."""
    told = (each.solution or (each.said if each.right else "") for each in answers)
    return max(told, key=len) or (asked.solution if (asked := _stock().get(task.id)) else "")


@cache
def _stock() -> dict[str, Asked]:
    """The kit's own questions, by each id that they have had."""
    asked = [each for lesson in stock()["questions"].values() for each in read(lesson, list[Asked])]
    return {name: each for each in asked for name in each.ids}


def _skill_in(task: Task) -> str:
    """For a question that names none: one in a quiz, or one that was answered in an old release."""
    if task.id in _stock():
        return _stock()[task.id].task.skill
    if pairs := next((each for each in task.about if each.secret), None):
        codes = pairs.code, pairs.secret
        return REPEATS if any(len({*code}) < len(code) for code in codes) else RESPONSES
    clues = [bool(each.response) for each in task.about if each.code]
    return TESTING if task.choices == ("yes", "no") and clues[:2] == [False, True] else ""


@lru_cache(maxsize=4096)
def _shared(value: T) -> T:
    """One copy of what many students have alike."""
    return value


def _answers_in(attempt: Attempt, title: str) -> Iterator[tuple[Task, Summary]]:
    if attempt.kind == Answering.kind:
        yield _shared(replace(attempt.task, title=title)), _shared(attempt.summary)
    if attempt.kind == Quizzing.kind and (quiz := round_of(attempt)):
        for (secret, guess, _), pick in zip(quiz.questions, quiz.picks, strict=False):
            yield _picked(quiz.rules, secret, guess, pick)


@lru_cache(maxsize=4096)
def _picked(rules: Rules, secret: str, guess: str, pick: Response) -> tuple[Task, Summary]:
    pairs = pair_up(painted(guess, rules.palette), painted(secret, rules.palette))
    task = Task(f"{secret} {guess}", "", "Quiz", "Which markers does it get?", (*exhibits(pairs),))
    causes = [each.name for each in mistakes_behind(pick, guess, secret)]
    return task, Summary(
        right=pick == pairs.response,
        said=in_words(pick),
        solution=in_words(pairs.response),
        mistakes=tuple(causes) if len(causes) == 1 else (),
    )


@lru_cache(maxsize=256)  # the live page asks again and again
def round_of(attempt: Attempt) -> Round | None:
    """A quiz's questions and picks, unless they are damaged, or its codes are not its game's."""
    with suppress(*DAMAGE):
        found: Round = attempt.restored().now
        for number in range(len(found.picks)):
            found.question(number)
        return found
    return None
