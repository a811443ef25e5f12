"""Going through a game row by row, to tell skill from luck."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from mastermind_kit import progress
from mastermind_kit.coach.diagnose import require_consistent
from mastermind_kit.deduction.candidates import Position, history
from mastermind_kit.deduction.rating import rate
from mastermind_kit.renamed import renamed
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.responses import Clue, Code
from mastermind_kit.strategies import expected_size

CLOSE = 1.25  # a guess that leaves less than this many times the best is nothing to regret


class Move(NamedTuple):
    """One row. `expected` is what its guess leaves on average; `best` has the least of all."""

    clue: Clue
    before: int
    after: int
    candidate: bool
    expected: float
    best: Code
    best_expected: float
    best_candidate: bool
    adversary: bool = False  # the secret kept changing, so luck had no part

    @property
    def matched(self) -> bool:
        """Whether no guess was better: none leaves fewer, nor as few with a chance to win."""
        return self.expected == self.best_expected and (self.candidate or not self.best_candidate)

    @property
    def sentences(self) -> list[str]:
        """What happened, then the skill in it, then the luck."""
        could = "could" if self.candidate else "could not"
        facts = f"From {self.before:,} to {self.after:,} left. It {could} have been the secret."
        if self.before == 1:
            return [facts] if self.candidate else [facts, f"The clues already proved {self.best}."]
        if self.expected == self.before:
            return [facts, "It could tell you nothing new: every candidate gives it one response."]
        rival = f"{self.best} would leave {self.best_expected:,.1f}"
        if self.matched:
            rival = "no guess does better"
        elif self.expected == self.best_expected:
            rival = f"so does {self.best}, which could have won"
        ratio = self.after / self.expected
        luck = "lucky" if ratio < 0.8 else "unlucky" if ratio > 1.25 else "about as expected"
        if self.clue.response.exact == len(self.clue.guess):
            luck = f"a win, with a chance of 1 in {self.before:,}"
        if self.adversary:
            luck = "the most that it could. An adversary leaves nothing to luck"
        return [
            facts,
            f"Skill: on average it leaves {self.expected:,.1f}; {rival}.",
            f"Luck: it left {self.after:,}, {luck}.",
        ]


@dataclass(frozen=True)
class Review:
    """A game's moves, and one sentence on the move most worth thinking about again."""

    moves: tuple[Move, ...]

    @property
    def lesson(self) -> str:
        """The move that fell furthest short of the best one."""
        missed = [(row, move) for row, move in enumerate(self.moves, start=1) if not move.matched]
        if not missed:
            return "No guess could have been better: each was expected to leave the fewest."
        row, move = max(missed, key=lambda pair: _regret(pair[1]))
        if move.expected == move.best_expected:
            why = f"{move.best} tells just as much as {move.clue.guess}, and could have won"
            if move.before == 1:
                why = f"the clues already proved that the secret was {move.best}"
        else:
            why = (
                f"{move.clue.guess} leaves {move.expected:,.1f} candidates on average, "
                f"where {move.best} leaves {move.best_expected:,.1f}"
            )
        if _regret(move) < CLOSE:
            return f"Every guess was close to the best; the widest gap is in row {row}: {why}."
        return f"Think again about row {row}: {why}."

    def __repr__(self) -> str:
        rows = [" ".join([f"{m.clue.guess}:", *m.sentences]) for m in self.moves]
        return "\n".join([*rows, self.lesson])

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import coach_html

        return coach_html.review(self)


@renamed(game="position")
@progress.working("Reviewing the game")
def review(position: Position) -> Review:
    """Review a game that was played here, or read with `read_game`."""
    left = require_consistent(position)
    if not left.clues:
        raise MastermindError("There is nothing to review yet. Make a guess first.")
    moves = []
    for before, after in progress.each(pairwise(history(left)), len(left.clues)):
        mine, best = rate(before, after.clues[-1].guess), rate(before, expected_size(before))
        figures = mine.candidate, mine.average, best.guess, best.average, best.candidate
        adversary = getattr(position, "adversary", False)
        moves.append(Move(after.clues[-1], len(before), len(after), *figures, adversary))
    return Review(tuple(moves))


def _regret(move: Move) -> float:
    """How many times more the move leaves than the best. Passing up an even chance to win is 2."""
    if move.before <= 2 and not move.candidate:
        return max(2.0, move.expected) + (move.before == 1)
    return move.expected / move.best_expected
