"""The response quiz."""

from functools import partial

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions.quiz import questions
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import Response
from mastermind_kit.widgets.base import Still
from mastermind_kit.widgets.panel import Panel


class Quiz(Still, Panel):
    """Pick the response that a secret gives to a guess. The same seed gives the same questions."""

    def __init__(
        self, rules: Rules = CODE_BREAKER, *, seed: int | None = None, count: int = 10
    ) -> None:
        super().__init__()
        self._rules, self._count = rules, count
        self._begin(seed)

    @property
    def tally(self) -> tuple[int, int]:
        """How many answers were right, and how many were given."""
        return sum(self._marks), len(self._marks)

    def _begin(self, seed: int | None = None) -> None:
        self._questions = questions(self._rules, seed, self._count)
        self._marks: list[bool] = []
        self._ask()

    def _ask(self) -> None:
        number = len(self._marks)
        buttons = [
            self.button(html.markers(option, self._rules.pegs), partial(self._answer, option))
            for option in self._questions[number].options
        ]
        self.put(self._card(number, buttons, lines=False), "", html.paragraph(html.MARKER_KEY))

    def _answer(self, pick: Response) -> None:
        number = len(self._marks)
        question = self._questions[number]
        self._marks.append(pick == question.answer)
        verdicts = {pick: ("wrong", "✗"), question.answer: ("right", "✓")}
        options = []
        for option in question.options:
            kind, sign = verdicts.get(option, ("", ""))
            drawn = html.markers(option, self._rules.pegs)
            options.append(f'<div class="mm-option {kind}">{drawn}<b>{sign}</b></div>')
        status = html.paragraph(question.feedback(pick), bold=self._marks[-1])
        if not self._marks[-1]:
            status += html.bullets(pair_up(question.guess, question.secret).steps)
        if len(self._marks) < self._count:
            onward = self.button("Next question", self._ask, "mm-primary")
        else:
            status += html.paragraph(f"Done: {sum(self._marks)} of {self._count} right.", True)
            onward = self.button("New quiz", self._begin, "mm-primary")
        self.put(self._card(number, options, lines=True), status, onward)

    def _card(self, number: int, options: list[str], lines: bool) -> str:
        question = self._questions[number]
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
        options = [html.markers(each, self._rules.pegs) for each in self._questions[0].options]
        return self._card(0, options, lines=False)
