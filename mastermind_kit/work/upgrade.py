"""Work that earlier releases stored, read as attempts. The stored text itself is never changed.

In format 2 a widget had one state, which held all of its games, puzzles or answers. The same text
always gives the same attempts, so it can be read any number of times.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from mastermind_kit.rules.game import hinted_turns
from mastermind_kit.work.format_1 import Data, as_format_2
from mastermind_kit.work.learner import LEARNER, LESSON
from mastermind_kit.work.record import Attempt, Found, Task
from mastermind_kit.work.state import DAMAGE, KINDS, Summary, digest, read, require
from mastermind_kit.work.upgrade_ids import stock_ids

Parts = Iterator[tuple[str, Data | Summary]]  # each attempt's kind, and its state or its summary
Splitter = Callable[[Data], Parts]


def from_a_browser(text: str, task_of: Callable[[str], Task]) -> Found:
    """One link's tabs, or the lessons, or both as a hand-in has them. `task_of` is given a tab."""
    pieces: list[tuple[Task, Splitter, Any]] = []
    unread = 0
    for line in filter(str.strip, re.split(r"\n(?!\s|}|$)", text, maxsplit=1)):
        try:
            parts = json.loads(line)
            require(parts["format"] in (1, 2))
            parts = as_format_2(parts) if parts["format"] == 1 else parts
            pieces += [
                (task_of(tab), WIDGETS[TABS[tab]], parts[tab]) for tab in TABS if tab in parts
            ]
            pieces += _lessons(parts["lessons"]) if "lessons" in parts else []
        except DAMAGE:
            unread += 1
    found = _attempts(pieces, any_size=False)
    return Found(found.attempts, found.unread + unread)


def link_of(text: str) -> str:
    """The query of the link that some work is from, if it has the game that the link gave."""
    with suppress(*DAMAGE):
        play = json.JSONDecoder().raw_decode(text)[0]["play"]
        for game in filter(None, map(play.get, ("seeded", "now", "earlier"))):
            if game["number"] == 0:
                seed = {"seed": game["seed"]} if game.get("seed") is not None else {}
                return urlencode({"game": game["record"]["rules"], **seed})
    return ""


def from_a_notebook(entries: Any, any_size: bool) -> Found:
    """The list that a notebook's metadata has under "work"."""
    pieces, unread = [], 0
    for entry in entries if isinstance(entries, list) else [entries]:
        try:
            require(entry["format"] == 2)
            cell = f"{entry.get('cell')}/{entry.get('number')}"
            pieces.append(_widget(entry["task"], json.loads(entry["state"]), Task("", cell)))
        except DAMAGE:
            unread += 1
    found = _attempts(pieces, any_size)
    return Found(found.attempts, found.unread + unread)


def _attempts(pieces: list[tuple[Task, Splitter, Any]], any_size: bool) -> Found:
    """No time was stored, so an attempt's place in its list stands for one."""
    attempts, unread = [], 0
    for task, split, old in pieces:
        try:
            for place, (kind, part) in enumerate(split(old), start=1):
                if isinstance(part, Summary):
                    summary, state = part, None
                else:
                    summary, state = read(part, KINDS[kind], any_size).summary(), part
                name = old if kind == "learner" else digest([*task.key, place, repr(part)])
                attempts.append(Attempt(kind, task, name, place, place, {}, summary, state))
        except DAMAGE:
            unread += 1
    return Found(attempts, unread)


def _lessons(old: Data) -> Iterator[tuple[Task, Splitter, Any]]:
    yield LEARNER, lambda _: iter([("learner", {})]), read(old["id"], str)
    for file, place in old["lessons"].items():
        title = read(place["title"], str)
        lesson = Task(LESSON, title, title)
        yield lesson, _bookmark, {**place, "file": file}
        yield from (_widget(key, state, lesson) for key, state in place.get("work", {}).items())


