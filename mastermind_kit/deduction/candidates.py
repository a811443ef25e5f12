"""`Candidates`: the secrets that are still possible after some clues."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, overload

import numpy as np

from mastermind_kit import progress
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.rules.codes import CodeLike, read_guess, read_secret
from mastermind_kit.rules.messages import MastermindError, counted, drawn_by, quoted, require_list
from mastermind_kit.rules.presets import Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, Response, fits, read_response, respond

ClueLike = tuple[CodeLike, Iterable[int]]


class Candidates(Sequence[Code]):
    """The secrets that the rules allow and that would have given every clue, in palette order.

    >>> from mastermind_kit import EASY
    >>> left = Candidates(EASY).after("YBOW", (1, 1)).after("WBOR", (0, 3))
    >>> len(left), left[0], "RGBW" in left
    (8, 'RGBW', True)
    """

    __slots__ = ("_clues", "_numbers", "_rules")

    @progress.working("Going through the clues")
    def __init__(self, rules: Rules, clues: Iterable[ClueLike] = ()) -> None:
        self._rules = require_rules(rules)
        given = require_list(clues, "clues", "[('RBYG', (1, 2))]")
        self._clues = tuple(_read_clue(clue, rules) for clue in given)
        self._numbers = scoring.all_numbers(rules.pegs, len(rules.colors), rules.repeats)
        for clue in self._clues:
            self._numbers = self._fitting(clue)

    @property
    def rules(self) -> Rules:
        """The rules of the game."""
        return self._rules

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The clues that led here, in order."""
        return self._clues

    @property
    def numbers(self) -> scoring.Numbers:
        """Each candidate's place among all codes, for the fast code. Do not change it."""
        return self._numbers

    def after(self, guess: CodeLike, response: Iterable[int]) -> "Candidates":
        """The candidates that are left after one more clue. There may be none."""
        clue = _read_clue((guess, response), self._rules)
        return self._narrowed(clue, self._fitting(clue))

    def split(self, guess: CodeLike) -> dict[Response, int]:
        """How many candidates would give each response to this guess.

        >>> from mastermind_kit import REALLY_EASY
        >>> Candidates(REALLY_EASY).split("RBYG")[2, 2]
        6
        """
        rules = self._rules
        sizes = np.bincount(scoring.keys(read_guess(guess, rules), self._numbers, rules)).tolist()
        return {scoring.response_of(key, rules): size for key, size in enumerate(sizes) if size}

    def why_not(self, code: CodeLike) -> list[Clue]:
        """The clues that this code would not have given, in order. A candidate has none."""
        secret = read_secret(code, self._rules)
        return [clue for clue in self._clues if not fits(secret, clue)]

    def parts(self, guess: Code) -> list["Candidates"]:
        """What each response to this guess would leave, but for the winning one."""
        rules, numbers = self._rules, self._numbers
        parts: dict[Response, scoring.Numbers] = {}
        if len(numbers) <= 2 and guess == self[0]:  # most of a game tree; NumPy would be slower
            parts = {respond(guess, self[1]): numbers[1:]} if len(numbers) == 2 else {}
        else:
            keys = scoring.keys(guess, numbers, rules)
            for key in sorted(set(keys.tobytes())):
                parts[scoring.response_of(key, rules)] = numbers[keys == key]
            parts.pop(Response(rules.pegs, 0), None)
        return [self._narrowed(Clue(guess, response), part) for response, part in parts.items()]

    def _fitting(self, clue: Clue) -> scoring.Numbers:
        keys = scoring.keys(clue.guess, self._numbers, self._rules)
        return self._numbers.compress(keys == scoring.key_of(clue.response, self._rules))

    def _narrowed(self, clue: Clue, numbers: scoring.Numbers) -> "Candidates":
        left = object.__new__(Candidates)
        left._rules, left._clues, left._numbers = self._rules, (*self._clues, clue), numbers
        return left

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Code: ...
    @overload
    def __getitem__(self, index: slice) -> list[Code]: ...
    def __getitem__(self, index: int | slice) -> Code | list[Code]:
        if isinstance(index, slice):
            return [scoring.code_of(n, self._rules) for n in self._numbers[index].tolist()]
        if not -len(self) <= index < len(self):
            raise IndexError(f"There is no candidate at index {index}: {len(self):,} are left.")
        return scoring.code_of(self._numbers.item(index), self._rules)

    def __iter__(self) -> Iterator[Code]:
        return scoring.codes_of(self._numbers, self._rules)

    def __contains__(self, code: object) -> bool:
        try:
            return isinstance(code, Sequence) and not self.why_not(code)
        except MastermindError:
            return False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Candidates):
            return NotImplemented
        return (self._rules, self._clues) == (other._rules, other._clues)

    def __hash__(self) -> int:
        return hash((self._rules, self._clues))

    def __repr__(self) -> str:
        sample = " ".join(self[:8]) + (" ..." if len(self) > 8 else "")
        return f"<{counted(len(self), 'candidate')}{': ' if self else ''}{sample}>"

    _repr_html_ = drawn_by("pictures.html.candidates")


def _read_clue(clue: ClueLike, rules: Rules) -> Clue:
    if isinstance(clue, str) or not isinstance(clue, Sequence) or len(clue) != 2:
        raise MastermindError(f"{quoted(clue)} is not a clue. Give a pair like ('RBYG', (1, 2)).")
    return Clue(read_guess(clue[0], rules), read_response(clue[1], rules.pegs))


class Position(Protocol):
    """Anything with rules and clues: a game, candidates, a game that was read, or a puzzle."""

    @property
    def rules(self) -> Rules: ...
    @property
    def clues(self) -> Sequence[Clue]: ...


def candidates_of(position: Position) -> Candidates:
    """The candidates that a position's clues leave."""
    if isinstance(position, Candidates):
        return position
    if not (hasattr(position, "rules") and hasattr(position, "clues")):
        raise MastermindError(f"{quoted(position)} has no clues. Pass a Game or Candidates.")
    return Candidates(position.rules, position.clues)


@progress.working("Going through the clues")
def history(position: Position) -> list[Candidates]:
    """The candidates at the start, and after each clue in turn."""
    stages = [Candidates(position.rules)]
    for clue in position.clues:
        stages.append(stages[-1].after(*clue))
    return stages


def color_counts(left: Candidates) -> list[list[int]]:
    """How many candidates hold each color at each position, as [position][color]."""
    digits = scoring.digits_of(left.numbers, left.rules)
    return [np.bincount(row, minlength=len(left.rules.colors)).tolist() for row in digits]


def color_ranges(left: Candidates) -> list[tuple[int, int]]:
    """For each color, the least and the most times that a candidate holds it."""
    digits = scoring.digits_of(left.numbers, left.rules)
    held = [scoring.tally(digits == color) for color in range(len(left.rules.colors))]
    return [(int(counts.min()), int(counts.max())) for counts in held]
