"""What one learner's record adds up to, for the live page and for `collect`. It names nobody."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from mastermind_kit.activities.cross_out.screen import Crossing
from mastermind_kit.activities.predict.state import Answering, exhibits
from mastermind_kit.activities.puzzles.ladder import IN_A_ROW, Drilling
from mastermind_kit.activities.puzzles.solving import is_earned
from mastermind_kit.activities.quiz.state import Quizzing, round_of
from mastermind_kit.app.lesson_check import Asked
from mastermind_kit.app.lesson_runner import stock
from mastermind_kit.coach.mistakes import mistakes_behind
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.techniques import TECHNIQUES
from mastermind_kit.rules.codes import repeated_color
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Response, in_words, painted
from mastermind_kit.work.learner import Progress, by_title, lessons_in
from mastermind_kit.work.marks import Mark, mark
from mastermind_kit.work.record import Attempt, Task, Work, as_begun
from mastermind_kit.work.state import Summary, read

T = TypeVar("T")
RESPONSES, REPEATS, TESTING = "responses", "repeats", "testing a code"
COUNTING, PROVING, CHOOSING = "counting", "proving", "choosing a guess"
SKILLS = RESPONSES, REPEATS, TESTING, COUNTING, PROVING, CHOOSING, *TECHNIQUES
FEWEST, MOST = 3, 6  # of a skill's tries count as its latest


class Answers(NamedTuple):
    """A lesson's or a quiz's question as it was asked, and how it went."""

    task: Task
    mark: Mark


class Outcome(NamedTuple):
    """A try at a question, a drill or a wall of codes, and whether it was right at first."""

    skill: str
    right: bool
    answers: Answers | None = None


class Trend(NamedTuple):
    """A skill's first few tries and its latest few, which never overlap."""

    first: Sequence[Outcome]
    latest: Sequence[Outcome]

    @property
    def is_needed(self) -> bool:
        """Whether the latest are weak, and do not end in a run of right ones."""
        has_a_run = sum(each.right for each in self.latest[-IN_A_ROW:]) == IN_A_ROW
        return is_weak(self.latest) and not has_a_run

    @property
    def has_improved(self) -> bool:
        """Whether it was weak at first, by more than one slip, and no longer is."""
        slips = len(self.first) - rights(self.first)
        return is_weak(self.first) and slips > 1 and not self.is_needed


class Report(NamedTuple):
    """Lessons are known by their titles."""

    lessons: Mapping[str, Progress]
    answers: Mapping[tuple[str, str], Answers]  # by their lesson and their id
    summaries: Mapping[str, list[Summary]]  # of every other attempt, by its kind
    tries: Sequence[Outcome]  # from the first to the latest
    skills: Mapping[str, Trend]  # those that were tried

    @property
    def needs(self) -> list[str]:
        """The skills that are still to be taught."""
        return [skill for skill, trend in self.skills.items() if trend.is_needed]

    @property
    def improved(self) -> list[str]:
        """The skills that were weak at first, and no longer are."""
        return [skill for skill, trend in self.skills.items() if trend.has_improved]

    @property
    def overall(self) -> int | None:
        """The percentage of all tries that were right at first."""
        return percent(self.tries) if self.tries else None

    @property
    def proofs(self) -> int:
        """How many puzzles were proved without help."""
        puzzles = self.summaries.get("puzzle", [])
        return sum(each.proved and is_earned(each.hints, each.slips) for each in puzzles)


def rights(tries: Sequence[Outcome]) -> int:
    """How many were right at first."""
    return sum(each.right for each in tries)


def percent(tries: Sequence[Outcome]) -> int:
    """The percentage that were right at first, of one or more tries."""
    return round(100 * rights(tries) / len(tries))


def is_weak(tries: Sequence[Outcome]) -> bool:
    """Whether there were tries, and under two in three were right."""
    return 3 * rights(tries) < 2 * len(tries)


