"""The ladder's screens, inside Puzzles: its list, a technique's example, and a drill."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

import htpy as h

from mastermind_kit.activities.puzzles import guide, notes_grid
from mastermind_kit.activities.puzzles.ladder import (
    IN_A_ROW,
    PUZZLES,
    Drilling,
    DrillWork,
    example_of,
    is_learned,
    new_drill,
    results_of,
    work_on,
)
from mastermind_kit.activities.puzzles.solving import is_earned, trial_hint, where_to_look
from mastermind_kit.coach.argue import comparing_moves, plain_moves, rows_of
from mastermind_kit.coach.notes import Claim, said
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.coach.steps.suppose import find_supposition
from mastermind_kit.coach.techniques import ADVICE, TECHNIQUES
from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.pictures import argument_html, html
from mastermind_kit.rules.messages import counted, listed
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import Code
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, bar, button, frame, to, unseen
from mastermind_kit.work.state import State, Summary

SKIP = 1000  # to other seeds, after a drill that did not count
ANOTHER_WAY = "A star is for a mark that this rung's own technique proves."
GOALS = {0: "Starter puzzle", 2: "Level 2 puzzle"}


def draw_example(state: Drilling, technique: str, leave: h.Node) -> h.Node:
    """One step of a technique, which the learner is led through. Its rule comes after it."""
    example, top = example_of(technique), h.h2(".mm-center")[technique.capitalize()]
    work, onward = state.led or work_on(example), to(example=False, led=None)
    if work.trial or work.sure.news(work.goal):
        beside = leave, button("Skip", onward)
        return guide.draw(work, example.step, lambda led: replace(state, led=led), top, beside)
    stay = to()
    grid = notes_grid.draw(work, lambda _: stay(), lambda _: stay(), example.step.rows, is_led=True)
    says = h.p[h.b[f"Proved: {example.step.conclusion}."]], h.p[ADVICE[technique]]
    dock = bar(leave, button("Your turn", onward, PRIMARY), ends=False)
    return frame(grid, top=top, says=says, right=True, dock=dock, options=[], kind=notes_grid.KIND)


def draw_drill(
    state: Drilling, rung: DrillWork, summaries: Sequence[Summary], leave: h.Node, onward: h.Node
) -> h.Node:
    """`summaries` are of all the attempts so far, with this one."""
    results, supposes = results_of(rung.technique, summaries), rung.technique == "suppose"
    top = h.p(".mm-center")[h.b[rung.technique.capitalize()], " ", _streak(results)]
    options = button("See the example", to(example=True))
    right, reply = notes_grid.verdict(rung)
    if rung.done:
        another = partial(another_drill, state, rung.technique, len(results), rung.result is None)
        title = {True: "Right!", False: "Done", None: "True, by another way"}[rung.result]
        steps = h.div(".mm-card")[argument_html.step(rung.argument()[-1])]
        card = controls.ending(
            "Learned!" if is_learned(results) else title,
            h.p(".mm-small")[_about_the_star(rung)],
            steps,
        )
        main = onward if is_learned(results) else button("Next drill", another, PRIMARY)
        other = button("Another", another) if is_learned(results) else leave
        return frame(card, top=top, says=unseen(title), dock=bar(other, main), options=options)

    def work(changed: DrillWork) -> State:
        return replace(state, drill=changed, hinting=False)

    def hinted() -> State:
        """A wrong mark comes first, and becomes the latest, so that Erase takes it."""
        changed = replace(rung, hints=min(2, rung.hints + 1), verdict="")
        if wrong := rung.wrong_mark():
            changed = changed.marking(wrong[0][:2], wrong[0])
        return replace(state, drill=changed, hinting=True)

    step = _step(rung) if rung.hints else None
    lit = (*step.uses, *step.claims) if step and rung.hints > 1 and not step.broken else ()
    task = h.b[_task(rung.goal[0])]
    says = reply or notes_grid.prompt(rung, rung.technique != "only one way", task)
    hint = button("Hint", hinted)
    dock = notes_grid.buttons(rung, work, hint, may_suppose=False, idle=leave)
    wrong = state.hinting and rung.wrong_mark()
    if supposes and not rung.trial:
        is_marked = bool(rung.marks and rung.marks[-1].least)
        lit, wanted = rung.goal, rung.marks[-1] if is_marked else rung.goal[0].opposite()
        how = "Press Suppose." if is_marked else "Tap the ringed square twice, for ✓."
        says = h.p["Pretend that ", h.b[said([wanted], rung.game.rules.palette)], f". {how}"]
        suppose = button(
            "Suppose",
            lambda: work(rung.supposing() if is_marked else rung),
            PRIMARY,
            disabled=not is_marked,
        )
        dock = bar(leave, suppose, ends=False)
    elif wrong:
        lit, says = wrong[:1], _erase(rung, *wrong)
    elif right and not rung.trial:
        says = reply, h.p[f"Find one more mark by “{rung.technique}”."]
    elif step and not reply and (state.hinting or not rung.marks):
        says = _hinted(rung, step)
    grid = notes_grid.draw(
        rung,
        lambda number: work(rung.pointing_to(number)),
        lambda cell: work(rung.tapped(cell)),
        step.rows if step and not rung.trial else (),
        lit,
    )
    return frame(
        grid, top=top, says=says, right=right, dock=dock, options=options, kind=notes_grid.KIND
    )


def draw_rungs(
    state: Drilling, summaries: Sequence[Summary], climb: Callable[[str], State], leave: h.Node
) -> h.Node:
    """`climb` opens a rung, by the name that an address gives it."""
    rungs = standings(summaries)
    following = next((i for i, (_, done, _) in enumerate(rungs) if not done), None)
    stops = [
        (way_to(name, climb), [h.b[name], note and h.small[note]], done)
        for name, done, note in rungs
    ]
    menu = controls.game_menu(
        state.rules, lambda r: replace(state, rules=r), controls.games_with(state.rules)
    )
    body = (
        following is None and controls.ending("You reached the top!"),
        controls.path(stops, following),
    )
    start = following is not None and way_to(rungs[following][0], climb, "next", PRIMARY)["Climb"]
    return frame(body, dock=bar(leave, start), options=menu)


def standings(summaries: Sequence[Summary]) -> list[tuple[str, bool, h.Node]]:
    """Each rung's name, whether it has been passed, and a note on one that has been tried."""
    rungs: list[tuple[str, bool, h.Node]] = []
    for name in TECHNIQUES:
        results = results_of(name, summaries)
        note = bool(results) and not is_learned(results) and _streak(results)
        rungs.append((name.capitalize(), is_learned(results), note))
        if (level := PUZZLES.get(name)) is not None:
            proofs = [each for each in summaries if each.proved and each.level == level]
            done = any(is_earned(each.hints, each.slips) for each in proofs)
            rungs.append((GOALS[level], done, bool(proofs) and not done and "Now without help"))
    return rungs


