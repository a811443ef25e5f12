"""`Rules` holds a game's pegs, colors and limits. Seven sets of rules come ready-made."""

import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

from mastermind_kit.rules.messages import MastermindError, counted, listed, quoted
from mastermind_kit.rules.palette import Palette, read_palette

MAX_CODES = 5_000_000
MAX_PEGS = 12
MAX_GUESSES = 100
MAX_QUICK_PEGS = 6
MAX_QUICK_CODES = 8**6
BOARDS = ("mastermind", "code-breaker")


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """A game's size and limits. `repeats` is about the secret, `guess_repeats` about guesses.

    `colors` is a character for each, or their names. `board` is "mastermind" or "code-breaker",
    and `scored` says whether a win earns points. Left out, they are those of the preset with the
    same size and limits, and otherwise Code Breaker's board with no score.

    The rules may allow up to 5,000,000 codes (colors ** pegs), 12 pegs and 100 guesses.

    >>> Rules(pegs=5, colors="12345678", guesses=12, repeats=True).secret_count
    32768
    >>> Rules(4, "red green blue yellow black pink").colors
    'RGBYKP'
    """

    pegs: int
    colors: str
    guesses: int = 10
    repeats: bool = True
    guess_repeats: bool = True
    board: str | None = None
    scored: bool | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "colors", read_palette(self.colors))
        _check_types(self)
        _check_size(self)
        if not self.repeats and len(self.colors) < self.pegs:
            raise MastermindError(
                f"{len(self.colors)} colors cannot fill {self.pegs} pegs without repeats. "
                "Add colors, or set repeats=True."
            )
        if self.repeats and not self.guess_repeats:
            raise MastermindError(
                "A secret with repeats could never be guessed when guess_repeats=False. "
                "Set repeats=False too."
            )
        if self.board is None or self.scored is None:
            like = next((p for p in PRESETS.values() if p._shape == self._shape), BULLS_AND_COWS)
            object.__setattr__(self, "board", self.board or like.board)
            object.__setattr__(self, "scored", like.scored if self.scored is None else self.scored)

    @property
    def palette(self) -> Palette:
        """The colors, with their names."""
        return cast(Palette, self.colors)

    @property
    def name(self) -> str:
        """The preset's name, or "custom rules"."""
        return _PROPER_NAMES.get(slug(self)) or slug(self).replace("-", " ")

    @property
    def secret_count(self) -> int:
        """How many secrets the rules allow."""
        colors = len(self.colors)
        return int(colors**self.pegs) if self.repeats else math.perm(colors, self.pegs)

    @property
    def _shape(self) -> tuple[object, ...]:
        limits = self.guesses, self.repeats, self.guess_repeats
        return self.pegs, self.colors, self.palette.names, *limits

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return (self._shape, self.board, self.scored) == (other._shape, other.board, other.scored)

    def __hash__(self) -> int:
        return hash((self.pegs, self.colors, self.guesses))

    def __repr__(self) -> str:
        values = {**vars(self), "colors": self.palette.spelling}
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in values.items())})"


def _check_types(rules: Rules) -> None:
    for field in "pegs", "guesses":
        value = getattr(rules, field)
        if type(value) is not int or value < 1:
            raise MastermindError(f"{field} is {quoted(value)}. Give a whole number, 1 or more.")
    for field in "repeats", "guess_repeats":
        value = getattr(rules, field)
        if not isinstance(value, bool):
            raise MastermindError(f"{field} is {quoted(value)}. Give True or False.")
    if rules.board is not None and rules.board not in BOARDS:
        boards = listed(map(repr, BOARDS), "or")
        raise MastermindError(f"board is {quoted(rules.board)}. Give {boards}.")
    if not isinstance(rules.scored, bool | None):
        raise MastermindError(f"scored is {quoted(rules.scored)}. Give True or False.")


