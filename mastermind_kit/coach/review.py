"""`review` compares each guess of a game with the best one, to tell skill from luck."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from mastermind_kit import progress
from mastermind_kit.coach.diagnose import require_consistent
from mastermind_kit.deduction.candidates import Candidates, Position, history
from mastermind_kit.deduction.rating import rate
from mastermind_kit.rules.messages import MastermindError, drawn_by
from mastermind_kit.rules.responses import Clue, Code
from mastermind_kit.strategies import expected_size, minimax

CLOSE = 1.25  # a guess that leaves less than this many times the best is nothing to regret


class Move(NamedTuple):
    """One row. `expected` is what its guess leaves on average; `best` has the least of all.

    An `adversary` always takes the worst case, so that is what is expected of it. On the `last`
    guess only winning matters, so any candidate is as good as the best.
    """

    clue: Clue
    before: int
    after: int
    candidate: bool
    expected: float
    best: Code
    best_expected: float
    best_candidate: bool
    adversary: bool
    last: bool

    @property
    def matched(self) -> bool:
        """Whether no guess was better: none leaves fewer, nor as few with a chance to win."""
        if self.last:
            return self.candidate or not self.winnable
        passed_up_a_win = self.winnable and self.best_candidate and not self.candidate
        return self.expected == self.best_expected and not passed_up_a_win

    @property
    def winnable(self) -> bool:
        """Whether any guess could have won. An adversary gives in only when one code is left."""
        return not self.adversary or self.before == 1

    @property
    def measure(self) -> str:
        """What `expected` is, in words."""
        return "at worst" if self.adversary else "on average"

    @property
    def sentences(self) -> list[str]:
        """What happened, then the skill in it, then the luck."""
        was = "was" if self.candidate else "was not"
        facts = f"From {self.before:,} to {self.after:,} left. It {was} one of the candidates."
        if self.before == 1:
            return [facts] if self.candidate else [facts, f"The clues already proved {self.best}."]
        if self.last and not self.winnable:
            return [
                facts,
                "With more than one code left, the adversary could dodge any last guess.",
            ]
        if self.last:
            return [facts, "On the last guess, all that matters is to pick a code that could win."]
        if self.expected == self.before:
            return [facts, "It could tell you nothing new: every candidate gives it one response."]
        rival = f"{self.best} would leave {_figure(self.best_expected)}"
        if self.matched:
            rival = "no guess does better"
        elif self.expected == self.best_expected:
            rival = f"so does {self.best}, which could have won"
        skill = f"Skill: {self.measure} it leaves {_figure(self.expected)}; {rival}."
        return [facts, skill, self._luck()]

    def _luck(self) -> str:
        if self.adversary:
            return "An adversary leaves nothing to luck."
        ratio = self.after / self.expected
        luck = "lucky" if ratio < 0.8 else "unlucky" if ratio > 1.25 else "about as expected"
        if self.clue.response.exact == len(self.clue.guess):
            luck = f"a win, with a chance of 1 in {self.before:,}"
        return f"Luck: it left {self.after:,}, {luck}."


@dataclass(frozen=True)
class Review:
    """A game's moves, and one sentence on the move most worth thinking about again."""

    moves: tuple[Move, ...]

    @property
    def row(self) -> int | None:
        """The row that fell furthest short of the best guess, if any fell short."""
        missed = [row for row, move in enumerate(self.moves, start=1) if not move.matched]
        return max(missed, key=lambda row: _regret(self.moves[row - 1]), default=None)

    @property
    def lesson(self) -> str:
        """What was wrong with that row."""
        if not (row := self.row):
            but = ", but for the last, where only a win counts" if self.moves[-1].last else ""
            return f"No guess could have been better: each was expected to leave the fewest{but}."
        move = self.moves[row - 1]
        if move.before == 1:
            why = f"the clues already proved that the secret was {move.best}"
        elif move.last:
            why = f"it was the last guess, and only a code such as {move.best} could have won"
        elif move.expected == move.best_expected:
            why = f"{move.best} tells just as much as {move.clue.guess}, and could have won"
        else:
            why = (
                f"{move.clue.guess} leaves {_figure(move.expected)} candidates {move.measure}, "
                f"where {move.best} leaves {_figure(move.best_expected)}"
            )
        if _regret(move) < CLOSE:
            return f"Every guess was close to the best; the widest gap is in row {row}: {why}."
        return f"Think again about row {row}: {why}."

    def __repr__(self) -> str:
        rows = [" ".join([f"{m.clue.guess}:", *m.sentences]) for m in self.moves]
        return "\n".join([*rows, self.lesson])

    _repr_html_ = drawn_by("plots.on_a_page.review")


@progress.working("Reviewing the game")
def review(position: Position) -> Review:
    """Review a game that was played here, or read with `read_game`."""
    left = require_consistent(position)
    if not left.clues:
        raise MastermindError("There is nothing to review yet. Make a guess first.")
    adversary = getattr(position, "adversary", False)
    stages = progress.each(pairwise(history(left)), len(left.clues))
    return Review(tuple(_move(before, after, adversary) for before, after in stages))


def _move(before: Candidates, after: Candidates, adversary: bool) -> Move:
    clue, last = after.clues[-1], len(after.clues) == after.rules.guesses
    choose = minimax if adversary else expected_size
    mine, best = rate(before, clue.guess), rate(before, choose(before, candidates_only=last))
    expected, least = (each.worst if adversary else each.average for each in (mine, best))
    figures = mine.candidate, expected, best.guess, least, best.candidate
    return Move(clue, len(before), len(after), *figures, adversary, last)


def _figure(count: float) -> str:
    """An average has one decimal, and a whole number none."""
    return f"{count:,.0f}" if count == int(count) else f"{count:,.1f}"


def _regret(move: Move) -> float:
    """How many times more the move leaves than the best. Passing up a needed win is 2 or 3."""
    if (move.before <= 2 or move.last) and move.winnable and not move.candidate:
        return 3 if move.before == 1 else 2
    return move.expected / move.best_expected
