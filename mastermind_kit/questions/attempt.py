"""A learner's attempt at a puzzle: their marks, and hints that start from those."""

from dataclasses import dataclass, field

from mastermind_kit.coach.argue import argue_from, plain_moves, rows_of
from mastermind_kit.coach.claim import Claim, at, at_least, at_most, not_at, opposite
from mastermind_kit.coach.notes import Notes, blank_notes
from mastermind_kit.coach.steps.step import KINDS, Step
from mastermind_kit.coach.steps.suppose import find_supposition
from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.questions.puzzle import Puzzle
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.words import ordinal, rows_named

Cell = tuple[str, int | None]  # a color at one position, or (None) in the whole secret
STAGES = 3  # where to look, which kind of step, and the step


@dataclass
class Attempt:
    """`marks` holds what the learner has written in each cell, and `given` the steps shown."""

    puzzle: Puzzle
    marks: dict[Cell, Claim] = field(default_factory=dict)
    given: list[Step] = field(default_factory=list)
    hinted: Step | None = None  # the step that the hints are leading up to
    stage: int = 0
    solved: bool = False

    @property
    def notes(self) -> Notes:
        """The marks, with what they show at a glance."""
        return blank_notes(self.puzzle.rules).after(self.marks.values())

    def tap(self, cell: Cell) -> None:
        """Move a cell on to its next mark, or clear it after the last."""
        color, position = cell
        choices = [at_most(color, 0), at_least(color, 1)]
        if position is not None:
            choices = [not_at(color, position), at(color, position)]
        elif self.puzzle.rules.repeats:
            choices += [Claim(color, None, 1, 1), at_least(color, 2), Claim(color, None, 2, 2)]
        mark = self.marks.pop(cell, None)
        if mark is None:
            self.marks[cell] = choices[0]
        elif mark in choices[:-1]:
            self.marks[cell] = choices[choices.index(mark) + 1]

    def wrong_mark(self) -> Claim | None:
        """The earliest mark that the clues do not allow, if there is one."""
        return next((m for m in self.marks.values() if not m.holds(self.puzzle.solution)), None)

    def refutation(self, mark: Claim) -> Step | None:
        """A supposition that takes a wrong mark to a broken row, if a short one does."""
        color, position, least, most = mark
        if position is None:
            too_few = self.puzzle.solution.count(color) < least
            mark = at_least(color, least) if too_few else at_most(color, most)
        blank, rows = blank_notes(self.puzzle.rules), rows_of(candidates_of(self.puzzle))
        right = [each for each in self.marks.values() if each.holds(self.puzzle.solution)]
        for notes in blank.after(right), blank:
            if found := find_supposition(notes, opposite(mark), plain_moves(notes, rows), rows):
                return found[1](notes)
        return None

    def hint(self) -> Step | None:
        """Go one stage further toward the next step, and at the last write it into the marks.

        The marks must be right. Gives None if they already hold the whole secret.
        """
        steps = argue_from(self.notes, candidates_of(self.puzzle))
        if not steps:
            return None
        same = self.hinted and (self.hinted.kind, self.hinted.rows) == (
            steps[0].kind,
            steps[0].rows,
        )
        self.stage = self.stage + 1 if same else 1
        self.hinted = steps[0]
        if self.stage == STAGES:
            self._write(steps[0])
        return steps[0]

    def found_the_hinted_step(self) -> bool:
        """Whether the learner has just marked all that the hints were leading up to."""
        found = self.hinted is not None and not self.notes.news(self.hinted.claims)
        if found := found and not self.wrong_mark():
            self.hinted = None
        return found

    def _write(self, step: Step) -> None:
        for claim in step.claims:
            color, position, least, most = claim
            earlier = self.marks.get((color, position), Claim(color, position, 0, MAX_PEGS))
            both = Claim(color, position, max(least, earlier.least), min(most, earlier.most))
            self.marks[color, position] = both
        self.given.append(step)
        self.hinted = None


def where_to_look(step: Step) -> str:
    """A hint's first stage."""
    color, position, *_ = step.claims[0]
    if step.rows:
        return f"Look at {rows_named(step.rows)}."
    if step.kind == "only place":
        return f"Look at your notes on {step.notes.rules.palette.name_of(color)}."
    if step.kind == "only color" and position is not None:
        return f"Look at your notes on the {ordinal(position + 1)} place."
    return "Look at your notes on which colors are in and out."


def which_move(step: Step) -> str:
    """A hint's second stage."""
    return f"{KINDS[step.kind]} {step.reason}" if step.kind == "suppose" else KINDS[step.kind]
