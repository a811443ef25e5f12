"""The dashboard's frame. It alone sees the address and the browser's storage."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import htpy as h

from mastermind_kit.app.tabs import DOORS, TABS
from mastermind_kit.pictures import html
from mastermind_kit.ui.controls import button
from mastermind_kit.ui.panel import SCRIPTS, Panel, asset
from mastermind_kit.work.state import State, require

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

    def __post_init__(self) -> None:
        require(self.tab in TABS)


class Header(Panel[Visit]):
    """The doors and the tabs. `hear` is given what the browser says of its address and storage."""

    _esm = asset(*SCRIPTS, STATIC / "storage.js", STATIC / "header.js")
    _css = asset("kit.css", STATIC / "page.css")

    def __init__(self, hear: Callable[[dict[str, Any]], None]) -> None:
        self._tell = hear
        self.problems: list[str] = []  # with the address or the stored work
        self.unkept = False  # the browser could not store the latest work
        self._warned = False  # until then, that warning stays on the screen as the page scrolls
        self.lesson: h.Node = None  # an open lesson's heading, in place of the tabs
        super().__init__(Visit("play"), "Dashboard", {})

    def receive(self, message: object) -> None:
        match message:
            case {"address": str()}:
                self._tell(cast(dict[str, Any], message))
            case {"unkept": bool(unkept)}:
                self.unkept, self._warned = unkept, False
                self.show(self.state)
            case _:
                super().receive(message)

    def _note_the_warning(self) -> Visit:
        self._warned = True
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
