"""A box for pasting or uploading a game."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress

import traitlets

from mastermind_kit.game_text.lines import MAX_BYTES
from mastermind_kit.widgets.base import OneWay, asset


class PasteBox(OneWay):
    """Calls `read` with the text, or the file's bytes.

    The browser sends one byte past the limit at most. A stock FileUpload would send a whole video.
    """

    _esm = asset("kit.js", "paste.js")
    _css = asset("kit.css")
    _limit = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(self, read: Callable[[str | bytes], None]) -> None:
        super().__init__()
        self._read = read

    def _receive(self, message: object) -> None:
        match message:
            case {"text": str(text)}:
                self._read(text)
            case {"file": str(encoded)}:
                with suppress(ValueError):
                    self._read(b64decode(encoded))
