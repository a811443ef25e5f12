"""A panel of HTML that can hold picture buttons, which stock widgets cannot."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape

import traitlets

from mastermind_kit import progress
from mastermind_kit.pictures import html
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.widgets.base import OneWay, asset


class Panel(OneWay):
    """Shows `body`, then announces `status`, then shows `footer`. All three are HTML."""

    _esm = asset("kit.js", "panel.js")
    _css = asset("kit.css")
    _parts = traitlets.List(traitlets.Unicode(), ["", "", ""]).tag(sync=True)
    _progress = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._actions: dict[str, Callable[[], None]] = {}
        self._offered: dict[str, Callable[[], None]] = {}
        self._buttons_made = 0

    def button(self, label: str, action: Callable[[], None], kind: str = "") -> str:
        """A button for the next `put`. It stops working after that, so a late click is lost."""
        self._buttons_made += 1
        self._offered[str(self._buttons_made)] = action
        return f'<button class="{escape(kind)}" data-action="{self._buttons_made}">{label}</button>'

    def put(self, body: str = "", status: str = "", footer: str = "") -> None:
        """Show these, with the buttons made since the last time."""
        self._actions, self._offered = self._offered, {}
        self._parts = [body, status, footer]

    def say(self, status: str) -> None:
        """Change the status, and keep the rest of the panel."""
        self._parts = [self._parts[0], status, self._parts[2]]

    def markup(self) -> str:
        """All that the panel shows."""
        return "".join(self._parts)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show slow work's progress, and bad input's message as the status."""
        try:
            with progress.working("Thinking", self._show_progress):
                yield
        except MastermindError as error:
            self.say(f'<div class="mm-alert">{html.paragraph(str(error))}</div>')

    def _show_progress(self, text: str) -> None:
        self._progress = text

    def _receive(self, message: object) -> None:
        match message:
            case {"action": str(action)} if action in self._actions:
                with self.reporting():
                    self._actions[action]()
