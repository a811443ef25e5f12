"""The ladder's screens, inside Puzzles: its list, a technique's example, and a drill."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import htpy as h

from mastermind_kit.activities.puzzles import notes_grid
from mastermind_kit.activities.puzzles.ladder import (
    EXAMPLE_SEED,
    IN_A_ROW,
    PUZZLES,
    Drilling,
    DrillWork,
    drill_for,
    is_learned,
    new_drill,
    results_of,
)
from mastermind_kit.activities.puzzles.solving import trial_hint, where_to_look
from mastermind_kit.coach.argue import comparing_moves, plain_moves, rows_of
from mastermind_kit.coach.notes import said
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.coach.steps.suppose import find_supposition
from mastermind_kit.coach.techniques import ADVICE, TECHNIQUES
from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.pictures import argument_html, html
from mastermind_kit.rules.messages import rows_named
from mastermind_kit.rules.presets import Rules, describe
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, part, row, status, to
from mastermind_kit.work.state import State, Summary

ROWS = (
    "A row is a guess at it, with markers. Each filled marker counts a peg of the right color in "
    "the right place: it is exact. Each hollow one counts a right color in the wrong place: it is "
    f"misplaced. Markers tell how many, never which. {html.ONE_EACH}"
)
GOALS = {0: "Prove a starter puzzle", 2: "Prove a level 2 puzzle"}
HINTED = "Proved with steps from hints. Now try one without."


def draw_drill(
    state: Drilling, rung: DrillWork, summaries: Sequence[Summary], leave: Callable[[], State]
) -> h.Node:
    """`summaries` are of all the attempts so far, with this one."""
    title, switch = h.b[rung.technique.capitalize()], to(example=not state.example)
    results = results_of(rung.technique, summaries)
    if state.example:
        example = _example(rung.technique, state.rules)
        shown = (
            part("bar", row(button("‹ Ladder", leave), title), reply=True),
            part("card", example),
        )
        return frame([shown, status(None), row(button("Try one myself", switch, PRIMARY))])
    is_fresh = not (rung.marks or rung.rows or rung.hints or rung.verdict)
    bar = part("bar", row(button("‹ Ladder", leave), title, button("Example", switch)), is_fresh)
    task = "Make one mark that this technique gives, and prove it."
    if rung.technique == "suppose":
        task = "Suppose a color in a place, and follow it until a row breaks."

    def work(changed: DrillWork) -> State:
        return replace(state, drill=changed)

    step = _step(rung) if rung.hints else None
    lit = (*step.uses, *step.claims) if step and rung.hints > 1 and not step.broken else ()
    rows = step.rows if step and not rung.trial else ()
    left = notes_grid.desk(rung, work, rows, lit, rung.technique == "suppose")
    words, onward = [notes_grid.verdict(rung)], list[h.Node]()
    if rung.done:
        words.append(html.paragraph(f"Done. {_standing(results)}", bold=True))
        another = partial(new_drill, rung.technique, state.rules, state.seed, len(results))
        onward.append(button("Another drill", another, "" if is_learned(results) else PRIMARY))
        onward.append(is_learned(results) and button("On up the ladder", leave, PRIMARY))
    else:
        if rung.verdict == "follows" and not rung.trial:
            words.append(h.p[f"Now find a mark that “{rung.technique}” gives."])
        if step:
            words.append(_hinted(rung, step))
        hint = partial(work, replace(rung, hints=rung.hints + 1, verdict=""))
        onward.append(rung.hints < 2 and button("Show the step" if rung.hints else "Hint", hint))
    replying = rung.verdict or (rung.hints and not (rung.marks or rung.rows))
    right = status(words, reply=replying), part("onward", row(onward), reply=rung.done)
    return frame(
        [bar, part("about", h.p[task, " ", describe(rung.game.rules)])],
        left[:2] if rung.done else left,
        right,
    )


def _hinted(rung: DrillWork, step: Step) -> h.Node:
    """Once the learner is at work, the whole step is folded away from the replies to that."""
    whole = rung.hints > 1 and argument_html.step(step)
    if rung.trial:
        label = "A supposition that breaks" if step.broken else "The step"
        return h.p[trial_hint(rung)], whole and html.folded(label, whole)
    if whole:
        return html.folded("The step", whole) if rung.verdict else whole
    return h.p[where_to_look(step), step.broken and f" {step.reason}"]


def draw_rungs(
    state: Drilling,
    summaries: Sequence[Summary],
    climb: Callable[[str], State],
    solve: Callable[[int], State],
    leave: Callable[[], State],
) -> h.Node:
    """`climb` opens a technique, and `solve` a level's puzzle."""
    rungs: list[tuple[str, str, bool, Callable[[], State]]] = []
    for name in TECHNIQUES:
        results = results_of(name, summaries)
        standing = _standing(results) if results else ""
        rungs.append((name.capitalize(), standing, is_learned(results), partial(climb, name)))
        if (level := PUZZLES.get(name)) is not None:
            proofs = [each for each in summaries if each.proved and each.level == level]
            done = any(not each.hints for each in proofs)
            standing = "Proved." if done else HINTED if proofs else ""
            rungs.append((GOALS[level], standing, done, partial(solve, level)))
    following = next((name for name, _, done, _ in rungs if not done), None)
    items = []
    for name, standing, done, act in rungs:
        label = h.b[name], h.small["✓ " if done else "", standing or (name == following and "Next")]
        items.append(h.li[button(label, act, PRIMARY if name == following else "", name)])
    games = controls.games_with(state.rules)
    menu = controls.game_menu(state.rules, lambda rules: replace(state, rules=rules), games)
    about = (
        f"Start at the top, or jump ahead. {IN_A_ROW} drills right in a row make a technique yours."
    )
    if following is None:
        about = "You have climbed the whole ladder!"
    listing = part("about", h.p[about], reply=True), h.ol(".mm-rungs")[items]
    return frame(
        [listing, status(None), part("bar", row(menu, button("Back to my puzzle", leave)))]
    )