def way_to(rung: str, climb: Callable[[str], State], key: str = "", kind: str = "") -> h.Element:
    """A button to a rung. On the dashboard that has an address, so that Back returns."""
    press = controls.action(key or rung, lambda _: climb(rung))
    return h.button(press, class_=[kind], data_go=urlencode({"tab": "ladder", "section": rung}))


def another_drill(state: Drilling, technique: str, done: int, uncounted: bool) -> Drilling:
    """The one after `done` drills, of which the last may have been `uncounted`."""
    seed = state.seed + SKIP if uncounted else state.seed
    return replace(new_drill(technique, state.rules, seed, done), example=False)


def _streak(results: list[bool]) -> h.Node:
    count = IN_A_ROW if is_learned(results) else [*reversed(results), False].index(False)
    dots = "★" * count + "☆" * (IN_A_ROW - count)
    return h.span(role="img", aria_label=f"{count} of {IN_A_ROW} right in a row")[dots]


def _hinted(rung: DrillWork, step: Step) -> h.Node:
    if rung.trial:
        return h.p[trial_hint(rung)], rung.hints > 1 and html.folded("Show me the steps", step.text)
    return h.p[step.text if rung.hints > 1 else f"{where_to_look(step)} {ADVICE[rung.technique]}"]


def _task(goal: Claim) -> str:
    """What kind of mark a drill is after."""
    if goal.position is not None:
        return "Find a peg's place." if goal.least else "Find a square to cross out."
    if goal.least > 1 or 0 < goal.most < MAX_PEGS:
        return "Find out how often some color appears."
    return "Find a color that is in." if goal.least else "Find a color that is out."


def _erase(rung: DrillWork, mark: Claim, code: Code) -> h.Node:
    noted, instead = (said([each], rung.game.rules.palette) for each in (mark, mark.opposite()))
    return (
        h.p[h.b["Erase this one."], f" You marked that {noted}, and the rows do not prove that."],
        h.p[html.code(code), f" fits both rows. But in it, {instead}."],
    )


def _about_the_star(rung: DrillWork) -> str:
    if rung.result is not False:
        return "You earn a star." if rung.result else ANOTHER_WAY
    had = [counted(n, noun) for n, noun in ((rung.hints, "hint"), (rung.slips, "slip")) if n]
    return f"This drill took {listed(had)}. Do one with no hint and no slip to earn a star."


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
