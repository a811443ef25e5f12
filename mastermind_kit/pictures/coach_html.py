"""The coach's answers as HTML: explanations, facts, diagnoses, puzzles and reviews."""

from collections.abc import Sequence
from itertools import groupby

import htpy as h
from htpy import Node, Renderable

from mastermind_kit import plots
from mastermind_kit.coach.diagnose import Diagnosis
from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.facts import Fact
from mastermind_kit.coach.review import Review
from mastermind_kit.deduction.candidates import history
from mastermind_kit.pictures import html
from mastermind_kit.pictures.plotting import plot_img
from mastermind_kit.questions.puzzle import LEVELS, Puzzle, level_name
from mastermind_kit.rules.presets import describe, title
from mastermind_kit.rules.responses import Clue, respond
from mastermind_kit.rules.words import rows_named


def explanation(
    shown: Explanation, red_and_white: bool = False, with_code: bool = True
) -> Renderable:
    """The reason, then the response that was given beside the one that the code would give."""
    parts: list[Node] = [with_code and html.code(shown.code), html.paragraph(shown.text)]
    if clue := shown.broken:
        would = Clue(clue.guess, respond(clue.guess, shown.code))
        for label, each in ("The row had:", clue), (f"{shown.code} would give:", would):
            parts.append(h.div[label, h.br, html.clue_picture(each, red_and_white)])
    return h.div[parts]


def facts(shown: Sequence[Fact]) -> Renderable:
    """Facts with their pegs, under the rows that prove them."""
    parts = []
    for rows, group in groupby(shown, key=lambda fact: fact.rows):
        parts.append(html.paragraph(f"From {rows_named(rows)}:", bold=True))
        parts += [h.div[html.code(fact.claim.color), fact.text] for fact in group]
    return h.fragment[parts or html.paragraph("The clues force nothing about any one color yet.")]


def diagnosis(shown: Diagnosis) -> Renderable:
    """What was read, what each row leaves, and the findings."""
    return h.fragment[
        html.paragraph(f"{title(shown.candidates.rules)}:"),
        html.clue_table(history(shown.candidates)),
        findings(shown.sentences_for_a_text),
    ]


def findings(sentences: Sequence[str]) -> Node:
    """A diagnosis's verdict, and what else there is to say."""
    verdict, *more = sentences
    return html.paragraph(verdict, bold=True), html.bullets(more)


def puzzle(shown: Puzzle) -> Renderable:
    """A puzzle's clues, without its solution."""
    return h.fragment[
        html.paragraph(f"{level_name(shown.level)}: {LEVELS[shown.level]}.", bold=True),
        html.paragraph(f"{describe(shown.rules)} Just one secret fits all these clues."),
        html.numbered_clues(shown.clues),
    ]


def review(shown: Review) -> Renderable:
    """The lesson, the plot, and each move."""
    moves = [
        h.div[h.b[row], " ", html.clue_picture(move.clue), html.bullets(move.sentences)]
        for row, move in enumerate(shown.moves, start=1)
    ]
    return h.fragment[html.paragraph(shown.lesson, bold=True), plot_img(plots.review, shown), moves]
