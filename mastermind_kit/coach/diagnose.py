"""`diagnose` checks that a game's clues agree, and if not, finds the rows scored wrong."""

from dataclasses import dataclass, replace

import numpy as np

from mastermind_kit import progress
from mastermind_kit.deduction import proving_rows
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.deduction.fast import scoring
from mastermind_kit.game_text.record import Record
from mastermind_kit.rules import messages
from mastermind_kit.rules.codes import CodeLike, read_code, repeated_color
from mastermind_kit.rules.messages import MastermindError, counted, listed, quoted, rows_named, some
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue, Code, Response, in_words, respond


@dataclass(frozen=True)
class Diagnosis:
    """What a game's clues add up to. Rows are counted from 1.

    `secret` is the one that was given, or else a winning row's guess. `conflict` is a smallest set
    of rows that no secret fits. `suspects` maps each row that could alone be at fault to the
    responses that it might have had. `wrong` maps each row that the secret contradicts to its right
    response.
    """

    candidates: Candidates
    secret: Code | None
    conflict: tuple[int, ...]
    suspects: dict[int, list[Response]]
    wrong: dict[int, Response]
    remarks: tuple[str, ...]  # on the rules, and on how the text was read

    @property
    def consistent(self) -> bool:
        """Whether some secret fits every row, and the true one does if it is known."""
        return self.secret in self.candidates if self.secret else bool(self.candidates)

    @property
    def sentences(self) -> list[str]:
        """The findings, with the verdict first."""
        findings = self._with_the_secret(self.secret) if self.secret else self._without_it()
        return [*findings, *self.remarks]

    @property
    def needs_the_secret(self) -> bool:
        """Whether only the secret can tell which row is wrong."""
        is_plain = len(self.conflict) == len(self.suspects) == 1
        return not (self.candidates or self.secret or is_plain)

    @property
    def sentences_for_a_text(self) -> list[str]:
        """The findings, with how to give the secret where there is no place to enter one."""
        if not self.needs_the_secret:
            return self.sentences
        how = 'To give the secret, add a line with "secret:" and its pegs to the text.'
        return [*self._without_it(), how, *self.remarks]

    def _with_the_secret(self, secret: Code) -> list[str]:
        left = self.candidates
        found = [
            f"With the secret {secret}, row {row} should have had {in_words(right)}, "
            f"not {in_words(left.clues[row - 1].response)}."
            for row, right in self.wrong.items()
        ]
        if len(found) > 1:
            found.insert(0, f"{rows_named(list(self.wrong)).capitalize()} are wrong.")
            if all(respond(guess, secret) == response[::-1] for guess, response in left.clues):
                found[0] += " With exact and misplaced swapped, every row would be right."
        elif found and len(left.clues) > 1:
            found.append("Every other row is right.")
        if color := _forbidden_repeat(secret, left.rules):
            name = left.rules.palette.name_of(color)
            if (secret, (left.rules.pegs, 0)) not in left.clues:
                doubt = f"{secret} repeats {name}, which these rules do not allow. Is it mistyped?"
                return [doubt, "If it is right, the game was played with repeats.", *found]
            repeats = (
                f"This game was played with repeats: its secret has {name} more than once, "
                "though the rules chosen here allow none."
            )
            return [*found, repeats] if found else [repeats, "With repeats, every row is right."]
        return found or [_count(left), f"Every row is right for the secret {secret}."]

    def _without_it(self) -> list[str]:
        if self.candidates:
            return [_count(self.candidates)]
        rows = rows_named(self.conflict).capitalize()
        clash = "contradict each other"
        if len(self.conflict) == 1:
            clue = self.candidates.clues[self.conflict[0] - 1]
            clash = f"is impossible by itself: {_why_impossible(clue, self.candidates.rules)}"
        if len(self.suspects) == 1:
            ((row, responses),) = self.suspects.items()
            blame = f"If just one row is wrong, it is row {row}."
            if len(self.conflict) == 1:
                blame = f"Correcting row {row} would be enough."
            if len(responses) == 1:
                blame += f" It should have had {in_words(responses[0])}."
        elif self.suspects:
            blame = f"One slip would explain it, in row {listed(self.suspects, 'or')}."
        else:
            blame = "No single row can be to blame: under these rules at least two are wrong."
        ask = ["What was the secret? It will show which row is wrong."]
        verdict = f"No secret fits all the clues. {rows} {clash}."
        return [verdict, blame, *(ask if self.needs_the_secret else [])]

    @progress.working("Checking the clues")
    def __repr__(self) -> str:
        start, *stages = history(self.candidates)
        lines = [f"Rules: {start.rules.name}, {counted(len(start), 'secret')}"]
        for row, left in enumerate(stages, start=1):
            guess, response = left.clues[-1]
            lines.append(f"{row:>2}. {guess}  {in_words(response)}  {len(left):>7,} left")
        return "\n".join(lines + self.sentences_for_a_text)

    _repr_html_ = messages.drawn_by("pictures.coach_html.diagnosis")


