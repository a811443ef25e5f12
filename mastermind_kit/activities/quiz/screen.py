"""The response quiz."""

from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.quiz.questions import QuizItem, questions, what_to_work_on
from mastermind_kit.activities.quiz.state import Quizzing, Round, round_of
from mastermind_kit.coach.mistakes import mistakes_behind
from mastermind_kit.coach.pairing import Pairing, pair_up
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import Response
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, row, to, unseen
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
        earlier = self.recorder.on(spell_rules(rules))
        return self.reopened(earlier[-1]) if earlier else self._new_quiz(rules, self._seed)

    def _new_quiz(self, rules: Rules, seed: int | None = None) -> Quizzing:
        return Quizzing(Round(rules, tuple(questions(rules, seed, self._count))))

    def _pick(self, state: Quizzing, pick: Response) -> Quizzing:
        run = state.now
        if state.explaining:
            return state
        if not run.picks:
            begun = (round_of(each) for each in self.recorder.others(state) if each.summary.begun)
            run = replace(run, again=any(r and r.questions == run.questions for r in begun))
        return replace(state, now=replace(run, picks=(*run.picks, pick)), explaining=True)

    def draw(self, state: Quizzing) -> h.Node:
        run, (right, given) = state.now, state.now.tally
        options = controls.game_menu(run.rules, self._choose, self._games)
        examples = controls.go("See worked examples", "tab=examples")
        is_open = not (given and state.explaining)
        if is_open and given == len(run.questions):
            again = button("New quiz", partial(self._new_quiz, run.rules), PRIMARY)
            onward = (
                examples if right < given else controls.go("Next: Cross out ›", "tab=cross-out")
            )
            card = controls.ending(f"{right} of {given} right", _missed(run))
            return frame(
                card,
                says=unseen("The quiz is done."),
                dock=[bar(again), row(onward)],
                options=options,
            )
        number = given if is_open else given - 1
        question, count = run.question(number), run.rules.pegs
        top = h.progress(
            max=len(run.questions),
            value=given,
            aria_label=f"Question {number + 1} of {len(run.questions)}",
        )
        tones = {} if is_open else {run.picks[-1]: "mm-wrong", question.answer: "mm-right"}
        buttons = [
            button(
                html.markers(o, count),
                partial(self._pick, state, o),
                tones.get(o, ""),
                f"{number} {o}",
                disabled=not is_open,
            )
            for o in question.options
        ]
        body, side = _card(question, lines=not is_open), (_options(buttons), controls.legend())
        screen = partial(frame, body, top=top, side=side, options=options, kind=SIDED)
        if is_open:
            return screen(dock=bar(examples))
        pick, pairs = run.picks[-1], pair_up(question.guess, question.secret)
        return screen(
            says=controls.verdict(pick == question.answer, reply_to(pick, pairs)),
            right=pick == question.answer,
            dock=bar(button("Next", to(explaining=False), PRIMARY), ends=False),
        )

    def snapshot(self) -> list[str]:
        run = self.state.now
        options = [html.markers(each, run.rules.pegs) for each in run.questions[0].options]
        return super().snapshot() + (
            [] if run.picks else [str(h.fragment[_card(run.question(0)), _options(options)])]
        )


def reply_to(pick: Response, pairs: Pairing) -> h.Node:
    """The right markers beside the learner's, the pairs that they count, and any known mistake."""
    should, did = (html.markers(each, len(pairs.guess)) for each in (pairs.response, pick))
    counts = h.p[pairs.exact_words], h.p[pairs.misplaced_words]
    if pick == pairs.response:
        return h.p["It gets ", should], counts
    advice = [each.advice for each in mistakes_behind(pick, pairs.guess, pairs.secret)[:1]]
    if not advice and pick.exact < pairs.response.exact:
        advice = ["Pair all the exact pegs first."]
    more = h.p[" ".join([*pairs.idle_words(), *advice])]
    spoken = unseen(QuizItem(pairs.secret, pairs.guess, ()).feedback(pick))
    return h.p["You chose ", did, ", but it gets ", should], counts, more, spoken


def _missed(run: Round) -> h.Node:
    """Each question that was missed, with its pairs. The advice is a tap away."""
    advice, cards = what_to_work_on(run.questions, run.picks), []
    for number, pick in enumerate(run.picks):
        secret, guess, _ = run.question(number)
        if (pairs := pair_up(guess, secret)).response != pick:
            markers = html.markers(pairs.response, run.rules.pegs)
            cards.append(h.div(".mm-card")[img(pegs.pairing(pairs)), markers])
    if not cards:
        return h.p[advice]
    return html.folded("What to work on", html.bullets(advice)), h.p["You missed:"], cards


def _card(question: QuizItem, lines: bool = False) -> h.Node:
    picture = img(pegs.pairing(pair_up(question.guess, question.secret), lines), 1.2)
    return h.h2["Which markers does it get?"], h.div(".mm-center")[picture]


def _options(choices: h.Node) -> h.Node:
    return h.div(".mm-options", data_arrows=True)[choices]
