"""A record of work as HTML, drawn from the record alone. All of its text is escaped."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.palette import read_palette
from mastermind_kit.rules.responses import Clue, Code, painted
from mastermind_kit.work.learner import by_title, lessons_in
from mastermind_kit.work.record import Attempt, Exhibit, Task, Work, as_begun
from mastermind_kit.work.state import DAMAGE, KINDS

UNREADABLE = "This part could not be read."


def whole(work: Work, drawn: bool = True) -> list[h.Node]:
    """Everything in a record, lesson by lesson. Unless `drawn`, it has words alone."""
    standings, parts = {each.title: each.standing for each in lessons_in(work).values()}, []
    for title, records in by_title(work).items():
        parts += [h.h2[title], h.p[f"{standings[title]}."] if title in standings else None]
        for record in records:
            task = record[-1].task
            shown = (
                (asked(task), answered(record))
                if drawn
                else (typeset(task.words), _overviews(record))
            )
            parts.append(h.section[shown])
    return list(parts)


def asked(task: Task) -> h.Node:
    """The question as the learner saw it, with its pegs."""
    return task.words and html.paragraph(typeset(task.words), bold=True), exhibited(task)


def exhibited(task: Task) -> h.Node:
    """Its pegs alone."""
    return list(map(_exhibit, task.about))


def answered(attempts: Sequence[Attempt], any_size: bool = False) -> list[Markup]:
    """A picture of each attempt at one task, and then what they add up to."""
    return [*(_picture(each, any_size) for each in as_begun(attempts)), *_overviews(attempts)]


def _overviews(attempts: Sequence[Attempt]) -> list[Markup]:
    begun, parts = as_begun(attempts), []
    for name, kind in KINDS.items():
        if summaries := [each.summary for each in begun if each.kind == name]:
            parts.append(Markup(h.fragment[kind.overview(summaries)]))
    return parts


@lru_cache(maxsize=1024)  # a tap changes one attempt of many
def _picture(attempt: Attempt, any_size: bool) -> Markup:
    try:
        return Markup(h.fragment[(attempt.state and attempt.restored(any_size).picture()) or None])
    except DAMAGE:
        return Markup(html.paragraph(UNREADABLE))


def _exhibit(shown: Exhibit) -> h.Node:
    def code(letters: str) -> Code:
        return painted(letters, read_palette(shown.colors)) if shown.colors else Code(letters)

    try:
        if shown.secret:
            return img(pegs.pairing(pair_up(code(shown.code), code(shown.secret)), lines=False))
        if shown.response:
            return h.div[html.clue_picture(Clue(code(shown.code), shown.response))]
        return html.code(code(shown.code)) if shown.code else html.paragraph(typeset(shown.words))
    except DAMAGE:
        return html.paragraph(UNREADABLE)
