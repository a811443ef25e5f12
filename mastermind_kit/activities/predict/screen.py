"""A question that keeps its answer back until the learner has given theirs, and then says why."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.identity import identify
from mastermind_kit.activities.predict.kinds import question_for
from mastermind_kit.activities.predict.kinds.hunt import Hunt
from mastermind_kit.activities.predict.reasons import reason_for
from mastermind_kit.activities.predict.setting import setting_of
from mastermind_kit.activities.predict.state import GAVE_UP, LONGEST_SENTENCE, SHOWN, Answering, Try
from mastermind_kit.coach.diagnose import Diagnosis
from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.mistakes import mistakes_behind
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Position
from mastermind_kit.pictures import coach_html, html, pegs
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.pictures.shapes import img
from mastermind_kit.plots.on_a_page import html_of
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, verdict
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.marks import have_told, mark
from mastermind_kit.work.record import as_begun

LONGEST_SKILL = 40


class Predict(Panel[Answering]):
    """Asks for what `answer` is: yes or no, a number, a response, a code, or one of the `choices`.

    Compute the answer, so that the cell does not give it away. The kit then works out why any other
    is wrong, from the clues, the pairing or the guess that the question is `about`.

    A Pairing asks for its response, `mm.explain` asks whether its code fits, and `mm.diagnose`
    which row is wrong. Candidates or a list of codes asks for any one of them, even if there is
    none. With `splits`, codes are guesses, and are judged by how they split those candidates.
    In place of an answer, give a test of a code as `must` or `could`, and candidates as `about`.
    With no answer at all, it asks for a sentence, and does not mark it.

    `show` is added to the reply: text, a plot, anything that draws itself, or a list of those. If
    it is a function, it is given the learner's answer. `skill` is what the report counts it toward.
    With an `id`, the words can change and the answers stay. Other pegs, choices or a new right
    answer make it another question.

    >>> import mastermind_kit as mm
    >>> left = mm.Candidates(mm.EASY).after("YBOW", (1, 1))
    >>> Predict("Must blue be in?", must=lambda code: "B" in code, about=left, skill="proving")
    <Mastermind Predict>
    """

    _css = styled(__file__)

    def __init__(
        self,
        question: str,
        answer: Any = ...,
        *,
        choices: Collection[Any] | None = None,
        about: Any = None,
        show: Any = None,
        rules: Rules = CODE_BREAKER,
        splits: Position | None = None,
        must: Callable[..., object] | None = None,
        could: Callable[..., object] | None = None,
        id: str | None = None,
        skill: str = "",
        **options: Any,
    ) -> None:
        if not (id is None or (isinstance(id, str) and id.strip())):
            raise MastermindError(f"id is {quoted(id)}. Give a short name, such as 'left-after-1'.")
        if not (isinstance(skill, str) and len(skill) <= LONGEST_SKILL):
            raise MastermindError(f"skill is {quoted(skill)}. Give a short name, like 'counting'.")
        self._setting = setting = setting_of(answer, about, rules, splits, must, could)
        self.asked = question_for(setting, choices)
        self.rules, self._reason = setting.rules, reason_for(self.asked, setting)
        self._heading = h.h2(style="font-size:1.25rem")[typeset(str(question))]
        self._about = self._exhibited()
        self._show = show if callable(show) else None
        self._shown = None if callable(show) else html_of(show)
        words, skill = " ".join(str(question).split()), " ".join(skill.lower().split())
        task, self.formerly = identify(words, self.asked, setting, about, id, skill)
        super().__init__(Answering(), task, options)
        self.add_class("mm-predict")

    # Marking

    def can_open(self, state: Answering) -> bool:
        """An answer that this question would mark otherwise was given to another."""
        return not state.answer or self._marked(state.answer.given).right == state.answer.right

    def value_of(self, state: Answering) -> Any:
        """The learner's answer. That there is no such code is an empty list."""
        return state.answer and self._meant(state.answer.given)

    def _meant(self, given: str) -> Any:
        return None if self._asks_to_be_shown(given) else self.asked.read(given)

    def _asks_to_be_shown(self, given: str) -> bool:
        return given == GAVE_UP and (self._allows_another_try or self._is_a_hunt)

    @property
    def _allows_another_try(self) -> bool:
        return self.asked.takes_thought and self._reason.keeps_back

    def _marked(self, given: str) -> Try:
        if self._asks_to_be_shown(given):
            return Try(given, SHOWN, False)
        return Try(given, self.asked.said(given), self.asked.is_right(self.asked.read(given)))

    def _answer(self, state: Answering, given: str) -> Answering:
        """Once the answer has been told, another is only a look at its reply."""
        marked = self._marked(given := str(given).strip()[:LONGEST_SENTENCE])
        goes_on = self._is_a_hunt or (self._allows_another_try and not state.solution)
        is_told = marked.right or given == GAVE_UP or not goes_on
        causes, pairs = [], self._setting.answer
        if isinstance(pairs, Pairing):
            causes = mistakes_behind(self._meant(given), pairs.guess, pairs.secret)
        mistakes = (causes[0].name,) if len(causes) == 1 else ()
        solution = self.asked.solution() if is_told else ""
        missed = () if is_told or not self.asked.choices else sorted({*state.missed, given})
        earlier = [each.summary for each in self.recorder.attempts if each.summary.begun]
        answered = Answering(
            marked, goes_on, mistakes, solution, tuple(missed), len(earlier), have_told(earlier)
        )
        return answered if state.answer else replace(answered, attempt=state.attempt)

    def rehearse(self) -> None:
        """Work out the replies that can be foreseen, so that a fault in one of them raises now."""
        for value in self.asked.choices or self.asked.right[:1]:
            self._reason.draw(value, True)
            if self._show:
                html_of(self._show(value))

    # Drawing

    def draw(self, state: Answering) -> h.Node:
        answer, give = state.answer, partial(self._answer, state)
        is_told = bool(answer) and (state.summary().finished or not state.is_a_hunt)
        way = self.asked.controls(state, give) if not (is_told and self._is_a_hunt) else None
        side, dock = way, None
        if self._is_a_hunt:  # its tray stays under the thumb, below the reply to the last try
            side, dock = None, way
        elif answer and not is_told:
            again = button("Try again", partial(Answering, missed=state.missed), PRIMARY)
            dock = bar(button("Show me", partial(give, GAVE_UP)), again, ends=False)
        if is_told and not way:
            dock = bar(button("Ask me again", Answering, "mm-link"))
        return frame(
            [self._heading, self._about, self._pairing(lines=bool(answer))],
            side=side,
            says=answer and self._reply(answer, is_told, state.was_told),
            right=answer.right if answer and answer.said != SHOWN else None,
            dock=dock,
            kind=f"mm-asking {SIDED}",
        )

    @property
    def _is_a_hunt(self) -> bool:
        return isinstance(self.asked, Hunt)

    def _exhibited(self) -> h.Node:
        """What stands with the question. A pairing's lines would give it away, so that waits."""
        answer, about = self._setting.answer, self._setting.about
        shown = None if about is self._setting.pairs else html_of(about)
        if isinstance(answer, Diagnosis) and about == [answer.secret, answer.candidates.clues]:
            shown = html.secret_over(*about)
        if not isinstance(answer, Explanation):
            return h.div(".mm-about")[shown]
        pretend = h.small[coach_html.PRETEND], h.div[html.code(answer.code, 1.3)]
        return h.div(".mm-about")[pretend, h.small["clue"], shown]

    def _pairing(self, lines: bool) -> h.Node:
        pairs = self._setting.pairs
        return h.div(".mm-center")[img(pegs.pairing(pairs, lines), 1.1)] if pairs else None

    def _reply(self, answer: Try, is_told: bool, was_told: bool) -> h.Node:
        if (value := self._meant(answer.given)) is None:
            return self.once(self._worked)
        said = not self._reason.is_whole and self.asked.verdict(answer.given, is_told)
        # A teacher's plot can take a second, so the rest goes ahead of it.
        more: h.Node = is_told and self._shown
        if self._show and (is_told or self._is_a_hunt) and value != []:
            more = self.later(self._teachers_part, value)
        reply = said, self.once(self._reason.draw, value, is_told), more
        if answer.right and was_told and not self._got_there:
            return h.h2["That is the answer"], reply
        return reply if answer.right is None else verdict(answer.right, reply)

    @property
    def _got_there(self) -> bool:
        answers = [each.summary for each in as_begun(self.recorder.attempts)]
        return bool(answers and mark(answers).got_there)

    def _teachers_part(self, value: Any) -> h.Node:
        """A fault in a teacher's `show` must not cost a learner their answer."""
        try:
            return self._show and html_of(self._show(value))
        except Exception as error:
            return html.alert(f"The rest of this reply could not be drawn: {error!r}")

    def _worked(self) -> h.Node:
        """The right answer, with its reason."""
        asked = self.asked
        if not asked.solution():
            return self._shown
        value: Any = asked.right[0] if asked.right else []
        value = asked.read(value) if self._is_a_hunt and value else value
        return (
            html.paragraph(["The answer: ", asked.the_answer(), "."], bold=True),
            self._reason.draw(value, True),
            self._teachers_part(value) if self._show and value != [] else self._shown,
        )

    def snapshot(self) -> list[str]:
        choices = [
            (i > 0 and " | ", self.asked.picture(c)) for i, c in enumerate(self.asked.choices)
        ]
        is_answered = any(each.summary.begun for each in self.recorder.attempts)
        fold = "The answer" if is_answered else "Decide first, then open the answer"
        worked = self.once(self._worked)
        asked = h.fragment[self._heading, self._about, self._pairing(False), h.p[choices]]
        folded = html.folded(fold, [self._pairing(True), worked]) if worked else ""
        return [str(asked), *super().snapshot(), str(folded)]
