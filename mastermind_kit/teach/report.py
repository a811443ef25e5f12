"""What a learner's work adds up to, for the teacher's page and for `collect`. It names nobody."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from mastermind_kit.activities.predict.screen import Tries, Try
from mastermind_kit.activities.puzzles.screen import Solving
from mastermind_kit.activities.quiz.screen import Run, Runs
from mastermind_kit.app.course import Places
from mastermind_kit.rules.responses import Response
from mastermind_kit.work.state import DAMAGE, read

MAX_QUIZZES = 20  # of one learner
REPORTED = {"quiz": Runs, "puzzles": Solving}  # the tabs that count, with their kinds of state


class Answer(NamedTuple):
    """A quiz question, counted from 1, and the response that was picked."""

    number: int
    secret: str
    guess: str
    pick: Response


class Reading(NamedTuple):
    """One lesson: how many sections are done, and each question's first and last answer."""

    title: str
    done: int
    sections: int  # 0 for a notebook, which does not tell how far it was read
    answers: Mapping[str, tuple[Try, Try]]


class Drills(NamedTuple):
    """How many of a technique's drills were right at the first try, of how many."""

    technique: str
    right: int
    tried: int


class Report(NamedTuple):
    """One learner's work. `started`, `solved` and `proved` are levels of puzzles."""

    id: str
    runs: tuple[Run, ...]
    started: tuple[int, ...]
    solved: tuple[int, ...]
    lessons: tuple[Reading, ...] = ()
    proved: tuple[int, ...] = ()
    drills: tuple[Drills, ...] = ()

    def without_sentences(self) -> "Report":
        """For the teacher's live page. A sentence could hold a name."""

        def bare(answer: Try) -> Try:
            return Try("", "", None) if answer.right is None else answer

        readings = [
            each._replace(answers={k: (bare(a), bare(b)) for k, (a, b) in each.answers.items()})
            for each in self.lessons
        ]
        return self._replace(lessons=tuple(readings))

    def after(self, earlier: "Report") -> "Report":
        """With what the same learner did under other links."""
        runs = {run.questions: run for run in (*earlier.runs, *self.runs)}
        started, solved = {*earlier.started, *self.started}, {*earlier.solved, *self.solved}
        kept = tuple(runs.values())[-MAX_QUIZZES:]
        most = sorted((*earlier.drills, *self.drills), key=lambda each: each.tried)
        drills = tuple({each.technique: each for each in most}.values())
        levels = tuple(started), tuple(solved), self.lessons, tuple({*earlier.proved, *self.proved})
        return Report(self.id, kept, *levels, drills)


def answers_in(run: Run) -> list[Answer]:
    """A quiz's answers. Codes that are not its game's raise an error."""
    picks = [(i + 1, run.question(i), pick) for i, pick in enumerate(run.picks)]
    return [Answer(number, asked.secret, asked.guess, pick) for number, asked, pick in picks]


def report_of(parts: Mapping[str, Any], places: Places) -> Report:
    """A report on the tabs' states and the lessons'. A state that is damaged adds nothing."""
    states = [_read(parts.get(name), kind) for name, kind in REPORTED.items()]
    readings = []
    for place in places.lessons.values():
        work = {key: _read(data, _kind_of(key, data)) for key, data in place.work.items()}
        states += work.values()
        tried = {k: s.answers for k, s in work.items() if isinstance(s, Tries) and s.answers}
        answers = {key: (tries[0], tries[-1]) for key, tries in tried.items()}
        readings.append(Reading(place.title, len(place.done), place.sections, answers))
    runs = [run for s in states if isinstance(s, Runs) for run in (*s.others, s.now)]
    attempts = [each for s in states if isinstance(s, Solving) for each in (*s.others, s.now)]
    started = {each.puzzle.level for each in attempts if each.begun}
    solved = {each.puzzle.level for each in attempts if each.solved}
    firsts = tuple(run for run in runs if run.first and run.picks)
    proved = {each.puzzle.level for each in attempts if each.proved}
    records: dict[str, list[bool]] = {}
    for rung in (r for s in states if isinstance(s, Solving) for r in s.ladder.rungs.values()):
        records.setdefault(rung.technique, []).extend(rung.record)
    drills = tuple(Drills(name, sum(each), len(each)) for name, each in records.items() if each)
    levels = tuple(started), tuple(solved), tuple(readings), tuple(proved)
    return Report(places.id, firsts, *levels, drills)


def _kind_of(key: str, data: object) -> type | None:
    match data:
        case {"tries": _} | {"drafts": {"sentence": _}}:
            return Tries
    return {"Quiz": Runs, "Puzzles": Solving}.get(key.split(":")[0])


def _read(data: object, kind: type | None) -> object:
    return _read_text(json.dumps(data), kind) if data and kind else None


@lru_cache(maxsize=256)  # a tap changes one state of many
def _read_text(text: str, kind: type) -> object:
    with suppress(*DAMAGE):
        return read(json.loads(text), kind)
    return None
