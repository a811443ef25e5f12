"""The dashboard's frame. It alone sees the address and the browser's storage."""

from collections.abc import Callable, Mapping, Sequence

import traitlets

from mastermind_kit.pictures import html
from mastermind_kit.widgets.base import OneWay, asset


class Header(OneWay):
    """The title and the tabs, with their ids mapped to their labels."""

    _esm = asset("kit.js", "header.js")
    _css = asset("kit.css", "page.css")
    _view = traitlets.Dict().tag(sync=True)

    def __init__(self, labels: Mapping[str, str], receive: Callable[[object], None]) -> None:
        super().__init__(_view={"tabs": list(labels.items()), "logo": html.code("RBYG")})
        self._listener = receive

    def show(self, name: str, intro: str, problems: Sequence[str]) -> None:
        """Mark a tab as open, under what was wrong with the address or the stored work."""
        self._view = {**self._view, "open": name, "intro": intro, "problems": list(problems)}

    def _receive(self, message: object) -> None:
        self._listener(message)
        self.send({})  # so that the browser knows that Python is still there
