"""Puzzles to solve, and to prove, with notes, hints that start from those, and the ladder."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

import htpy as h

from mastermind_kit.activities.puzzles import guide, ladder_screen, notes_grid
from mastermind_kit.activities.puzzles.ladder import RUNGS, Drilling, new_drill, results_of
from mastermind_kit.activities.puzzles.solving import (
    STAGES,
    PuzzleWork,
    is_earned,
    trial_hint,
    where_to_look,
    which_move,
)
from mastermind_kit.activities.puzzles.state import GIVEN, LAST_PUZZLE, Solving, topic_of
from mastermind_kit.coach.notes import Claim, said
from mastermind_kit.coach.puzzle import level_name, levels_of, puzzle, puzzle_of
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.coach.techniques import TECHNIQUES, technique_of
from mastermind_kit.deduction.candidates import Position
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.rules.dice import any_seed
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import EASY, Rules
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, bar, button, frame, to, unseen
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.record import as_begun, furthest
from mastermind_kit.work.state import Summary, in_short


class Puzzles(Panel[Solving | Drilling]):
    """Puzzle 1 of each level is `mm.puzzle(rules, seed=seed, level=level)`.

    Puzzle 2 takes the next seed, and so on. Each keeps its notes. `value` is the solution of the
    one on the screen, once the learner has found it. In place of rules, give a puzzle, or any
    position with one candidate. If that is `guided`, the kit leads the learner through its proof.
    """

    _css = styled(__file__)

    def __init__(
        self,
        rules: Rules | Position = EASY,
        *,
        seed: int | None = None,
        level: int | None = 1,
        guided: bool = False,
        **options: Any,
    ) -> None:
        chosen = any_seed(seed)
        if hasattr(rules, "clues"):
            first = PuzzleWork(puzzle_of(cast(Position, rules)), GIVEN, guided=bool(guided))
            task = f"Puzzles: {in_short(first.puzzle)}{', guided' if guided else ''}"
        elif guided:
            raise MastermindError("guided= is for one puzzle. Try Puzzles(mm.puzzle(mm.EASY), …).")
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

    def is_under_way(self) -> bool:
        return isinstance(self.state, Solving) and bool(self.state.now.lines)

    def snapshot(self) -> list[str]:
        """A reader with no kernel cannot be led through a proof, so they get it folded."""
        work = cast(Solving, self.first_state).now
        steps = work.guided and html.folded(
            "The proof", map(argument_html.noted, work.puzzle.hints)
        )
        return [*super().snapshot(), str(h.fragment[steps])]

    # Going from one attempt to another

    def ladder(self) -> Drilling:
        """The list of rungs."""
        earlier = self.recorder.on(RUNGS)
        rungs = (
            self.reopened(earlier[-1]) if earlier else Drilling(self.state.seed, self.ladder_rules)
        )
        return cast(Drilling, rungs)

    def last_puzzle(self) -> Solving | Drilling:
        """The one that the learner left last."""
        earlier = [each for each in self.recorder.attempts if each.kind == Solving.kind]
        return self.reopened(earlier[-1]) if earlier else self.first_state

    def _drill(self, technique: str) -> Drilling:
        """Where the technique was left, unless that drill is done, or is an untouched one of
        another game."""
        rules, earlier = self.ladder().rules, [a for a in self.recorder.on(technique) if a.state]
        done = len(results_of(technique, self._summaries(self.state)))
        if earlier:
            state = cast(Drilling, self.reopened(earlier[-1]))
            if state.drill and state.drill.done:
                uncounted, state = state.drill.result is None, replace(state, rules=rules)
                return ladder_screen.another_drill(state, technique, done, uncounted)
            is_touched = earlier[-1].summary.begun or bool(state.drill and state.drill.marks)
            if is_touched or state.rules == rules:
                return replace(state, rules=rules, example=state.example and not is_touched)
        return new_drill(technique, rules, self.state.seed, done)

    def _puzzle(self, rules: Rules, level: int, number: int = 0) -> Solving:
        """With no number, each level opens where it was left."""
        if not number:
            topics = [each.summary.topic for each in self.recorder.attempts]
            start = topic_of(rules, level)
            numbers = [int(each.removeprefix(start)) for each in topics if each.startswith(start)]
            number = [1, *filter(None, numbers)][-1]
        if earlier := self.recorder.on(topic_of(rules, level, number)):
            return replace(cast(Solving, self.reopened(furthest(earlier))), showing="")
        made = puzzle(rules, seed=self.state.seed + number - 1, level=level)
        return Solving(self.state.seed, PuzzleWork(made, number))

    def climb(self, rung: str) -> Solving | Drilling:
        """A rung by its name, or else the list. An unearned proof gives way to the next puzzle."""
        levels = {name: level for level, name in ladder_screen.GOALS.items()}
        if rung.lower() in TECHNIQUES:
            return self._drill(rung.lower())
        if rung not in levels:
            return self.ladder()
        rules = self.ladder().rules
        found = self._puzzle(rules, levels[rung])
        while (
            found.now.proved
            and not is_earned(found.now.hints, found.now.slips)
            and found.now.number < LAST_PUZZLE
        ):
            found = self._puzzle(rules, levels[rung], found.now.number + 1)
        return found

    def is_on(self, rung: str) -> bool:
        """Whether the screen has the rung of this name."""
        if isinstance(state := self.state, Solving):
            return ladder_screen.GOALS.get(state.now.puzzle.level) == rung
        return (state.drill.technique if state.drill else "") == rung.lower()

    def _summaries(self, state: Solving | Drilling) -> list[Summary]:
        return [*(each.summary for each in as_begun(self.recorder.others(state))), state.summary()]

    # Drawing

    def draw(self, state: Solving | Drilling) -> h.Node:
        if isinstance(state, Solving):
            return self._ending(state) if state.now.proved else self._draw_puzzle(state)
        summaries = self._summaries(state)
        if not state.drill:
            leave = button("My puzzle", self.last_puzzle, "mm-in-a-card")
            return ladder_screen.draw_rungs(state, summaries, self.climb, leave)
        leave = button("Ladder", self.ladder, "mm-in-a-card")
        if state.example:
            return ladder_screen.draw_example(state, state.drill.technique, leave)
        return ladder_screen.draw_drill(state, state.drill, summaries, leave, self._upward())

    def _upward(self) -> h.Node:
        return button("On up the ladder", self.ladder, PRIMARY, data_go="tab=ladder")

    def _draw_puzzle(self, state: Solving) -> h.Node:
        work, rules, put = state.now, state.now.puzzle.rules, partial(_work, state)
        answer = not work.solved and button(
            "I know it" if work.guided else "Answer", to(showing="entry")
        )
        if work.guided and not state.showing and (led := work.next_step):
            return guide.draw(work, led, put, None, answer)
        wrong = work.wrong_mark() if state.showing == "hint" else None
        step = None if wrong else work.hinted
        lit = (*step.uses, *step.claims) if step and work.stage == STAGES else ()
        grid = notes_grid.draw(
            work,
            lambda number: put(work.pointing_to(number)),
            lambda cell: put(work.tapped(cell)),
            step.rows if step else (),
            [wrong] if wrong else lit,
        )
        tally = (work.hints or work.slips) and h.p(".mm-small.mm-center")[work.tally]
        right, says = (False, self.once(_wrong_mark, work, wrong)) if wrong else self._reply(state)
        hint = button(
            "More" if 0 < work.stage < STAGES else "Hint", partial(_hint, state), key="hint"
        )
        may_suppose = work.puzzle.level >= (1 if work.number == GIVEN else 2)
        dock = notes_grid.buttons(work, put, hint, may_suppose, answer)
        if state.showing in ("entry", "answer") and not work.solved:
            key = f"{spell_rules(rules)} {work.puzzle.level} {work.number}"
            back = button("Notes", to(showing=""))
            dock = controls.entry(
                "Answer", rules, "Check answer", partial(_check, state), key, back
            )
        elif state.showing == "answer":
            dock = bar(button("Prove it too", to(showing="")), self._following(state))
        level = "" if work.number == GIVEN else f"{level_name(work.puzzle.level)}: "
        goal = h.p(".mm-center")[
            h.b[level], f"{'prove' if level else 'Prove'} each peg of the secret."
        ]
        body, options = [grid, tally or None], self._options(state)
        return frame(
            body, top=goal, says=says, right=right, dock=dock, options=options, kind=notes_grid.KIND
        )

    def _reply(self, state: Solving) -> tuple[bool | None, h.Node]:
        work = state.now
        if state.showing == "answer" and work.solved:
            return True, (h.h2["Solved!"], html.code(work.puzzle.solution))
        if state.showing == "answer":
            why = coach_html.explanation(work.puzzle.check(work.answers[-1]))
            return False, controls.verdict(False, why)
        if state.showing == "entry":
            return None, h.p["Just one secret fits. Which?"]
        if work.trial and state.showing == "hint":
            return None, h.p[trial_hint(work)]
        if (judged := notes_grid.verdict(work))[1]:
            return judged
        if state.showing == "hint" and (step := work.hinted):
            return None, self._hinted(work.stage, step)
        if state.showing == "hint":
            return None, h.p["Your marks fill every place. Now prove them."]
        return None, notes_grid.prompt(work)

    def _hinted(self, stage: int, step: Step) -> h.Node:
        if stage == STAGES:
            return h.p[step.text]
        technique = technique_of(step)
        if stage == 1 or not technique:
            return h.p[where_to_look(step), stage > 1 and f" {which_move(step)}"]
        practice = ladder_screen.way_to(technique.capitalize(), self.climb, "practice", "mm-link")
        return h.p[where_to_look(step), f" {which_move(step)} ", practice["Practice it"]]

    def _ending(self, state: Solving) -> h.Node:
        work = state.now
        card = controls.ending(
            work.verdict_on_the_whole,
            h.p(".mm-small")[work.tally],
            html.code(work.puzzle.solution, 1.6),
            not (work.guided or is_earned(work.hints, work.slips))
            and h.p["Next, try one with no help."],
            h.div(".mm-card")[
                h.p["The last step: ", work.argument()[-1].text],
                html.folded("Your proof", notes_grid.written(work)),
            ],
        )
        is_climbing = (
            any(each.summary.technique for each in self.recorder.attempts) and work.number != GIVEN
        )
        onward = (
            self._upward()
            if is_climbing and is_earned(work.hints, work.slips)
            else self._following(state)
        )
        says = unseen(work.verdict_on_the_whole)
        return frame(card, says=says, dock=bar(onward), options=self._options(state))

    def _following(self, state: Solving) -> h.Node:
        work = state.now
        following = partial(self._puzzle, work.puzzle.rules, work.puzzle.level, work.number + 1)
        return GIVEN < work.number < LAST_PUZZLE and button("Another puzzle", following, PRIMARY)

    def _options(self, state: Solving) -> h.Node:
        work, go = state.now, self._puzzle
        rules, level = work.puzzle.rules, work.puzzle.level
        if work.number == GIVEN:
            return []
        return (
            controls.game_menu(rules, lambda r: go(r, min(level, levels_of(r)[-1])), self._games),
            controls.menu(
                "Level", {n: level_name(n) for n in levels_of(rules)}, level, partial(go, rules)
            ),
            controls.pager("puzzle", work.number, LAST_PUZZLE, partial(go, rules, level)),
            button("The Ladder", self.ladder, key="ladder", data_go="tab=ladder"),
        )


def _work(state: Solving, work: PuzzleWork) -> Solving:
    return replace(state, now=work, showing="")


def _hint(state: Solving) -> Solving:
    now = replace(state.now, verdict="")
    if now.trial or now.wrong_mark():
        return replace(
            state, now=replace(now, asked=now.asked + (state.showing != "hint")), showing="hint"
        )
    return replace(state, now=now.with_a_hint(), showing="hint")


def _check(state: Solving, code: str) -> Solving:
    return replace(state, now=replace(state.now.answered(code), verdict=""), showing="answer")


def _wrong_mark(work: PuzzleWork, mark: Claim) -> h.Node:
    noted, step = said([mark], work.puzzle.rules.palette), work.refutation(mark)
    return h.p[f"You marked that {noted}. The clues do not allow that."], html.folded(
        "Why not?", step.text
    ) if step else None
