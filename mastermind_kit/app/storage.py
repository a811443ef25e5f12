"""The learner's work, kept in step with their browser. static/storage.js is the other half."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

from mastermind_kit.app.address import read_address
from mastermind_kit.app.tabs import TABS, task_of
from mastermind_kit.work import upgrade
from mastermind_kit.work.learner import ids_of, note_whose
from mastermind_kit.work.record import Work, read_attempts
from mastermind_kit.work.store import Store, anonymous


@dataclass(frozen=True)
class Stored:
    """What a page finds in its browser's storage."""

    learner: str | None = None  # changes when any tab starts afresh; None if storage is off
    afresh: bool = False  # this tab has just done so
    attempts: Sequence[str] = ()
    earlier: Mapping[str, str] = field(default_factory=dict)  # formats 1 and 2, by their links
    tab: str | None = None  # where this link was left
    reports: bool = False  # the class has a live page


class Storage:
    """One learner's `work`. `send` takes each change of it to the page."""

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self.work, self._send, self._stored = Work(), send, Stored()
        self._store = Store(self.work, self._keep)

    def is_for(self, stored: Stored) -> bool:
        """Whether the browser still has the learner whose work this is."""
        return not stored.afresh and len({stored.learner, self._stored.learner} - {None}) < 2

    def take_up(self, stored: Stored) -> bool:
        """Merge all that a page found when it loaded. Returns whether all of it could be read."""
        self._stored = replace(stored, attempts=(), earlier={})
        found = [read_attempts(stored.attempts)]
        for link, text in stored.earlier.items():
            if not link.startswith("unread/"):  # copies of what an earlier release could not read
                given = zip(("game", "seed", "clues"), link.split("/", 2), strict=False)
                address = read_address(urlencode([pair for pair in given if pair[1]]), TABS)
                found.append(upgrade.from_a_browser(text, partial(task_of, address)))
        self._store.compare([attempt for each in found for attempt in each.attempts])
        if not ids_of(self.work):
            note_whose(self.work, "", handed_in=False)
        self._keep({"put": {}, "drop": []}, {each.key: each.text for each in self.work})
        return not any(each.unread for each in found)

    def take(self, attempts: Sequence[object]) -> None:
        """Merge what another tab has stored."""
        self._store.take(read_attempts(attempts).attempts)

    def _keep(self, change: dict[str, Any], to_report: Mapping[str, str] | None = None) -> None:
        """A page that has just loaded reports even if it has no work, to say whose it is."""
        shared = anonymous(to_report or change["put"]) if self._stored.reports else {}
        if shared or (to_report and self._stored.reports):
            change["report"] = {"ids": sorted(ids_of(self.work)), "attempts": shared}
        self._send({**change, "learner": self._stored.learner})
