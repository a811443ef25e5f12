"""Writing to the record of work: a widget's states as they come, or a file from another device."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mastermind_kit.work.record import Attempt, Task, Work, furthest
from mastermind_kit.work.state import State, token, write


class Sitting(NamedTuple):
    """An unbroken run of changes to one attempt: its name, and where it has got to."""

    name: str
    attempt: Attempt
    state: State


class Recorder:
    """Keeps the attempts at one task. Games too large for a dashboard need `any_size`."""

    def __init__(self, work: Work, task: Task, any_size: bool = False) -> None:
        self.work, self.task, self.any_size = work, task, any_size
        self._sittings: dict[str, Sitting] = {}  # by the attempt's id

    @property
    def attempts(self) -> list[Attempt]:
        """The last is where the learner left off."""
        return self.work.record(self.task)

    def others(self, state: State) -> list[Attempt]:
        """All the attempts but the one that this state goes on from."""
        own = self.copy_of(state)
        return [each for each in self.attempts if each is not own]

    def on(self, topic: str) -> list[Attempt]:
        """The attempts at one of the task's quizzes, walls or puzzles."""
        return [each for each in self.attempts if each.summary.topic == topic]

    def copy_of(self, state: State) -> Attempt | None:
        """The attempt as it was last opened or kept here, if it has been."""
        return self._sittings[state.attempt].attempt if state.attempt in self._sittings else None

    def open(self, attempt: Attempt) -> Any:
        """An attempt's state, to go on from. A damaged one raises one of DAMAGE."""
        sitting = self._sittings.get(attempt.id)
        if sitting is None or sitting.attempt != attempt:
            sitting = Sitting(token(), attempt, attempt.restored(self.any_size))
            self._sittings[attempt.id] = sitting
        return sitting.state

    def keep(self, state: State) -> None:
        """Put this state in the record, as where the learner is now."""
        sitting, latest = self._sittings.get(state.attempt), self.attempts[-1:]
        if not state.kind or (sitting and [sitting.attempt] == latest and sitting.state == state):
            return
        name, now = sitting.name if sitting else token(), _after(self.work)
        edits = dict(sitting.attempt.edits) if sitting else {}
        edits[name] = edits.get(name, 0) + 1
        began = sitting.attempt.began if sitting and sitting.attempt.summary.begun else now
        state = replace(state, view="") if state.view else state
        data = {field: value for field, value in write(state).items() if field != "attempt"}
        kept = Attempt(
            state.kind, self.task, state.attempt, began, now, edits, state.summary(), data
        )
        self._sittings[kept.id] = Sitting(name, kept, state)
        self.work.merge([kept])


def bring_in(work: Work, attempts: Sequence[Attempt]) -> None:
    """Merge another device's work. Where each side has gone its own way, go on from the further."""
    theirs, ahead = Work().merge(attempts), []
    for record in theirs.records():
        here, there = work.record(record[0].task)[-1:], record[-1]
        if here and not (theirs.knows(here[0]) or work.knows(there)):
            best = furthest([here[0], there])
            edits = {**best.edits, token(): 1}
            ahead.append(replace(best, time=_after(work, theirs), edits=edits))
    work.merge([*theirs, *ahead])


def _after(*records: Work) -> int:
    """The time now, or just after all this work if another device's clock was ahead."""
    return max([time.time_ns() // 10**6, *(each.latest + 1 for each in records)])
