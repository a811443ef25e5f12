"""The response quiz."""

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.quiz.questions import Question, questions, what_to_work_on
from mastermind_kit.activities.quiz.state import Quizzing, Round
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import Response
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, part, row, status, to
from mastermind_kit.ui.panel import Panel, styled


class Quiz(Panel[Quizzing]):
    """Pick the response that a secret gives to a guess. The same seed gives the same questions."""

    _css = styled(__file__)

    def __init__(
        self,
        rules: Rules = CODE_BREAKER,
        *,
        seed: int | None = None,
        count: int = 10,
        **options: Any,
    ) -> None:
        self._games, self._seed, self._count = controls.games_with(rules), seed, count
        first = self._new_quiz(rules, seed)
        task = f"Quiz: {spell_rules(rules)}, seed {seed}, {count} questions"
        super().__init__(first, task, options)

    @property
    def tally(self) -> tuple[int, int]:
        """How many answers were right, and how many were given."""
        return self.state.now.tally

    def value_of(self, state: Quizzing) -> tuple[int, int]:
        return state.now.tally

    def _choose(self, rules: Rules) -> Quizzing:
        """A look at another game loses nothing."""
        earlier = self.keeper.on(spell_rules(rules))
        return self.reopened(earlier[-1]) if earlier else self._new_quiz(rules, self._seed)

    def _new_quiz(self, rules: Rules, seed: int | None = None) -> Quizzing:
        return Quizzing(Round(rules, tuple(questions(rules, seed, self._count))))

    def draw(self, state: Quizzing) -> h.Node:
        run, given = state.now, len(state.now.picks)
        menu = controls.game_menu(run.rules, self._choose, self._games)
        bar = part("bar", row(menu))
        done = given == len(run.questions)
        if not done and not (given and state.explaining):
            options = {o: html.markers(o, run.rules.pegs) for o in run.question(given).options}
            buttons = [
                button(options[o], partial(_pick, state, o), key=f"{given} {o}") for o in options
            ]
            card = _card(run, given, buttons), html.paragraph(html.MARKER_KEY)
            return frame([bar, part("card", card, reply=True), status(None)])
        pick, question = run.picks[-1], run.question(given - 1)
        words: list[h.Node] = [
            html.paragraph(question.feedback(pick), bold=pick == question.answer)
        ]
        if pick != question.answer:
            steps = pair_up(question.guess, question.secret).steps
            words.append(html.folded("Peg by peg", html.bullets(steps)))
        if done:
            words.append(html.paragraph(f"Done: {run.tally[0]} of {given} right.", bold=True))
            words.append(html.bullets(what_to_work_on(run.questions, run.picks)))
            onward = button("New quiz", partial(self._new_quiz, run.rules), PRIMARY)
        else:
            onward = button("Next question", to(explaining=False), PRIMARY)
        marked = part("card", _card(run, given - 1, _marked(question, pick)))
        return frame([bar, marked, status(words), part("onward", row(onward), reply=True)])

    def still(self) -> list[str]:
        run = self.state.now
        options = [html.markers(each, run.rules.pegs) for each in run.questions[0].options]
        return super().still() + ([] if run.picks else [str(h.fragment[_card(run, 0, options)])])


def _pick(state: Quizzing, pick: Response) -> Quizzing:
    return replace(state, now=replace(state.now, picks=(*state.now.picks, pick)), explaining=True)


def _marked(question: Question, pick: Response) -> h.Node:
    verdicts = {pick: ("wrong", "✗"), question.answer: ("right", "✓")}
    options = []
    for option in question.options:
        kind, sign = verdicts.get(option, ("", ""))
        drawn = html.markers(option, len(question.guess))
        options.append(h.div(class_=["mm-option", kind])[drawn, h.b[sign]])
    return options


def _card(run: Round, number: int, options: h.Node) -> h.Node:
    question, (right, given) = run.question(number), run.tally
    picture = img(pegs.pairing(pair_up(question.guess, question.secret), lines=number < given))
    heading = h.b[f"Question {number + 1} of {len(run.questions)}"]
    return (
        h.div(".mm-heading")[heading, " ", h.span[given > 0 and f"{right} right of {given}"]],
        html.paragraph("Which response does this guess get?"),
        h.div(class_=["mm-question", {"mm-wide": run.rules.pegs > 4}])[
            h.div[picture], h.div(".mm-options")[options]
        ],
    )
