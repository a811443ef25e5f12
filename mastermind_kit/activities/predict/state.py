"""One answer to a lesson's question, and the question itself as data for the record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import htpy as h

from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.pictures import html
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.rules.responses import Clue, Code, Response
from mastermind_kit.work.marks import in_turn
from mastermind_kit.work.record import Exhibit
from mastermind_kit.work.state import State, Summary

NONE, GAVE_UP = "There is none", "I give up"  # as stored: that no code will do, and "Show me"
LOOK = " (after the answer was shown)"
SHOWN = "asked to be shown"
LONGEST_SENTENCE = 500


class Try(NamedTuple):
    """An answer as the question reads it back, the same in words, and any mark that it got."""

    given: str
    said: str
    right: bool | None


@dataclass(frozen=True)
class Answering(State, kind="question"):
    """Each answer is an attempt of its own. With none, the question is open."""

    answer: Try | None = None
    is_a_hunt: bool = False  # it goes on until the answer is found, or shown
    mistakes: tuple[str, ...] = ()
    solution: str = ""  # once the learner has been told it
    missed: tuple[str, ...] = ()  # the choices that were tried before this
    turn: int | None = None  # as in a Summary
    was_told: bool = False

    def summary(self) -> Summary:
        """A sentence that is still in its box counts without a press."""
        typed = self.drafts.get("sentence", "").strip()[:LONGEST_SENTENCE]
        given, said, right = self.answer or Try(typed, typed, None)
        goes_on = self.is_a_hunt and not (right or given == GAVE_UP)
        return Summary(
            begun=bool(said),
            finished=bool(said) and not goes_on,
            reach=int(bool(right)),
            right=right,
            said=said,
            solution=self.solution,
            mistakes=self.mistakes,
            turn=self.turn,
            was_told=self.was_told,
        )

    @classmethod
    def overview(cls, summaries: Sequence[Summary]) -> h.Node:
        marks = {True: " (right)", False: " (not right)", None: ""}
        answers = groupby(
            each.said + (LOOK if each.was_told and each.right is not None else marks[each.right])
            for each in in_turn(summaries)
        )
        said = ", then ".join(answer for answer, _ in answers)
        return html.paragraph(typeset(f"Your answer: {said.removesuffix('.')}."), bold=True)


def exhibits(shown: Any) -> Iterator[Exhibit]:
    """The words and the pegs in what stands with a question. A plot or a table is left out."""
    if isinstance(shown, Code):
        yield _pegs(shown)
    elif isinstance(shown, str):
        yield Exhibit(shown)
    elif isinstance(shown, Clue):
        yield _pegs(shown.guess, response=Response(*shown.response))
    elif isinstance(shown, Pairing):
        yield _pegs(shown.guess, secret=str(shown.secret))
    elif hasattr(shown, "clues"):
        yield from exhibits(shown.clues)
    elif type(shown) in (list, tuple):
        yield from (exhibit for each in shown for exhibit in exhibits(each))


def _pegs(code: str, **more: Any) -> Exhibit:
    palette = getattr(code, "palette", None)
    return Exhibit(code=str(code), colors=palette.spelling if palette else "", **more)
