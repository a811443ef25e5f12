"""A question that keeps its answer back until the learner has given their own."""

from collections.abc import Callable, Collection
from functools import partial
from html import escape
from typing import Any

from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.plotting import html_of
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions.prediction import prediction, read_number
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_rules
from mastermind_kit.rules.responses import Code
from mastermind_kit.widgets import controls
from mastermind_kit.widgets.panel import Panel


class Predict(Panel):
    """Asks for what `answer` is: yes or no, a number, a response, a code, or one of the `choices`.

    Compute the answer, so that the cell does not give it away. A Pairing asks for its response,
    and Candidates or a list of codes asks for any one of them, even if there is none.
    `about` stands with the question.
    `show` comes with the reply: text, a plot, anything that draws itself, or a list of those. If it
    is a function, it is given the learner's answer.

    >>> import mastermind_kit as mm
    >>> left = mm.Candidates(mm.EASY).after("YBOW", (1, 1))
    >>> Predict("How many secrets are left?", len(left), choices=[200, 50, 5], show=left)
    <Mastermind Predict>
    """

    def __init__(
        self,
        question: str,
        answer: Any,
        *,
        choices: Collection[Any] | None = None,
        about: Any = None,
        show: Any = None,
        rules: Rules = CODE_BREAKER,
    ) -> None:
        self._prediction = prediction(answer, choices)
        self._rules = answer.rules if isinstance(answer, Candidates) else require_rules(rules)
        self._words = " ".join(str(question).split())
        self._question = html.paragraph(str(question), bold=True) + html_of(about)
        self._show: Callable[[Any], str] = (
            (lambda given: html_of(show(given))) if callable(show) else _always(html_of(show))
        )
        if self._prediction.kind == "code" and self._prediction.right:
            read_code(self._prediction.right[0], self._rules)
        super().__init__(["prompt", "answer", "status", "onward"])
        self.add_class("mm-predict")
        self._ask()

    def _ask(self) -> None:
        self.put(
            prompt=self._question + self._unpaired(),
            answer=self._way_to_answer(),
            status="",
            onward=self._ways_out(),
        )

    def _unpaired(self) -> str:
        pairs = self._prediction.answer
        return img(pegs.pairing(pairs, lines=False)) if isinstance(pairs, Pairing) else ""

    def _way_to_answer(self, picked: Any = None) -> str:
        asked, rules = self._prediction, self._rules
        if asked.kind == "choice":
            return controls.row(
                *(
                    self.button(
                        self._label(each),
                        partial(self._tell, each),
                        key=f"choice {i}",
                        pressed=each is picked,
                    )
                    for i, each in enumerate(asked.choices)
                )
            )
        if asked.kind == "number":
            field = (
                '<input type="text" inputmode="decimal" maxlength="20" aria-label="Your number">'
            )
            action = self.action(lambda text: self._tell(read_number(text)))
            check = f'<button class="mm-primary" {action}>Check</button>'
            return f'<div class="mm-controls mm-field">{field}{check}</div>'
        if asked.kind == "response":
            count = len(asked.answer.guess) if isinstance(asked.answer, Pairing) else rules.pegs
            return controls.responses(self, count, self._tell)
        return controls.entry(
            self, "Your code", rules, "Try it", lambda code: self._tell(read_code(code, rules))
        )

    def _label(self, choice: Any) -> str:
        return (
            html.code(choice)
            if isinstance(choice, Code)
            else escape(self._prediction.label(choice))
        )

    def _tell(self, given: Any) -> None:
        asked = self._prediction
        status = html.paragraph(asked.reply(given), bold=True) + self._reasons(given)
        self._announce_try(asked.label(given), asked.is_right(given))
        if asked.kind == "choice":  # the other choices stay, to see what each would have been told
            self.put(answer=self._way_to_answer(given), status=status)
        elif asked.kind == "code":
            stuck = "" if asked.is_right(given) else self._ways_out()
            self.put(answer=self._way_to_answer(), status=status, onward=stuck)
        else:
            again = controls.row(self.button("Ask me again", self._ask))
            self.put(prompt=self._question, answer="", status=status, onward=again)

    def _announce_try(self, said: str, right: bool) -> None:
        self.announce(self._words, f"I said {said}, which is {'right' if right else 'wrong'}.")

    def _ways_out(self) -> str:
        """A hunt may have nothing to find, and saying so is an answer too."""
        if self._prediction.kind != "code":
            return ""
        none = self.button("There is none", self._claim_none, key="none")
        hunt = isinstance(self._prediction.answer, list | set)
        return controls.row(none if hunt else "", self.button("I give up", self._give_up))

    def _claim_none(self) -> None:
        self._announce_try("that there is none", not self._prediction.right)
        if self._prediction.right:
            self.put(status=html.paragraph("There is one. Keep looking.", bold=True))
        else:
            self.put(status=html.paragraph("Right: there is none.", bold=True), onward="")

    def _give_up(self) -> None:
        self.announce(self._words, "I gave up.")
        self.put(status=self._worked(), onward="")

    def _worked(self) -> str:
        asked = self._prediction
        reasons = self._reasons(asked.right[0]) if asked.right else ""
        return html.paragraph(f"The answer: {asked.solution()}.", bold=True) + reasons

    def _reasons(self, given: Any) -> str:
        answer = self._prediction.answer
        if isinstance(answer, Pairing):
            return html_of(answer) + self._show(given)
        if isinstance(answer, Candidates):
            return html_of(explain(answer, given)) + self._show(given)
        return self._show(given)

    def still(self) -> str:
        choices = " &nbsp;|&nbsp; ".join(map(self._label, self._prediction.choices))
        answer = html.folded("Decide first, then open the answer", self._worked())
        return f"{self._question}{self._unpaired()}<p>{choices}</p>{answer}"


def _always(markup: str) -> Callable[[Any], str]:
    return lambda given: markup
