"""A learner's attempt at a puzzle: their marks, and hints that start from those."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from mastermind_kit.activities.puzzles.proof import Marks, Proof, ProofLine, Square
from mastermind_kit.coach.argue import argue_from, plain_moves, rows_of
from mastermind_kit.coach.judge import counterexample
from mastermind_kit.coach.notes import Claim, at, at_least, at_most, blank_notes
from mastermind_kit.coach.puzzle import LEVELS, Puzzle
from mastermind_kit.coach.retell import breaks_soon, links
from mastermind_kit.coach.steps.notes_alone import only_color, only_place
from mastermind_kit.coach.steps.step import Step, row_of
from mastermind_kit.coach.steps.suppose import breach, find_supposition
from mastermind_kit.coach.techniques import ADVICE, technique_of
from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.game_text.record import Record
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.messages import counted, ordinal, rows_named
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.work.state import require, store_as_a_game

STAGES = 3  # where to look, which kind of step, and the step
LONGEST_JUMP = 2  # of the kit's steps, that one of the learner's may take with every row
SPARE_SLIPS = 1  # a proof with more, or with any hint, is not yet the learner's own


def _puzzle(game: Record, data: dict[str, Any]) -> Puzzle:
    """A puzzle is stored without its answer, which its clues give."""
    left, level = candidates_of(game), data["level"]
    require(len(left) == 1 and type(level) is int and level in LEVELS)
    return Puzzle(game.rules, game.clues, level, left[0])


store_as_a_game(Puzzle, lambda puzzle: {"level": puzzle.level}, _puzzle)


@dataclass(frozen=True)
class PuzzleWork(Proof):
    """A hinted step is kept as the marks that it starts from, which are enough to find it again."""

    puzzle: Puzzle
    number: int = 1
    answers: tuple[str, ...] = ()
    solved: bool = False
    stage: int = 0  # of the hint that is on the screen
    hinted_from: Marks = ()
    asked: int = 0  # for how many steps a hint was asked
    guided: bool = False  # the kit leads each step

    @property
    def position(self) -> Puzzle:
        return self.puzzle

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_on_the_grid(self.hinted_from)

    @property
    def begun(self) -> bool:
        """Whether the learner has done anything here."""
        return bool(self.marks or self.lines or self.answers or self.solved or self.asked)

    @property
    def proved(self) -> bool:
        """Whether the proof has put a color in every place."""
        return not self.trial and len(self.sure.placed) == self.puzzle.rules.pegs

    @property
    def hints(self) -> int:
        """How many times a hint was asked for, or else wrote a step."""
        if self.guided:
            return len(self.lines)
        return max(self.asked, sum(line.kind == "hint" for line in self.lines))

    @property
    def verdict_on_the_whole(self) -> str:
        """Whether it is proved or solved."""
        if self.proved:
            return "Proved!" if self.guided or is_earned(self.hints, self.slips) else "Finished"
        return "Solved!" if self.solved else ""

    @property
    def tally(self) -> str:
        """The help and the slips so far."""
        if self.guided:
            return "With a guide, step by step"
        return f"{counted(self.hints, 'hint')} · {counted(self.slips, 'slip')}"

    @property
    def next_step(self) -> Step | None:
        """The kit's own, from what is proved. It stays the same while it is being supposed."""
        return _next_step(self.puzzle, self.without_the_trial().known)

    @property
    def hinted(self) -> Step | None:
        """The step that the hint on the screen is about."""
        return _next_step(self.puzzle, self.hinted_from) if self.stage else None

    def tapped(self, cell: Square) -> Self:
        """A square that is plainly the last one open is proved by the tap alone."""
        if cell[1] is not None and not self.sure.show(tick := at(cell[0], cell[1])):
            last = only_color(self.sure, cell[1]), only_place(self.sure, cell[0])
            if step := next((each for each in last if each and tick in each.claims), None):
                return self.with_line(ProofLine("step", step.claims))
        stage = 0 if self.stage == STAGES else self.stage
        return replace(super().tapped(cell), stage=stage)

    def proving(self) -> Self:
        """Every true mark follows from all the rows at once. So then it also needs a reason."""
        judged = super().proving()
        if judged.verdict != "follows" or len(self.rows) < len(self.puzzle.clues):
            return judged
        rows = tuple(sorted(self.rows))
        read = [row_of(row, self.puzzle.clues[row - 1]) for row in rows]
        if not 0 < len(links(self.sure, self.marks[-1:], read)) <= LONGEST_JUMP:
            return self.refused("leap")
        return self.with_line(ProofLine("step", self.filled_in(self.marks[-1:], rows), rows))

    def breaking(self) -> Self:
        """In the same way, all the rows at once break any false mark."""
        judged = super().breaking()
        if judged.verdict == "follows" and len(self.rows) == len(self.puzzle.clues):
            rows = [row_of(row, clue) for row, clue in enumerate(self.puzzle.clues, start=1)]
            if not breaks_soon(self.sure, rows):
                return self.refused("leap")
        return judged

    def with_line(self, line: ProofLine) -> Self:
        proof = super().with_line(line)
        return replace(proof, solved=self.solved or proof.proved, stage=0)

    def answered(self, code: str) -> "PuzzleWork":
        """With one more answer. A wrong one is a slip, or guessing could earn a proof."""
        answers = (*self.answers, answer := read_code(code, self.puzzle.rules))
        is_right = answer == self.puzzle.solution
        slips = self.slips + (0 if is_right else 1)
        return replace(self, answers=answers, solved=self.solved or is_right, slips=slips)

    def wrong_mark(self) -> Claim | None:
        """The earliest mark that the clues do not allow, if there is one."""
        marks = () if self.trial else self.marks
        return next((mark for mark in marks if not mark.holds(self.puzzle.solution)), None)

    def refutation(self, mark: Claim) -> Step | None:
        """A supposition that takes a wrong mark to a broken row, if a short one does."""
        color, position, least, most = mark
        if position is None:
            too_few = self.puzzle.solution.count(color) < least
            mark = at_least(color, least) if too_few else at_most(color, most)
        blank, rows = blank_notes(self.puzzle.rules), rows_of(candidates_of(self.puzzle))
        right = [each for each in (*self.known, *self.marks) if each.holds(self.puzzle.solution)]
        for notes in blank.after(right), blank:
            if found := find_supposition(notes, mark.opposite(), plain_moves(notes, rows), rows):
                return found[1](notes)
        return None

    def with_a_hint(self) -> "PuzzleWork":
        """One stage further toward the next step. The last stage writes it into the marks.

        The marks must be right. There is no hint if they already hold the whole secret.
        """
        start = (*self.known, *self.marks)
        step, before = _next_step(self.puzzle, start), self.hinted
        if step is None:
            return replace(self, stage=0)
        going_on = (
            before and self.stage < STAGES and (before.kind, before.rows) == (step.kind, step.rows)
        )
        hinted = replace(self, stage=self.stage + 1 if going_on else 1, hinted_from=start)
        hinted = replace(hinted, asked=self.asked + (0 if going_on else 1))
        if hinted.stage < STAGES:
            return hinted
        if not any(counterexample(self.puzzle, c, step.rows, self.known) for c in step.claims):
            proved = hinted.with_line(ProofLine("hint", step.claims, step.rows))
            return replace(proved, stage=STAGES, verdict="")
        marks = {mark[:2]: mark for mark in self.marks}  # it rests on pencil, so it is in pencil
        for color, position, least, most in step.claims:
            earlier = marks.get((color, position), Claim(color, position, 0, MAX_PEGS))
            marks[color, position] = Claim(
                color, position, max(least, earlier.least), min(most, earlier.most)
            )
        return replace(hinted, marks=tuple(marks.values()))


def is_earned(hints: int, slips: int) -> bool:
    """Whether a proof with so many of each counts as the learner's own."""
    return not hints and slips <= SPARE_SLIPS


@lru_cache(maxsize=64)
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
    if not (technique := technique_of(step)):
        return "No short argument goes further, so all that is left is to try the codes."
    move = f"The technique is “{technique}”. {ADVICE[technique]}"
    return f"{move} {step.reason}" if step.kind == "suppose" else move


def trial_hint(proof: Proof) -> str:
    """Inside a supposition: where it breaks, or else where it leads."""
    left = candidates_of(proof.position)
    notes, rows = proof.sure, rows_of(left)
    if any(map(proof.trial[0].claims[0].holds, left)):
        return "This will never break. Stop supposing, and try another mark."
    if found := breach(notes, rows):
        broken = [focus.row.number for focus in found.focus]
        return f"Something has broken. Look at {rows_named(broken) if broken else 'your notes'}."
    if step := next(filter(None, (move(notes) for move in plain_moves(notes, rows))), None):
        return f"{where_to_look(step)} {which_move(step)}"
    return "This leads no further, one row at a time. Stop supposing, and try another mark."
