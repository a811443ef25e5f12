"""Puzzles to solve, and to prove, with notes, hints that start from those, and the ladder."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

import htpy as h

from mastermind_kit.activities.puzzles import ladder_screen, notes_grid
from mastermind_kit.activities.puzzles.ladder import (
    RUNGS,
    Drilling,
    is_learned,
    new_drill,
    results_of,
)
from mastermind_kit.activities.puzzles.solving import (
    STAGES,
    PuzzleWork,
    trial_hint,
    where_to_look,
    which_move,
)
from mastermind_kit.activities.puzzles.state import GIVEN, LAST_PUZZLE, Solving, topic_of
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
from mastermind_kit.work.record import as_begun, furthest
from mastermind_kit.work.state import State, Summary, in_short

STAGE_NAMES = {1: "Hint: where to look", 2: "Hint: what to try", 3: "Hint: the step"}


class Puzzles(Panel[Solving | Drilling]):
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
        self.ladder_rules = first.puzzle.rules  # until the learner chooses others
        super().__init__(Solving(chosen, first), task, options)

    def value_of(self, state: Solving | Drilling) -> str | None:
        return (
            state.now.puzzle.solution if isinstance(state, Solving) and state.now.solved else None
        )

    # Going from one attempt to another

    def ladder(self) -> Drilling:
        """The list of rungs."""
        earlier = self.keeper.on(RUNGS)
        rungs = (
            self.reopened(earlier[-1]) if earlier else Drilling(self.state.seed, self.ladder_rules)
        )
        return cast(Drilling, rungs)

    def last_puzzle(self) -> Solving | Drilling:
        """The one that the learner left last."""
        earlier = [each for each in self.keeper.attempts if each.kind == Solving.kind]
        return self.reopened(earlier[-1]) if earlier else self.first_state

    def _drill(self, technique: str) -> Drilling:
        """Where the technique was left. An untouched drill makes way for one in a new game."""
        rules, earlier = self.ladder().rules, [a for a in self.keeper.on(technique) if a.state]
        if earlier:
            state = cast(Drilling, self.reopened(earlier[-1]))
            is_touched = earlier[-1].summary.begun or bool(state.drill and state.drill.marks)
            if is_touched or state.rules == rules:
                return replace(state, rules=rules, example=state.example and not is_touched)
        done = len(results_of(technique, self._summaries(self.state)))
        return new_drill(technique, rules, self.state.seed, done)

    def _puzzle(self, rules: Rules, level: int, number: int = 0) -> Solving:
        """With no number, each level opens where it was left."""
        if not number:
            topics, start = (
                [each.summary.topic for each in self.keeper.attempts],
                topic_of(rules, level),
            )
            numbers = [int(each.removeprefix(start)) for each in topics if each.startswith(start)]
            number = [1, *filter(None, numbers)][-1]
        if earlier := self.keeper.on(topic_of(rules, level, number)):
            return replace(cast(Solving, self.reopened(furthest(earlier))), showing="")
        made = puzzle(rules, seed=self.state.seed + number - 1, level=level)
        return Solving(self.state.seed, PuzzleWork(made, number))

    def _rungs_puzzle(self, state: Drilling, level: int) -> Solving:
        """A proof that hints wrote does not pass the rung, so the next puzzle opens instead."""
        is_passed = any(
            s.proved and s.level == level and not s.hints for s in self._summaries(state)
        )
        found = self._puzzle(state.rules, level)
        while found.now.proved and not is_passed and found.now.number < LAST_PUZZLE:
            found = self._puzzle(state.rules, level, found.now.number + 1)
        return found

    def _summaries(self, state: Solving | Drilling) -> list[Summary]:
        return [*(each.summary for each in as_begun(self.keeper.others(state))), state.summary()]

    # Drawing

    def draw(self, state: Solving | Drilling) -> h.Node:
        if isinstance(state, Solving):
            return self._draw_puzzle(state)
        summaries = self._summaries(state)
        if state.drill:
            return ladder_screen.draw_drill(state, state.drill, summaries, self.ladder)
        solve = partial(self._rungs_puzzle, state)
        return ladder_screen.draw_rungs(state, summaries, self._drill, solve, self.last_puzzle)

    def _draw_puzzle(self, state: Solving) -> h.Node:
        attempt, shown = state.now, state.now.puzzle
        rules, level = shown.rules, shown.level
        wrong = attempt.wrong_mark() if state.showing in ("notes", "hint") else None
        step = None if wrong or attempt.proved else attempt.hinted
        lit = (*step.uses, *step.claims) if step and attempt.stage == STAGES else ()
        words = self.once(_wrong_mark, attempt, wrong) if wrong else self._reply(state)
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
        rules, level, go = state.now.puzzle.rules, state.now.puzzle.level, self._puzzle
        levels = {each: level_name(each) for each in levels_of(rules)}
        drills = [
            a.summary for a in as_begun([a for a in self.keeper.attempts if a.summary.technique])
        ]
        learned = sum(is_learned(results_of(name, drills)) for name in TECHNIQUES)
        return row(
            controls.game_menu(rules, lambda r: go(r, min(level, levels_of(r)[-1])), self._games),
            controls.menu("Level", levels, level, partial(go, rules)),
            controls.pager("puzzle", state.now.number, LAST_PUZZLE, partial(go, rules, level)),
            button(f"Techniques: {learned} of {len(TECHNIQUES)}", self.ladder, key="ladder"),
        )

    def _reply(self, state: Solving) -> h.Node:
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
            following = partial(self._puzzle, shown.rules, shown.level, attempt.number + 1)
            more: h.Node = GIVEN < attempt.number < LAST_PUZZLE and button(
                "Another puzzle", following
            )
            is_climbing = any(each.summary.technique for each in self.keeper.attempts)
            more = row(more, is_climbing and button("On up the ladder", self.ladder))
            result = (
                html.paragraph(attempt.verdict_on_the_whole, bold=True),
                html.code(shown.solution),
            )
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
            return _hinted(state, step, self._drill)
        return (
            state.showing == "hint"
            and h.p["Your notes have a color for every place. Enter them below."]
        )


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


def _hinted(state: Solving, step: Step, drill: Callable[[str], State]) -> h.Node:
    stage, technique = state.now.stage, technique_of(step)
    words: h.Node = h.p[where_to_look(step), stage == 2 and f" {which_move(step)}"]
    if stage == STAGES:
        words = argument_html.step(step), h.p["That is now in your notes."]
    practice = None
    if technique and stage > 1:
        practice = button(f"Practice “{technique}”", partial(drill, technique), key="practice")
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
