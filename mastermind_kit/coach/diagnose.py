"""Do a game's clues agree? If they do not, which row was scored wrong?"""

from dataclasses import dataclass, replace

import numpy as np

from mastermind_kit.deduction import proofs
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.rules.codes import CodeLike, read_secret
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.responses import Code, Response, in_words, respond
from mastermind_kit.rules.words import counted, listed, quoted, rows_named


@dataclass(frozen=True)
class Diagnosis:
    """What a game's clues add up to. Rows are counted from 1.

    `conflict` is a smallest set of rows that no secret fits. `suspects` maps each row that could
    alone be at fault to the responses that it might have had. `wrong` maps each row that the true
    secret contradicts to its right response.
    """

    candidates: Candidates
    secret: Code | None
    conflict: tuple[int, ...]
    suspects: dict[int, list[Response]]
    wrong: dict[int, Response]
    skipped: tuple[tuple[int, str], ...]

    @property
    def consistent(self) -> bool:
        """Whether some secret fits every row, and the true one does if it is known."""
        return bool(self.candidates) and not self.wrong

    @property
    def sentences(self) -> list[str]:
        """The findings, with the verdict first."""
        titles = [f"Line {n} was skipped as a title: {quoted(text)}" for n, text in self.skipped]
        return [*self._on_the_clues(), *self._on_the_secret(), *titles]

    def _on_the_clues(self) -> list[str]:
        left = self.candidates
        if len(left) == 1:
            return [f"One candidate is left: {left[0]}."]
        if left:
            return [f"{counted(len(left), 'candidate')} are left."]
        rows = rows_named(self.conflict).capitalize()
        clash = "contradict each other" if len(self.conflict) > 1 else "is impossible by itself"
        found = [f"No secret fits all the clues. {rows} {clash}."]
        if self.secret is None:
            for row, responses in self.suspects.items():
                options = listed((f"({e}, {m})" for e, m in responses), "or")
                found.append(f"Row {row} alone could be the mistake, if it was really {options}.")
            if not self.suspects:
                found.append("No single row can be to blame: at least two are wrong.")
        if not left.rules.repeats:
            loose = replace(left.rules, repeats=True, guess_repeats=True)
            if others := Candidates(loose, left.clues):
                found.append(f"If repeats were allowed, the clues would fit: {others[0]} does.")
        return found

    def _on_the_secret(self) -> list[str]:
        if self.secret is None:
            return []
        return [
            f"With the secret {self.secret}, row {row} should have had {in_words(right)}, "
            f"not {in_words(self.candidates.clues[row - 1].response)}."
            for row, right in self.wrong.items()
        ] or [f"Every row is right for the secret {self.secret}."]

    def __repr__(self) -> str:
        start, *stages = history(self.candidates)
        lines = [f"Rules: {start.rules.name}, {counted(len(start), 'secret')}"]
        for row, left in enumerate(stages, start=1):
            guess, response = left.clues[-1]
            lines.append(f"{row:>2}. {guess}  {in_words(response)}  {len(left):>7,} left")
        return "\n".join(lines + self.sentences)

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import coach_html

        return coach_html.diagnosis(self)


def diagnose(position: Position, secret: CodeLike | None = None) -> Diagnosis:
    """Check the clues against each other, and against the true secret if it is known."""
    left = candidates_of(position)
    secret = getattr(position, "secret", None) if secret is None else secret
    known = None if secret is None else read_secret(secret, left.rules)
    wrong = {
        row: right
        for row, (guess, response) in enumerate(left.clues, start=1)
        if known and (right := respond(guess, known)) != response
    }
    conflict, suspects = ((), {}) if left else (_conflict(left), _suspects(left))
    return Diagnosis(left, known, conflict, suspects, wrong, getattr(position, "skipped", ()))


def require_consistent(position: Position) -> Candidates:
    """The position's candidates, or an error if its clues leave none."""
    left = candidates_of(position)
    if not left:
        raise MastermindError("The clues contradict each other. mm.diagnose shows which rows do.")
    return left


def _conflict(left: Candidates) -> tuple[int, ...]:
    """Rows conflict when they prove a claim that is false of every secret."""
    rules, rows = left.rules, proofs.needed_rows(left.clues, left.rules, proofs.MAX_ROWS)
    if len(rows) <= proofs.MAX_ROWS:
        fitted = proofs.rows_fitted([left.clues[row] for row in rows], rules)
        absurd = proofs.pack([np.ones(rules.secret_count, dtype=bool)])
        rows = [rows[i] for i in proofs.smallest_proofs(fitted, absurd, len(rows))[0]]
    return tuple(row + 1 for row in rows)


def _suspects(left: Candidates) -> dict[int, list[Response]]:
    rules = left.rules
    close = Candidates(rules)._numbers[proofs.misses(left.clues, rules) == 1]
    suspects = {}
    for row, (guess, response) in enumerate(left.clues, start=1):
        keys = set(scoring.keys(guess, close, rules).tobytes()) - {scoring.key_of(response, rules)}
        if keys:
            suspects[row] = [scoring.response_of(key, rules) for key in sorted(keys)]
    return suspects