def _check_size(rules: Rules) -> None:
    colors, pegs = len(rules.colors), rules.pegs
    if pegs > MAX_PEGS or colors**pegs > MAX_CODES:
        size = f"{colors**pegs:,}" if pegs <= 30 else f"{colors}**{pegs}"
        raise MastermindError(
            f"{pegs} pegs and {colors} colors make {size} codes. The limit is {MAX_CODES:,} "
            f"codes and {MAX_PEGS} pegs: use fewer pegs or colors."
        )
    if rules.guesses > MAX_GUESSES:
        raise MastermindError(f"{rules.guesses:,} guesses are too many. Allow up to {MAX_GUESSES}.")


REALLY_EASY = Rules(4, "RBYG", guesses=8, repeats=False, board="mastermind", scored=False)
EASY = replace(REALLY_EASY, colors="RBYGWO")
MEDIUM = replace(EASY, colors="RBYGWOPN")
HARD = replace(MEDIUM, pegs=6, guesses=16)
REALLY_HARD = replace(HARD, repeats=True)
CODE_BREAKER = Rules(4, "RBGYPO", guesses=10, repeats=True, board="code-breaker", scored=True)
BULLS_AND_COWS = replace(
    CODE_BREAKER, colors="0123456789", repeats=False, guess_repeats=False, scored=False
)

# Addresses, flags and saved games hold these ids. The names are for people, and free to change.
PRESETS = {
    "really-easy": REALLY_EASY,
    "easy": EASY,
    "medium": MEDIUM,
    "hard": HARD,
    "really-hard": REALLY_HARD,
    "code-breaker": CODE_BREAKER,
    "bulls-and-cows": BULLS_AND_COWS,
}
_PROPER_NAMES = {"code-breaker": "Code Breaker", "bulls-and-cows": "Bulls and Cows"}


def slug(rules: Rules) -> str:
    """The preset's id, or "custom-rules".

    >>> slug(CODE_BREAKER)
    'code-breaker'
    """
    return next((name for name, each in PRESETS.items() if each == rules), "custom-rules")


@lru_cache
def title(rules: Rules) -> str:
    """The rules' name as a menu or a heading shows it."""
    if rules not in PRESETS.values():
        return "Custom game"
    return f"Mastermind, {rules.name}" if rules.board == "mastermind" else rules.name


def describe(rules: Rules) -> str:
    """What a solver needs to know about the secret.

    >>> describe(REALLY_EASY)
    'The secret has 4 pegs from R B Y G, with no repeats.'
    """
    repeats = "and may repeat them" if rules.repeats else "with no repeats"
    return f"The secret has {counted(rules.pegs, 'peg')} from {rules.palette.key()}, {repeats}."


def preset(name: str) -> Rules:
    """The preset with this name, however it is spaced or capitalized.

    >>> preset("Really_Easy") == REALLY_EASY
    True
    """
    key = re.sub(r"[\s_-]+", "-", name.strip().lower())
    if key not in PRESETS:
        raise MastermindError(f"There is no game {quoted(name)}. Choose {listed(PRESETS, 'or')}.")
    return PRESETS[key]


def require_rules(rules: object) -> Rules:
    """`rules` itself, or an error if something else was passed in its place."""
    if not isinstance(rules, Rules):
        raise MastermindError(f"{quoted(rules)} is not a Rules. Pass a preset such as mm.EASY.")
    return rules


def require_quick(rules: Rules) -> Rules:
    """`rules` itself, or an error if they are too large for a screen that must answer at once."""
    codes = len(rules.colors) ** rules.pegs
    if rules.pegs > MAX_QUICK_PEGS or codes > MAX_QUICK_CODES:
        raise MastermindError(
            f"{rules.pegs} pegs and {counted(len(rules.colors), 'color')} are too many to answer "
            f"at once here. The limit is {MAX_QUICK_PEGS} pegs and {MAX_QUICK_CODES:,} codes."
        )
    return rules
