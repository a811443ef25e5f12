"""A learner's attempt at a puzzle: their marks, and hints that start from those."""

from dataclasses import dataclass, replace
from functools import lru_cache

from mastermind_kit.coach.argue import argue_from, plain_moves, rows_of
from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, blank_notes, not_at
from mastermind_kit.coach.steps.step import KINDS, Step
from mastermind_kit.coach.steps.suppose import find_supposition
from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.questions.puzzle import Puzzle
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.messages import MastermindError, ordinal, rows_named
from mastermind_kit.rules.presets import MAX_PEGS

Cell = tuple[str, int | None]  # a color at one position, or (None) in the whole secret
Marks = tuple[Claim, ...]
STAGES = 3  # where to look, which kind of step, and the step
KEPT = 40  # answers, and steps from hints


@dataclass(frozen=True)
class Attempt:
    """A hinted step is kept as the marks that it starts from, which are enough to find it again."""

    puzzle: Puzzle
    number: int = 1
    marks: Marks = ()  # one for each cell that the learner has written in, oldest first
    answers: tuple[str, ...] = ()
    solved: bool = False
    stage: int = 0  # of the hint that is on the screen
    hinted_from: Marks = ()
    given: tuple[Marks, ...] = ()  # the steps that hints have shown in full

    def __post_init__(self) -> None:
        rules = self.puzzle.rules
        for color, position, least, most in {*self.marks, *self.hinted_from}.union(*self.given):
            on_the_grid = color in set(rules.colors) and position in (None, *range(rules.pegs))
            if not (on_the_grid and 0 <= least <= most <= MAX_PEGS):
                raise MastermindError("That is not a mark in this puzzle's notes.")

    @property
    def begun(self) -> bool:
        """Whether the learner has done anything here."""
        return bool(self.marks or self.answers or self.solved)

    @property
    def notes(self) -> Notes:
        """The marks, with what they show at a glance."""
        return blank_notes(self.puzzle.rules).after(self.marks)

    @property
    def hinted(self) -> Step | None:
        """The step that the hint on the screen is about."""
        return _next_step(self.puzzle, self.hinted_from) if self.stage else None

    @property
    def steps_given(self) -> list[Step]:
        """The steps that hints have shown in full."""
        return [step for marks in self.given if (step := _next_step(self.puzzle, marks))]

    def mark_at(self, cell: Cell) -> Claim | None:
        """What is written in a cell."""
        return next((mark for mark in self.marks if mark[:2] == cell), None)

    def tapped(self, cell: Cell) -> "Attempt":
        """With a cell moved on to its next mark, or cleared after the last."""
        color, position = cell
        choices = [at_most(color, 0), at_least(color, 1)]
        if position is not None:
            choices = [not_at(color, position), at(color, position)]
        elif self.puzzle.rules.repeats:
            choices += [Claim(color, None, 1, 1), at_least(color, 2), Claim(color, None, 2, 2)]
        following = dict(zip([None, *choices], choices, strict=False)).get(self.mark_at(cell))
        others = [mark for mark in self.marks if mark[:2] != cell]
        marks = [*others, following] if following else others
        return replace(self, marks=tuple(marks), stage=0 if self.stage == STAGES else self.stage)

    def answered(self, code: str) -> "Attempt":
        """With one more answer. Of very many, the first and the latest are kept."""
        first, *later = (*self.answers, read_code(code, self.puzzle.rules))
        answers = (first, *later[-KEPT:])
        return replace(self, answers=answers, solved=self.solved or self.puzzle.solution in answers)

    def wrong_mark(self) -> Claim | None:
        """The earliest mark that the clues do not allow, if there is one."""
        return next((mark for mark in self.marks if not mark.holds(self.puzzle.solution)), None)

    def refutation(self, mark: Claim) -> Step | None:
        """A supposition that takes a wrong mark to a broken row, if a short one does."""
        color, position, least, most = mark
        if position is None:
            too_few = self.puzzle.solution.count(color) < least
            mark = at_least(color, least) if too_few else at_most(color, most)
        blank, rows = blank_notes(self.puzzle.rules), rows_of(candidates_of(self.puzzle))
        right = [each for each in self.marks if each.holds(self.puzzle.solution)]
        for notes in blank.after(right), blank:
            if found := find_supposition(notes, mark.opposite(), plain_moves(notes, rows), rows):
                return found[1](notes)
        return None

    def with_a_hint(self) -> "Attempt":
        """One stage further toward the next step. The last stage writes it into the marks.

        The marks must be right. There is no hint if they already hold the whole secret.
        """
        step, before = _next_step(self.puzzle, self.marks), self.hinted
        if step is None:
            return replace(self, stage=0)
        going_on = (
            before and self.stage < STAGES and (before.kind, before.rows) == (step.kind, step.rows)
        )
        hinted = replace(self, stage=self.stage + 1 if going_on else 1, hinted_from=self.marks)
        if hinted.stage < STAGES:
            return hinted
        marks = {mark[:2]: mark for mark in self.marks}
        for color, position, least, most in step.claims:
            earlier = marks.get((color, position), Claim(color, position, 0, MAX_PEGS))
            marks[color, position] = Claim(
                color, position, max(least, earlier.least), min(most, earlier.most)
            )
        return replace(hinted, marks=tuple(marks.values()), given=(*self.given, self.marks)[-KEPT:])

    def has_the_hinted_step(self) -> bool:
        """Whether the learner has marked all that the hints were leading up to."""
        step = self.hinted
        return step is not None and not self.notes.news(step.claims) and not self.wrong_mark()


@lru_cache(maxsize=2 * KEPT)
def _next_step(puzzle: Puzzle, marks: Marks) -> Step | None:
    steps = argue_from(blank_notes(puzzle.rules).after(marks), candidates_of(puzzle))
    return steps[0] if steps else None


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
