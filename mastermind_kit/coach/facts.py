"""`facts` lists what the clues force about each color, with the rows that prove each fact."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mastermind_kit import progress
from mastermind_kit.coach.diagnose import require_consistent
from mastermind_kit.coach.judge import false_of
from mastermind_kit.coach.notes import Claim
from mastermind_kit.deduction import proving_rows
from mastermind_kit.deduction.candidates import Candidates, Position
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.rules.messages import MastermindError, drawn_by, ordinal, rows_named
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue, painted


class Fact(NamedTuple):
    """A sentence about the secret, and the rows that prove it, counted from 1."""

    text: str
    rows: tuple[int, ...]
    claim: Claim

    def holds(self, code: str) -> bool:
        """Whether the sentence is true of this code."""
        return self.claim.holds(code)

    def __str__(self) -> str:
        return f"{self.text} (From {rows_named(self.rows)}.)"

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import coach_html

        return str(coach_html.facts([self]))


class Facts(list[Fact]):
    """A list of facts, which a notebook shows with pegs."""

    _repr_html_ = drawn_by("pictures.coach_html.facts")


@progress.working("Working out the facts")
def facts(position: Position) -> Facts:
    """What the clues force, simplest first, less what follows at once from a fact before it.

    >>> import mastermind_kit as mm
    >>> print(*facts(mm.Candidates(mm.CODE_BREAKER).after("RRRR", (2, 0))))
    Red appears exactly twice. (From row 1.)
    """
    left = require_consistent(position)
    rows = proving_rows.needed_rows(left.clues, left.rules, enough=proving_rows.MAX_ROWS)
    if len(rows) > proving_rows.MAX_ROWS:
        raise MastermindError(
            f"These clues have {len(rows)} rows that all matter. "
            f"Facts are worked out for up to {proving_rows.MAX_ROWS}."
        )
    evidence = _Evidence(left)
    found = evidence.prove([left.clues[row] for row in rows])
    result, settled = Facts(), np.zeros(len(evidence.claims), dtype=bool)
    for i in sorted(range(len(found)), key=lambda i: len(found[i])):
        if not settled[i]:
            result.append(evidence.fact(i, [rows[row] for row in found[i]]))
            settled |= ~evidence.open(evidence.true(i))
    result.sort(key=lambda fact: (len(fact.rows), fact.rows))
    return result


class _Evidence:
    """The claims that all the candidates agree on, strongest first, and who else breaks them."""

    def __init__(self, left: Candidates) -> None:
        self.rules = rules = left.rules
        mine = scoring.digits_of(left.numbers, rules)
        every = scoring.digits_of(Candidates(rules).numbers, rules)
        forced = [claim for claim in _claims(rules) if not false_of(claim, mine, rules).any()]
        # The more secrets a claim rules out, the stronger. One that the rules alone give has none.
        strength = {claim: np.count_nonzero(false_of(claim, every, rules)) for claim in forced}
        self.claims = sorted(filter(strength.get, forced), key=lambda claim: -strength[claim])
        self._false = proving_rows.pack(false_of(claim, every, rules) for claim in self.claims)

    def true(self, i: int) -> proving_rows.Flags:
        """The secrets that claim i is true of."""
        result: proving_rows.Flags = self._false[i // 8] & (1 << i % 8) == 0
        return result

    def open(self, possible: proving_rows.Flags) -> proving_rows.Flags:
        """The claims that some possible secret still makes false."""
        progress.pulse()
        bits = np.bitwise_or.reduce(self._false.compress(possible, axis=1), axis=1)
        return proving_rows.unpack(bits)[: len(self.claims)]

    def prove(self, clues: Sequence[Clue]) -> list[list[int]]:
        """For each claim, the fewest of the clues that prove it."""
        if not self.claims:
            return []
        fitted = proving_rows.rows_fitted(clues, self.rules)
        return proving_rows.smallest_proofs(fitted, self._false, len(clues))[: len(self.claims)]

    def fact(self, i: int, rows: Sequence[int]) -> Fact:
        """Claim i as a fact that these rows, counted from 0, prove."""
        claim = self.claims[i]
        return Fact(_sentence(claim, self.rules), tuple(row + 1 for row in rows), claim)


def _claims(rules: Rules) -> Iterator[Claim]:
    """Every claim worth making. Of two that say the same, the plainer wording comes first."""
    pegs = rules.pegs
    for letter in rules.colors:
        color = painted(letter, rules.palette)
        yield Claim(color, None, 0, 0)
        yield Claim(color, None, 1, pegs)
        for position in range(pegs):
            yield Claim(color, position, 1, 1)
            yield Claim(color, position, 0, 0)
        for n in range(1, pegs + 1) if rules.repeats else ():
            yield Claim(color, None, n, n)
            if 1 < n < pegs:
                yield Claim(color, None, n, pegs)


def _sentence(claim: Claim, rules: Rules) -> str:
    color, position, least, most = claim
    name = rules.palette.name_of(color).capitalize() if rules.palette.names else color
    if position is not None:
        return f"{name} is {'' if least else 'not '}{ordinal(position + 1)}."
    if most == 0 or (least, most) == (1, rules.pegs):
        return f"{name} is {'' if least else 'not '}in the secret."
    times = {1: "once", 2: "twice"}.get(least, f"{least} times")
    return f"{name} appears {'exactly' if least == most else 'at least'} {times}."
