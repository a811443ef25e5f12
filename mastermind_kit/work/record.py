"""The record of a learner's work: every attempt at every task, and the one way to merge two.

Each attempt says what kind it is, what was asked and how it went, so a reader needs nothing else.
A browser, a notebook and a hand-in all hold attempts in the same form, which is `Attempt.text`.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import Response
from mastermind_kit.work.state import (
    DAMAGE,
    KINDS,
    State,
    Summary,
    as_json,
    digest,
    read,
    require,
    write,
)

FORMAT = 3  # upgrade.py reads the earlier ones


@dataclass(frozen=True)
class Exhibit:
    """Something shown with a question: words, a code, a clue, or a guess under a `secret`."""

    words: str = ""
    code: str = ""
    response: Response | None = None
    secret: str = ""
    colors: str = ""  # where the letters alone do not tell them

    def __post_init__(self) -> None:
        require(max(len(self.code), len(self.secret), *(self.response or ())) <= MAX_PEGS)


@dataclass(frozen=True)
class Task:
    """What was asked. Work belongs to its `id` within its `lesson`, and the rest may change."""

    id: str
    lesson: str = ""  # in a notebook, the cell
    title: str = ""  # of the lesson or the tab
    words: str = ""
    about: tuple[Exhibit, ...] = ()
    choices: tuple[str, ...] = ()
    skill: str = ""  # that a question counts toward

    @property
    def key(self) -> tuple[str, str]:
        return self.lesson, self.id

    @property
    def name(self) -> str:
        """Its id, without a question's version or the number of a task that comes again."""
        return re.sub(r"( @[0-9a-f]{8})?( #\d+)?$", "", self.id)


@dataclass(frozen=True, eq=False)
class Attempt:
    """One game, quiz, puzzle or answer. Its `state` is data, or None if only a summary was kept.

    `edits` counts the changes that each sitting has made. So of two copies, one either includes
    the other, or else each has something that the other lacks.
    """

    kind: str
    task: Task
    id: str
    began: int  # in milliseconds since 1970, as is the time of its last change
    time: int
    edits: Mapping[str, int]
    summary: Summary
    state: Any

    @cached_property
    def text(self) -> str:
        """The attempt as every store holds it."""
        return as_json({"format": FORMAT, **write(self)})

    @cached_property
    def key(self) -> str:
        """A store's name for this very copy. So no write can ever land on another's work."""
        return digest(self.text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Attempt) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def replaces(self, other: "Attempt") -> bool:
        """Whether this is a later copy of the other attempt."""
        includes = all(self.edits.get(sitting, 0) >= n for sitting, n in other.edits.items())
        return self.id == other.id and includes and self.edits != other.edits

    def restored(self, any_size: bool = False) -> Any:
        """Its State. A damaged one raises one of DAMAGE."""
        state: State = read({**self.state, "attempt": self.id}, KINDS[self.kind], any_size)
        return state


class Found(NamedTuple):
    """The attempts that a store held, and how many more could not be read."""

    attempts: list[Attempt]
    unread: int = 0


def read_attempts(texts: Iterable[object]) -> Found:
    """One that is damaged, or from a later release, costs none of the others."""
    attempts, unread = [], 0
    for text in texts:
        try:
            data = json.loads(text) if isinstance(text, str) else text
            require(isinstance(data, dict) and data["format"] == FORMAT)
            attempts.append(read(data, Attempt))
        except DAMAGE:
            unread += 1
    return Found(attempts, unread)


def furthest(attempts: Iterable[Attempt]) -> Attempt:
    """A finished attempt is ahead of any that is not. A tie goes to the latest."""
    return max(attempts, key=attrgetter("summary.finished", "summary.reach", "time", "key"))


def as_begun(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Those with something in them, first to last. Of one attempt's copies, the furthest leads."""
    begun = [each for each in attempts if each.summary.begun]
    return sorted(begun, key=lambda each: (each.began, -each.summary.reach, each.key))


@dataclass
class Work:
    """All that one learner has done. `changed` is told what each merge adds, and what it drops."""

    changed: Callable[[Sequence[Attempt], Sequence[Attempt]], None] = lambda added, dropped: None
    latest: int = 0  # the time of the last change that it holds
    _copies: dict[str, list[Attempt]] = field(default_factory=dict)  # by an attempt's id
    _records: dict[tuple[str, str], set[Attempt]] = field(default_factory=dict)  # by a task's key

    def __iter__(self) -> Iterator[Attempt]:
        return (each for copies in self._copies.values() for each in copies)

    def record(self, task: Task) -> list[Attempt]:
        """The attempts at a task. The last is where the learner left off."""
        return sorted(
            self._records.get(task.key, ()), key=attrgetter("time", "summary.reach", "key")
        )

    def records(self) -> list[list[Attempt]]:
        """Each task's attempts, with the tasks in the order in which they were first tried."""
        found = [self.record(next(iter(each)).task) for each in self._records.values() if each]
        return sorted(found, key=lambda record: (min(a.began for a in record), record[0].task.key))

    def knows(self, attempt: Attempt) -> bool:
        """Whether this attempt, or a later copy of it, is here."""
        copies = self._copies.get(attempt.id, ())
        return any(each == attempt or each.replaces(attempt) for each in copies)

    def merge(self, attempts: Iterable[Attempt]) -> "Work":
        """Become the union of both. Nothing gives way but to a later copy of itself."""
        added, dropped = list[Attempt](), list[Attempt]()
        for new in attempts:
            if self.knows(new):
                continue
            copies = self._copies.setdefault(new.id, [])
            for old in [each for each in copies if new.replaces(each)]:
                copies.remove(old)
                self._records[old.task.key].remove(old)
                dropped.append(old)
            copies.append(new)
            self._records.setdefault(new.task.key, set()).add(new)
            added.append(new)
            self.latest = max(self.latest, new.time)
        if added:
            self.changed([each for each in added if each in self._copies[each.id]], dropped)
        return self
