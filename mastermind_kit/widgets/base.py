"""What every widget of the kit shares: a still picture, and a distrust of the browser."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget

from mastermind_kit.pictures import html
from mastermind_kit.pictures.paints import look
from mastermind_kit.rules.presets import Rules


def asset(*names: str) -> str:
    """The text of these files from the `static` folder, joined."""
    folder = Path(__file__).with_name("static")
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def pegs_for(rules: Rules) -> list[dict[str, str]]:
    """What a browser needs to draw and name each peg."""
    palette = rules.palette
    return [{"color": c, "name": palette.name_of(c), **look(c, palette)._asdict()} for c in palette]


class Still:
    """Adds a picture to a widget's output, for viewers that have no running kernel."""

    model_id: str

    def still(self) -> str:
        """The picture, as HTML."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        note = html.paragraph("This is a picture. To bring it to life, choose Run > Run All Cells.")
        view = {"version_major": 2, "version_minor": 1, "model_id": self.model_id}
        data = {
            "text/plain": repr(self),
            "text/html": f"<div>{self.still()}<i>{note}</i></div>",
            html.WIDGET_VIEW: view,
        }
        # anywidget's own metadata tells Colab how to draw the widget.
        theirs = super()._repr_mimebundle_(**kwargs)  # type: ignore[misc]
        metadata = theirs[1] if isinstance(theirs, tuple) else {}
        return data, metadata | {html.LIVE_VIEW: {"process": os.getpid(), "view": view}}

    def __repr__(self) -> str:
        return f"<Mastermind {type(self).__name__}>"


class OneWay(anywidget.AnyWidget):
    """A widget whose state only Python sets. The browser can only ask, by sending a message."""

    def __init__(self, **traits: object) -> None:
        super().__init__(**traits)
        self.changed: Callable[[], None] = lambda: None  # called after each message
        self.on_msg(self._hear)

    def _hear(self, widget: object, message: object, buffers: object) -> None:
        if message == {"redraw": True}:  # a view that found no state, having missed its update
            self.send_state()
            return
        self._receive(message)
        self.changed()

    def announce(self, task: str, result: str) -> None:
        """Say how the learner did. The site's lessons write it down, to be handed in."""
        self.send({"result": [task, result]})

    def set_state(self, sync_data: object) -> None:
        """Ignore the browser's attempts to change state."""

    def _receive(self, message: object) -> None:
        raise NotImplementedError
