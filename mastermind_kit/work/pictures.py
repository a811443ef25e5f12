"""A record of work as HTML, drawn from the record alone. All of its text is escaped."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.palette import read_palette
from mastermind_kit.rules.responses import Clue, Code, painted
from mastermind_kit.work.record import Attempt, Exhibit, Task, as_begun
from mastermind_kit.work.state import DAMAGE, KINDS

UNREADABLE = "This part could not be read."


def asked(task: Task) -> h.Node:
    """The question as the learner saw it, with its pegs."""
    return task.words and html.paragraph(task.words, bold=True), list(map(_exhibit, task.about))


def answered(attempts: Sequence[Attempt], any_size: bool = False) -> list[Markup]:
    """A picture of each attempt at one task, and then what they add up to."""
    begun = as_begun(attempts)
    parts = [_picture(each, any_size) for each in begun]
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
        return html.code(code(shown.code)) if shown.code else html.paragraph(shown.words)
    except DAMAGE:
        return html.paragraph(UNREADABLE)
