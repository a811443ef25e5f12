"""A screen that Python draws as HTML. The browser shows it, and reports what was pressed."""

import re
from collections.abc import Callable, Sequence
from html import escape

import traitlets

from mastermind_kit import progress
from mastermind_kit.pictures import html
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.widgets.base import OneWay, Still, asset
from mastermind_kit.widgets.stored import State


class Panel(Still, OneWay):
    """Named parts of HTML: some across the top, then two columns that stack on a phone.

    The part named "status" is announced. A control works for as long as it is on the screen, so a
    late click on one that has gone is lost.
    """

    _esm = asset("kit.js", "panel.js")
    _css = asset("kit.css", "panels.css")
    _layout = traitlets.List[list[str]]().tag(sync=True)
    _parts = traitlets.Dict().tag(sync=True)

    def __init__(
        self, top: Sequence[str], left: Sequence[str] = (), right: Sequence[str] = ()
    ) -> None:
        super().__init__(_layout=[list(top), list(left), list(right)])
        self._actions: dict[str, Callable[[str], object]] = {}
        self._controls_made = 0
        self._reply = ""

    def put(self, **parts: str) -> None:
        """Replace these parts. A new status is the reply to the press, and is brought into view."""
        self._parts = {**self._parts, **parts}
        if parts.get("status"):
            self.reveal("status")

    def reveal(self, name: str) -> None:
        """Make the part with this name, or the element of class mm-name, the reply to the press."""
        self._reply = name

    def action(self, act: Callable[[str], object], key: str = "") -> str:
        """The attribute that makes an element call `act` with its value.

        A control with a `key` stays the same control when it is drawn again.
        """
        self._controls_made += 1
        key = key or str(self._controls_made)
        self._actions[key] = act
        return f'data-action="{escape(key)}"'

    def button(
        self,
        label: str,
        act: Callable[[], object],
        kind: str = "",
        *,
        key: str = "",
        name: str = "",
        pressed: bool | None = None,
    ) -> str:
        """A button. Its label is HTML, and `name` is what a screen reader says in its place."""
        extra = f' aria-label="{escape(name)}"' if name else ""
        if pressed is not None:
            extra += f' aria-pressed="{str(pressed).lower()}"'
        return f'<button class="{kind}"{extra} {self.action(lambda _: act(), key)}>{label}</button>'

    def save(self) -> State:
        """The learner's work, as plain data."""
        raise NotImplementedError

    def load(self, state: State) -> None:
        """Take up what `save` gave."""
        raise NotImplementedError

    def _live(self) -> set[str]:
        return set(re.findall(r'data-action="([^"]*)"', "".join(self._parts.values())))

    def _receive(self, message: object) -> None:
        """Always answer, so that the browser knows that Python is still there."""
        self._reply = ""
        match message:
            case {"action": str(key), "value": str(value)} if key in self._live():
                try:
                    with progress.working("Thinking", lambda text: self.send({"progress": text})):
                        self._actions[key](value)
                except MastermindError as error:
                    self.put(status=html.alert(str(error)))
                self._actions = {key: self._actions[key] for key in self._live()}
        self.send({"reply": self._reply})
