"""The file that a learner hands in: HTML that a teacher can read, with the record at its top.

It must open in every later release. tests/samples holds one of each format.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.work import pictures, upgrade
from mastermind_kit.work.record import Found, Task, Work, read_attempts
from mastermind_kit.work.state import DAMAGE, as_json, read

FORMAT = 2
ROOM = 1_000_000  # for pictures
MAX_BYTES = 12_000_000  # as far into a file as its data can reach, and more than a browser stores
DATA = re.compile(rb'<script id="mastermind-hand-in"[^>]*>([^<]*)(<?)', re.S)
STYLE = """body { max-width: 44em; margin: 1em auto; padding: 0 12px; font: 16px/1.4 system-ui }
section { margin: 10px 0; padding: 4px 12px; border: 1px solid #c5ccd3; border-radius: 8px }"""


class Handed(NamedTuple):
    """Who made a file and when, and the attempts in it."""

    name: str
    time: str
    found: Found
    is_whole: bool = True


def write_hand_in(name: str, time: str, work: Work) -> str:
    """The file. A `<` in the data is written as its number, so that no text can end the script."""
    attempts = [json.loads(each.text) for each in work]
    data = as_json({"format": FORMAT, "name": name, "time": time, "attempts": attempts})
    head = h.head[
        h.meta(charset="utf-8"),
        h.script("#mastermind-hand-in", type="application/json")[
            Markup(data.replace("<", r"\u003c"))
        ],
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[f"Mastermind: {name}"],
        h.style[Markup(STYLE)],
    ]
    made = h.p[f"Mastermind. This file was made on {time[:16].replace('T', ' at ')} UTC."]
    return str(h.html(lang="en")[head, h.body[h.h1[name], made, pictures.whole(work, ROOM)]])


def read_hand_in(file: bytes, task_of: Callable[[str, str], Task]) -> Handed:
    """Format 1 kept no tasks, so `task_of` is given its link, if that is known, and a tab."""
    if not (script := DATA.search(file[:MAX_BYTES])):
        raise MastermindError("It is not a file that Hand in made.")
    try:
        data = json.loads(script[1]) if script[2] else _up_to_the_cut(script[1])
        if data["format"] in (1, FORMAT):
            if data["format"] == 1:
                found = upgrade.from_a_browser(
                    data["work"], partial(task_of, upgrade.link_of(data["work"]))
                )
            else:
                found = read_attempts(data["attempts"])
            return Handed(read(data["name"], str), read(data["time"], str), found, bool(script[2]))
    except DAMAGE:
        cause = "It has been damaged." if script[2] else "It has been cut short."
        raise MastermindError(cause) from None
    raise MastermindError("It is from a newer version of the kit.")


def _up_to_the_cut(data: bytes) -> Any:
    """The attempts that are whole, and None for the rest."""
    head, _, rest = data.decode().partition(',"attempts":[')
    attempts, end = list[object](), -1
    with suppress(ValueError):
        while True:
            attempt, end = json.JSONDecoder().raw_decode(rest, end + 1)
            attempts.append(attempt)
    return json.loads(head + "}") | {"attempts": [*attempts, None]}
