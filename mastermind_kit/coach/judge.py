"""Judging a claim about the secret, by looking for a code that fits the clues yet breaks it."""

from collections.abc import Callable, Iterable

from mastermind_kit import progress
from mastermind_kit.coach.notes import Claim
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.deduction.proving_rows import Flags
from mastermind_kit.rules.messages import MastermindError, counted, quoted, require_list
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code


@progress.working("Looking for a counterexample")
def counterexample(
    position: Position,
    claim: Callable[[Code], object] | Claim,
    rows: Iterable[int] | None = None,
    known: Iterable[Step | Claim] = (),
) -> Code | None:
    """A code that fits these rows and the `known` steps but breaks the claim, or None.

    With no `rows`, it must fit them all. A puzzle's solution is given only if nothing else will do.

    >>> import mastermind_kit as mm
    >>> left = mm.Candidates(mm.EASY).after("YBOW", (1, 1)).after("WBOR", (0, 3))
    >>> counterexample(left, lambda code: "Y" not in code, rows=[2])
    'RYBW'
    >>> counterexample(left, lambda code: "Y" not in code) is None
    True
    """
    if not (callable(claim) or isinstance(claim, Claim)):
        raise MastermindError(
            f"{quoted(claim)} is not a claim. Give a function, such as: lambda code: 'Y' in code"
        )
    left = candidates_of(position)
    numbers = fitting(left, rows, known)
    if isinstance(claim, Claim):
        numbers = numbers[false_of(claim, scoring.digits_of(numbers, left.rules), left.rules)]
        claim = claim.holds
    solution = None
    for code in scoring.codes_of(numbers, left.rules):
        if not claim(code):
            if len(left) != 1 or code != left[0]:
                return code
            solution = code
    return solution


def fitting(
    position: Position, rows: Iterable[int] | None, known: Iterable[Step | Claim]
) -> scoring.Numbers:
    """The secrets that fit these rows, counted from 1, and all that is known."""
    rules, clues = position.rules, position.clues
    if rows is not None:
        chosen = list(rows) if isinstance(rows, Iterable) else [None]
        if not all(type(row) is int and 1 <= row <= len(clues) for row in chosen):
            there = f"The position has {counted(len(clues), 'row')}, counted from 1"
            raise MastermindError(f"rows is {quoted(rows)}. {there}: give a list of them.")
        clues = [clue for row, clue in enumerate(clues, start=1) if row in chosen]
    numbers = Candidates(rules, clues).numbers
    for each in require_list(known, "known", "drill.known"):
        if not isinstance(each, Step | Claim):
            raise MastermindError(f"{quoted(each)} is not a step. Give steps from mm.argue.")
        for claim in each.claims if isinstance(each, Step) else [each]:
            numbers = numbers[~false_of(claim, scoring.digits_of(numbers, rules), rules)]
    return numbers


def false_of(claim: Claim, digits: scoring.Bytes, rules: Rules) -> Flags:
    """For each of these codes, whether it breaks the claim."""
    progress.pulse()
    pegs = digits if claim.position is None else digits[claim.position, None]
    count = scoring.tally(pegs == rules.colors.index(claim.color))
    return (count < claim.least) | (count > claim.most)
