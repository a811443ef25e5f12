"""Puzzles: clues that leave exactly one secret, with none to spare."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from mastermind_kit import progress
from mastermind_kit.coach.explain import Explanation, explain
from mastermind_kit.coach.facts import Evidence, Facts
from mastermind_kit.deduction import proofs
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import CodeLike
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import EASY, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, Response, painted, respond
from mastermind_kit.rules.words import require_count

LEVELS = {1: "one row at a time", 2: "two rows at a time", 3: "three or more rows at a time"}
TRIES = 1000  # for a small game; a count and not a time, so that every machine agrees
PATIENCE = 40  # tries before the search starts afresh


@dataclass(frozen=True)
class Puzzle:
    """`level` is the most rows that one step of reasoning must combine, counted up to 3."""

    rules: Rules
    clues: tuple[Clue, ...]
    level: int
    solution: Code = field(repr=False)

    def check(self, answer: CodeLike) -> Explanation:
        """Say that an answer is right, or which clue it breaks."""
        return explain(self, answer)

    @cached_property
    @progress.working("Working out the hints")
    def hints(self) -> Facts:
        """The way to the solution. Each fact follows from its rows and the facts before it."""
        evidence = Evidence(Candidates(self.rules, self.clues))
        possible, found = np.ones(self.rules.secret_count, dtype=bool), Facts()
        while len(new := np.flatnonzero(evidence.open(possible)).tolist()):
            proved = evidence.prove(self.clues, possible)
            simplest = min(new, key=lambda i: len(proved[i]))
            found.append(evidence.fact(simplest, proved[simplest]))
            possible &= evidence.true(simplest)
        stated = {fact.claim for fact in found}
        for i, claim in enumerate(evidence.claims):
            if claim.position is not None and claim.least and claim not in stated:
                found.append(evidence.fact(i, []))
        return found

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import coach_html

        return coach_html.puzzle(self)


@progress.working("Looking for a puzzle")
def puzzle(rules: Rules = EASY, *, seed: int | None = None, level: int | None = None) -> Puzzle:
    """A puzzle, at level 1, 2 or 3 if you ask for one. The same seed gives the same puzzle."""
    if level is not None and require_count(level, "level", len(LEVELS)) not in levels_of(rules):
        raise MastermindError(f"These rules are too small for level {level}. Ask for a lower one.")
    dice = Dice(seed, require_rules(rules), f"puzzle {level}")
    secret = dice.code(rules.repeats)
    evidence = Evidence(Candidates(rules).after(secret, Response(rules.pegs, 0)))
    # Hard puzzles are rare, so the search climbs: it keeps part of the hardest one so far.
    hardest: tuple[Clue, ...] = ()
    record = [0]
    for attempt in range(TRIES if rules.secret_count < 20_000 else TRIES // 20):
        if attempt % PATIENCE == 0 or level != 3:
            hardest, record = (), [0]
        kept = dice.shuffled(hardest)[dice.pick([1, 1, 2]) :]
        clues = _completed(Candidates(rules, kept), secret, dice, level)
        if 0 < len(clues) <= proofs.MAX_ROWS:
            stuck = _stuck(clues, evidence)
            if level in (None, len(stuck) + 1):
                return Puzzle(rules, clues, len(stuck) + 1, secret)
            if stuck >= record:
                hardest, record = clues, stuck
    wanted = f"level {level} puzzle" if level else "puzzle"
    raise MastermindError(f"No {wanted} was found for these rules. Try another level or seed.")


def levels_of(rules: Rules) -> list[int]:
    """The levels that can be asked for. Really easy is too small to need three rows at once."""
    return [level for level in LEVELS if level < 3 or require_rules(rules).secret_count > 100]


def _completed(left: Candidates, secret: Code, dice: Dice, level: int | None) -> tuple[Clue, ...]:
    """Add random clues until one candidate is left, then drop the spare ones."""
    rules = left.rules
    for _ in range(200):
        if len(left) == 1:
            return tuple(left.clues[row] for row in proofs.needed_rows(left.clues, rules))
        guess = _guess(secret, rules, dice, level)
        narrower = left.after(guess, respond(guess, secret))
        if guess != secret and len(narrower) < len(left):
            left = narrower
    return ()


def _guess(secret: Code, rules: Rules, dice: Dice, level: int | None) -> Code:
    """A guess with few colors tends to tell much by itself. A middling response tells little."""
    if level == 1 and rules.repeats:
        colors = dice.shuffled(rules.colors)[:3]
        return painted("".join(dice.pick(colors) for _ in range(rules.pegs)), rules.palette)
    if level != 3:
        return dice.code(rules.repeats)
    # Where the secret has no repeats, a guess with repeats says less about its colors.
    repeats = (rules.guess_repeats and not rules.repeats) or len(rules.colors) < rules.pegs
    for _ in range(8):
        guess = dice.code(repeats)
        if _is_middling(respond(guess, secret), rules):
            break
    return guess


def _is_middling(response: Response, rules: Rules) -> bool:
    if rules.pegs <= 4:
        return response.exact + response.misplaced == 2
    return response.exact > 0 and response.misplaced > 0


def _stuck(clues: Sequence[Clue], evidence: Evidence) -> list[int]:
    """How many secrets are left when steps of one row give out, and then steps of two.

    The list ends as soon as the puzzle is solved, so its length is one less than the level.
    """
    possible, stuck = np.ones(evidence.rules.secret_count, dtype=bool), list[int]()
    while len(stuck) < 2 and (count := int(np.count_nonzero(possible))) > 1:
        proved = evidence.prove(clues, possible)
        new = [i for i, rows in enumerate(proved) if 0 < len(rows) <= len(stuck) + 1]
        if not new:
            stuck.append(count)
        for i in new:
            possible &= evidence.true(i)
    return stuck
