"""A question that keeps its answer back until the learner has given their own."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import htpy as h

from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.plotting import html_of
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions.prediction import prediction, read_number
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_rules
from mastermind_kit.rules.responses import Code, Response, all_responses, in_words
from mastermind_kit.widgets import controls
from mastermind_kit.widgets.controls import PRIMARY, button, frame, part, row, status, to, toggle
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.state import State

NONE, GAVE_UP = "There is none", "I give up"  # the two ways out of a hunt for a code
KEPT_TRIES = 50


class Try(NamedTuple):
    """An answer as the question reads it back, the same in words, and how it was marked."""

    given: str
    said: str
    right: bool


@dataclass(frozen=True)
class Tries(State):
    """The learner's answers in order. The last has its reply, unless the question is `open`."""

    tries: tuple[Try, ...] = ()
    open: bool = True

    @property
    def last(self) -> Try | None:
        """The try that the screen replies to."""
        return None if self.open else self.tries[-1]

    def after(self, answer: Try) -> "Tries":
        """With one more try. Of very many, the first and the latest are kept."""
        first, *later = (*self.tries, answer)
        return Tries((first, *later[-KEPT_TRIES:]), open=False)


class Predict(Panel[Tries]):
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
        **options: Any,
    ) -> None:
        self._asked = asked = prediction(answer, choices)
        self._rules = answer.rules if isinstance(answer, Candidates) else require_rules(rules)
        self._question = html.paragraph(str(question), bold=True), html_of(about)
        self._show = show if callable(show) else None
        self._shown = None if callable(show) else html_of(show)
        if asked.kind == "code" and asked.right:
            read_code(asked.right[0], self._rules)
        self._pairs = answer if isinstance(answer, Pairing) else None
        self._pegs = len(self._pairs.guess) if self._pairs else self._rules.pegs
        details = [self._pairs.secret, self._pairs.guess] if self._pairs else asked.choices
        task = " ".join([*str(question).split(), *(f"[{_written(each)}]" for each in details)])
        super().__init__(Tries(), task, options)
        self.add_class("mm-predict")

    def value_of(self, state: Tries) -> Any:
        """The learner's answer. That there is no such code is an empty list."""
        asked, last = self._asked, state.last
        if last is None or (asked.kind == "code" and last.given == GAVE_UP):
            return None
        if asked.kind == "code":
            return [] if last.given == NONE else read_code(last.given, self._rules)
        if asked.kind == "number":
            return read_number(last.given)
        options = asked.choices or all_responses(self._pegs)
        return {_written(each): each for each in options}[last.given]

    def started_over(self, state: Tries) -> Tries:
        return Tries(state.tries)

    def _answer(self, state: Tries, given: Any, typed: str = "") -> Tries:
        asked = self._asked
        return state.after(Try(typed or _written(given), asked.label(given), asked.is_right(given)))

    def draw(self, state: Tries) -> h.Node:
        kind, reply = self._asked.kind, state.last and self._reply(state)
        way, onward = self._way_to_answer(state), self._ways_out(state) if kind == "code" else None
        # Other choices and codes can be tried at once, to see what each would have been told.
        if reply and kind in ("number", "response"):
            way, onward = None, row(button("Ask me again", to(open=True)))
        prompt = self._question, not reply and self._unpaired()
        asking = part("prompt", prompt), part("answer", way)
        return frame([asking, status(reply, reply), part("onward", onward)])

    def _unpaired(self) -> h.Node:
        return img(pegs.pairing(self._pairs, lines=False)) if self._pairs else None

    def _way_to_answer(self, state: Tries) -> h.Node:
        asked, rules, answer = self._asked, self._rules, partial(self._answer, state)
        if asked.kind == "choice":
            picked = state.last and state.last.given
            return row(
                [
                    toggle(self._label(c), partial(answer, c), _written(c) == picked, key=f"{i}")
                    for i, c in enumerate(asked.choices)
                ]
            )
        if asked.kind == "number":
            typing = {"inputmode": "decimal", "maxlength": "20", "aria-label": "Your number"}
            field = h.input(controls.draft("number"), typing)
            check = controls.submit("Check", "number", lambda t: answer(read_number(t), t), PRIMARY)
            return h.div(".mm-controls.mm-field")[field, check]
        if asked.kind == "response":
            return controls.responses(self._pegs, answer)
        return controls.entry(
            "Your code", rules, "Try it", lambda code: answer(read_code(code, rules))
        )

    def _label(self, choice: Any) -> h.Node:
        return html.code(choice) if isinstance(choice, Code) else self._asked.label(choice)

    def _ways_out(self, state: Tries) -> h.Node:
        """A hunt may have nothing to find, and saying so is an answer too."""
        if state.last and (state.last.right or state.last.given == GAVE_UP):
            return None
        ways = {GAVE_UP: False}
        if isinstance(self._asked.answer, list | set):
            ways = {NONE: not self._asked.right, **ways}
        return row([button(w, partial(state.after, Try(w, w, ok))) for w, ok in ways.items()])

    def _reply(self, state: Tries) -> h.Node:
        asked, given = self._asked, self.value_of(state)
        if asked.kind == "code" and given is None:
            return self.once(self._worked)
        if asked.kind == "code" and given == []:
            words = "There is one. Keep looking." if asked.right else "Right: there is none."
            return html.paragraph(words, bold=True)
        return html.paragraph(asked.reply(given), bold=True), self.once(self._reasons, given)

    def _worked(self) -> h.Node:
        asked = self._asked
        reasons = self._reasons(asked.right[0]) if asked.right else None
        return html.paragraph(f"The answer: {asked.solution()}.", bold=True), reasons

    def _reasons(self, given: Any) -> h.Node:
        answer = self._asked.answer
        why = explain(answer, given) if isinstance(answer, Candidates) else self._pairs
        return html_of(why), html_of(self._show(given)) if self._show else self._shown

    def still(self) -> h.Node:
        choices = [(i > 0 and " | ", self._label(c)) for i, c in enumerate(self._asked.choices)]
        said = [f"{said} ({'right' if ok else 'not right'})" for _, said, ok in self.state.tries]
        yours = said and html.paragraph(f"Your answer: {', then '.join(said)}.", bold=True)
        fold = "The answer" if said else "Decide first, then open the answer"
        answer = html.folded(fold, self.once(self._worked))
        return self._question, self._unpaired(), h.p[choices], yours, answer


def _written(value: Any) -> str:
    return in_words(value) if isinstance(value, Response) else str(value)
