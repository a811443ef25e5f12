"""Keeping a record of work in step with a store: a browser's storage, or a notebook's metadata.

A store holds each attempt under a key of its own, and is only ever told to put or to drop one.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mastermind_kit.work.record import Attempt, Work
from mastermind_kit.work.state import as_json

UNREAD = "Some of your saved work is damaged, or from a newer version. It has been left as it is."


class Store:
    """`send` takes each change of the `work` to the page, which has the real store."""

    def __init__(self, work: Work, send: Callable[[dict[str, Any]], None]) -> None:
        self._work, self._send = work, send
        work.changed = self._write

    def take(self, held: Sequence[Attempt]) -> None:
        """Merge attempts that the store holds already."""
        self._work.changed = lambda added, dropped: None
        self._work.merge(held)
        self._work.changed = self._write

    def compare(self, held: Sequence[Attempt]) -> None:
        """Given all that the store holds, send it what it lacks, as after a reload cut it off."""
        self.take(held)
        here = set(self._work)
        self._write(list(here.difference(held)), list(set(held) - here))

    def _write(self, added: Sequence[Attempt], dropped: Sequence[Attempt]) -> None:
        put, drop = {each.key: each.text for each in added}, [each.key for each in dropped]
        self._send({"put": put, "drop": drop})


def anonymous(texts: Mapping[str, str]) -> dict[str, str]:
    """What a class's live page may have of these attempts: no name, and nothing that was typed."""
    shared = {}
    for key, text in texts.items():
        data = json.loads(text)
        kind, summary, state = data["kind"], data["summary"], data["state"]
        is_marked = kind == "question" and "right" in summary
        if summary.get("begun") or kind == "lesson":
            data["state"] = None
            if isinstance(state, dict) and (is_marked or kind in ("quiz", "lesson")):
                data["state"] = {**state, "drafts": {}, "problem": ""}
            shared[key] = as_json({**data, "summary": {**summary, "said": "", "solution": ""}})
    return shared
