"""The dashboard's state as a browser keeps it: JSON, with a part for each screen.

It must open in every later release. tests/samples holds one of each format.
"""

import json
from typing import Any

from mastermind_kit.rules.errors import MastermindError

FORMAT = 1
MAX_LENGTH = 500_000
# What reading state of the wrong shape can raise. A screen's `load` need not check for each.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


def write_state(parts: dict[str, Any]) -> str:
    """The parts as text."""
    return json.dumps({**parts, "format": FORMAT}, separators=(",", ":"))


def read_state(text: str) -> dict[str, Any]:
    """The parts that `write_state` was given, or none for no text."""
    if not text:
        return {}
    try:
        parts = json.loads(text[:MAX_LENGTH])
        version = parts.pop("format")
    except DAMAGE:
        raise MastermindError(
            "Your saved work could not be read, so this is a fresh start."
        ) from None
    if version != FORMAT:
        raise MastermindError("Your saved work is from a newer version, so this is a fresh start.")
    return dict(parts)
