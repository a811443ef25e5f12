"""The class's records of work, as the students' pages report them. They stay in memory."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from mastermind_kit.app.lesson_runner import LessonRun
from mastermind_kit.rules.presets import PRESETS, Rules
from mastermind_kit.teach.report import Report, report_of, round_of
from mastermind_kit.widgets import Predict
from mastermind_kit.work.record import Attempt, Work
from mastermind_kit.work.state import DAMAGE, KINDS


class ClassWork:
    """Takes only what is fit for a projector: a student's text or letters could spell anything.

    So a question counts only if it is among those that the `lessons` held at the start.
    """

    def __init__(self, lessons: Sequence[LessonRun]) -> None:
        self.games: set[Rules] = set(PRESETS.values())  # and any that the teacher makes a link to
        self._titles = {run.lesson.title for run in lessons}
        self._questions = {
            (run.lesson.title, name): panel
            for run in lessons
            for panel in run.panels
            if isinstance(panel, Predict)
            for name in (panel.task.id, *panel.formerly)
        }
        self.learners: dict[str, Work] = {}  # by each of their ids

    def reports(self) -> list[Report]:
        """One for each learner."""
        return [report_of(work) for work in {id(w): w for w in self.learners.values()}.values()]

    def take(self, ids: Sequence[str], attempts: Iterable[Attempt]) -> bool:
        """Merge a learner's attempts, and any records that turn out to be one learner's.

        Returns whether all of them could be counted.
        """
        work, *others = [self.learners[each] for each in ids if each in self.learners] or [Work()]
        for other in (each for each in others if each is not work):
            work.merge(other)
            self.learners |= {name: work for name, each in self.learners.items() if each is other}
        self.learners |= dict.fromkeys(ids, work)
        checked = list(map(self._checked, attempts))
        work.merge(filter(None, checked))
        return all(checked)

    def _checked(self, sent: Attempt) -> Attempt | None:
        bare = replace(sent, summary=replace(sent.summary, said=""))
        if sent.kind == "question":
            return self._marked(bare)
        if sent.kind == "lesson":
            return bare if sent.task.title in self._titles else None
        if sent.kind == "quiz":
            quiz = round_of(sent)
            return bare if quiz and (quiz.rules in self.games or quiz.rules.palette.names) else None
        return replace(bare, state=None) if sent.kind in KINDS else None

    def _marked(self, sent: Attempt) -> Attempt | None:
        """The words and the mark are the question's own. Of a sentence there is only the fact."""
        with suppress(*DAMAGE):
            question = self._questions[sent.task.title, sent.task.id.split(" #")[0]]
            task = replace(
                question.task, id=sent.task.id, lesson=sent.task.lesson, title=sent.task.title
            )
            if sent.state is None:
                return replace(sent, task=task, summary=replace(sent.summary, right=None))
            _, said, right = question.marked(sent.restored().answer.given)
            summary = replace(sent.summary, said="" if right is None else said, right=right)
            return replace(sent, task=task, summary=summary, state=None)
        return None
