"""One go at a quiz: its questions, and the responses that were picked."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import htpy as h

from mastermind_kit.activities.quiz.questions import QuizItem
from mastermind_kit.coach.mistakes import mistakes_behind
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Response, read_response
from mastermind_kit.work.record import Attempt
from mastermind_kit.work.state import DAMAGE, State, Summary, require


@dataclass(frozen=True)
class Round:
    """The questions, and a pick for each that has been answered."""

    rules: Rules
    questions: tuple[QuizItem, ...]
    picks: tuple[Response, ...] = ()
    again: bool = False  # the learner had begun these very questions before

    def __post_init__(self) -> None:
        require(self.questions and len(self.picks) <= len(self.questions))
        for response in {*self.picks}.union(*(each.options for each in self.questions)):
            read_response(response, self.rules.pegs)

    def question(self, number: int) -> QuizItem:
        """A question, counted from 0, in its game's colors."""
        secret, guess, options = self.questions[number]
        return QuizItem(read_code(secret, self.rules), read_code(guess, self.rules), options)

    @property
    def tally(self) -> tuple[int, int]:
        """How many answers were right, and how many were given."""
        answered = zip(self.questions, self.picks, strict=False)
        return sum(question.answer == pick for question, pick in answered), len(self.picks)


@dataclass(frozen=True)
class Quizzing(State, kind="quiz"):
    """While `explaining`, the last answer is on the screen, and not the next question."""

    now: Round
    explaining: bool = False

    def summary(self) -> Summary:
        (right, given) = self.now.tally
        answered = zip(self.now.questions, self.now.picks, strict=False)
        causes = [mistakes_behind(pick, asked.guess, asked.secret) for asked, pick in answered]
        return Summary(
            begun=given > 0,
            finished=given == len(self.now.questions),
            reach=given,
            slips=given - right,
            mistakes=tuple(cause[0].name for cause in causes if len(cause) == 1),
            topic=spell_rules(self.now.rules),
        )

    def picture(self) -> h.Node:
        rules = self.now.rules
        rows: list[list[h.Node]] = []
        for number, pick in enumerate(self.now.picks):
            question = self.now.question(number)
            verdict = html.markers(pick, rules.pegs), "✓" if pick == question.answer else "✗"
            rows.append([html.code(question.secret), html.code(question.guess), verdict])
        heading = html.paragraph(self.in_words(), bold=True)
        return rows and [heading, html.table(["Secret", "Guess", "Your answer"], rows)]

    def in_words(self) -> str:
        right, given = self.now.tally
        return f"Quiz, {self.now.rules.name}: {right} right of {given}."


@lru_cache(maxsize=256)  # the live page asks again and again
def round_of(attempt: Attempt) -> Round | None:
    """A quiz's questions and picks, unless they are damaged, or its codes are not its game's."""
    with suppress(*DAMAGE):
        found: Round = attempt.restored().now
        for number in range(len(found.picks)):
            found.question(number)
        return found
    return None
