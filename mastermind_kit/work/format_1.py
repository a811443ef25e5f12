"""A browser's work in format 1, which held each position as a saved game, turned into format 2."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mastermind_kit.rules.game import hinted_turns
from mastermind_kit.work.state import DAMAGE

Data = dict[str, Any]


def as_format_2(old: Data) -> Data:
    """Each tab's state. One that is damaged becomes None, so that it costs none of the others."""
    play = old.get("play")
    if isinstance(play, dict) and play.get("reversed"):
        old["reversed"] = play["reversed"]
    new: Data = {}
    for name, upgrade in _UPGRADES.items():
        if name in old:
            new[name] = None
            with suppress(*DAMAGE):
                new[name] = upgrade(old[name])
    return new


def _record(text: str) -> Data:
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
    runs = []
    for run in old["first runs"] + old["runs"]:
        asked = [[each["secret"], each["guess"], each["options"]] for each in run["questions"]]
        runs.append({**run, "questions": asked})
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
}
