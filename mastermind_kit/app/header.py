"""The dashboard's top bar. It alone sees the address and the browser's storage."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import htpy as h
import traitlets

from mastermind_kit.app.place import Place
from mastermind_kit.app.tabs import PLACES
from mastermind_kit.pictures import html
from mastermind_kit.ui.controls import button, row
from mastermind_kit.ui.panel import SCRIPTS, STYLES, Panel, asset
from mastermind_kit.work.state import State

STATIC = Path(__file__).with_name("static")
UNKEPT = "This browser is not keeping your work. Before you leave, take it as a file. "


@dataclass(frozen=True)
class Visit(State):
    """Where a visitor is, and what that screen is called."""

    place: Place
    title: str = ""


class Header(Panel[Visit]):
    """The three places, or the way back. `hear` is told of the address and the storage.

    `claim` is called when the visitor says that the work here is their own.
    """

    _esm = asset(*SCRIPTS, STATIC / "storage.js", STATIC / "header.js")
    _css = asset(*STYLES, STATIC / "page.css")

    # Binder gives each session a path of its own, so there the repository names the store.
    _home = traitlets.Unicode(os.environ.get("BINDER_REPO_URL", "")).tag(sync=True)

    def __init__(self, hear: Callable[[dict[str, Any]], None], claim: Callable[[], None]) -> None:
        self._tell, self._claim = hear, claim
        self.problems: list[str] = []  # with the address or the stored work
        self.unkept = False  # the browser could not store the latest work
        self._warned = False  # until then, that warning stays on the screen
        self.lesson: h.Node = None  # an open lesson's progress
        self.owner = ""  # who handed in the work here, until the visitor says that it is theirs
        super().__init__(Visit(Place()), "Dashboard", {})

    def receive(self, message: object) -> None:
        match message:
            case {"address": str()} | {"elsewhere": list()}:
                self._tell(cast(dict[str, Any], message))
            case {"unkept": bool(unkept)}:
                self.unkept, self._warned = unkept, False
                self.show(self.state)
            case _:
                super().receive(message)

    def _note_the_warning(self) -> Visit:
        self._warned = True
        return self.state

    def _note_the_owner(self) -> Visit:
        self._claim()
        return self.state

    def draw(self, state: Visit) -> h.Node:
        problems = [html.alert(each) for each in self.problems]
        if self.unkept and not self._warned:
            way = state.place.tab != "hand-in" and h.button(data_go="tab=hand-in")["Go to Hand in"]
            problems.append(
                html.alert([UNKEPT, way, " ", button("Got it", self._note_the_warning)])
            )
        if self.owner:
            yes = button(f"Yes, I am {self.owner}", self._note_the_owner, key="mine")
            question = f"{self.owner} handed in the work on this device. Is it yours?"
            answers = row(yes, h.button(data_afresh=True)["No, start afresh"])
            problems.append(h.div(".mm-alert")[html.paragraph(question), answers])
        return h.div(".mm-header")[
            h.h1(".mm-unseen")["Mastermind"],
            h.div(".mm-bar")[self._bar(state)],
            h.div(".mm-problems", role="alert")[problems],
        ]

    def _bar(self, state: Visit) -> h.Node:
        up, name = state.place.above, state.place.tab
        if up and self.lesson:
            out = h.button(".mm-link", data_go=up.query, aria_label="All lessons")
            return out["✕"], self.lesson
        if up:
            back = h.button(".mm-link", data_go=up.query, aria_label="Back")
            return back["‹"], h.h2(tabindex=-1)[state.title]
        places = [
            h.button(data_go=f"tab={each}", aria_current=each == name and "true")[label]
            for each, label in PLACES.items()
        ]
        return h.nav(aria_label="Places")[places]
