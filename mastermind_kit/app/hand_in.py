"""Handing in: one HTML file that a teacher can read, with the work as data at its top.

That data is the browser's stored text. The file must open in every later release.
"""

import json
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple, Protocol

import htpy as h
from markupsafe import Markup

from mastermind_kit.app.course import KEPT_WHERE
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, frame, part, status
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.state import DAMAGE, State, read

FORMAT = 1
LONGEST_NAME = 60
MAX_BYTES = 3_000_000  # as far into a file as its data can reach
DATA = re.compile(rb'<script id="mastermind-hand-in"[^>]*>(.*?)</script>', re.S)
OTHER_LINKS = (
    "Work under Play and Practice belongs to the link that you did it from. If some is missing "
    "here, open that link, and hand in there."
)
STYLE = """body { max-width: 44em; margin: 1em auto; padding: 0 12px; font: 16px/1.4 system-ui }
section { margin: 10px 0; padding: 4px 12px; border: 1px solid #c5ccd3; border-radius: 8px }"""


class Handed(NamedTuple):
    """Who made a file and when, and their work as `stored.read_parts` takes it."""

    name: str
    time: str
    work: str


def write_hand_in(handed: Handed, body: h.Node) -> str:
    """The file. A `<` in the data is written as its number, so that no text can end the script."""
    data = json.dumps({"format": FORMAT, **handed._asdict()}).replace("<", r"\u003c")
    head = h.head[
        h.meta(charset="utf-8"),
        h.script("#mastermind-hand-in", type="application/json")[Markup(data)],
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[f"Mastermind: {handed.name}"],
        h.style[Markup(STYLE)],
    ]
    made = h.p[f"Mastermind. This file was made on {handed.time[:16].replace('T', ' at ')} UTC."]
    return str(h.html(lang="en")[head, h.body[h.h1[handed.name], made, body]])


def read_hand_in(file: bytes) -> Handed:
    """What `write_hand_in` was given."""
    if not (found := DATA.search(file[:MAX_BYTES])):
        raise MastermindError("It is not a file that Hand in made.")
    try:
        if (data := json.loads(found[1]))["format"] == FORMAT:
            return read([data[field] for field in Handed._fields], Handed)
    except DAMAGE:
        raise MastermindError("It has been damaged.") from None
    raise MastermindError("It is from a newer version of the kit.")


class Desk(Protocol):
    """What handing in needs of the dashboard."""

    def contents(self) -> list[str]: ...
    def handed_in(self) -> tuple[str, h.Node]: ...
    def take_in(self, work: str) -> None: ...


@dataclass(frozen=True)
class Handing(State):
    """What the last press did."""

    news: str = ""


class HandIn(Panel[Handing]):
    """Asks for a name, and gives the file. It opens one too."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        super().__init__(Handing(), "Hand in", {})

    def _give(self, state: Handing, typed: str) -> Handing:
        if not (name := " ".join(typed.split())[:LONGEST_NAME]):
            raise MastermindError("Type your name first.")
        work, body = self._desk.handed_in()
        handed = Handed(name, datetime.now(UTC).isoformat(timespec="seconds"), work)
        file = "-".join(["mastermind", *re.findall(r"\w+", name)]) + ".html"
        self.send({"file": write_hand_in(handed, body), "name": file, "type": "text/html"})
        news = f"Look for {file} in your downloads. Nothing has been sent: give it to your teacher."
        return replace(state, news=news)

    def _open(self, file: bytes) -> Handing:
        try:
            handed = read_hand_in(file)
            self._desk.take_in(handed.work)
        except MastermindError as error:
            raise MastermindError(f"That file could not be opened. {error}") from None
        news = (
            f"The work of {handed.name} is here now. "
            "Where this device had its own work on the same thing, the one with more in it stays."
        )
        return Handing(news, drafts={"name": handed.name})

    def draw(self, state: Handing) -> h.Node:
        typing = {"maxlength": str(LONGEST_NAME), "autocomplete": "name", "id": "mm-name"}
        give = controls.submit("Get my file", "name", partial(self._give, state), PRIMARY, False)
        contents = html.bullets(self._desk.contents())
        form = [
            h.h2["Hand in"],
            h.p["One file holds all this:" if contents else "You have done nothing here yet."],
            contents,
            h.p(".mm-small")[OTHER_LINKS],
            h.label(for_="mm-name")["Your name"],
            h.div(".mm-controls.mm-field.mm-name")[h.input(controls.draft("name"), typing), give],
        ]
        going_on = [
            h.h2["Go on from your file"],
            h.p[KEPT_WHERE, " Your file brings it back, on any device."],
            h.button(data_opens=True)["Open my file"],
            controls.upload(self._open, MAX_BYTES, hidden=True, aria_label="Your file"),
            h.p(".mm-small")[
                "It is added to the work that is here. If that is someone else's, "
                "press Start afresh first."
            ],
        ]
        news = status(state.news and not state.problem and h.p[h.b[state.news]], state.news)
        return frame([part("form", form), news, part("going-on", going_on)])
