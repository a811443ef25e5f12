"""The dashboard that notebooks/app.ipynb shows: a header, and one widget at a time."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Any

import ipywidgets
from htpy import Node

from mastermind_kit.dashboard.address import Address, read_address, read_choices
from mastermind_kit.dashboard.header import Header, Visit
from mastermind_kit.dashboard.report import report_of
from mastermind_kit.dashboard.stored import read_parts, write_parts
from mastermind_kit.dashboard.tabs import TABS
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.widgets import Board
from mastermind_kit.widgets.notebook import Still
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.puzzles import Solving
from mastermind_kit.widgets.quiz import Runs
from mastermind_kit.widgets.state import DAMAGE, read, write


class Dashboard(Still, ipywidgets.VBox):
    """The whole page. The browser keeps its widgets' states, and any kernel can take those up."""

    def __init__(self, **options: Any) -> None:
        self._header = Header(self._arrive)
        self._address = Address()
        self._pages: dict[str, Panel[Any]] = {}  # made when first opened, as matplotlib is slow
        self._parts: dict[str, Any] = {}  # the states as data, with those of tabs not yet opened
        self._sent: list[str] = []  # their last two texts: a reload can cut off the second
        super().__init__([self._header], **options)
        self.add_class("mm-kit").add_class("mm-page")
        warm_up = Board()  # while no visitor is waiting
        warm_up.read(write(warm_up.state))
        warm_up.close()

    def _arrive(self, query: str, stored: object) -> None:
        """Go to an address. With no stored text, the work is what this kernel already holds."""
        earlier, address = self._address, read_address(query, TABS)
        self._address, header = address, self._header
        same_link = self._parts and (earlier.rules, earlier.seed) == (address.rules, address.seed)
        header.problems = [] if same_link and stored is None else list(address.problems)
        if not same_link or stored == "":
            self._take_up(stored if isinstance(stored, str) else "", anew=True)
        elif isinstance(stored, str) and stored not in self._sent:
            self._take_up(stored, anew=False)
        if stored is not None:
            self._sent = []  # so that the page gets the state again, and reports it
        visit = read(self._parts["visit"], Visit)
        if (visit.tab, address.tab) == ("play", "reversed"):  # it follows the board, unless begun
            other = self._page("reversed")
            if not other.value.clues:
                other.show(other.state.new_game(self._in_play().rules))
        self._open(replace(visit, tab=address.tab or visit.tab))
        asked = read_choices(query).get("tab")
        header.send({"opened": header.state.tab, "asked": asked})

    def _take_up(self, stored: str, anew: bool) -> None:
        """Another tab's work goes into the widgets that are there, which keeps the focus."""
        try:
            parts = read_parts(stored)
        except MastermindError as error:
            parts = {}
            self._header.problems.append(str(error))
        pages, self._pages = self._pages, {}
        self._parts = {"visit": write(Visit(secrets.token_hex(8), "play")), **parts}
        for name, page in pages.items():
            if not anew and name in parts and self._load(name, page):
                self._pages[name] = page
            else:
                page.close()

    def _load(self, name: str, page: Panel[Any]) -> bool:
        try:
            page.show(page.read(self._parts[name]))
        except DAMAGE:
            label = TABS[name].label
            self._header.problems.append(
                f"Your work in {label} could not be read, so it starts afresh."
            )
            del self._parts[name]
        return name in self._parts

    def _page(self, name: str) -> Any:
        """A tab's widget. A new one takes the board's game."""
        if name not in self._pages:
            make, at = TABS[name].make, self._address
            if name != "play" and (rules := self._in_play().rules) != at.rules:
                at = at._replace(rules=rules, chose_a_game=True)
            page = make(at, self._in_play)
            if name in self._parts and not self._load(name, page):
                page.close()
                page = make(at, self._in_play)
            page.observe(self._store, "state")
            self._pages[name] = page
        return self._pages[name]

    def _in_play(self) -> Game:
        game: Game = self._page("play").game
        return game

    def _open(self, visit: Visit) -> None:
        header = self._header
        if visit.tab not in self._pages:  # making it may take a while
            self.children = [header]
        header.show(visit)
        try:
            self.children = [header, self._page(visit.tab)]
        except MastermindError as error:
            header.problems.append(str(error))
        header.show(visit)
        self._store()

    def _store(self, _: object = None) -> None:
        """Send the browser the states, if they have changed."""
        pages = {**self._pages, "visit": self._header}
        self._parts |= {name: write(page.state) for name, page in pages.items()}
        if (text := write_parts(self._parts)) not in self._sent[-1:]:
            self._sent = [*self._sent[-1:], text]
            quiz, puzzles = self._state_of("quiz", Runs), self._state_of("puzzles", Solving)
            report = report_of(self._header.state.id, quiz, puzzles)
            self._header.send({"store": text, "report": write(report)})

    def _state_of(self, name: str, kind: type[Any]) -> Any:
        with suppress(*DAMAGE):
            return self._pages[name].state if name in self._pages else read(self._parts[name], kind)

    def still(self) -> Node:
        return html.game(Game())
