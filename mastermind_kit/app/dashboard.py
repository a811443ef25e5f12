"""The dashboard that notebooks/app.ipynb shows: a header, and one tab at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import ipywidgets
import traitlets

from mastermind_kit import widgets
from mastermind_kit.app.address import Address, read_address
from mastermind_kit.pictures import html
from mastermind_kit.questions.examples import example_position
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import EASY
from mastermind_kit.widgets.base import OneWay, Still, asset
from mastermind_kit.widgets.race import Race


class Tab(NamedTuple):
    """What a tab is called, and the sentence that opens it."""

    label: str
    intro: str


# The keys are the ids that an address holds.
TABS = {
    "play": Tab(
        "Play", "Find the hidden row. Markers count your pegs in the right and the wrong place."
    ),
    "examples": Tab(
        "Examples", "A response counts pairs: one peg of the guess with one peg of the secret."
    ),
    "quiz": Tab("Quiz", "Now you keep the secret. The questions grow harder as you go."),
    "cross-out": Tab(
        "Cross out", "Pretend that a code is the secret. Would it have given each clue?"
    ),
    "deduce": Tab(
        "Deduce",
        "Watch each clue rule codes out.",
    ),
    "puzzles": Tab(
        "Puzzles", "No guessing here: the clues are given, and they leave exactly one secret."
    ),
    "strategies": Tab(
        "Strategies",
        "A strategy is a rule for choosing the next guess. Which rule wins soonest? Only the "
        "smaller games are quick enough to race here.",
    ),
}
# These are built when first opened, so a visitor who only plays never loads matplotlib.
BUILDERS: dict[str, Callable[[Address], ipywidgets.Widget]] = {
    "examples": lambda address: widgets.Examples(),
    "quiz": lambda address: widgets.Quiz(address.rules, seed=address.seed),
    "cross-out": lambda address: widgets.CrossOut(address.rules, seed=address.seed),
    "deduce": lambda address: widgets.Explorer(example_position(address.rules)),
    "puzzles": lambda address: widgets.Puzzles(address.rules, seed=address.seed, level=0),
    "strategies": lambda address: Race(address.rules),
}


def _play(board: widgets.Board) -> ipywidgets.Widget:
    """The board, with a button that swaps it for the reversed game and back."""
    labels = "Swap roles: the computer guesses", "Swap roles: you guess"
    sides = ipywidgets.Stack([board], selected_index=0).add_class("mm-sides")

    def swap() -> None:
        if len(sides.children) == 1:
            sides.children += (widgets.ReversedGame(board.game.rules),)
        sides.selected_index = 1 - sides.selected_index
        swapper.description = labels[sides.selected_index]

    swapper = ipywidgets.Button(description=labels[0]).add_class("mm-swap")
    swapper.on_click(lambda _: swap())
    return ipywidgets.VBox([swapper, sides])


class Header(OneWay):
    """The title and the tabs. It also reads the address, which only the browser knows."""

    _esm = asset("kit.js", "header.js")
    _css = asset("kit.css", "page.css")
    _view = traitlets.Dict().tag(sync=True)

    def __init__(self, receive: Callable[[object], None]) -> None:
        labels = {name: tab.label for name, tab in TABS.items()}
        super().__init__(_view={"tabs": list(labels.items()), "logo": html.code("RBYG")})
        self._listener = receive

    def show(self, name: str, problems: Sequence[str]) -> None:
        """Mark a tab as open, under what was wrong with the address."""
        self._view = {**self._view, "open": name, "intro": TABS[name].intro, "problems": problems}

    def _receive(self, message: object) -> None:
        self._listener(message)
        self.send({})  # so that the browser knows that Python is still there


class Dashboard(Still, ipywidgets.VBox):
    """The whole page."""

    def __init__(self) -> None:
        self._header = Header(self._receive)
        self._address: Address | None = None
        # Built now, while the kernel warms, but shown only once the address has chosen its game.
        self._board = widgets.Board()
        self._pages = {"play": _play(self._board)}
        super().__init__([self._header])
        self.add_class("mm-kit").add_class("mm-page")

    def _receive(self, message: object) -> None:
        match message:
            case {"address": str(query)} if self._address is None:
                self._address = read_address(query, TABS)
                self._board.start(Game(self._address.rules, seed=self._address.seed))
                self._open(self._address.tab, self._address)
            case {"tab": str(name)} if self._address and name in TABS:
                self._open(name, self._address)

    def _open(self, name: str, address: Address) -> None:
        self._header.show(name, address.problems)
        # Tabs are hidden and not removed, so that a board keeps its unfinished row.
        for other, page in self._pages.items():
            page.layout.display = None if other == name else "none"
        if name not in self._pages:
            self._pages[name] = self._build(name, address)
        self.children = [self._header, *self._pages.values()]

    def _build(self, name: str, address: Address) -> ipywidgets.Widget:
        """A tab takes the board's game. Where nobody chose one, the worked example is at easy."""
        rules = self._board.game.rules
        if name == "deduce" and rules == address.rules and not address.chose_a_game:
            rules = EASY
        try:
            page = BUILDERS[name](address._replace(rules=rules))
        except MastermindError as error:
            return ipywidgets.HTML(html.alert(str(error)))
        if isinstance(page, widgets.Explorer):
            page.offer(lambda: self._board.game)
        return page

    def still(self) -> str:
        return html.game(Game())