@progress.working("Checking the clues")
def diagnose(position: Position, secret: CodeLike | None = None) -> Diagnosis:
    """Check the clues against each other, and against the true secret if it is known."""
    left = candidates_of(position)
    rules, clues = left.rules, left.clues
    wins = [row for row, clue in enumerate(clues, start=1) if clue.response.exact == rules.pegs]
    if secret is None:
        secret = getattr(position, "secret", None) or (clues[wins[-1] - 1].guess if wins else None)
    known = None if secret is None else read_code(secret, rules)
    wrong = {
        row: right
        for row, (guess, response) in enumerate(clues, start=1)
        if known and (right := respond(guess, known)) != response
    }
    judged = _with_repeats(left) if known and _forbidden_repeat(known, rules) else left
    conflict, suspects = ((), {}) if judged else (_conflict(judged), _suspects(judged))
    suspects = {row: had for row, had in suspects.items() if row in wrong or row not in wins}
    remarks = []
    if not (left or known or rules.repeats):
        remarks += _on_repeats(_with_repeats(left), blamed=bool(suspects))
    if isinstance(position, Record):
        remarks += [f"Line {n} was skipped as a title: {quoted(t)}" for n, t in position.skipped]
        remarks += position.notes
    return Diagnosis(left, known, conflict, suspects, wrong, tuple(remarks))


def _count(left: Candidates) -> str:
    if len(left) == 1:
        return f"One candidate is left: {left[0]}."
    return f"{counted(len(left), 'candidate')} are left."


def _why_impossible(clue: Clue, rules: Rules) -> str:
    used, markers = len(set(clue.guess)), sum(clue.response)
    unused, colors = len(rules.colors) - used, some(used, "color")
    possible = Candidates(rules).split(clue.guess)
    most, least = max(map(sum, possible)), min(map(sum, possible))
    if markers > most:
        limit = some(most, "marker")
        return f"its guess has {colors} and the secret has no repeats, so it earns {limit} at most"
    if markers < least:
        limit = some(least, "marker")
        return f"its guess leaves out {some(unused, 'color')}, so it earns {limit} at least"
    exacts = [response.exact for response in possible if sum(response) == markers]
    if not exacts:
        return f"no secret gives that guess {some(markers, 'marker')}"
    return (
        f"when that guess earns {some(markers, 'marker')}, however its pegs pair up, "
        f"the exact ones must number {listed(exacts, 'or')}"
    )


def _forbidden_repeat(secret: str, rules: Rules) -> str | None:
    return None if rules.repeats else repeated_color(secret)


def _with_repeats(left: Candidates) -> Candidates:
    return Candidates(replace(left.rules, repeats=True, guess_repeats=True), left.clues)


def _on_repeats(loose: Candidates, blamed: bool) -> list[str]:
    """What would change if the game was really played with repeats."""
    if loose:
        return [f"If repeats were allowed, the clues would fit: {loose[0]} does."]
    if not blamed and (rows := _suspects(loose)):
        return [f"If repeats were allowed, one slip would explain it, in row {listed(rows, 'or')}."]
    return []


def require_consistent(position: Position) -> Candidates:
    """The position's candidates, or an error if its clues leave none."""
    left = candidates_of(position)
    if not left:
        raise MastermindError("The clues contradict each other. mm.diagnose shows which rows do.")
    return left


def _conflict(left: Candidates) -> tuple[int, ...]:
    """Rows conflict when they prove a claim that is false of every secret."""
    rules = left.rules
    rows = proving_rows.needed_rows(left.clues, rules, proving_rows.MAX_ROWS)
    if len(rows) <= proving_rows.MAX_ROWS:
        fitted = proving_rows.rows_fitted([left.clues[row] for row in rows], rules)
        absurd = proving_rows.pack([np.ones(rules.secret_count, dtype=bool)])
        rows = [rows[i] for i in proving_rows.smallest_proofs(fitted, absurd, len(rows))[0]]
    return tuple(row + 1 for row in rows)


def _suspects(left: Candidates) -> dict[int, list[Response]]:
    rules = left.rules
    close = proving_rows.near_misses(left.clues, rules)
    suspects = {}
    for row, (guess, response) in enumerate(left.clues, start=1):
        keys = set(scoring.keys(guess, close, rules).tobytes()) - {scoring.key_of(response, rules)}
        if keys:
            suspects[row] = [scoring.response_of(key, rules) for key in sorted(keys)]
    return suspects
