"""The response quiz."""

from dataclasses import dataclass, field
from functools import partial

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions.quiz import Question, questions, what_to_work_on
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import Response, read_response
from mastermind_kit.widgets import controls, stored
from mastermind_kit.widgets.panel import Panel


@dataclass
class _Run:
    questions: list[Question]
    picks: list[Response] = field(default_factory=list)

    def save(self, rules: Rules) -> stored.State:
        asked = [question._asdict() for question in self.questions]
        return {"rules": spell_rules(rules), "questions": asked, "picks": list(self.picks)}


def _load_run(state: stored.State, count: int) -> tuple[Rules, _Run]:
    rules = stored.load_rules(state["rules"])

    def responses(pairs: object) -> list[Response]:
        return [read_response(pair, rules.pegs) for pair in stored.items(pairs)]

    asked = [
        Question(
            read_code(q["secret"], rules),
            read_code(q["guess"], rules),
            tuple(responses(q["options"])),
        )
        for q in stored.items(state["questions"])
    ]
    stored.whole(len(asked), count, count)
    return rules, _Run(asked, responses(state["picks"])[:count])


class Quiz(Panel):
    """Pick the response that a secret gives to a guess. The same seed gives the same questions."""

    def __init__(
        self, rules: Rules = CODE_BREAKER, *, seed: int | None = None, count: int = 10
    ) -> None:
        super().__init__(["bar", "card", "status", "onward"])
        self._games, self._seed, self._count = controls.games_with(rules), seed, count
        self._runs: dict[Rules, _Run] = {}  # so that a look at another game loses nothing
        self._first_runs: dict[Rules, _Run] = {}  # a teacher's counts are of first tries
        self._explaining = False  # the last answer is on the screen, and not the next question
        self._choose(rules)

    @property
    def tally(self) -> tuple[int, int]:
        """How many answers were right, and how many were given."""
        answered = zip(self._run.questions, self._run.picks, strict=False)
        return sum(question.answer == pick for question, pick in answered), len(self._run.picks)

    @property
    def _run(self) -> _Run:
        return self._runs[self._rules]

    def save(self) -> stored.State:
        return {
            "rules": spell_rules(self._rules),
            "runs": [run.save(rules) for rules, run in self._runs.items()],
            "first runs": [run.save(rules) for rules, run in self._first_runs.items()],
            "explaining": self._explaining,
        }

    def load(self, state: stored.State) -> None:
        self._runs, self._first_runs = (
            dict(_load_run(run, self._count) for run in stored.items(state[key]))
            for key in ("runs", "first runs")
        )
        self._choose(stored.load_rules(state["rules"]))
        if state.get("explaining") and self._run.picks:
            self._show_the_answer()

    def _choose(self, rules: Rules) -> None:
        if rules not in self._runs:
            self._runs[rules] = _Run(questions(rules, self._seed, self._count))
        self._rules = rules
        self.put(bar=controls.row(controls.game_menu(self, rules, self._choose, self._games)))
        if len(self._run.picks) == self._count:
            self._show_the_answer()
        else:
            self._ask()

    def _again(self) -> None:
        self._first_runs.setdefault(self._rules, self._run)
        self._runs[self._rules] = _Run(questions(self._rules, None, self._count))
        self._ask()

    def _ask(self) -> None:
        number, self._explaining = len(self._run.picks), False
        buttons = [
            self.button(html.markers(option, self._rules.pegs), partial(self._answer, option))
            for option in self._run.questions[number].options
        ]
        card = self._card(number, buttons, lines=False) + html.paragraph(html.MARKER_KEY)
        self.put(card=card, status="", onward="")
        self.reveal("card")

    def _answer(self, pick: Response) -> None:
        self._run.picks.append(pick)
        if len(self._run.picks) == self._count:
            self.announce(f"Quiz, {self._rules.name}:", f"{self.tally[0]} of {self._count} right.")
        self._show_the_answer()

    def _show_the_answer(self) -> None:
        picks, self._explaining = self._run.picks, True
        pick, question = picks[-1], self._run.questions[len(picks) - 1]
        verdicts = {pick: ("wrong", "✗"), question.answer: ("right", "✓")}
        options = []
        for option in question.options:
            kind, sign = verdicts.get(option, ("", ""))
            drawn = html.markers(option, self._rules.pegs)
            options.append(f'<div class="mm-option {kind}">{drawn}<b>{sign}</b></div>')
        status = html.paragraph(question.feedback(pick), bold=pick == question.answer)
        if pick != question.answer:
            status += html.folded(
                "Peg by peg", html.bullets(pair_up(question.guess, question.secret).steps)
            )
        if len(picks) < self._count:
            onward = self.button("Next question", self._ask, "mm-primary")
        else:
            status += html.paragraph(f"Done: {self.tally[0]} of {self._count} right.", bold=True)
            status += html.bullets(what_to_work_on(self._run.questions, picks))
            onward = self.button("New quiz", self._again, "mm-primary")
        card = self._card(len(picks) - 1, options, lines=True)
        self.put(card=card, status=status, onward=controls.row(onward))
        self.reveal("onward")

    def _card(self, number: int, options: list[str], lines: bool) -> str:
        question = self._run.questions[number]
        right, given = self.tally
        wide = " mm-wide" if self._rules.pegs > 4 else ""
        picture = img(pegs.pairing(pair_up(question.guess, question.secret), lines))
        return (
            f'<div class="mm-heading"><b>Question {number + 1} of {self._count}</b> '
            f"<span>{f'{right} right of {given}' if given else ''}</span></div>"
            f"{html.paragraph('Which response does this guess get?')}"
            f'<div class="mm-question{wide}"><div>{picture}</div>'
            f'<div class="mm-options">{"".join(options)}</div></div>'
        )

    def still(self) -> str:
        options = [html.markers(each, self._rules.pegs) for each in self._run.questions[0].options]
        return self._card(0, options, lines=False)
