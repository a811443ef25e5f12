"""The dashboard that notebooks/app.ipynb shows: a header, and one tab at a time."""

import secrets
from typing import Any

import ipywidgets

from mastermind_kit import progress, widgets
from mastermind_kit.dashboard.address import Address, read_address
from mastermind_kit.dashboard.header import Header
from mastermind_kit.dashboard.play import Play
from mastermind_kit.dashboard.report import report_of
from mastermind_kit.dashboard.stored_state import DAMAGE, read_state, write_state
from mastermind_kit.dashboard.tabs import TABS
from mastermind_kit.pictures import html
from mastermind_kit.questions.examples import example_position
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import EASY
from mastermind_kit.widgets.base import Still
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.race import Race


class Dashboard(Still, ipywidgets.VBox):
    """The whole page. The browser keeps its state, and any kernel can take that up."""

    def __init__(self) -> None:
        self._header = Header({name: tab.label for name, tab in TABS.items()}, self._receive)
        self._address: Address | None = None
        # Built now, while the kernel warms, but shown only once the address has chosen its game.
        self._play = Play(self._store)
        self._pages: dict[str, Any] = {}
        self._parts: dict[str, Any] = {}  # the stored state, with that of tabs not yet opened
        self._sent: list[str] = []  # its last two texts: a reload can cut off the second
        self._problems: list[str] = []
        super().__init__([self._header])
        self.add_class("mm-kit").add_class("mm-page")

    def _receive(self, message: object) -> None:
        with progress.working("Thinking", lambda text: self._header.send({"progress": text})):
            match message:
                case {"address": str(query), **more}:
                    self._arrive(read_address(query, TABS), more.get("stored", ""))
                case {"tab": str(name)} if self._address and name in TABS:
                    self._problems = []
                    self._open(name, self._address)

    def _arrive(self, address: Address, stored: object) -> None:
        """A page has loaded. It may be a reload, whose work this kernel still holds."""
        earlier, self._address = self._address, address
        self._problems = list(address.problems)
        same_link = earlier and (earlier.rules, earlier.seed) == (address.rules, address.seed)
        if not (same_link and stored in (None, *self._sent)):  # None: the browser stores nothing
            self._begin(address, stored if isinstance(stored, str) else "")
        self._sent = []  # so that the page gets the state again, and reports it
        tab = address.tab or self._parts.get("tab")
        self._open(tab if isinstance(tab, str) and tab in TABS else "play", address)

    def _begin(self, address: Address, stored: str) -> None:
        if self._pages:
            for page in self._pages.values():
                page.close()
            self._play = Play(self._store)
        self._pages = {}
        try:
            self._parts = read_state(stored)
        except MastermindError as error:
            self._parts = {}
            self._problems.append(str(error))
        # This only keeps one visitor from being counted twice on the teacher's page.
        self._parts.setdefault("id", secrets.token_hex(8))
        self._add("play", address)

    def _open(self, name: str, address: Address) -> None:
        self._parts["tab"] = name
        # Tabs are hidden and not removed, so that a board keeps its unfinished row.
        for other, page in self._pages.items():
            page.layout.display = "" if other == name else "none"  # JupyterLite would drop a None
        self._header.show(name, TABS[name].intro, self._problems)
        if name not in self._pages:
            self._add(name, address)
            self._header.show(name, TABS[name].intro, self._problems)
        self.children = [self._header, *self._pages.values()]
        self._store()

    def _add(self, name: str, address: Address) -> None:
        """Tabs are built when first opened, so a visitor who only plays never loads matplotlib."""
        try:
            page = self._build(name, address)
        except MastermindError as error:
            self._pages[name] = ipywidgets.HTML(html.alert(str(error)))
            return
        try:
            if name in self._parts:
                page.load(self._parts[name])
        except DAMAGE:
            label = TABS[name].label
            self._problems.append(f"Your work in {label} could not be read, so it starts afresh.")
            page = self._build(name, address)
        self._pages[name] = page

    def _build(self, name: str, address: Address) -> Play | Panel:
        """A tab takes the board's game. Where nobody chose one, the worked example is at easy."""
        rules, seed = self._play.board.game.rules, address.seed
        page: Panel
        match name:
            case "play":
                self._play.board.begin(Game(address.rules, seed=seed))
                return self._play
            case "examples":
                page = widgets.Examples()
            case "quiz":
                page = widgets.Quiz(rules, seed=seed)
            case "cross-out":
                page = widgets.CrossOut(rules, seed=seed)
            case "deduce":
                chosen = address.chose_a_game or rules != address.rules
                page = widgets.Explorer(example_position(rules if chosen else EASY))
                page.offer(lambda: self._play.board.game)
            case "puzzles":
                page = widgets.Puzzles(rules, seed=seed, level=0)
            case _:
                page = Race(rules)
        page.changed = self._store
        return page

    def _store(self) -> None:
        """Send the browser the state, if it has changed."""
        self._parts |= {name: p.save() for name, p in self._pages.items() if hasattr(p, "save")}
        if (text := write_state(self._parts)) not in self._sent[-1:]:
            self._sent = [*self._sent[-1:], text]
            self._header.send({"store": text, "report": report_of(self._parts)})

    def still(self) -> str:
        return html.game(Game())
