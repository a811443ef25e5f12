"""A question that keeps its answer back until the learner has given their own."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import htpy as h

from mastermind_kit.activities.predict.marking import prediction, read_number
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.plots.on_a_page import html_of
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_rules
from mastermind_kit.rules.responses import Code, Response, all_responses, in_words
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, part, row, status, to, toggle
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.state import State

NONE, GAVE_UP = "There is none", "I give up"  # the two ways out of a hunt for a code
KEPT_TRIES = 50
LONGEST_SENTENCE = 500


class Try(NamedTuple):
    """An answer as the question reads it back, the same in words, and any mark that it got."""

    given: str
    said: str
    right: bool | None


@dataclass(frozen=True)
class Tries(State):
    """The learner's answers in order. The last has its reply, unless the question is `open`."""

    tries: tuple[Try, ...] = ()
    open: bool = True

    @property
    def last(self) -> Try | None:
        """The try that the screen replies to."""
        return None if self.open else self.tries[-1]

    @property
    def answers(self) -> tuple[Try, ...]:
        """The tries, and a sentence that is still in its box: that counts without a press."""
        typed = self.drafts.get("sentence", "").strip()[:LONGEST_SENTENCE]
        unsent = Try(typed, typed, None)
        return (*self.tries, unsent) if typed and self.tries[-1:] != (unsent,) else self.tries

    def after(self, answer: Try) -> "Tries":
        """With one more try. Of very many, the first and the latest are kept."""
        first, *later = (*self.tries, answer)
        return Tries((first, *later[-KEPT_TRIES:]), open=False)


class Predict(Panel[Tries]):
    """Asks for what `answer` is: yes or no, a number, a response, a code, or one of the `choices`.

    Compute the answer, so that the cell does not give it away. A Pairing asks for its response,
    and Candidates or a list of codes asks for any one of them, even if there is none.
    With no answer, it asks for a sentence, and does not mark it. `about` stands with the question.
    `show` comes with the reply: text, a plot, anything that draws itself, or a list of those. If it
    is a function, it is given the learner's answer.

    >>> import mastermind_kit as mm
    >>> left = mm.Candidates(mm.EASY).after("YBOW", (1, 1))
    >>> Predict("How many secrets are left?", len(left), choices=[200, 50, 5], show=left)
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
        return state.last and self._meant(state.last.given)

    def _meant(self, given: str) -> Any:
        asked = self._asked
        if asked.kind == "sentence":
            return given
        if asked.kind == "code" and given in (NONE, GAVE_UP):
            return [] if given == NONE else None
        if asked.kind == "code":
            return read_code(given, self._rules)
        if asked.kind == "number":
            return read_number(given)
        options = asked.choices or all_responses(self._pegs)
        return {_written(each): each for each in options}[given]

    def marked(self, given: str) -> Try:
        """An answer as it is stored, marked by this question. One that it cannot take raises."""
        asked, meant = self._asked, self._meant(given)
        if asked.kind == "sentence":
            return Try(given, given, None)
        if asked.kind == "code" and not meant:
            return Try(given, given, given == NONE and not asked.right)
        return Try(given, asked.label(meant), asked.is_right(meant))

    def finished(self, state: Tries) -> bool:
        """A hunt for a code goes on until it is found, or given up."""
        if self._asked.kind == "code":
            return any(each.right or each.given == GAVE_UP for each in state.tries)
        return bool(state.answers)

    def rehearse(self) -> None:
        """Work out the replies that can be foreseen, so that a fault in `show` raises now."""
        for given in self._asked.choices or self._asked.right[:1]:
            self._reasons(given)

    def started_over(self, state: Tries) -> Tries:
        return Tries(state.tries)

    def _answer(self, state: Tries, given: Any) -> Tries:
        if not (written := _written(given).strip()[:LONGEST_SENTENCE]):
            raise MastermindError("Write a sentence first.")
        return state.after(self.marked(written))

    def _typed(self, state: Tries, text: str) -> Tries:
        return state.after(self.marked(text))

    def draw(self, state: Tries) -> h.Node:
        kind, reply = self._asked.kind, state.last and self._reply(state)
        way, onward = self._way_to_answer(state), self._ways_out(state) if kind == "code" else None
        # Other choices and codes can be tried at once, to see what each would have been told.
        if reply and kind in ("number", "response"):
            way, onward = None, row(button("Ask me again", to(open=True)))
        if reply and kind == "sentence":
            again = to(open=True, drafts={"sentence": state.tries[-1].given})
            way, onward = None, row(button("Change it", again))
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
            check = controls.submit("Check", "number", partial(self._typed, state), PRIMARY)
            return h.div(".mm-controls.mm-field")[field, check]
        if asked.kind == "sentence":
            typing = {"rows": "3", "maxlength": str(LONGEST_SENTENCE), "aria-label": "Your answer"}
            keep = controls.submit("Keep my answer", "sentence", answer, PRIMARY)
            return h.textarea(controls.draft("sentence"), typing), row(keep)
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
        ways = [NONE, GAVE_UP] if isinstance(self._asked.answer, list | set) else [GAVE_UP]
        return row([button(way, partial(self._answer, state, way)) for way in ways])

    def _reply(self, state: Tries) -> h.Node:
        asked, given = self._asked, self.value_of(state)
        if asked.kind == "code" and given is None:
            return self.once(self._worked)
        if asked.kind == "code" and given == []:
            words = "There is one. Keep looking." if asked.right else "Right: there is none."
            return html.paragraph(words, bold=True)
        # A plot can take a second, so the verdict goes ahead of it.
        reasons = (self.later if self._show else self.once)(self._reasons_or_why_not, given)
        if asked.kind == "sentence":
            return h.blockquote[given], h.p(".mm-small")["This one has no right or wrong."], reasons
        return html.paragraph(asked.reply(given), bold=True), reasons

    def _reasons_or_why_not(self, given: Any) -> h.Node:
        """A fault in a teacher's `show` must not cost a learner their answer."""
        try:
            return self._reasons(given)
        except Exception as error:
            return html.alert(f"The rest of this reply could not be drawn: {error!r}")

    def _worked(self) -> h.Node:
        asked = self._asked
        if asked.kind == "sentence":
            return self._shown
        reasons = self._reasons(asked.right[0]) if asked.right else None
        return html.paragraph(f"The answer: {asked.solution()}.", bold=True), reasons

    def _reasons(self, given: Any) -> h.Node:
        answer = self._asked.answer
        why = explain(answer, given) if isinstance(answer, Candidates) else self._pairs
        return html_of(why), html_of(self._show(given)) if self._show else self._shown

    def question(self) -> h.Node:
        """The question with its pegs."""
        return self._question, self._unpaired()

    def handed_in(self) -> h.Node:
        return self.question(), _yours(self.state) or html.paragraph("Not answered.")

    def still(self) -> h.Node:
        choices = [(i > 0 and " | ", self._label(c)) for i, c in enumerate(self._asked.choices)]
        fold = "The answer" if self.state.tries else "Decide first, then open the answer"
        worked = self.once(self._worked)
        answer = html.folded(fold, worked) if worked else None
        return self.question(), h.p[choices], _yours(self.state), answer


def _yours(state: Tries) -> h.Node:
    marks = {True: " (right)", False: " (not right)", None: ""}
    said = ", then ".join(f"{each.said}{marks[each.right]}" for each in state.answers)
    return said and html.paragraph(f"Your answer: {said.removesuffix('.')}.", bold=True)


def _written(value: Any) -> str:
    return in_words(value) if isinstance(value, Response) else str(value)
