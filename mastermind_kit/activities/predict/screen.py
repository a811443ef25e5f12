"""A question that keeps its answer back until the learner has given their own."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.marking import prediction, read_number, spelled_out
from mastermind_kit.activities.predict.state import (
    GAVE_UP,
    LONGEST_SENTENCE,
    NONE,
    Answering,
    Try,
    exhibits,
)
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.mistakes import mistakes_behind
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.plots.on_a_page import html_of
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_rules
from mastermind_kit.rules.responses import Code, Response, all_responses, in_words
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, part, row, status, toggle
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.record import Task
from mastermind_kit.work.state import digest, in_short
from mastermind_kit.work.upgrade import stock_ids


class Predict(Panel[Answering]):
    """Asks for what `answer` is: yes or no, a number, a response, a code, or one of the `choices`.

    Compute the answer, so that the cell does not give it away. A Pairing asks for its response,
    and Candidates or a list of codes asks for any one of them, even if there is none.
    With no answer, it asks for a sentence, and does not mark it. `about` stands with the question.
    `show` comes with the reply: text, a plot, anything that draws itself, or a list of those. If it
    is a function, it is given the learner's answer.

    With an `id`, the words can change and the answers stay. Other pegs, choices or a new right
    answer make it another question.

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
        id: str | None = None,
        **options: Any,
    ) -> None:
        if not (id is None or (isinstance(id, str) and id.strip())):
            raise MastermindError(f"id is {quoted(id)}. Give a short name, such as 'left-after-1'.")
        self._asked = asked = prediction(answer, choices)
        self._rules = answer.rules if isinstance(answer, Candidates) else require_rules(rules)
        self._question = html.paragraph(str(question), bold=True), html_of(about)
        self._show = show if callable(show) else None
        self._shown = None if callable(show) else html_of(show)
        if asked.kind == "code" and asked.right:
            read_code(asked.right[0], self._rules)
        self._pairs = answer if isinstance(answer, Pairing) else None
        self._pegs = len(self._pairs.guess) if self._pairs else self._rules.pegs
        task = self._describe(" ".join(str(question).split()), about, id)
        super().__init__(Answering(), task, options)
        self.add_class("mm-predict")

    def _describe(self, words: str, about: Any, id: str | None) -> Task:
        """Its id is a name, and a digest of all that a mark depends on."""
        asked, pairs = self._asked, self._pairs
        shown = tuple(exhibits([about, pairs]))
        choices = tuple(map(asked.label, asked.choices))
        pegs_shown = [(each.code, each.response, each.secret) for each in shown if each.code]
        is_a_position = isinstance(asked.answer, Candidates)
        right = in_short(asked.answer) if is_a_position else list(map(spelled_out, asked.right))
        version = digest([asked.kind, pegs_shown, choices, right, asked.solution()])[:8]
        details = [pairs.secret, pairs.guess] if pairs else asked.choices
        in_format_2 = " ".join([*words.split(), *(f"[{_written(each)}]" for each in details)])
        unnamed = " ".join([words, *(each.words for each in shown if each.words)])
        name = id or stock_ids().get(in_format_2, unnamed)
        earlier = [id or stock_ids().get(in_format_2), in_format_2, id and f"{unnamed} @{version}"]
        self.formerly = list(dict.fromkeys(filter(None, earlier)))
        return Task(f"{name} @{version}", words=words, about=shown, choices=choices)

    def can_open(self, state: Answering) -> bool:
        """An answer that this question would mark otherwise was given to another."""
        return not state.answer or self.marked(state.answer.given).right == state.answer.right

    def value_of(self, state: Answering) -> Any:
        """The learner's answer. That there is no such code is an empty list."""
        return state.answer and self._meant(state.answer.given)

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

    def rehearse(self) -> None:
        """Work out the replies that can be foreseen, so that a fault in `show` raises now."""
        for given in self._asked.choices or self._asked.right[:1]:
            self._reasons(given)

    def _answer(self, state: Answering, given: Any) -> Answering:
        if not (written := _written(given).strip()[:LONGEST_SENTENCE]):
            raise MastermindError("Write a sentence first.")
        return self._typed(state, written)

    def _typed(self, state: Answering, text: str) -> Answering:
        pairs, causes = self._pairs, []
        if pairs:
            causes = mistakes_behind(self._meant(text), pairs.guess, pairs.secret)
        mistakes = (causes[0].name,) if len(causes) == 1 else ()
        answered = Answering(self.marked(text), self._asked.kind == "code", mistakes)
        return answered if state.answer else replace(answered, attempt=state.attempt)

    def draw(self, state: Answering) -> h.Node:
        kind, reply = self._asked.kind, state.answer and self._reply(state)
        way, onward = self._way_to_answer(state), self._ways_out(state) if kind == "code" else None
        # Other choices and codes can be tried at once, to see what each would have been told.
        if reply and kind in ("number", "response"):
            way, onward = None, row(button("Ask me again", Answering))
        if state.answer and kind == "sentence":
            again = partial(Answering, drafts={"sentence": state.answer.given})
            way, onward = None, row(button("Change it", again))
        prompt = self._question, not reply and self._unpaired()
        asking = part("prompt", prompt), part("answer", way)
        return frame([asking, status(reply, reply), part("onward", onward)])

    def _unpaired(self) -> h.Node:
        return img(pegs.pairing(self._pairs, lines=False)) if self._pairs else None

    def _way_to_answer(self, state: Answering) -> h.Node:
        asked, rules, answer = self._asked, self._rules, partial(self._answer, state)
        if asked.kind == "choice":
            picked = state.answer and state.answer.given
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

    def _ways_out(self, state: Answering) -> h.Node:
        """A hunt may have nothing to find, and saying so is an answer too."""
        if state.answer and (state.answer.right or state.answer.given == GAVE_UP):
            return None
        ways = [NONE, GAVE_UP] if isinstance(self._asked.answer, list | set) else [GAVE_UP]
        return row([button(way, partial(self._answer, state, way)) for way in ways])

    def _reply(self, state: Answering) -> h.Node:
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

    def still(self) -> list[str]:
        choices = [(i > 0 and " | ", self._label(c)) for i, c in enumerate(self._asked.choices)]
        is_answered = any(each.summary.begun for each in self.keeper.attempts)
        fold = "The answer" if is_answered else "Decide first, then open the answer"
        worked = self.once(self._worked)
        asked = h.fragment[self._question, self._unpaired(), h.p[choices]]
        return [str(asked), *super().still(), str(html.folded(fold, worked)) if worked else ""]


def _written(value: Any) -> str:
    return in_words(value) if isinstance(value, Response) else str(value)
