"""What the widgets share to store themselves: positions as saved games, and codes as text.

Stored state comes back from a browser, so it is checked like any other message. It holds questions
and puzzles whole, since a later release may make others from the same seed.
"""

from typing import Any

from mastermind_kit.deduction.resume import resume
from mastermind_kit.game_text.read_game import read_game
from mastermind_kit.game_text.read_rules import read_rules
from mastermind_kit.game_text.record import Record, as_text
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import Rules, require_quick

State = dict[str, Any]
MOST = 200  # items in any stored list


def load_position(text: str) -> Record:
    """The position that `as_text` wrote."""
    record = read_game(text)
    require_quick(record.rules)
    return record


def load_rules(text: str) -> Rules:
    """The rules that `spell_rules` wrote."""
    return require_quick(read_rules(text))


def save_game(game: Game | None) -> State | None:
    """A game, with no secret while it is in play."""
    if game is None:
        return None
    return {"text": as_text(game), "seed": game.seed, "adversary": game.adversary}


def load_game(state: State | None) -> Game | None:
    """The game that `save_game` wrote."""
    if state is None:
        return None
    return resume(load_position(state["text"]), seed=state["seed"], adversary=state["adversary"])


def items(value: object) -> list[Any]:
    """A stored list, or an error if it is none, or too long."""
    if not isinstance(value, list) or len(value) > MOST:
        raise MastermindError("That is not a list of a likely length.")
    return value


def whole(value: object, least: int, most: int) -> int:
    """A stored whole number, or an error if it is out of range."""
    if type(value) is not int or not least <= value <= most:
        raise MastermindError(f"That is not a number from {least} to {most}.")
    return value