def _widget(key: str, state: Any, lesson: Task) -> tuple[Task, Splitter, Any]:
    """A key began with the name of its widget, unless it was a question's words and choices."""
    named = re.fullmatch(r"(Examples)(?: #\d+)?|([A-Z][a-z ]+): .*", key)
    split = WIDGETS.get(named[1] or named[2]) if named else None
    if split and not (isinstance(state, dict) and "tries" in state):
        return replace(lesson, id=key), split, state
    return replace(lesson, id=stock_ids().get(key, key), words=key.split(" [")[0]), _answers, state


def _bookmark(old: Data) -> Parts:
    """Sections were known by their numbers."""
    require(old["sections"] <= 1000)
    outline = {str(number): "" for number in range(1, old["sections"] + 1)}
    done = {str(n): ["", []] for n in old.get("seen", ()) if n not in old.get("unfinished", ())}
    mark = {"file": old["file"], "outline": outline, "at": str(old["section"]), "visited": done}
    yield "lesson", mark
    # This is an attempt of its own, since a release wrote over the first with its sections undone.
    if done.keys() >= outline.keys():
        yield "lesson", {**mark, "finished": True}


def _answers(old: Data) -> Parts:
    states: list[Data] = [{"answer": each} for each in old.get("tries", ())]
    if old.get("open", True):
        states.append({})
    states[-1]["drafts"] = old.get("drafts", {})
    return (("question", state) for state in states)


def _games(old: Data) -> Parts:
    left = [old[name] for name in ("seeded", "earlier") if old.get(name)]
    for number, game in enumerate(old.get("ended", ()), start=1):
        if all(each["record"]["clues"] != game["clues"] for each in left):
            hinted = list(hinted_turns(game.get("hints", 0), len(game["clues"])))
            yield (
                "game",
                {"now": {"number": number, "record": {**game, "hints": 0}, "hinted": hinted}},
            )
    yield from (("game", {"now": each}) for each in left)
    yield "game", _without(old, "ended", "seeded", "earlier")


def _reversed_games(old: Data) -> Parts:
    if old.get("earlier"):
        yield "reversed game", {"game": old["earlier"]}
    yield "reversed game", _without(old, "earlier")


def _each(kind: str, *shared: str) -> Splitter:
    """For a state with one attempt `now`, and a list of `others`, which shared these fields."""

    def split(old: Data) -> Parts:
        for other in old.get("others", ()):
            yield kind, {"now": other, **{name: old[name] for name in shared}}
        yield kind, _without(old, "others", "ladder")

    return split


def _puzzles(old: Data) -> Parts:
    """Of each technique's drills only the last was kept whole. Whatever was open comes last."""
    ladder, puzzles = old.get("ladder", {}), list(_each("puzzle", "seed")(old))
    common = {"seed": old["seed"], "rules": ladder.get("rules", "easy")}
    opened, rungs = ladder.get("open", ""), ladder.get("rungs", {})
    yield from puzzles if opened else ()
    for name in sorted(rungs, key=lambda name: name == opened):
        for right in rungs[name].get("results", ()):
            yield "drill", Summary(begun=True, right=read(right, bool), technique=name, topic=name)
        example = name == opened and ladder.get("example", False)
        yield "drill", {**common, "drill": _without(rungs[name], "results"), "example": example}
    if opened in ("", "rungs"):
        yield "drill", common
    yield from () if opened else puzzles


def _without(old: Data, *names: str) -> Data:
    return {name: value for name, value in old.items() if name not in names}


WIDGETS: dict[str, Splitter] = {
    "Board": _games,
    "Reversed game": _reversed_games,
    "Examples": _each("examples"),
    "Quiz": _each("quiz"),
    "Cross out": _each("wall", "rules", "seed"),
    "Explorer": _each("clues"),
    "Puzzles": _puzzles,
    "Field": _each("field"),
}
TABS = {
    "play": "Board",
    "reversed": "Reversed game",
    "examples": "Examples",
    "quiz": "Quiz",
    "cross-out": "Cross out",
    "deduce": "Explorer",
    "puzzles": "Puzzles",
}
