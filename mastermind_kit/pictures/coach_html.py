"""The kit's answers as HTML: explanations, facts, diagnoses, puzzles, reviews and strategies."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby

import htpy as h

from mastermind_kit.coach.diagnose import Diagnosis
from mastermind_kit.coach.drill import Drill
from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.facts import Fact
from mastermind_kit.coach.notes import said
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.puzzle import LEVELS, Puzzle, level_name
from mastermind_kit.coach.review import Move
from mastermind_kit.deduction.candidates import history
from mastermind_kit.deduction.rating import Rating
from mastermind_kit.evaluation import Evaluation
from mastermind_kit.pictures import argument_html, html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.messages import rows_named
from mastermind_kit.rules.presets import describe, title
from mastermind_kit.rules.responses import Clue, fits

PRETEND = "pretend secret"


def pretended(
    code: str, clues: Sequence[Clue], red_and_white: bool = False, in_rows: bool = False
) -> tuple[h.Node, h.Node]:
    """A code as the secret, paired with the first row that it breaks, or one that it fits.

    A clue that stands alone is "the guess", unless the screen has its clues `in_rows`.
    """
    if not clues:
        return html.code(code), None
    broken = [row for row, clue in enumerate(clues, start=1) if not fits(code, clue)]
    marked = [row for row, clue in enumerate(clues, start=1) if any(clue.response)]
    row = broken[0] if broken else max(marked, default=1)
    guess, response = clues[row - 1]
    name, pairs = f"row {row}" if clues[1:] or in_rows else "the guess", pair_up(guess, code)
    would, did = (html.markers(r, len(guess), red_and_white) for r in (pairs.response, response))
    others = f". It fits the other row{'s' if clues[2:] else ''} too" if clues[1:] else ""
    upshot = (", but it got ", did) if broken else f", just as it really did{others}"
    picture = img(pegs.pairing(pairs, top=PRETEND, bottom=name.removeprefix("the ")), 0.85)
    return picture, html.paragraph([f"{name.capitalize()} would get ", would, upshot, "."])


def explanation(
    shown: Explanation, red_and_white: bool = False, more: Sequence[str] = ()
) -> h.Renderable:
    """The pairs that the code would make with the row that it breaks, and one sentence."""
    if not shown.broken:
        return h.div[html.code(shown.code), html.paragraph(shown.text), html.bullets(more)]
    return h.div[
        pretended(shown.code, shown.clues, red_and_white),
        html.folded("Why?", html.bullets([shown.text, *more])),
    ]


def facts(shown: Sequence[Fact]) -> h.Renderable:
    """Facts with their pegs, under the rows that prove them."""
    parts = []
    for rows, group in groupby(shown, key=lambda fact: fact.rows):
        parts.append(html.paragraph(f"From {rows_named(rows)}:", bold=True))
        parts += [h.div[html.code(fact.claim.color), fact.text] for fact in group]
    return h.fragment[parts or html.paragraph("The clues force nothing about any one color yet.")]


def diagnosis(shown: Diagnosis) -> h.Renderable:
    """What was read, what each row leaves, and the findings."""
    return h.fragment[
        html.paragraph(f"{title(shown.candidates.rules)}:"),
        html.clue_table(history(shown.candidates)),
        findings(shown.sentences_for_a_text),
    ]


def findings(sentences: Sequence[str]) -> h.Node:
    """A diagnosis's verdict, and what else there is to say."""
    verdict, *more = sentences
    return html.paragraph(verdict, bold=True), html.bullets(more)


def puzzle(shown: Puzzle) -> h.Renderable:
    """A puzzle's clues, without its solution."""
    return h.fragment[
        html.paragraph(f"{level_name(shown.level)}: {LEVELS[shown.level]}.", bold=True),
        html.paragraph(f"{describe(shown.rules)} Just one secret fits all these clues."),
        html.numbered_clues(shown.clues),
    ]


def drill(shown: Drill) -> h.Renderable:
    """A drill's rows and notes, with its step folded away."""
    known = [claim for step in shown.known for claim in step.claims]
    return h.fragment[
        html.paragraph(f"Find a step by “{shown.technique}”. {describe(shown.rules)}", bold=True),
        html.numbered_clues(shown.clues),
        known and html.paragraph(f"We know that {said(known, shown.rules.palette)}."),
        html.folded("The step", argument_html.step(shown.step)),
    ]


def move(row: int, shown: Move) -> h.Renderable:
    """One row of a review."""
    return h.div[h.b[row], " ", html.clue_picture(shown.clue), html.bullets(shown.sentences)]


def ratings(shown: Iterable[Rating]) -> h.Renderable:
    """Guesses with their figures. The best in each column is bold."""
    every = list(shown)
    rows: list[list[h.Node]] = [
        [[html.code(each.guess), not each.candidate and h.small["cannot win"]]] for each in every
    ]
    columns = (
        ("worst", min, ","),
        ("average", min, ",.1f"),
        ("parts", max, ""),
        ("bits", max, ".2f"),
    )
    for name, best_of, spelling in columns:
        figures = [getattr(each, name) for each in every]
        for row, figure in zip(rows, figures, strict=True):
            is_best = figure == best_of(figures) and len(set(figures)) > 1
            row.append((h.b if is_best else h.span)[format(figure, spelling)])
    headings = ["Guess", "Worst case", "Average", "Piles", "Bits"]
    return h.div(style="font-size:13px")[html.table(headings, rows)]


def evaluation(result: Evaluation) -> h.Renderable:
    """One strategy's figures, and how many secrets took each number of guesses."""
    games, every = len(result.by_secret), result.rules.secret_count
    which = f"all {every:,}" if games == every else f"{games:,} of the {every:,}"
    again = f", in {len(result.games):,} games" if result.repeats else ""
    summary = (
        f"{result.name} on {which} secrets{again}: {result.total:,} guesses in total, "
        f"{result.mean:.3f} on average, {result.worst} at worst."
    )
    if 0 < result.standard_error < math.inf:
        summary += (
            f" The average over all is very likely within {2 * result.standard_error:.2f} of that."
        )
    secrets = [f"{count:,}" for count in result.distribution.values()]
    spread = html.table(["Guesses", *map(str, result.distribution)], [["Secrets", *secrets]])
    return h.fragment[html.paragraph(summary), spread]
