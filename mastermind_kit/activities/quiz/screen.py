"""The response quiz."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.quiz.questions import Question, questions, what_to_work_on
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import Response, read_response
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, part, row, status, to
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.state import State, require


@dataclass(frozen=True)
class Run:
    """One go at a quiz. `first` marks the first with its rules, which is kept for good."""

    rules: Rules
    questions: tuple[Question, ...]
    picks: tuple[Response, ...] = ()
    first: bool = True

    def __post_init__(self) -> None:
        require(self.questions and len(self.picks) <= len(self.questions))
        for response in {*self.picks}.union(*(each.options for each in self.questions)):
            read_response(response, self.rules.pegs)

    def question(self, number: int) -> Question:
        """A question, counted from 0, in its game's colors."""
        secret, guess, options = self.questions[number]
        return Question(read_code(secret, self.rules), read_code(guess, self.rules), options)

    @property
    def tally(self) -> tuple[int, int]:
        """How many answers were right, and how many were given."""
        answered = zip(self.questions, self.picks, strict=False)
        return sum(question.answer == pick for question, pick in answered), len(self.picks)


@dataclass(frozen=True)
class Runs(State):
    """While `explaining`, the last answer is on the screen, and not the next question."""

    now: Run
    others: tuple[Run, ...] = ()  # oldest first
    explaining: bool = False


class Quiz(Panel[Runs]):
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
        first = Runs(Run(rules, tuple(questions(rules, seed, count))))
        task = f"Quiz: {spell_rules(rules)}, seed {seed}, {count} questions"
        super().__init__(first, task, options)

    @property
    def tally(self) -> tuple[int, int]:
        """How many answers were right, and how many were given."""
        return self.state.now.tally

    def value_of(self, state: Runs) -> tuple[int, int]:
        return state.now.tally

    def begun(self, state: Runs) -> bool:
        return any(run.picks for run in (*state.others, state.now))

    def finished(self, state: Runs) -> bool:
        return any(len(run.picks) == len(run.questions) for run in (*state.others, state.now))

    def started_over(self, state: Runs) -> Runs:
        return _again(state, self.first_state.now)

    def _choose(self, state: Runs, rules: Rules) -> Runs:
        """A look at another game loses nothing."""
        runs = [*state.others, state.now]
        if earlier := [run for run in runs if run.rules == rules]:
            return Runs(earlier[-1], tuple(run for run in runs if run is not earlier[-1]))
        return Runs(Run(rules, tuple(questions(rules, self._seed, self._count))), tuple(runs))

    def _new_quiz(self, state: Runs) -> Runs:
        rules = state.now.rules
        return _again(state, Run(rules, tuple(questions(rules, None, self._count))))

    def draw(self, state: Runs) -> h.Node:
        run, given = state.now, len(state.now.picks)
        menu = controls.game_menu(run.rules, partial(self._choose, state), self._games)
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
            onward = button("New quiz", partial(self._new_quiz, state), PRIMARY)
        else:
            onward = button("Next question", to(explaining=False), PRIMARY)
        marked = part("card", _card(run, given - 1, _marked(question, pick)))
        return frame([bar, marked, status(words), part("onward", row(onward), reply=True)])

    def still(self) -> h.Node:
        if runs := [run for run in (*self.state.others, self.state.now) if run.picks]:
            return list(map(_answers, runs))
        run = self.state.now
        return _card(run, 0, [html.markers(o, run.rules.pegs) for o in run.questions[0].options])


def _pick(state: Runs, pick: Response) -> Runs:
    return Runs(replace(state.now, picks=(*state.now.picks, pick)), state.others, explaining=True)


def _again(state: Runs, run: Run) -> Runs:
    """Begin this run. Of those before it with its rules, only the first tries stay."""
    runs = (*state.others, state.now)
    kept = tuple(each for each in runs if each.rules != run.rules or (each.first and each.picks))
    return Runs(replace(run, first=all(each.rules != run.rules for each in kept)), kept)


def _marked(question: Question, pick: Response) -> h.Node:
    verdicts = {pick: ("wrong", "✗"), question.answer: ("right", "✓")}
    options = []
    for option in question.options:
        kind, sign = verdicts.get(option, ("", ""))
        drawn = html.markers(option, len(question.guess))
        options.append(h.div(class_=["mm-option", kind])[drawn, h.b[sign]])
    return options


def _card(run: Run, number: int, options: h.Node) -> h.Node:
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


def _answers(run: Run) -> h.Node:
    rows: list[list[h.Node]] = []
    for number, pick in enumerate(run.picks):
        question = run.question(number)
        verdict = html.markers(pick, run.rules.pegs), "✓" if pick == question.answer else "✗"
        rows.append([html.code(question.secret), html.code(question.guess), verdict])
    which, (right, given) = "first" if run.first else "latest", run.tally
    heading = f"Quiz, {run.rules.name}, {which} try: {right} right of {given}."
    return html.paragraph(heading, bold=True), html.table(["Secret", "Guess", "Your answer"], rows)
