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
from mastermind_kit.activities.quiz.questions import Question
from mastermind_kit.activities.quiz.screen import reply_to
from mastermind_kit.coach.explain import Explanation, explain
from mastermind_kit.coach.mistakes import mistakes_behind
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of
from mastermind_kit.pictures import coach_html, html, pegs
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.pictures.shapes import img
from mastermind_kit.plots.on_a_page import html_of
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, Response, all_responses, in_words, respond
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, row, toggle, unseen, verdict
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.record import Task
from mastermind_kit.work.state import digest, in_short
from mastermind_kit.work.upgrade import stock_ids


class Predict(Panel[Answering]):
    """Asks for what `answer` is: yes or no, a number, a response, a code, or one of the `choices`.

    Compute the answer, so that the cell does not give it away. A Pairing asks for its response,
    `mm.explain` asks whether its code fits, and Candidates or a list of codes asks for any one of
    them, even if there is none. With `splits`, a code that is tried is shown splitting those codes.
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
        id: str | None = None,
        **options: Any,
    ) -> None:
        if not (id is None or (isinstance(id, str) and id.strip())):
            raise MastermindError(f"id is {quoted(id)}. Give a short name, such as 'left-after-1'.")
        self._asked = asked = prediction(answer, choices)
        self.rules = answer.rules if isinstance(answer, Candidates) else require_rules(rules)
        self._fit = answer if isinstance(answer, Explanation) else None
        self._splits = None if splits is None else candidates_of(splits)
        self._clues = [Clue(Code(e.code), e.response) for e in exhibits(about) if e.response]
        # A pairing's lines would give the answer away, so they wait for it.
        self._drawn = next((each for each in (answer, about) if isinstance(each, Pairing)), None)
        self._question: h.Node = (
            h.h2(style="font-size:1.25rem")[typeset(str(question))],
            self._fit is not None
            and (
                h.div(".mm-center")[html.code(self._fit.code, 1.5)],
                isinstance(about, Clue) and h.small["The clue"],
            ),
            h.div(".mm-about")[None if about is self._drawn else html_of(about)],
        )
        self._show = show if callable(show) else None
        self._shown = None if callable(show) else html_of(show)
        if asked.kind == "code" and asked.right:
            read_code(asked.right[0], self.rules)
        self._pairs = answer if isinstance(answer, Pairing) else None
        self._pegs = len(self._pairs.guess) if self._pairs else self.rules.pegs
        task = self._describe(" ".join(str(question).split()), about, id)
        super().__init__(Answering(), task, options)
        self.add_class("mm-predict")

    def _describe(self, words: str, about: Any, id: str | None) -> Task:
        """Its id is a name, and a digest of all that a mark depends on."""
        asked, pairs = self._asked, self._pairs
        shown = tuple(exhibits([self._fit and self._fit.code, about, pairs]))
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

    @property
    def solution(self) -> str:
        """The right answer in words, if there is one."""
        return "" if self._asked.kind == "sentence" else self._asked.solution()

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
            return read_code(given, self.rules)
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
        marked, is_a_hunt = self.marked(text), self._asked.kind == "code"
        is_told = marked.right or text == GAVE_UP or not is_a_hunt
        answered = Answering(marked, is_a_hunt, mistakes, self.solution if is_told else "")
        return answered if state.answer else replace(answered, attempt=state.attempt)

    def draw(self, state: Answering) -> h.Node:
        kind, answer = self._asked.kind, state.answer
        way, dock = self._way_to_answer(state), None
        if kind == "code":
            way, dock = None, self._ways_out(state, way)
        # Other choices can be tried at once, to see what each would have been told.
        if answer and kind in ("number", "response"):
            way = row(button("Ask me again", Answering, "mm-link"))
        if answer and kind == "sentence":
            again = partial(Answering, drafts={"sentence": answer.given})
            way = h.blockquote[answer.given], row(button("Change it", again, "mm-link"))
        body = self._question, self._pairing(lines=bool(answer)), way
        reply, right = answer and self._reply(state), answer.right if answer else None
        return frame(body, says=reply, right=right, dock=dock, kind="mm-asking")

    def _pairing(self, lines: bool = False) -> h.Node:
        return (
            h.div(".mm-center")[img(pegs.pairing(self._drawn, lines), 1.2)] if self._drawn else None
        )

    def _way_to_answer(self, state: Answering) -> h.Node:
        asked, rules, answer = self._asked, self.rules, partial(self._answer, state)
        if asked.kind == "choice":
            picked = state.answer and state.answer.given
            return row(
                [
                    toggle(
                        self._label(c),
                        partial(answer, c),
                        _written(c) == picked,
                        _tone(state, c),
                        f"{i}",
                    )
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
            return controls.responses(self._pegs, answer), controls.legend()
        return controls.entry(
            "Your code", rules, "Try it", lambda code: answer(read_code(code, rules))
        )

    def _label(self, choice: Any) -> h.Node:
        if isinstance(choice, Response):
            return html.markers(choice, self._pegs)
        return html.code(choice) if isinstance(choice, Code) else self._asked.label(choice)

    def _ways_out(self, state: Answering, entry: h.Node) -> h.Node:
        """A hunt may have nothing to find, and saying so is an answer too."""
        if state.answer and (state.answer.right or state.answer.given == GAVE_UP):
            return row(button("Ask me again", Answering, "mm-link"))
        ways = [NONE, GAVE_UP] if isinstance(self._asked.answer, list | set) else [GAVE_UP]
        return entry, row([button(w, partial(self._answer, state, w), "mm-link") for w in ways])

    def _reply(self, state: Answering) -> h.Node:
        asked, given = self._asked, self.value_of(state)
        if asked.kind == "code" and given is None:
            return self.once(self._worked)
        if asked.kind == "code" and given == []:
            words = "There is one. Keep looking." if asked.right else "There is none."
            return verdict(not asked.right, h.p[words], not asked.right and self._shown)
        # A plot can take a second, so the verdict goes ahead of it.
        reasons = (self.later if self._show else self.once)(self._reasons_or_why_not, given)
        if asked.kind == "sentence":
            return h.p(".mm-small")["This one has no right or wrong."], reasons
        if self._pairs:
            return reply_to(given, Question(self._pairs.secret, self._pairs.guess, ())), reasons
        right, long = asked.is_right(given), unseen(asked.reply(given))
        is_told = self._fit or (right and asked.label(given) == asked.solution())
        is_plain = asked.kind == "code" or bool(is_told)
        return verdict(
            right,
            long,
            not is_plain and h.p(aria_hidden="true")[f"The answer is {asked.solution()}."],
            reasons,
        )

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
        return (
            html.paragraph(f"The answer: {asked.solution()}.", bold=True),
            self._pairing(True),
            reasons,
        )

    def _reasons(self, given: Any) -> h.Node:
        asked, why = self._asked, list[h.Node]()
        if self._fit:
            why.append(
                coach_html.explanation(self._fit) if self._fit.broken else h.p[self._fit.text]
            )
        elif isinstance(asked.answer, Candidates):
            why.append(html_of(explain(asked.answer, given)))
        elif isinstance(given, Code) and self._splits:
            sizes = self._splits.split(given)
            largest = [response for response, size in sizes.items() if size == max(sizes.values())]
            words = f"Its largest pile has {max(sizes.values()):,} of the {len(self._splits):,}."
            why += [h.p[words], img(pegs.piles(sizes, len(given), largest))]
        elif asked.kind == "code" and self._clues and not self._show:
            gives = [Clue(guess, respond(guess, given)) for guess, _ in self._clues]
            why += [h.p[html.code(given), " gives:"], html.numbered_clues(gives)]
        if self._show:
            return why, html_of(self._show(given))
        goes_on = asked.kind == "code" and not asked.is_right(given)
        return why, None if goes_on else self._shown

    def still(self) -> list[str]:
        choices = [(i > 0 and " | ", self._label(c)) for i, c in enumerate(self._asked.choices)]
        is_answered = any(each.summary.begun for each in self.keeper.attempts)
        fold = "The answer" if is_answered else "Decide first, then open the answer"
        worked = self.once(self._worked)
        asked = h.fragment[self._question, self._pairing(), h.p[choices]]
        return [str(asked), *super().still(), str(html.folded(fold, worked)) if worked else ""]


def _tone(state: Answering, choice: Any) -> str:
    if state.answer and state.answer.given == _written(choice):
        return "mm-right" if state.answer.right else "mm-wrong"
    return ""


def _written(value: Any) -> str:
    return in_words(value) if isinstance(value, Response) else str(value)
