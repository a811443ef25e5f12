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

# A guess is nearly as good as the best if it leaves less than so many times as many. One that fits
# the clues may win at once, so it is allowed more.
CLOSE, CLOSE_IF_IT_FITS = 1.25, 1.5


class Move(NamedTuple):
    """One row. `expected` is what its guess leaves on average; `best` has the least of all.

    An `adversary` always takes the worst case, so that is what is expected of it. On the `last`
    guess only winning matters, so any candidate is as good as the best. `worst` is its largest
    pile, and `safest` has the smallest of those. A guess that fits is compared with others that do.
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
    worst: int
    safest: Code
    safest_worst: int

    @property
    def splits_well(self) -> bool:
        """Whether it is nearly as good as the best on average, or as good as a hint at worst."""
        if self.worst <= self.safest_worst:
            return True
        if self.candidate:
            return self.expected < max(
                CLOSE_IF_IT_FITS * self.best_expected, self.best_expected + 1
            )
        return self.expected < CLOSE * self.best_expected

    @property
    def probe(self) -> bool:
        """Whether it could not win, but was worth playing for what it would tell."""
        return not (self.candidate or self.last) and self.before > 1 and self.splits_well

    @property
    def good(self) -> bool:
        """Whether it was as good as the best guess, or nearly."""
        if self.last:
            return self.matched
        return self.splits_well if self.candidate else self.probe

    @property
    def sound(self) -> bool:
        """Whether there is nothing in it to think about again. A win never has anything."""
        return self.good or _wins(self.clue)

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
        return [facts, self._luck()] if _wins(self.clue) else [facts, skill, self._luck()]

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
    """A game's moves, and a few words on the one that has the most to teach."""

    moves: tuple[Move, ...]

    @property
    def row(self) -> int | None:
        """The row to think about again, if any is. One that did not fit comes before any other."""
        weak = [row for row, move in enumerate(self.moves, start=1) if not move.sound]
        return max(weak, key=lambda row: _regret(self.moves[row - 1]), default=None)

    @property
    def probe(self) -> int | None:
        """The first row that was a good probe, if any was."""
        return next((row for row, move in enumerate(self.moves, start=1) if move.probe), None)

    @property
    def lesson(self) -> str:
        """What was wrong with that row, or else what went well."""
        if not (row := self.row):
            return self._praise()
        move = self.moves[row - 1]
        if move.before == 1:
            why = f"the clues already proved that the secret was {move.safest}"
        elif move.last:
            why = f"it was the last guess, and only a code such as {move.safest} could have won"
        else:
            could = "could leave" if move.candidate else "could not win, and could leave"
            why = (
                f"{move.clue.guess} {could} {move.worst:,} of the {move.before:,} secrets, "
                f"where {move.safest} leaves at most {move.safest_worst:,}"
            )
        return f"Think again about row {row}: {why}."

    def _praise(self) -> str:
        first, *_, last = *self.moves[:1], *self.moves
        if row := self.probe:
            move = self.moves[row - 1]
            return (
                f"Guess {row} could not win, but it was a good probe. "
                f"It was sure to cut {move.before:,} secrets down to {move.worst:,} at most."
            )
        if _wins(first.clue):
            return f"Your first guess was the secret! That is luck of 1 in {first.before:,}."
        if last.candidate:
            return "Every guess fitted the clues before it, so none was wasted."
        return "No guess was wasted. At the end, the adversary could dodge any guess."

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
    safest = rate(before, minimax(before, candidates_only=last or mine.candidate))
    figures = mine.candidate, expected, best.guess, least, best.candidate
    piles = mine.worst, safest.guess, safest.worst
    return Move(clue, len(before), len(after), *figures, adversary, last, *piles)


def _figure(count: float) -> str:
    """An average has one decimal, and a whole number none."""
    return f"{count:,.0f}" if count == int(count) else f"{count:,.1f}"


def _wins(clue: Clue) -> bool:
    return clue.response.exact == len(clue.guess)


def _regret(move: Move) -> tuple[bool, float]:
    """Whether it did not fit, and how many times more it leaves than the best."""
    is_a_missed_win = move.before == 1 or move.last
    return not move.candidate, 2 if is_a_missed_win else move.expected / move.best_expected
