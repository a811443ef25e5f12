"""The dashboard's work as a browser keeps it: JSON, with each widget's state under its tab's id.

The lessons' work, which every link shares, is a second line. static/storage.js keeps each apart.
It must open in every later release. tests/samples holds one of each format.
"""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mastermind_kit.app.course import Places, no_places
from mastermind_kit.app.header import Visit
from mastermind_kit.rules.game import hinted_turns
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.work.state import DAMAGE, FORMAT, as_json, read, write

MAX_LENGTH = 2_000_000
Data = dict[str, Any]


def write_parts(parts: Data) -> str:
    """The parts as text."""
    shared = {"lessons": parts["lessons"]} if parts.get("lessons") else {}
    own = {name: part for name, part in parts.items() if name != "lessons"}
    lines = [{**each, "format": FORMAT} for each in (own, shared) if each]
    return "\n".join(map(as_json, lines))


def read_parts(text: str, say: Callable[[str], None]) -> Data:
    """The parts that `write_parts` was given. `say` is told of a line that is left out."""
    parts: Data = {}
    for line in re.split(r"\n(?!\s|}|$)", text[:MAX_LENGTH], maxsplit=1):
        try:
            parts |= _read_line(line) if line.strip() else {}
        except MastermindError as error:
            say(str(error))
    return parts


def read_whole(text: str) -> Data:
    """As `read_parts`, for a hand-in: all of it, or an error."""
    problems: list[str] = []
    if not (parts := read_parts(text, problems.append)) or problems:
        raise MastermindError("It has been damaged, or is from a newer version of the kit.")
    return parts


def _read_line(text: str) -> Data:
    try:
        parts: Data = json.loads(text)
        if (version := parts.pop("format")) in (1, FORMAT):
            parts = _from_format_1(parts) if version == 1 else parts
            name, kind = ("lessons", Places) if "lessons" in parts else ("visit", Visit)
            read(parts[name], kind)
            return parts
        cause = "is from a newer version"
    except DAMAGE:
        cause = "could not be read"
    raise MastermindError(f"Some of your saved work {cause}, so that part starts afresh.")


def places_in(parts: Data) -> Places:
    """The lessons' part."""
    return read(parts["lessons"], Places) if "lessons" in parts else no_places()


def merged(here: Data, other: Data) -> Data:
    """Two devices' work as one. Where both have a state for a widget, the longer has more in it."""

    def fuller(first: Mapping[str, Any], second: Mapping[str, Any]) -> Data:
        both = first.keys() & second.keys()
        longer = {k: max(first[k], second[k], key=lambda data: len(str(data))) for k in both}
        return {**first, **second, **longer}

    mine, theirs = places_in(here), places_in(other)
    lessons = {**theirs.lessons, **mine.lessons}
    for name in mine.lessons.keys() & theirs.lessons.keys():
        first, second = mine.lessons[name], theirs.lessons[name]
        seen = {*first.seen, *second.seen}
        lessons[name] = replace(
            max(first, second, key=lambda place: len(place.seen)),
            seen=tuple(sorted(seen)),
            unfinished=tuple(sorted(seen - first.done - second.done)),
            work=fuller(first.work, second.work),
        )
    places = write(Places(theirs.id, lessons))
    return {**fuller(here, other), "visit": here["visit"], "lessons": places}


def _from_format_1(old: Data) -> Data:
    """A part that is damaged becomes None, so that its tab alone starts afresh, and says so."""
    play = old.get("play")
    tab = old.get("tab", "play")
    if isinstance(play, dict) and play.get("reversed"):
        old["reversed"] = play["reversed"]
        tab = "reversed" if tab == "play" and play.get("side") else tab
    new: Data = {"visit": {"tab": tab}}
    for name, upgrade in _UPGRADES.items():
        if name in old:
            new[name] = None
            with suppress(*DAMAGE):
                new[name] = upgrade(old[name])
    return new


def _record(text: str) -> Data:
    """Format 1 held each position as a saved game."""
    head, rows = text.split("\n\n")
    record: Data = dict(line.split(": ") for line in head.splitlines()[1:])
    found = [re.split("  | exact, | misplaced", row) for row in rows.splitlines()]
    clues = [[guess, [int(exact), int(misplaced)]] for guess, exact, misplaced, _ in found]
    return {**record, "clues": clues, "hints": int(record.get("hints", 0))}


def _board(old: Data) -> Data:
    board = old["board"]
    new = dict(board["options"])
    names = {"game": "now", "earlier": "earlier", "seeded": "seeded"}
    for number, (was, name) in enumerate(names.items(), start=1):
        if (game := board[was]) and (was != "earlier" or game != board["seeded"]):
            record = {**_record(game["text"]), "adversary": game["adversary"]}
            hinted = list(hinted_turns(record.pop("hints"), len(record["clues"])))
            new[name] = {"number": number, "record": record, "seed": game["seed"], "hinted": hinted}
    return {**new, "undo": "earlier" in new and not new["now"]["record"]["clues"]}


def _quiz(old: Data) -> Data:
    firsts, runs = old["first runs"], []
    for run in firsts + old["runs"]:
        asked = [[each["secret"], each["guess"], each["options"]] for each in run["questions"]]
        first = run in firsts or all(each["rules"] != run["rules"] for each in firsts)
        runs.append({**run, "questions": asked, "first": first})
    now = max(i for i, run in enumerate(runs) if run["rules"] == old["rules"])
    return {"now": runs.pop(now), "others": runs, "explaining": old.get("explaining", False)}


def _walls(old: Data) -> Data:
    walls = {n: {**wall, "number": n, "clues": _record(wall["clues"])} for n, wall in old["walls"]}
    return {**old, "now": walls.pop(old["number"]), "others": list(walls.values())}


def _puzzles(old: Data) -> Data:
    every = [{**a, "puzzle": {**_record(a["clues"]), "level": a["level"]}} for a in old["attempts"]]
    return {"seed": old["seed"], "now": every.pop(old["open"]), "others": every}


def _game(old: Data) -> Data:
    return {"game": _record(old["game"])}


_UPGRADES: dict[str, Callable[[Data], Data]] = {
    "play": _board,
    "reversed": _game,
    "examples": dict,
    "quiz": _quiz,
    "cross-out": _walls,
    "deduce": _game,
    "puzzles": _puzzles,
    "strategies": dict,
}
