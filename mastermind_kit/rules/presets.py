"""The rules of a game as data, and the seven presets."""

import math
import re
from dataclasses import dataclass

from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.words import counted, listed, quoted

MAX_CODES = 5_000_000
MAX_PEGS = 12
MAX_GUESSES = 100

COLOR_NAMES = {
    "R": "red",
    "B": "blue",
    "Y": "yellow",
    "G": "green",
    "W": "white",
    "O": "orange",
    "P": "purple",
    "N": "brown",
}


@dataclass(frozen=True)
class Rules:
    """A game's size and limits. `repeats` is about the secret, `guess_repeats` about guesses.

    The rules may allow up to 5,000,000 codes (colors ** pegs), 12 pegs and 100 guesses.

    >>> Rules(pegs=5, colors="12345678", guesses=12, repeats=True).secret_count
    32768
    """

    pegs: int
    colors: str
    guesses: int = 10
    repeats: bool = True
    guess_repeats: bool = True

    def __post_init__(self) -> None:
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

    @property
    def name(self) -> str:
        """The preset's name, or "custom rules"."""
        return _NAMES.get(self, "custom rules")

    @property
    def secret_count(self) -> int:
        """How many secrets the rules allow."""
        colors = len(self.colors)
        return int(colors**self.pegs) if self.repeats else math.perm(colors, self.pegs)


def _check_types(rules: Rules) -> None:
    for field in "pegs", "guesses":
        value = getattr(rules, field)
        if type(value) is not int or value < 1:
            raise MastermindError(f"{field} is {quoted(value)}. Give a whole number, 1 or more.")
    for field in "repeats", "guess_repeats":
        value = getattr(rules, field)
        if not isinstance(value, bool):
            raise MastermindError(f"{field} is {quoted(value)}. Give True or False.")
    colors = rules.colors
    if not (isinstance(colors, str) and colors.isascii() and colors.isalnum()):
        raise MastermindError(
            f"colors is {quoted(colors)}. Give one letter or digit for each color, as in 'RBGY'."
        )
    if len(set(colors.upper())) < len(colors):
        raise MastermindError(f"colors {quoted(colors)} names a color twice. Give each one once.")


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


REALLY_EASY = Rules(4, "RBYG", guesses=8, repeats=False)
EASY = Rules(4, "RBYGWO", guesses=8, repeats=False)
MEDIUM = Rules(4, "RBYGWOPN", guesses=8, repeats=False)
HARD = Rules(6, "RBYGWOPN", guesses=16, repeats=False)
REALLY_HARD = Rules(6, "RBYGWOPN", guesses=16, repeats=True)
CODE_BREAKER = Rules(4, "RBGYPO", guesses=10, repeats=True)
BULLS_AND_COWS = Rules(4, "0123456789", guesses=10, repeats=False, guess_repeats=False)

DIFFICULTIES = (REALLY_EASY, EASY, MEDIUM, HARD, REALLY_HARD)
_NAMES = {
    REALLY_EASY: "really easy",
    EASY: "easy",
    MEDIUM: "medium",
    HARD: "hard",
    REALLY_HARD: "really hard",
    CODE_BREAKER: "Code Breaker",
    BULLS_AND_COWS: "Bulls and Cows",
}


def slug(rules: Rules) -> str:
    """The rules' name as addresses, flags and files spell it.

    >>> slug(CODE_BREAKER)
    'code-breaker'
    """
    return rules.name.lower().replace(" ", "-")


def title(rules: Rules) -> str:
    """The rules' name as a menu or a heading shows it."""
    return (
        f"Mastermind, {rules.name}" if rules in DIFFICULTIES else _NAMES.get(rules, "Custom game")
    )


def describe(rules: Rules) -> str:
    """What a solver needs to know about the secret.

    >>> describe(REALLY_EASY)
    'The secret has 4 pegs from R B Y G, with no repeats.'
    """
    repeats = "and may repeat them" if rules.repeats else "with no repeats"
    return f"The secret has {counted(rules.pegs, 'peg')} from {' '.join(rules.colors)}, {repeats}."


PRESETS = {slug(rules): rules for rules in _NAMES}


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


def has_color_names(rules: Rules) -> bool:
    """Whether the pegs are colors with names, and not just characters."""
    return set(rules.colors) <= COLOR_NAMES.keys()


def color_name(color: str, rules: Rules) -> str:
    """What to call a peg: "red" in a game of colors, "7" in a game of digits."""
    return COLOR_NAMES[color] if has_color_names(rules) else color
