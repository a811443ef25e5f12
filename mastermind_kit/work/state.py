"""A widget's state: one frozen value with all that the learner did, and no secret in play.

cattrs turns it into plain data and back, by its annotations. That data comes back from a browser or
a file, so it is checked like any other message. It must open in every later release: give a new
field a default, and hold questions whole, since a later release may make others from the same seed.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, TypeVar

import cattrs
from cattrs.gen import make_dict_structure_fn

from mastermind_kit.coach.puzzle import LEVELS, Puzzle
from mastermind_kit.deduction.candidates import Position, candidates_of
from mastermind_kit.game_text.read_rules import read_rules, spell_rules
from mastermind_kit.game_text.record import Record, record_of
from mastermind_kit.rules.codes import read_code, read_guess
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import MAX_GUESSES, Rules, require_quick
from mastermind_kit.rules.responses import Clue, Code, read_response

T = TypeVar("T")
FORMAT = 2
# What reading or drawing data of the wrong shape can raise.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True, kw_only=True)
class State:
    """What every widget's state has: what is half entered, and why the last tap was refused."""

    drafts: Mapping[str, str] = field(default_factory=dict)
    problem: str = ""


def write(state: object) -> Any:
    """The state as plain data, just as it would come back from JSON."""
    return json.loads(as_json(_converter(any_size=False).unstructure(state)))


def read(data: object, kind: type[T], any_size: bool = False) -> T:
    """The state that `write` was given. Games too large for a dashboard need `any_size`."""
    return _converter(any_size=any_size).structure(data, kind)


def require(holds: object) -> None:
    """For a state's own checks of its fields."""
    if not holds:
        raise MastermindError("That work could not be read.")


def in_short(position: Position) -> str:
    """A position as a widget's task names it."""
    clues = [f"{guess} {exact} {misplaced}" for guess, (exact, misplaced) in position.clues]
    return ", ".join([spell_rules(position.rules), *clues])


@cache
def _converter(any_size: bool) -> cattrs.Converter:
    converter = cattrs.Converter(omit_if_default=True, detailed_validation=False)

    def teach(kind: type[T], to_data: Callable[[T], Any], from_data: Callable[[Any], T]) -> None:
        converter.register_unstructure_hook(kind, to_data)
        converter.register_structure_hook(kind, lambda data, _: from_data(data))

    for plain in bool, int, str:
        converter.register_structure_hook(plain, _exactly)
    teach(Code, str, Code)
    teach(Rules, spell_rules, read_rules if any_size else lambda t: require_quick(read_rules(t)))
    unchecked = make_dict_structure_fn(Record, converter)
    converter.register_structure_hook(Record, lambda data, kind: _checked(unchecked(data, kind)))
    teach(
        Puzzle,
        lambda puzzle: {"level": puzzle.level, **write(record_of(puzzle))},
        lambda data: _puzzle(converter.structure(data, Record), data["level"]),
    )
    return converter


def _exactly(data: object, kind: type) -> object:
    """Left to itself, cattrs would take None for the text "None"."""
    require(type(data) is kind)
    return data


def _checked(game: Record) -> Record:
    rules = game.rules
    require(len(game.clues) <= MAX_GUESSES)
    clues = [Clue(read_guess(g, rules), read_response(r, rules.pegs)) for g, r in game.clues]
    secret = read_code(game.secret, rules) if game.secret else None
    return replace(game, clues=tuple(clues), secret=secret)


def _puzzle(game: Record, level: int) -> Puzzle:
    left = candidates_of(game)
    require(len(left) == 1 and type(level) is int and level in LEVELS)
    return Puzzle(game.rules, game.clues, level, left[0])
