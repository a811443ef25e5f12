"""A learner's own proof: marks in pencil, and the steps by which they have proved some of them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from mastermind_kit.coach.judge import counterexample, fitting
from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, blank_notes, not_at
from mastermind_kit.coach.puzzle import Puzzle
from mastermind_kit.coach.retell import retold, retold_supposition, single_steps
from mastermind_kit.coach.steps.step import Step, row_of
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.game_text.record import Record
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import MAX_PEGS

Square = tuple[str, int | None]  # a color at one position, or (None) in the whole secret
Marks = tuple[Claim, ...]
Verdict = Literal["", "follows", "unproved", "unbroken", "leap", "empty", "locked", "which row"]


class ProofLine(NamedTuple):
    """A line of a proof. What a "suppose" line begins, a "break" ends with the opposite claim."""

    kind: Literal["given", "step", "hint", "suppose", "break"]
    claims: Marks
    rows: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Proof:
    """`verdict` is on the last thing tried, and `against` is the code that stood in its way."""

    marks: Marks = ()  # in pencil: one for each cell that has been written in, oldest first
    lines: tuple[ProofLine, ...] = ()
    aside: Marks = ()  # the pencil marks from before the supposition that is open
    rows: tuple[int, ...] = ()  # those that are pointed to
    verdict: Verdict = ""
    against: str = ""
    tried: tuple[int, ...] = ()  # the rows that were pointed to then
    slips: int = 0

    @property
    def position(self) -> Puzzle | Record:
        """The rows to argue from."""
        raise NotImplementedError

    def __post_init__(self) -> None:
        rules, rows = self.position.rules, range(1, len(self.position.clues) + 1)
        self.require_on_the_grid(self.marks, self.aside, *(line.claims for line in self.lines))
        pointed = {*self.rows}.union(*(line.rows for line in self.lines))
        is_code = len(self.against) in (0, rules.pegs)
        if not (pointed <= {*rows} and is_code and all(line.claims for line in self.lines)):
            raise MastermindError("That is not a proof from these rows.")

    def require_on_the_grid(self, *marks: Marks) -> None:
        """For marks that come back from storage."""
        rules = self.position.rules
        for color, position, least, most in set[Claim]().union(*marks):
            on_the_grid = color in set(rules.colors) and position in (None, *range(rules.pegs))
            if not (on_the_grid and 0 <= least <= most <= MAX_PEGS):
                raise MastermindError("That is not a mark in this puzzle's notes.")

    @property
    def trial(self) -> tuple[ProofLine, ...]:
        """The lines of the supposition that is open, if one is."""
        turns = [i for i, line in enumerate(self.lines) if line.kind in ("suppose", "break")]
        return self.lines[turns[-1] :] if turns and self.lines[turns[-1]].kind == "suppose" else ()

    @property
    def known(self) -> Marks:
        """What has been proved, with what follows in the supposition that is open."""
        claims, before_supposing = list[Claim](), 0
        for line in self.lines:
            if line.kind == "suppose":
                before_supposing = len(claims)
            if line.kind == "break":
                del claims[before_supposing:]
            claims += line.claims
        return tuple(claims)

    @property
    def sure(self) -> Notes:
        """The notes that hold only what is known."""
        return blank_notes(self.position.rules).after(self.known)

    @property
    def notes(self) -> Notes:
        """The notes with the pencil marks too."""
        return self.sure.after(self.marks)

    def mark_at(self, cell: Square) -> Claim | None:
        """The pencil mark in a cell."""
        return next((mark for mark in self.marks if mark[:2] == cell), None)

    def tapped(self, cell: Square) -> Self:
        """With a cell moved on from blank to ✗ to ✓ to blank. What is known cannot be changed."""
        color, position = cell
        marks = [at_most(color, 0), at_least(color, 1)]
        if position is not None:
            marks = [not_at(color, position), at(color, position)]
        choices = self._open(marks)
        if position is None and not choices:  # it is in, but perhaps more than once
            choices = self.counts(color)[:1]
        following = dict(zip([None, *choices], choices, strict=False)).get(self.mark_at(cell))
        return replace(self.marking(cell, following), verdict="" if choices else "locked")

    def marking(self, cell: Square, mark: Claim | None) -> Self:
        """With this pencil mark in a cell, or with none."""
        others = tuple(each for each in self.marks if each[:2] != cell)
        return replace(self, marks=(*others, mark) if mark else others, verdict="")

    def counts(self, color: str) -> list[Claim]:
        """All that could still be said of how often a color appears."""
        most = self.position.rules.pegs if self.position.rules.repeats else 1
        pairs = ((at_most(color, n), at_least(color, n + 1)) for n in range(most))
        return self._open([claim for pair in pairs for claim in pair])

    def _open(self, claims: list[Claim]) -> list[Claim]:
        sure = self.sure
        return [each for each in sure.news(claims) if not _denied(each, sure)]

    @property
    def most_rows(self) -> int:
        """How many rows one step may point to."""
        return 2

    def pointing_to(self, row: int) -> Self:
        """With this row chosen, or let go. One too many takes the first one's place."""
        rows = (
            [each for each in self.rows if each != row] if row in self.rows else [*self.rows, row]
        )
        return self.with_rows(tuple(rows[-self.most_rows :]))

    def with_rows(self, rows: tuple[int, ...]) -> Self:
        """With just these rows chosen."""
        return replace(self, rows=rows, verdict="")

    def refused(self, verdict: Verdict, code: str = "") -> Self:
        """With a slip, and no row chosen, so that the next tap on one chooses it."""
        slips, tried = self.slips + 1, tuple(sorted(self.rows))
        return replace(self, verdict=verdict, against=code, slips=slips, rows=(), tried=tried)

    def proving(self) -> Self:
        """Judge the latest mark. If it follows, so do any others that follow in the same way."""
        rows = tuple(sorted(self.rows))
        if self.trial and not len(fitting(self.position, rows, self.known)):
            # Anything at all would follow now, so only a step with a reason is taken.
            stepped = self.with_line(ProofLine("step", self.marks[-1:], rows))
            return (
                replace(self, verdict="empty") if stepped.argument()[-1].kind == "own" else stepped
            )
        breakers = {m: counterexample(self.position, m, self.rows, self.known) for m in self.marks}
        if against := breakers[self.marks[-1]]:
            return self.refused("unproved", against) if rows else replace(self, verdict="which row")
        proved = tuple(mark for mark in self.marks if not breakers[mark])
        return self.with_line(ProofLine("step", self.filled_in(proved, rows), rows))

    def filled_in(self, proved: Marks, rows: tuple[int, ...]) -> Marks:
        """These marks, with all else that the same step gives."""
        read = [row_of(row, self.position.clues[row - 1]) for row in rows]
        steps = single_steps(self.sure, proved, read)
        return steps[0].claims if steps else proved

    def supposing(self) -> Self:
        """Take the latest mark as true, for a trial. Other pencil marks wait until that ends."""
        *others, mark = self.marks
        if mark.position is None and mark.least and mark.most < MAX_PEGS:
            raise MastermindError("That mark says two things. Suppose a simpler one.")
        return replace(self, marks=(), aside=tuple(others)).with_line(ProofLine("suppose", (mark,)))

    def breaking(self) -> Self:
        """Judge whether the supposition leaves no code that fits the rows pointed to."""
        if len(numbers := fitting(self.position, self.rows, self.known)):
            rules, solution = self.position.rules, getattr(self.position, "solution", None)
            codes = sorted(scoring.codes_of(numbers[:2], rules), key=lambda code: code == solution)
            return self.refused("unbroken", codes[0])
        line = ProofLine("break", (self.trial[0].claims[0].opposite(),), tuple(sorted(self.rows)))
        return replace(self, marks=self.aside, aside=()).with_line(line)

    def led_by(self, line: ProofLine) -> Self:
        """With a line that the kit has worked out, and so needs no judging."""
        return replace(self, marks=()).with_line(line)

    def without_the_trial(self) -> Self:
        """As it was before supposing."""
        lines = self.lines[: len(self.lines) - len(self.trial)]
        return replace(self, lines=lines, marks=self.aside, aside=(), rows=(), verdict="")

    def with_line(self, line: ProofLine) -> Self:
        """With one more line, and without the pencil marks that it settles."""
        proof = replace(self, lines=(*self.lines, line), rows=(), verdict="follows")
        sure = proof.sure
        open_still = (mark for mark in sure.news(self.marks) if not _denied(mark, sure))
        return replace(proof, marks=tuple(open_still))

    def argument(self) -> list[Step]:
        """The lines as steps in words. Those of an open supposition stand on their own."""
        return _argument(self.position, self.lines)


def _denied(claim: Claim, notes: Notes) -> bool:
    if claim.position is not None:
        return notes.show(claim.opposite())
    return claim.least > notes.most[claim.color] or claim.most < notes.least[claim.color]


@lru_cache(maxsize=32)
def _argument(position: Puzzle | Record, lines: tuple[ProofLine, ...]) -> list[Step]:
    notes, steps, opened = blank_notes(position.rules), list[Step](), 0
    for line in lines:
        rows = [row_of(row, position.clues[row - 1]) for row in line.rows]
        if line.kind == "suppose":
            opened = len(steps)
            steps.append(Step("own", "Suppose", line.claims, notes))
        elif line.kind == "break":
            steps[opened:] = [retold_supposition(steps[opened:], notes, rows)]
            notes = steps[-1].notes
        elif line.kind != "given":
            steps.append(retold(notes, line.claims, rows, hinted=line.kind == "hint"))
        notes = notes.after(line.claims)
    return steps
