"""The dashboard's frame. It alone sees the address and the browser's storage."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from mastermind_kit.dashboard.tabs import TABS
from mastermind_kit.pictures import html
from mastermind_kit.widgets.panel import SCRIPTS, Panel, asset
from mastermind_kit.widgets.state import State, require

SWAPS = {"play": ("reversed", "the computer guesses"), "reversed": ("play", "you guess")}


@dataclass(frozen=True)
class Visit(State):
    """Where a visitor is. The `id` only keeps the teacher's page from counting them twice."""

    id: str
    tab: str

    def __post_init__(self) -> None:
        require(self.tab in TABS)


class Header(Panel[Visit]):
    """The title and the tabs. `arrive` is given each address, with what the browser has stored."""

    _esm = asset(*SCRIPTS, "header.js")
    _css = asset("kit.css", "page.css")

    def __init__(self, arrive: Callable[[str, object], None]) -> None:
        self._arrive = arrive
        self.problems: list[str] = []  # with the address or the stored work
        super().__init__(Visit("", "play"), "Dashboard", {})

    def receive(self, message: object) -> None:
        match message:
            case {"address": str(query), **more}:
                self._arrive(query, more.get("stored"))
            case _:
                super().receive(message)

    def draw(self, state: Visit) -> h.Node:
        title = h.span(aria_hidden="true")[html.code("RBYG")], h.h1["Mastermind"]
        tabs = [_tab(name, state.tab) for name in TABS if name != "reversed"]
        other, label = SWAPS.get(state.tab, ("", ""))
        return h.div(".mm-header")[
            h.div(".mm-band")[
                h.div(".mm-title")[title, h.button(data_afresh=True)["Start afresh"]],
                h.nav(aria_label="Sections")[h.div(role="tablist", data_arrows=True)[tabs]],
            ],
            h.div(".mm-problems", role="alert")[[html.alert(each) for each in self.problems]],
            h.p(".mm-intro")[TABS[state.tab].intro],
            label and h.button(".mm-swap", data_go=f"tab={other}")[f"Swap roles: {label}"],
        ]


def _tab(name: str, opened: str) -> h.Node:
    label = TABS[name].label
    selected = "true" if label == TABS[opened].label else "false"
    return h.button(role="tab", name=name, data_go=f"tab={name}", aria_selected=selected)[label]
