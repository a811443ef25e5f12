"""The rows are evidence. Before any is blamed, the other ways to read the responses are tried."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.game_text.record import Record
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.responses import Clue, fits

BY_THE_ROWS = (
    "No secret gives these responses as they stand, but one does if they are read another way."
)
ORDERS: list[dict[str, Any]] = [{}, {"swapped": True}, {"order": ("shared", "exact")}]
SIGNS = [{"🔴": "misplaced", "red": "misplaced"}, {"o": "dash"}, {"x": "dash"}]
IN_A_DOUBT = [*ORDERS, {"dashes": True}, *({"roles": roles} for roles in SIGNS)]


def other_readings(
    game: Record, read: Callable[..., tuple[Clue, ...]], is_in_doubt: bool
) -> list[Record]:
    """The games to ask the player about, or none if the usual reading stands."""
    found = []
    for habit in IN_A_DOUBT if is_in_doubt else ORDERS:
        with suppress(MastermindError):
            found.append(replace(game, clues=read(**habit)))
            if not (habit or is_in_doubt) and _is_true(found[0]):
                return []
    return list(dict.fromkeys(found)) if is_in_doubt or any(map(_is_true, found)) else []


def _is_true(game: Record) -> bool:
    secret = game.secret
    return all(fits(secret, clue) for clue in game.clues) if secret else bool(candidates_of(game))
