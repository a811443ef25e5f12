"""A widget's line to the browser: HTML goes out as patches, and messages come back.

static/line.js is the other half. The browser can set nothing.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from mastermind_kit import progress
from mastermind_kit.ui.notebook import patch

CHUNK = re.compile("<?[^<]+(?:<(?!div|img|button)[^<]*)*")  # up to the next of these tags
_held_back = ContextVar["list[Any] | None"]("held_back", default=None)


@contextmanager
def held_back() -> Iterator[list[Any]]:
    """Widgets made in here reach the browser only when first shown. It lists those that are."""
    shown: list[Any] = []
    token = _held_back.set(shown)
    try:
        yield shown
    finally:
        _held_back.reset(token)


def is_held_back() -> bool:
    """Whether this code is running inside `held_back`."""
    return _held_back.get() is not None


class Wire(anywidget.AnyWidget):
    """A subclass calls `connect` first, and then `send_screen`. It extends `receive`."""

    _screen = traitlets.Dict().tag(sync=True)  # changed in place: the browser gets only patches

    def connect(self) -> None:
        """Get ready to take screens, so that the first can go with the widget itself."""
        self._screen = {"serial": 0, "chunks": []}
        self._owed: dict[str, object] = {}  # the answer that the browser is waiting for
        self._waiting = is_held_back()

    @property
    def markup(self) -> Markup:
        """The screen as it is now."""
        return Markup("".join(self._screen["chunks"]))

    def send_screen(self, markup: str, is_last: bool) -> None:
        """Send a list of chunks, with only a number for each that the browser has.

        A message costs about as much as a drawing, so a press's last patch also says "done".
        """
        screen = self._screen
        if (chunks := CHUNK.findall(markup)) != screen["chunks"]:
            message = {"serial": screen["serial"] + 1, "patch": patch(screen["chunks"], chunks)}
            screen.update(serial=message["serial"], chunks=chunks)
            if is_last:
                message, self._owed = message | self._owed, {}
            self.send(message)

    def receive(self, message: object) -> None:
        """Act on a message that is well formed."""
        match message:
            case {"redraw": True}:  # the browser has missed a patch
                self.send_state("_screen")

    def _hear(self, widget: object, message: object, buffers: object) -> None:
        """Always answer, so that the browser knows that Python is still there."""
        self._owed = {"done": message.get("id") if isinstance(message, dict) else None}
        try:
            with progress.working("Thinking", lambda text: self.send({"progress": text})):
                self.receive(message)
        finally:
            if self._owed:
                self.send(self._owed)

    def open(self) -> None:
        if not self._waiting:
            super().open()
            self.on_msg(self._hear)
            self.comm.handle_msg = partial(self._deliver, self.comm.handle_msg)

    def _deliver(self, as_usual: Callable[[Any], None], message: Any) -> None:
        """A notebook's offer can come while a cell is running, so it must not end like a cell.

        IPython's hooks follow any other message, and matplotlib's closes every open figure.
        """
        match message["content"]["data"]:
            case {"content": {"kept": _}}:
                self._handle_msg(message)
            case _:
                as_usual(message)

    @property
    def model_id(self) -> str:
        """A box or an output asks for this when it is about to show the widget."""
        if self._waiting:
            self._waiting = False
            self.open()
            if (shown := _held_back.get()) is not None:
                shown.append(self)
        return str(self.comm.comm_id)

    def set_state(self, sync_data: object) -> None:
        """Ignore the browser's attempts to change state."""
