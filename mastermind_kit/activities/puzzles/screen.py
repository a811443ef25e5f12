"""Puzzles to solve, and to prove, with notes, hints that start from those, and the ladder."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, cast

import htpy as h

from mastermind_kit.activities.puzzles import ladder_screen, notes_grid
from mastermind_kit.activities.puzzles.ladder import Ladder
from mastermind_kit.activities.puzzles.solving import (
    STAGES,
    PuzzleWork,
    trial_hint,
    where_to_look,
    which_move,
)
from mastermind_kit.coach.notes import Claim, said
from mastermind_kit.coach.puzzle import LEVELS, level_name, levels_of, puzzle, puzzle_of
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.coach.techniques import TECHNIQUES, technique_of
from mastermind_kit.deduction.candidates import Position
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.rules.dice import any_seed
from mastermind_kit.rules.presets import EASY, Rules, describe
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import button, frame, part, row, status, to
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.state import State, in_short

GIVEN, LAST_PUZZLE = 0, 99  # a puzzle that the widget was given stands alone, and has no number
STAGE_NAMES = {1: "Hint: where to look", 2: "Hint: what to try", 3: "Hint: the step"}


@dataclass(frozen=True)
class Solving(State):
    """`showing` is what the last press asked for, or found."""

    seed: int
    now: PuzzleWork
    others: tuple[PuzzleWork, ...] = ()  # the one left last is last
    showing: Literal["", "notes", "hint", "found", "answer"] = ""
    ladder: Ladder = field(default_factory=Ladder)

    @property
    def proved(self) -> dict[int, bool]:
        """The levels at which a puzzle has been, and whether one had no step from a hint."""
        proofs = [each for each in (*self.others, self.now) if each.proved]
        alone = {each.puzzle.level for each in proofs if not each.from_hints}
        return {each.puzzle.level: each.puzzle.level in alone for each in proofs}

    def climbing(self, ladder: Ladder) -> "Solving":
        """With this on the ladder."""
        return replace(self, ladder=ladder)


class Puzzles(Panel[Solving]):
    """Puzzle 1 of each level is `mm.puzzle(rules, seed=seed, level=level)`.

    Puzzle 2 takes the next seed, and so on. Each keeps its notes. `value` is the solution of the
    one on the screen, once the learner has found it. In place of rules, give a puzzle, or any
    position with one candidate.
    """

    _css = styled(__file__)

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
            first = PuzzleWork(puzzle_of(cast(Position, rules)), GIVEN)
            task = f"Puzzles: {in_short(first.puzzle)}"
        else:
            first = PuzzleWork(puzzle(rules, seed=chosen, level=level))
            task = f"Puzzles: {spell_rules(rules)}, seed {seed}, level {level}"
        self._games = controls.games_with(first.puzzle.rules)
        super().__init__(Solving(chosen, first, ladder=Ladder(first.puzzle.rules)), task, options)

    def value_of(self, state: Solving) -> str | None:
        return state.now.puzzle.solution if state.now.solved else None

    def begun(self, state: Solving) -> bool:
        drilled = any(rung.record for rung in state.ladder.rungs.values())
        return drilled or any(each.begun for each in (*state.others, state.now))

    def finished(self, state: Solving) -> bool:
        return any(each.solved for each in (*state.others, state.now))

    def draw(self, state: Solving) -> h.Node:
        if state.ladder.open:
            solve = partial(_from_the_ladder, state)
            return ladder_screen.draw(state.ladder, state.seed, state.climbing, state.proved, solve)
        attempt, shown = state.now, state.now.puzzle
        rules, level = shown.rules, shown.level
        wrong = attempt.wrong_mark() if state.showing in ("notes", "hint") else None
        step = None if wrong or attempt.proved else attempt.hinted
        lit = (*step.uses, *step.claims) if step and attempt.stage == STAGES else ()
        words = self.once(_wrong_mark, attempt, wrong) if wrong else _reply(state)
        left = notes_grid.desk(
            attempt, partial(_work, state), step.rows if step else (), [wrong] if wrong else lit
        )
        more = "Tell me more" if 0 < attempt.stage < STAGES else "Hint"
        helps = [button(more, partial(_hint, state), key="hint")]
        helps.append(not attempt.trial and button("Check my notes", to(showing="notes")))
        key = f"{spell_rules(rules)} {level} {attempt.number}"
        entry = controls.entry("Answer", rules, "Check answer", partial(_check, state), key)
        about = f"{level_name(level)}: {LEVELS[level]}. " if attempt.number else ""
        about += "Just one secret fits."
        keys = html.MARKER_KEY, html.ONE_EACH
        is_fresh = not (state.showing or attempt.verdict or attempt.rows or attempt.marks)
        top = [
            part(
                "bar", attempt.number != GIVEN and self._bar(state), is_fresh and not attempt.lines
            ),
            part("about", html.paragraph(" ".join([about, describe(rules), *keys]))),
        ]
        right = [
            status(words, reply=state.showing or attempt.verdict),
            not attempt.proved and [part("help", row(helps)), part("answer", entry)],
            part("steps", _steps(attempt)),
        ]
        return frame(top, left[:2] if attempt.proved else left, right)

    def _bar(self, state: Solving) -> h.Node:
        rules, level, go = state.now.puzzle.rules, state.now.puzzle.level, partial(_open, state)
        levels = {each: level_name(each) for each in levels_of(rules)}
        ladder = f"Techniques: {len(state.ladder.learned())} of {len(TECHNIQUES)}"
        return row(
            controls.game_menu(rules, lambda r: go(r, min(level, levels_of(r)[-1])), self._games),
            controls.menu("Level", levels, level, partial(go, rules)),
            controls.pager("puzzle", state.now.number, LAST_PUZZLE, partial(go, rules, level)),
            button(ladder, to(ladder=replace(state.ladder, open="rungs")), key="ladder"),
        )

    def still(self) -> h.Node:
        state = self.state
        shown = [each for each in (*state.others, state.now) if each.begun or each is state.now]
        return list(map(_still, shown)), ladder_screen.summary(state.ladder)


def _open(state: Solving, rules: Rules, level: int, number: int = 0) -> Solving:
    """With no number, each level opens where it was left."""
    attempts = [*state.others, state.now]
    alike = {a.number: a for a in attempts if (a.puzzle.rules, a.puzzle.level) == (rules, level)}
    number = number or [1, *filter(None, alike)][-1]
    now = alike.get(number) or PuzzleWork(
        puzzle(rules, seed=state.seed + number - 1, level=level), number
    )
    others = tuple(each for each in attempts if each is not now)
    return Solving(state.seed, now, others, ladder=state.ladder, drafts=state.drafts)


def _from_the_ladder(state: Solving, level: int) -> Solving:
    """A proof that hints wrote does not pass the rung, so the next puzzle opens in its place."""
    rules = state.ladder.rules
    state = _open(state.climbing(replace(state.ladder, open="")), rules, level)
    while state.now.proved and not state.proved[level] and state.now.number < LAST_PUZZLE:
        state = _open(state, rules, level, state.now.number + 1)
    return state


def _work(state: Solving, attempt: PuzzleWork) -> Solving:
    if attempt.has_the_hinted_step():
        return replace(state, now=replace(attempt, stage=0), showing="found")
    return replace(state, now=attempt, showing="")


def _hint(state: Solving) -> Solving:
    now = replace(state.now, verdict="")
    stuck = now.solved or now.trial or now.wrong_mark()
    return replace(state, now=now if stuck else now.with_a_hint(), showing="hint")


def _check(state: Solving, code: str) -> Solving:
    return replace(state, now=replace(state.now.answered(code), verdict=""), showing="answer")


def _reply(state: Solving) -> h.Node:
    attempt, shown = state.now, state.now.puzzle
    if state.showing == "answer" and attempt.answers[-1] != shown.solution:
        return coach_html.explanation(shown.check(attempt.answers[-1]))
    if state.showing == "notes":
        marked = attempt.marks or attempt.lines
        return h.p["Every mark agrees with the clues." if marked else "No marks yet."]
    if attempt.trial and state.showing == "hint":
        return h.p[trial_hint(attempt)]
    judged = notes_grid.verdict(attempt)
    if attempt.solved and not attempt.trial:
        following = partial(_open, state, shown.rules, shown.level, attempt.number + 1)
        more: h.Node = GIVEN < attempt.number < LAST_PUZZLE and button("Another puzzle", following)
        ladder = to(ladder=replace(state.ladder, open="rungs"))
        more = row(more, bool(state.ladder.rungs) and button("On up the ladder", ladder))
        result = html.paragraph(attempt.verdict_on_the_whole, bold=True), html.code(shown.solution)
        return (
            judged,
            result,
            more,
            not attempt.proved and h.p["You can still prove it, mark by mark."],
        )
    if judged:
        return judged
    if state.showing == "found":
        return html.paragraph("Yes, that is the step.", bold=True)
    if step := attempt.hinted:
        return _hinted(state, step)
    return (
        state.showing == "hint"
        and h.p["Your notes have a color for every place. Enter them below."]
    )


def _hinted(state: Solving, step: Step) -> h.Node:
    stage, technique = state.now.stage, technique_of(step)
    words: h.Node = h.p[where_to_look(step), stage == 2 and f" {which_move(step)}"]
    if stage == STAGES:
        words = argument_html.step(step), h.p["That is now in your notes."]
    practice = None
    if technique and stage > 1:
        drills = partial(state.ladder.at, technique, state.seed)
        practice = button(
            f"Practice “{technique}”", lambda: state.climbing(drills()), key="practice"
        )
    return html.paragraph(STAGE_NAMES[stage], bold=True), words, practice


def _wrong_mark(attempt: PuzzleWork, mark: Claim) -> h.Node:
    noted, step = said([mark], attempt.puzzle.rules.palette), attempt.refutation(mark)
    return (
        html.paragraph(f"Your notes say that {noted}. The clues do not allow that.", bold=True),
        html.folded("Why not?", argument_html.step(step)) if step else None,
        html.paragraph("Tap the outlined mark to change it."),
    )


def _steps(attempt: PuzzleWork) -> h.Node:
    own, hints = notes_grid.written(attempt), attempt.given and not attempt.solved
    return (
        own and html.folded("Your proof", own),
        hints and html.folded("Steps from hints", argument_html.argument(attempt.steps_given)),
        attempt.solved
        and html.folded("One way to reason it out", argument_html.argument(attempt.puzzle.hints)),
    )


def _still(attempt: PuzzleWork) -> h.Node:
    palette = attempt.puzzle.rules.palette
    notes = attempt.marks and html.paragraph(f"In pencil: {said(attempt.marks, palette)}.")
    tries = f"Your answer: {', then '.join(attempt.answers)}."
    shown = attempt.puzzle
    name = "A puzzle" if attempt.number == GIVEN else level_name(shown.level)
    clues = html.paragraph(f"{name}. {describe(shown.rules)}"), html.numbered_clues(shown.clues)
    answers = attempt.answers and html.paragraph(tries, True)
    return clues, notes_grid.written(attempt), notes, answers, h.b[attempt.verdict_on_the_whole]
