"""The coach's answers as HTML: explanations, facts, diagnoses, puzzles and reviews."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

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


def explanation(shown: Explanation, red_and_white: bool = False, with_code: bool = True) -> str:
    """The reason, then the response that was given beside the one that the code would give."""
    parts = [html.code(shown.code) if with_code else "", html.paragraph(shown.text)]
    if clue := shown.broken:
        would = Clue(clue.guess, respond(clue.guess, shown.code))
        for label, each in ("The row had", clue), (f"{escape(shown.code)} would give", would):
            parts.append(f"<div>{label}:<br>{html.clue_picture(each, red_and_white)}</div>")
    return f"<div>{''.join(parts)}</div>"


def facts(shown: Sequence[Fact]) -> str:
    """Facts with their pegs, under the rows that prove them."""
    parts = []
    for rows, group in groupby(shown, key=lambda fact: fact.rows):
        parts.append(html.paragraph(f"From {rows_named(rows)}:", bold=True))
        parts += [f"<div>{html.code(fact.claim.color)}{escape(fact.text)}</div>" for fact in group]
    return "".join(parts) or html.paragraph("The clues force nothing about any one color yet.")


def diagnosis(shown: Diagnosis) -> str:
    """What was read, what each row leaves, and the findings."""
    rules = html.paragraph(f"{title(shown.candidates.rules)}:")
    table = html.clue_table(history(shown.candidates))
    return rules + table + _verdict_first(shown.sentences_for_a_text)


def findings(shown: Diagnosis) -> str:
    """The verdict, and what else there is to say."""
    return _verdict_first(shown.sentences)


def _verdict_first(sentences: Sequence[str]) -> str:
    verdict, *more = sentences
    return html.paragraph(verdict, bold=True) + (html.bullets(more) if more else "")


def puzzle(shown: Puzzle) -> str:
    """A puzzle's clues, without its solution."""
    return (
        html.paragraph(f"{level_name(shown.level)}: {LEVELS[shown.level]}.", bold=True)
        + html.paragraph(f"{describe(shown.rules)} Just one secret fits all these clues.")
        + html.numbered_clues(shown.clues)
    )


def review(shown: Review) -> str:
    """The lesson, the plot, and each move."""
    moves = [
        f"<div><b>{row}</b> {html.clue_picture(move.clue)}{html.bullets(move.sentences)}</div>"
        for row, move in enumerate(shown.moves, start=1)
    ]
    return html.paragraph(shown.lesson, bold=True) + plot_img(plots.review, shown) + "".join(moves)
