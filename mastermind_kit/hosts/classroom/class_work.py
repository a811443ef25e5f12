"""The class's records of work, as the students' pages report them. They stay in memory."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from mastermind_kit.activities.predict.state import GAVE_UP, NONE, SHOWN
from mastermind_kit.activities.quiz.state import round_of
from mastermind_kit.app.lesson_check import Asked
from mastermind_kit.rules.presets import MAX_PEGS, PRESETS, Rules
from mastermind_kit.teach.report import Report, report_of
from mastermind_kit.work.record import Attempt, Work
from mastermind_kit.work.state import DAMAGE, KINDS

PLAIN = r"[-\d,./]{1,20}|\d+ exact, \d+ misplaced"  # answers that spell nothing


class ClassWork:
    """Takes only what is fit for a projector: a student's text or letters could spell anything.

    So a question counts only if it is among those that the `lessons` held at the start.
    """

    def __init__(self, lessons: Mapping[str, Sequence[Asked]]) -> None:
        self.games: set[Rules] = set(PRESETS.values())  # and any that the teacher makes a link to
        self._titles = set(lessons)
        self._questions = {
            (title, i): q for title, asked in lessons.items() for q in asked for i in q.ids
        }
        self.learners: dict[str, Work] = {}  # by each of their ids

    def works(self, ids: Iterable[str]) -> list[Work]:
        """The records of the learners with these ids, each of them once."""
        return list({id(w): w for each in ids if (w := self.learners.get(each))}.values())

    def reports(self) -> list[Report]:
        """One for each learner."""
        return list(map(report_of, self.works(self.learners)))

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
        bare = replace(sent, summary=replace(sent.summary, said="", solution=""))
        if sent.kind == "question":
            return self._marked(bare)
        if sent.kind == "lesson":
            return bare if sent.task.title in self._titles else None
        if sent.kind == "quiz":
            quiz = round_of(sent)
            return bare if quiz and (quiz.rules in self.games or quiz.rules.palette.names) else None
        return replace(bare, state=None) if sent.kind in KINDS else None

    def _marked(self, sent: Attempt) -> Attempt | None:
        """The words are the question's own. Of a sentence there is only the fact."""
        with suppress(*DAMAGE):
            asked = self._questions[sent.task.title, sent.task.id.split(" #")[0]]
            task = replace(
                asked.task, id=sent.task.id, lesson=sent.task.lesson, title=sent.task.title
            )
            _, said, right = sent.restored().answer if sent.state else ("", "", None)
            is_plain = re.fullmatch(rf"{PLAIN}|[{asked.colors}]{{,{MAX_PEGS}}}", said)
            if is_plain or said in (*asked.task.choices, NONE, GAVE_UP, SHOWN):
                return replace(
                    sent,
                    task=task,
                    summary=replace(sent.summary, said=said, right=right, solution=asked.solution),
                    state=None,
                )
        return None