def _standing(results: list[bool]) -> str:
    if is_learned(results):
        return "Learned."
    if not (in_a_row := [*reversed(results), False].index(False)):
        return f"A slip or a hint starts the count again: 0 of {IN_A_ROW} in a row."
    return f"{in_a_row} of {IN_A_ROW} in a row."


@lru_cache(maxsize=len(TECHNIQUES))
def _example(technique: str, rules: Rules) -> h.Node:
    shown = drill_for(technique, rules, EXAMPLE_SEED)
    step, palette = shown.step, shown.rules.palette
    how = f"mark that {said(step.claims[:1], palette)}. "
    tap = f"tap {rows_named(step.rows)}, and " if step.rows else ""
    how += f"Then {tap}press Prove it."
    if step.broken:
        how = f"mark that {said([step.claims[0].opposite()], palette)}, and press Suppose it. "
        how += "Prove what follows. Then tap the row that breaks, and press It breaks."
    return (
        html.paragraph(ADVICE[technique]),
        h.p(".mm-small")[f"{describe(shown.rules)} {ROWS}"],
        argument_html.step(step),
        html.paragraph(f"To take this step yourself, you would {how}"),
    )


def _step(rung: DrillWork) -> Step | None:
    """The drill's step, found again from the notes that were given."""
    notes = replace(rung, lines=tuple(x for x in rung.lines if x.kind == "given")).sure
    rows = rows_of(candidates_of(rung.game))
    moves = plain_moves(notes, rows)
    if rung.technique == "suppose":
        found = find_supposition(notes, rung.goal[0], moves, rows)
        return found[1](notes) if found else None
    steps = (move(notes) for move in moves + comparing_moves(rows))
    return next((step for step in steps if step and step.claims == rung.goal), None)
