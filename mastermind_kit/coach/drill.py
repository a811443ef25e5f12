"""`drill` makes practice for one technique: two clues, what is known, and one step to find."""

from collections.abc import Sequence
from dataclasses import dataclass

from mastermind_kit import progress
from mastermind_kit.coach import puzzle
from mastermind_kit.coach.argue import comparing_moves, plain_moves, rows_of, truths_of
from mastermind_kit.coach.notes import Notes, blank_notes
from mastermind_kit.coach.steps.step import Step, Tactic
from mastermind_kit.coach.steps.suppose import find_supposition
from mastermind_kit.coach.techniques import TECHNIQUES, rung_of, technique_of
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError, drawn_by, listed, quoted
from mastermind_kit.rules.presets import EASY, Rules, require_rules
from mastermind_kit.rules.responses import Clue

TRIES = 600  # a count and not a time, so that every machine agrees
MAX_KNOWN = 5
# The guesses that tend to call for each technique. Any other gets a mixture.
MAKERS: dict[str, list[puzzle.Maker]] = {
    "compare two rows": [puzzle.like_the_last],
    "suppose": [puzzle.anything, puzzle.few_colors],
}
MIXTURE: list[puzzle.Maker] = [
    puzzle.anything,
    puzzle.few_colors,
    puzzle.two_colors,
    puzzle.telling,
]


@dataclass(frozen=True)
class Drill:
    """The `known` steps are already in the notes, and `step` is the one to find."""

    rules: Rules
    clues: tuple[Clue, ...]
    technique: str
    known: tuple[Step, ...]
    step: Step

    _repr_html_ = drawn_by("pictures.coach_html.drill")


@progress.working("Looking for a drill")
def drill(technique: str, rules: Rules = EASY, *, seed: int | None = None) -> Drill:
    """A position whose next step takes this technique. The same seed gives the same drill."""
    if technique not in TECHNIQUES:
        names = listed(map(repr, TECHNIQUES), "or")
        raise MastermindError(f"There is no technique {quoted(technique)}. Choose {names}.")
    dice = Dice(seed, require_rules(rules), f"drill {technique}")
    for _ in range(TRIES):
        secret, left = dice.code(rules.repeats), Candidates(rules)
        for _ in range(2):
            left = puzzle.try_a_clue(secret, left, dice, MAKERS.get(technique, MIXTURE))
        known, step = _up_to(technique, left) if len(left.clues) == 2 else ([], None)
        if step and len(known) <= MAX_KNOWN:
            return Drill(rules, left.clues, technique, tuple(known), step)
    raise MastermindError(f"No drill for {technique!r} was found for these rules. Try mm.EASY.")


def _up_to(technique: str, left: Candidates) -> tuple[list[Step], Step | None]:
    """Take the easiest step until that needs this technique. Gives those steps, and that one."""
    notes, rows, known = blank_notes(left.rules), rows_of(left), list[Step]()
    plain = plain_moves(notes, rows)
    moves = plain + comparing_moves(rows)
    while steps := [step for move in moves if (step := move(notes))]:
        step = min(steps, key=rung_of)
        if rung_of(step) >= TECHNIQUES.index(technique):
            return known, step if technique_of(step) == technique else None
        known.append(step)
        notes = notes.after(step.claims)
    return known, _short_supposition(notes, plain, left) if technique == "suppose" else None


def _short_supposition(notes: Notes, moves: Sequence[Tactic], left: Candidates) -> Step | None:
    """One that tries a color in a place, and after one step from one row, breaks the other."""
    for claim in notes.news(truths_of(left)):
        if claim.position is not None and not claim.least:
            found = find_supposition(notes, claim, moves, rows_of(left))
            step = found[1](notes) if found else None
            if step and len(step.steps) == 1 and len(step.rows) == 2:
                return step
    return None
