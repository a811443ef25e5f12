"""The dashboard's frame. It alone sees the address and the browser's storage."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import htpy as h
import traitlets

from mastermind_kit.app.tabs import DOORS, TABS
from mastermind_kit.pictures import html
from mastermind_kit.ui.controls import button, row
from mastermind_kit.ui.panel import SCRIPTS, Panel, asset
from mastermind_kit.work.state import State

STATIC = Path(__file__).with_name("static")
SWAPS = {"play": ("reversed", "the computer guesses"), "reversed": ("play", "you guess")}
UNKEPT = (
    "This browser is not keeping your work: its storage is full or turned off. "
    "Before you close this page, take your work as a file. "
)


@dataclass(frozen=True)
class Visit(State):
    """Where a visitor is."""

    tab: str


class Header(Panel[Visit]):
    """The doors and the tabs. `hear` is given what the browser says of its address and storage.

    `claim` is called when the visitor says that the work here is their own.
    """

    _esm = asset(*SCRIPTS, STATIC / "storage.js", STATIC / "header.js")
    _css = asset("kit.css", "panels.css", STATIC / "page.css")

    # Binder gives each session a path of its own, so there the repository names the store.
    _home = traitlets.Unicode(os.environ.get("BINDER_REPO_URL", "")).tag(sync=True)

    def __init__(self, hear: Callable[[dict[str, Any]], None], claim: Callable[[], None]) -> None:
        self._tell, self._claim = hear, claim
        self.problems: list[str] = []  # with the address or the stored work
        self.unkept = False  # the browser could not store the latest work
        self._warned = False  # until then, that warning stays on the screen as the page scrolls
        self.lesson: h.Node = None  # an open lesson's heading, in place of the tabs
        self.owner = ""  # who handed in the work here, until the visitor says that it is theirs
        super().__init__(Visit("play"), "Dashboard", {})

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
        tab = TABS[state.tab]
        title = h.span(aria_hidden="true")[html.code("RBYG")], h.h1["Mastermind"]
        doors = [
            h.button(data_go=f"tab={first}", aria_current=door == tab.door and "true")[door]
            for door, first in DOORS.items()
        ]
        other, label = SWAPS.get(state.tab, ("", ""))
        problems = [html.alert(each) for each in self.problems]
        if self.unkept:
            way = state.tab != "hand-in" and h.button(data_go="tab=hand-in")["Go to Hand in"]
            seen = not self._warned and button("Got it", self._note_the_warning, data_quiet=True)
            problems.append(html.alert([UNKEPT, way, " ", seen]))
        if self.owner:
            yes = button(
                f"Yes, I am {self.owner}", self._note_the_owner, key="mine", data_quiet=True
            )
            question = f"{self.owner} handed in the work on this device. Is it yours?"
            answers = row(yes, h.button(data_afresh=True)["No, start afresh"])
            problems.append(h.div(".mm-alert")[html.paragraph(question), answers])
        return h.div(".mm-header")[
            h.div(".mm-band")[title, h.nav(aria_label="Doors")[doors]],
            h.div(".mm-problems", role="alert")[problems],
            self.lesson or (tab.door in ("Learn", "Practice") and _tabs(state.tab)),
            tab.intro and h.p(".mm-intro")[tab.intro],
            label and h.button(".mm-swap", data_go=f"tab={other}")[f"Swap roles: {label}"],
        ]


def _tabs(opened: str) -> h.Node:
    door = TABS[opened].door
    tabs = [
        h.button(role="tab", data_go=f"tab={name}", aria_selected=str(name == opened).lower())[
            tab.label
        ]
        for name, tab in TABS.items()
        if tab.door == door
    ]
    return h.div(role="tablist", aria_label=door, data_arrows=True)[tabs]
