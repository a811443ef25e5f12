"""Looking back at a game: every row, and one thing to take from it. The figures are a tap away."""

from collections.abc import Sequence

import htpy as h

from mastermind_kit import plots
from mastermind_kit.activities.play import tray
from mastermind_kit.activities.play.state import HELP, Playing
from mastermind_kit.coach.argue import argue_against
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.review import Move, Review
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.plots.on_a_page import plot_img
from mastermind_kit.rules.messages import listed, some
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, to

AVERAGES = "review-averages"
PRETEND = "Next time, first pretend that your guess is the secret."
ONE_LEFT = "When just one secret is left, look for it. Your notes can help."
PROBE = "A probe cannot win, but it tells the secrets apart well."
LAST_GUESS = "A last guess has to fit every clue."


def draw(state: Playing, found: Review, stages: Sequence[Candidates]) -> h.Node:
    """The rows, with the one that is talked about lit."""
    rules, lit = stages[0].rules, found.row or found.probe
    rows = [
        tray.played(number, move.clue, rules, move.after, number == lit, _tag(move))
        for number, move in enumerate(found.moves, start=1)
    ]
    heading = h.p(".mm-small", aria_hidden="true")["secrets left"]
    key = found.row and found.probe and h.div(".mm-small")[PROBE]
    practice, says = None, _praise(found, stages)
    if found.row:
        move = found.moves[found.row - 1]
        place = "lesson=05-choosing-a-guess&section=piles" if move.candidate else "tab=cross-out"
        practice = controls.go("Practice this", place, "")
        says = (_lopsided if move.candidate else _misfit)(found.row, move, stages[found.row - 1])
    return frame(
        h.div(class_=["mm-review", {"mm-many": len(rows) > 7}], data_top=True)[heading, rows, key],
        says=says,
        right=not found.row,
        dock=bar(
            button("Averages", to(view=AVERAGES)), practice, button("Done", to(view=""), PRIMARY)
        ),
        options=[],
        kind=f"mm-reviewing {SIDED}",
    )


def draw_averages(state: Playing, found: Review, picture: h.Node) -> h.Node:
    """Skill and luck, row by row."""
    helped = [HELP[name] for name in state.now.helped]
    moves = [coach_html.move(row, move) for row, move in enumerate(found.moves, start=1)]
    words = h.div[moves, helped and h.p[f"You had help turned on: {listed(helped)}."]]
    page = h.div(".mm-averages", data_top=True)[h.div[picture or h.p["Drawing…"]], words]
    dock = bar(button("Done", to(view="review"), PRIMARY))
    return frame(page, dock=dock, options=[], kind=f"mm-choosing {SIDED}")


def plot(found: Review) -> h.Node:
    """The picture for `draw_averages`, which is slow."""
    return plot_img(plots.review, found, roomy=True)


def _tag(move: Move) -> str:
    return "fits ✓" if move.candidate else "good probe" if move.probe else "did not fit"


def _praise(found: Review, stages: Sequence[Candidates]) -> h.Node:
    if not (row := found.probe):
        return h.h2["Well played"], h.p[found.lesson]
    piles = _piles(stages[row - 1], found.moves[row - 1].clue.guess)
    return h.h2["A good probe"], h.p[found.lesson], piles, _key()


def _misfit(row: int, move: Move, before: Candidates) -> h.Node:
    guess, heading = move.clue.guess, h.h2[f"Guess {row} could not have won"]
    if guess in (earlier := [clue.guess for clue in before.clues]):
        again = f"It was the same as guess {earlier.index(guess) + 1}, so it got the same markers."
        return heading, h.p[again], h.p["Next time, look through your rows first."]
    why, advice = explain(before, guess), PRETEND
    if not why.broken:
        return heading, h.p[why.text], h.p["Next time, give each slot a different color."]
    steps = argue_against(guess, before)
    if move.last or move.before == 1:
        advice = LAST_GUESS if move.last else ONE_LEFT
    elif [step.rows for step in steps] == [(before.clues.index(why.broken) + 1,)]:
        advice = f"That row shows that {steps[0].conclusion}. Next time, put that in your notes."
    pairs = coach_html.pretended(why.code, before.clues, tray.is_boxed(before.rules), in_rows=True)
    return heading, pairs, h.p[advice]


def _lopsided(row: int, move: Move, before: Candidates) -> h.Node:
    """It fitted, but too many of the secrets would have given it the same markers."""
    own, other = (len(set(code)) for code in (move.clue.guess, move.safest))
    advice = "Next time, pick a guess that the secrets would answer in many ways."
    if own < other:
        advice = f"It tested only {some(own, 'color')}. Next time, test more at once."
    return (
        h.h2[f"Guess {row} could tell you more"],
        h.p[
            f"It could have left {move.worst:,} of the {move.before:,} secrets. "
            f"Another that fits leaves at most {move.safest_worst:,}."
        ],
        _piles(before, move.clue.guess),
        _piles(before, move.safest, "Other"),
        _key(),
        h.p[advice],
    )


def _piles(before: Candidates, guess: str, whose: str = "Yours") -> h.Node:
    """One bar of all the secrets, cut where this guess tells them apart."""
    sizes = sorted(before.split(guess).values(), reverse=True)
    parts = [h.i(style=f"flex:{n}")[f"{n:,}" if n * 7 >= len(before) else ""] for n in sizes]
    spoken = f"Piles of {listed([f'{n:,}' for n in sizes])}"
    cut = h.div(role="img", aria_label=spoken)[parts]
    return h.div(".mm-split")[h.small[whose], html.code(guess, 0.8), cut]


def _key() -> h.Node:
    return h.p(".mm-small")["Each block is a pile of secrets that give the same markers."]
