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
from mastermind_kit.work.state import DAMAGE, KINDS, State

DRAWN = 5
UNREADABLE = "This part could not be read."


def whole(work: Work, room: int) -> list[h.Node]:
    """Everything in a record, lesson by lesson, with pictures of about so many bytes in all.

    Only the latest few attempts at a task are drawn. The rest, and all once the room is used up,
    have a line of words each.
    """
    standings = {each.title: each.standing for each in lessons_in(work).values()}
    parts = list[h.Node]()
    for title, records in by_title(work).items():
        parts += [h.h2[title], h.p[f"{standings[title]}."] if title in standings else None]
        for record in records:
            task, begun, drawn = record[-1].task, as_begun(record), list[Markup]()
            question = Markup(h.fragment[asked(task) if room > 0 else typeset(task.words)])
            room -= len(question)
            while begun and room > 0 and len(drawn) < DRAWN:
                drawn.insert(0, _picture(begun.pop(), False))
                room -= len(drawn[0])
            lines = html.bullets([line for each in begun if (line := _line(each))])
            parts.append(h.section[question, lines, drawn, _overviews(record)])
    return parts


def _line(attempt: Attempt) -> str:
    if not attempt.state or KINDS.get(attempt.kind, State).in_words is State.in_words:
        return ""
    try:
        return str(attempt.restored().in_words())
    except DAMAGE:
        return UNREADABLE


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
