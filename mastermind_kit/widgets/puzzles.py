"""Puzzles to solve, with notes to keep, and hints that start from them."""

from collections.abc import Sequence

from mastermind_kit.coach.claim import Claim, said
from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.game_text.record import as_text
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.questions.attempt import STAGES, Attempt, Cell, where_to_look, which_move
from mastermind_kit.questions.puzzle import LEVELS, Puzzle, level_name, levels_of, puzzle
from mastermind_kit.rules.dice import any_seed
from mastermind_kit.rules.presets import EASY, MAX_PEGS, Rules, describe
from mastermind_kit.widgets import controls, stored
from mastermind_kit.widgets.notes_grid import COUNTS_HELP, HELP, notes_grid
from mastermind_kit.widgets.panel import Panel

LAST_PUZZLE = 99
STAGE_NAMES = {1: "Hint: where to look", 2: "Hint: what to try", 3: "Hint: the step"}


class Puzzles(Panel):
    """Puzzle 1 of each level is `mm.puzzle(rules, seed=seed, level=level)`.

    Puzzle 2 takes the next seed, and so on. Each keeps its notes.
    """

    def __init__(self, rules: Rules = EASY, *, seed: int | None = None, level: int = 1) -> None:
        super().__init__(["bar", "about"], ["desk"], ["help", "status", "answer", "steps"])
        self._games, self._seed = controls.games_with(rules), any_seed(seed)
        self._attempts: dict[tuple[Rules, int, int], Attempt] = {}
        self._numbers: dict[tuple[Rules, int], int] = {}  # where each level was left
        self._open(rules, level)

    def save(self) -> stored.State:
        worked = {
            key: each
            for key, each in self._attempts.items()
            if each.marks or each.solved or each is self._attempt
        }
        return {
            "seed": self._seed,
            "open": [each is self._attempt for each in worked.values()].index(True),
            "attempts": [_save_attempt(each, key[2]) for key, each in worked.items()],
        }

    def load(self, state: stored.State) -> None:
        attempts = [_load_attempt(each) for each in stored.items(state["attempts"])]
        self._seed = any_seed(state["seed"])
        self._attempts = {(each.puzzle.rules, each.puzzle.level, n): each for each, n in attempts}
        self._numbers = {(rules, level): number for rules, level, number in self._attempts}
        attempt, number = attempts[state["open"]]
        self._open(attempt.puzzle.rules, attempt.puzzle.level, number)

    def _open(self, rules: Rules, level: int, number: int = 0) -> None:
        number = number or self._numbers.get((rules, level), 1)
        if (rules, level, number) not in self._attempts:
            made = puzzle(rules, seed=self._seed + number - 1, level=level)
            self._attempts[rules, level, number] = Attempt(made)
        self._attempt, self._numbers[rules, level] = self._attempts[rules, level, number], number
        self._number, levels = number, {each: level_name(each) for each in levels_of(rules)}
        bar = controls.row(
            controls.game_menu(
                self, rules, lambda r: self._open(r, min(level, levels_of(r)[-1])), self._games
            ),
            controls.menu(self, "Level", levels, level, lambda chosen: self._open(rules, chosen)),
            controls.pager(
                self, "puzzle", number, LAST_PUZZLE, lambda n: self._open(rules, level, n)
            ),
        )
        about = html.paragraph(f"{level_name(level)}: {LEVELS[level]}. {describe(rules)}")
        self.put(
            bar=bar,
            about=about,
            answer=controls.entry(self, "Answer", rules, "Check answer", self._check),
        )
        how = f"{HELP} {COUNTS_HELP}" if rules.repeats else HELP
        self._show(self._solved() if self._attempt.solved else f'<p class="mm-small">{how}</p>')
        self.reveal("bar")

    def _tap(self, cell: Cell) -> None:
        attempt = self._attempt
        attempt.tap(cell)
        if attempt.found_the_hinted_step():
            self._show(html.paragraph("Yes, that is the step.", bold=True))
        else:
            self._draw(attempt.hinted.rows if attempt.hinted else ())
        self.reveal("")

    def _check_notes(self) -> None:
        if self._points_out_a_wrong_mark():
            return
        words = (
            "Every mark agrees with the clues." if self._attempt.marks else f"No marks yet. {HELP}"
        )
        self._show(html.paragraph(words))

    def _points_out_a_wrong_mark(self) -> bool:
        if not (mark := self._attempt.wrong_mark()):
            return False
        noted = said([mark], self._attempt.puzzle.rules.palette)
        status = html.paragraph(
            f"Your notes say that {noted}. The clues do not allow that.", bold=True
        )
        step = self._attempt.refutation(mark)
        status += html.folded("Why not?", argument_html.step(step)) if step else ""
        self._show(status + html.paragraph("Tap the outlined mark to change it."), lit=[mark])
        return True

    def _hint(self) -> None:
        attempt = self._attempt
        if self._points_out_a_wrong_mark():
            return
        if not (step := attempt.hint()):
            self._show(html.paragraph("Your notes have a color for every place. Enter them below."))
        elif attempt.stage < STAGES:
            words = (
                where_to_look(step)
                if attempt.stage == 1
                else f"{where_to_look(step)} {which_move(step)}"
            )
            self._show(
                f"<p><b>{STAGE_NAMES[attempt.stage]}</b></p>{html.paragraph(words)}", step.rows
            )
        else:
            status = argument_html.step(step) + html.paragraph("That is now in your notes.")
            self._show(f"<p><b>{STAGE_NAMES[STAGES]}</b></p>{status}", step.rows, step.claims)

    def _check(self, code: str) -> None:
        shown = self._attempt.puzzle
        result = shown.check(code)
        if result.fits:
            name = f"{level_name(shown.level)} puzzle {self._number}, {shown.rules.name}:"
            self.announce(name, f"Solved, with {shown.solution}.")
        self._attempt.solved |= result.fits
        self._show(self._solved() if result.fits else coach_html.explanation(result))

    def _solved(self) -> str:
        shown, number = self._attempt.puzzle, self._number
        status = html.paragraph("Solved!", bold=True) + html.code(shown.solution)
        if number < LAST_PUZZLE:
            status += self.button(
                "Another puzzle", lambda: self._open(shown.rules, shown.level, number + 1)
            )
        return status

    def _show(self, status: str, rows: Sequence[int] = (), lit: Sequence[Claim] = ()) -> None:
        attempt = self._attempt
        more = "Tell me more" if attempt.hinted else "Hint"
        buttons = (
            self.button(more, self._hint, key="hint"),
            self.button("Check my notes", self._check_notes, key="notes"),
        )
        steps = (
            html.folded("Steps from hints", argument_html.argument(attempt.given))
            if attempt.given
            else ""
        )
        if attempt.solved:
            steps = html.folded(
                "One way to reason it out", argument_html.argument(attempt.puzzle.hints)
            )
        self._draw(rows, lit)
        self.put(help=controls.row(*buttons), status=status, steps=steps)

    def _draw(self, rows: Sequence[int], lit: Sequence[Claim] = ()) -> None:
        shown = self._attempt.puzzle
        clues = (
            html.numbered_clues(shown.clues, rows) + f'<p class="mm-small">{html.MARKER_KEY}</p>'
        )
        grid = notes_grid(self, self._attempt, self._tap, list(lit))
        wide = " mm-wide" if shown.rules.pegs > 4 else ""
        self.put(desk=f'<div class="mm-beside{wide}"><div>{clues}</div>{grid}</div>')

    def still(self) -> str:
        return coach_html.puzzle(self._attempt.puzzle)


def _save_attempt(attempt: Attempt, number: int) -> stored.State:
    made, marks = attempt.puzzle, list(attempt.marks.values())
    return {
        "clues": as_text(made),
        "level": made.level,
        "number": number,
        "marks": marks,
        "solved": attempt.solved,
    }


def _load_attempt(state: stored.State) -> tuple[Attempt, int]:
    left = candidates_of(stored.load_position(state["clues"]))
    (solution,), rules = left[:2], left.rules
    made = Puzzle(rules, left.clues, stored.whole(state["level"], 0, max(LEVELS)), solution)
    attempt = Attempt(made, solved=bool(state["solved"]))
    for color, position, least, most in stored.items(state["marks"]):
        color = rules.colors[list(rules.colors).index(color)]
        position = None if position is None else stored.whole(position, 0, rules.pegs - 1)
        bounds = stored.whole(least, 0, MAX_PEGS), stored.whole(most, least, MAX_PEGS)
        attempt.marks[color, position] = Claim(color, position, *bounds)
    return attempt, stored.whole(state["number"], 1, LAST_PUZZLE)
