"""The parts of a record that are no activity's: whose it is, and how far each lesson has got."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from mastermind_kit.rules.messages import counted
from mastermind_kit.work.record import Attempt, Task, Work
from mastermind_kit.work.recorder import Recorder
from mastermind_kit.work.state import DAMAGE, State

LEARNER, LESSON = Task("learner"), "lesson"  # the tasks that these belong to


@dataclass(frozen=True)
class Learner(State, kind="learner"):
    """The `name` last given at Hand in. After that, someone else may have taken the device."""

    name: str = ""
    handed_in: bool = False


def whose(work: Work) -> Learner:
    """A record that has no learner yet, or a damaged one, gives a new one."""
    try:
        return cast(Learner, work.record(LEARNER)[-1].restored())
    except DAMAGE:
        return Learner()


def note_whose(work: Work, name: str, handed_in: bool) -> None:
    """Put the learner in the record, or change what it says of them."""
    recorder, learner = Recorder(work, LEARNER), Learner()
    with suppress(*DAMAGE):
        learner = recorder.open(recorder.attempts[-1])
    recorder.keep(Learner(name, handed_in, attempt=learner.attempt))


def ids_of(work: Work) -> set[str]:
    """One for each device that the work began on. Records that share one are the same learner's."""
    return {each.id for each in work.record(LEARNER)}


class Visited(NamedTuple):
    """A section as the learner saw it: a digest of its code, and the ids of the tasks in it."""

    code: str
    tasks: tuple[str, ...]


@dataclass(frozen=True)
class Bookmark(State, kind="lesson"):
    """The `outline` gives each section's name, in order, with a digest of its code as it is now."""

    file: str
    outline: Mapping[str, str]
    at: str = ""
    visited: Mapping[str, Visited] = field(default_factory=dict)
    finished: bool = False  # the lesson has been, as it was then
    questions: tuple[str, ...] = ()  # the id of each that it has now, or else its words


class Progress(NamedTuple):
    """The names of a lesson's sections that have been seen, and have nothing left to do."""

    title: str
    done: frozenset[str]
    sections: int
    tasks: tuple[str, ...]  # the ids of those that have been seen, in the lesson's order
    finished: bool  # once true, it stays true
    new: tuple[str, ...]  # the questions that it has gained since then

    @property
    def standing(self) -> str:
        """How far the lesson has got, in words."""
        if self.finished and self.new:
            return f"Finished. It has {counted(len(self.new), 'new question')}"
        if self.finished:
            return "Finished"
        return f"Partly done: {len(self.done)} of {counted(self.sections, 'screen')}"


def progress_in(work: Work, record: Sequence[Attempt]) -> Progress:
    """From a lesson's bookmarks, of which each device has one, and from its tasks' own records."""
    marks: list[Bookmark] = [each.restored() for each in record]
    lesson, outline = record[-1].task, marks[-1].outline
    visits = [visit for mark in marks for visit in mark.visited.items()]

    def is_finished(task: str) -> bool:
        return any(each.summary.finished for each in work.record(Task(task, lesson.lesson)))

    settled = {(name, code) for name, (code, tasks) in visits if all(map(is_finished, tasks))}
    finished = any(mark.finished or settled >= set(mark.outline.items()) for mark in marks)
    done = frozenset(name for name, code in outline.items() if (name, code) in settled)
    tasks = tuple(
        t for name in outline for seen, visit in visits if seen == name for t in visit.tasks
    )
    new = _unanswered(marks[-1].questions, work, lesson.lesson) if finished else ()
    return Progress(lesson.title, done, len(outline), tasks, finished, new)


def _unanswered(questions: Sequence[str], work: Work, lesson: str) -> tuple[str, ...]:
    tasks = {each.task for each in work if each.task.lesson == lesson and each.summary.finished}
    answered = {name for task in tasks for name in (task.words, task.name)}
    return tuple(each for each in questions if each not in answered)


def lessons_in(work: Work) -> dict[str, Progress]:
    """Each lesson that was begun, by the name that its tasks know it by."""
    found = {}
    for record in work.records():
        if record[0].kind == Bookmark.kind:
            with suppress(*DAMAGE):  # its answers are records of their own, and still count
                found[record[0].task.lesson] = progress_in(work, record)
    return found


def by_title(work: Work) -> dict[str, list[list[Attempt]]]:
    """The records with something in them, under their lesson's or tab's title, in its order."""
    lessons = lessons_in(work)
    found: dict[str, list[list[Attempt]]] = {each.title: [] for each in lessons.values()}

    def place(record: Sequence[Attempt]) -> int:
        task = record[-1].task
        order = lessons[task.lesson].tasks if task.lesson in lessons else ()
        return order.index(task.id) if task.id in order else len(order)

    for record in sorted(work.records(), key=place):
        if any(each.summary.begun for each in record):
            task = record[-1].task
            title = lessons[task.lesson].title if task.lesson in lessons else task.title
            found.setdefault(title, []).append(record)
    return dict(sorted(found.items()))
