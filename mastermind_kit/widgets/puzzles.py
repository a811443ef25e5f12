"""Puzzles to solve, with notes to keep, and hints that start from them."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, cast

import htpy as h

from mastermind_kit.coach.notes import Claim, said
from mastermind_kit.deduction.candidates import Position
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.questions.attempt import STAGES, Attempt, Cell, where_to_look, which_move
from mastermind_kit.questions.puzzle import LEVELS, level_name, levels_of, puzzle, puzzle_of
from mastermind_kit.rules.dice import any_seed
from mastermind_kit.rules.presets import EASY, Rules, describe
from mastermind_kit.widgets import controls
from mastermind_kit.widgets.controls import button, frame, part, row, status, to
from mastermind_kit.widgets.notes_grid import COUNTS_HELP, HELP, notes_grid
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.state import State, in_short

GIVEN, LAST_PUZZLE = 0, 99  # a puzzle that the widget was given stands alone, and has no number
STAGE_NAMES = {1: "Hint: where to look", 2: "Hint: what to try", 3: "Hint: the step"}


@dataclass(frozen=True)
class Solving(State):
    """`showing` is what the last press asked for, or found."""

    seed: int
    now: Attempt
    others: tuple[Attempt, ...] = ()  # the one left last is last
    showing: Literal["", "notes", "hint", "found", "answer"] = ""


class Puzzles(Panel[Solving]):
    """Puzzle 1 of each level is `mm.puzzle(rules, seed=seed, level=level)`.

    Puzzle 2 takes the next seed, and so on. Each keeps its notes. `value` is the solution of the
    one on the screen, once the learner has found it. In place of rules, give a puzzle, or any
    position with one candidate.
    """

    def __init__(
        self,
        rules: Rules | Position = EASY,
        *,
        seed: int | None = None,
        level: int | None = 1,
        **options: Any,
    ) -> None:
        chosen = any_seed(seed)
        if hasattr(rules, "clues"):
            first = Attempt(puzzle_of(cast(Position, rules)), GIVEN)
            task = f"Puzzles: {in_short(first.puzzle)}"
        else:
            first = Attempt(puzzle(rules, seed=chosen, level=level))
            task = f"Puzzles: {spell_rules(rules)}, seed {seed}, level {level}"
        self._games = controls.games_with(first.puzzle.rules)
        super().__init__(Solving(chosen, first), task, options)

    def value_of(self, state: Solving) -> str | None:
        return state.now.puzzle.solution if state.now.solved else None

    def begun(self, state: Solving) -> bool:
        return any(each.begun for each in (*state.others, state.now))

    def finished(self, state: Solving) -> bool:
        return any(each.solved for each in (*state.others, state.now))

    def draw(self, state: Solving) -> h.Node:
        attempt, shown = state.now, state.now.puzzle
        rules, level = shown.rules, shown.level
        levels = {each: level_name(each) for each in levels_of(rules)}
        go = partial(_open, state)
        bar = row(
            controls.game_menu(rules, lambda r: go(r, min(level, levels_of(r)[-1])), self._games),
            controls.menu("Level", levels, level, partial(go, rules)),
            controls.pager("puzzle", attempt.number, LAST_PUZZLE, partial(go, rules, level)),
        )
        wrong = attempt.wrong_mark() if state.showing in ("notes", "hint") else None
        step = None if wrong or attempt.solved else attempt.hinted
        lit = step.claims if step and attempt.stage == STAGES else (wrong,) if wrong else ()
        words = self.once(_wrong_mark, attempt, wrong) if wrong else _reply(state)
        clues = h.div[
            html.numbered_clues(shown.clues, step.rows if step else ()),
            h.p(".mm-small")[html.MARKER_KEY],
        ]
        grid = notes_grid(attempt, partial(_tap, state), lit)
        more = "Tell me more" if 0 < attempt.stage < STAGES else "Hint"
        hint = button(more, partial(_hint, state), key="hint")
        key = f"{spell_rules(rules)} {level} {attempt.number}"
        entry = controls.entry("Answer", rules, "Check answer", partial(_check, state), key)
        about = html.paragraph(f"{level_name(level)}: {LEVELS[level]}. {describe(rules)}")
        if attempt.number == GIVEN:
            bar, about = None, html.paragraph(f"Just one secret fits. {describe(rules)}")
        return frame(
            [part("bar", bar, reply=not state.showing), part("about", about)],
            part("desk", h.div(class_=["mm-beside", {"mm-wide": rules.pegs > 4}])[clues, grid]),
            [
                part("help", row(hint, button("Check my notes", to(showing="notes")))),
                status(words, reply=state.showing),
                part("answer", entry),
                part("steps", _steps(attempt)),
            ],
        )

    def still(self) -> h.Node:
        state = self.state
        return [
            _still(each) for each in (*state.others, state.now) if each.begun or each is state.now
        ]


def _open(state: Solving, rules: Rules, level: int, number: int = 0) -> Solving:
    """With no number, each level opens where it was left."""
    attempts = [*state.others, state.now]
    alike = {a.number: a for a in attempts if (a.puzzle.rules, a.puzzle.level) == (rules, level)}
    number = number or [1, *alike][-1]
    now = alike.get(number) or Attempt(
        puzzle(rules, seed=state.seed + number - 1, level=level), number
    )
    others = tuple(each for each in attempts if each is not now)
    return Solving(state.seed, now, others, drafts=state.drafts)


def _tap(state: Solving, cell: Cell) -> Solving:
    attempt = state.now.tapped(cell)
    if attempt.has_the_hinted_step():
        return replace(state, now=replace(attempt, stage=0), showing="found")
    return replace(state, now=attempt, showing="")


def _hint(state: Solving) -> Solving:
    stuck = state.now.solved or state.now.wrong_mark()
    return replace(state, now=state.now if stuck else state.now.with_a_hint(), showing="hint")


def _check(state: Solving, code: str) -> Solving:
    return replace(state, now=state.now.answered(code), showing="answer")


def _reply(state: Solving) -> h.Node:
    attempt, shown = state.now, state.now.puzzle
    if state.showing == "answer" and attempt.answers[-1] != shown.solution:
        return coach_html.explanation(shown.check(attempt.answers[-1]))
    if state.showing == "notes":
        return h.p["Every mark agrees with the clues." if attempt.marks else "No marks yet."]
    if attempt.solved:
        following = partial(_open, state, shown.rules, shown.level, attempt.number + 1)
        more = GIVEN < attempt.number < LAST_PUZZLE and button("Another puzzle", following)
        return html.paragraph("Solved!", bold=True), html.code(shown.solution), more
    if state.showing == "found":
        return html.paragraph("Yes, that is the step.", bold=True)
    if step := attempt.hinted:
        heading = html.paragraph(STAGE_NAMES[attempt.stage], bold=True)
        if attempt.stage == STAGES:
            return heading, argument_html.step(step), h.p["That is now in your notes."]
        return heading, h.p[where_to_look(step), attempt.stage == 2 and f" {which_move(step)}"]
    if state.showing == "hint":
        return h.p["Your notes have a color for every place. Enter them below."]
    return h.p(".mm-small")[HELP, shown.rules.repeats and f" {COUNTS_HELP}"]


def _wrong_mark(attempt: Attempt, mark: Claim) -> h.Node:
    noted, step = said([mark], attempt.puzzle.rules.palette), attempt.refutation(mark)
    return (
        html.paragraph(f"Your notes say that {noted}. The clues do not allow that.", bold=True),
        html.folded("Why not?", argument_html.step(step)) if step else None,
        html.paragraph("Tap the outlined mark to change it."),
    )


def _steps(attempt: Attempt) -> h.Node:
    if attempt.solved:
        return html.folded("One way to reason it out", argument_html.argument(attempt.puzzle.hints))
    return attempt.given and html.folded(
        "Steps from hints", argument_html.argument(attempt.steps_given)
    )


def _still(attempt: Attempt) -> h.Node:
    palette = attempt.puzzle.rules.palette
    notes = attempt.marks and html.paragraph(f"Your notes: {said(attempt.marks, palette)}.")
    tries = f"Your answer: {', then '.join(attempt.answers)}.{' Solved!' if attempt.solved else ''}"
    shown = attempt.puzzle
    name = "A puzzle" if attempt.number == GIVEN else level_name(shown.level)
    clues = html.paragraph(f"{name}. {describe(shown.rules)}"), html.numbered_clues(shown.clues)
    return clues, notes, attempt.answers and html.paragraph(tries, True)
