"""A state: one frozen value with all that a learner did in one attempt, and no secret in play.

cattrs turns it into plain data and back, by its annotations. That data comes back from a browser or
a file, so it is checked like any other message. It must open in every later release: give a new
field a default, and hold questions whole, since a later release may make others from the same seed.
"""

import hashlib
import json
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any, ClassVar, Self, TypeVar

import cattrs
import htpy as h
from cattrs.gen import make_dict_structure_fn

from mastermind_kit.deduction.candidates import Position
from mastermind_kit.game_text.read_rules import read_rules, spell_rules
from mastermind_kit.game_text.record import Record, record_of
from mastermind_kit.rules.codes import read_code, read_guess
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import MAX_GUESSES, Rules, require_quick
from mastermind_kit.rules.responses import Clue, Code, read_response

T = TypeVar("T")
P = TypeVar("P", bound=Position)
# What reading or drawing data of the wrong shape can raise.
DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
    cattrs.errors.CattrsError,
)
as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


KINDS: dict[str, type["State"]] = {}  # each kind of state, by the name that stored work gives it


def token() -> str:
    """A name that no other device will come up with."""
    return secrets.token_hex(6)


def digest(data: object) -> str:
    """A short name that is the same for the same data."""
    return hashlib.sha256(as_json(data).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Summary:
    """How an attempt went, in the terms that every activity shares."""

    begun: bool = False  # there is something for a teacher to see
    finished: bool = False  # it has all that a lesson asks for
    reach: int = 0  # of two attempts that are both finished, or both not, the further has more
    right: bool | None = None  # where it is marked
    said: str = ""  # the answer in words, where there is just one
    solution: str = ""  # the right answer in words, once the learner has been told it
    turn: int | None = None  # how many answers to this question its device already had
    was_told: bool = False  # and whether the right one had been shown with any of those
    hints: int = 0
    slips: int = 0
    mistakes: tuple[str, ...] = ()  # the name of each that alone explains a slip
    technique: str = ""
    level: int | None = None  # a puzzle's
    proved: bool = False
    topic: str = ""  # which of its widget's quizzes, walls or puzzles it is an attempt at


@dataclass(frozen=True, kw_only=True)
class State:
    """A subclass that names its `kind` is kept, handed in and reported.

    `replace` goes on with the same attempt. A state that is made anew begins another.
    """

    attempt: str = field(default_factory=token, compare=False)
    view: str = field(default="", compare=False)  # which of its screens; an address keeps this
    drafts: Mapping[str, str] = field(default_factory=dict)  # what is half entered
    problem: str = ""  # why the last tap was refused
    kind: ClassVar[str] = ""

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls

    def anew(self) -> Self:
        """The same state, as the start of another attempt."""
        return replace(self, attempt=token())

    def summary(self) -> Summary:
        """By default there is nothing to hand in, and nothing that a lesson waits for."""
        return Summary(finished=True)

    def picture(self) -> h.Node:
        """The work, as a teacher or a notebook with no kernel shows it. It gives no answer away."""
        return None

    def in_words(self) -> str:
        """The work on one line, for where there is no room for its picture."""
        return ""

    @classmethod
    def overview(cls, summaries: Sequence[Summary]) -> h.Node:
        """What all the attempts at one task add up to, in the order in which they were made."""
        return None


def write(state: object) -> Any:
    """The state as plain data, just as it would come back from JSON."""
    return json.loads(as_json(_converter(any_size=False).unstructure(state)))


def read(data: object, kind: type[T], any_size: bool = False) -> T:
    """The state that `write` was given. Games too large for a dashboard need `any_size`."""
    return _converter(any_size=any_size).structure(data, kind)


def store_as_a_game(
    kind: type[P], more: Callable[[P], dict[str, Any]], make: Callable[[Record, Any], P]
) -> None:
    """Store this kind of position as its game and `more`. `make` is given the game and the data."""

    def from_data(any_size: bool, data: Any, _: type) -> P:
        return make(read(data, Record, any_size), data)

    for any_size in False, True:
        converter = _converter(any_size=any_size)
        converter.register_unstructure_hook(kind, lambda it: more(it) | write(record_of(it)))
        converter.register_structure_hook(kind, partial(from_data, any_size))


def require(holds: object) -> None:
    """For a state's own checks of its fields."""
    if not holds:
        raise MastermindError("That work could not be read.")


def in_short(position: Position) -> str:
    """A position as a widget's task names it."""
    return ", ".join([spell_rules(position.rules), *rows_in_short(position)])


def rows_in_short(position: Position) -> list[str]:
    """Each clue as its guess and two numbers."""
    return [f"{guess} {exact} {misplaced}" for guess, (exact, misplaced) in position.clues]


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