def trend_of(tries: Sequence[Outcome]) -> Trend:
    """The latest are the later half, but at least FEWEST and at most MOST."""
    latest = tries[-min(MOST, max(FEWEST, (len(tries) + 1) // 2)) :]
    return Trend(tries[: len(tries) - len(latest)][:MOST], latest)


def skills_in(reports: Sequence[Report]) -> list[str]:
    """Those that anyone has tried: the kit's own, and then any that a teacher's questions name."""
    return _in_order({name for each in reports for name in each.skills})


def _in_order(skills: set[str]) -> list[str]:
    return [*(name for name in SKILLS if name in skills), *sorted(skills - {*SKILLS})]


def report_of(work: Work) -> Report:
    """It is made from the attempts' summaries, and from the picks in each quiz."""
    summaries, timed = dict[str, list[Summary]](), list[tuple[int, Outcome]]()
    given = dict[tuple[str, str], list[tuple[int, Task, Summary]]]()
    for title, records in by_title(work).items():
        for attempt in (each for record in records for each in as_begun(record)):
            if attempt.kind != Answering.kind:
                summaries.setdefault(attempt.kind, []).append(_shared(attempt.summary))
            timed += [(attempt.began, each) for each in _practice_in(attempt)]
            for task, summary in _answers_in(attempt, title):
                given.setdefault((task.title, task.id), []).append((attempt.began, task, summary))
    answers = {}
    for key, every in given.items():
        began, task, _ = min(every, key=lambda each: each[0])
        answers[key] = found = _shared(Answers(task, mark([summary for *_, summary in every])))
        if (right := found.mark.right_at_first) is not None:
            timed.append((began, _shared(Outcome(_skill_of(task), right, found))))
    tries = [each for _, each in sorted(timed, key=lambda pair: pair[0])]
    named = _in_order({each.skill for each in tries} - {""})
    skills = {name: trend_of([each for each in tries if each.skill == name]) for name in named}
    lessons = {each.title: each for each in lessons_in(work).values()}
    return Report(lessons, answers, summaries, tries, skills)


def _practice_in(attempt: Attempt) -> Iterator[Outcome]:
    """A wall counts once it is finished, or has had more slips than a good one may."""
    summary = attempt.summary
    if attempt.kind == Drilling.kind:
        yield Outcome(summary.technique, bool(summary.right))
    is_good = is_earned(0, summary.slips)
    if attempt.kind == Crossing.kind and (summary.finished or not is_good):
        yield Outcome(TESTING, is_good)


def _skill_of(task: Task) -> str:
    """One of the kit's own questions named none in an earlier release, but does now."""
    return task.skill or (_stock()[task.id].task.skill if task.id in _stock() else "")


def solution_of(task: Task, answers: Sequence[Summary]) -> str:
    """A question's right answer. Work from an earlier release may not say, but may show it."""
    told = (each.solution or (each.said if each.right else "") for each in answers)
    return max(told, key=len) or (asked.solution if (asked := _stock().get(task.id)) else "")


@cache
def _stock() -> dict[str, Asked]:
    """The kit's own questions, by each id that they have had."""
    asked = [each for lesson in stock()["questions"].values() for each in read(lesson, list[Asked])]
    return {name: each for each in asked for name in each.ids}


@lru_cache(maxsize=4096)
def _shared(value: T) -> T:
    """One copy of what many students have alike."""
    return value


def _answers_in(attempt: Attempt, title: str) -> Iterator[tuple[Task, Summary]]:
    if attempt.kind == Answering.kind:
        yield _shared(replace(attempt.task, title=title)), _shared(attempt.summary)
    if attempt.kind == Quizzing.kind and (quiz := round_of(attempt)):
        for (secret, guess, _), pick in zip(quiz.questions, quiz.picks, strict=False):
            yield _picked(quiz.rules, secret, guess, pick, quiz.again)


@lru_cache(maxsize=4096)
def _picked(
    rules: Rules, secret: str, guess: str, pick: Response, again: bool
) -> tuple[Task, Summary]:
    pairs = pair_up(painted(guess, rules.palette), painted(secret, rules.palette))
    skill = REPEATS if repeated_color(secret) or repeated_color(guess) else RESPONSES
    asked = "Which markers does it get?", (*exhibits(pairs),)
    task = Task(f"{secret} {guess}", "", "Quiz", *asked, skill=skill)
    causes = [each.name for each in mistakes_behind(pick, guess, secret)]
    return task, Summary(
        right=pick == pairs.response,
        said=in_words(pick),
        solution=in_words(pairs.response),
        mistakes=tuple(causes) if len(causes) == 1 else (),
        turn=int(again),
        was_told=again,
    )
