"""A question with a button for each answer."""

from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.kinds import number
from mastermind_kit.activities.predict.kinds.question import Give, Question
from mastermind_kit.activities.predict.state import Answering
from mastermind_kit.activities.predict.values import is_number, spelled_out, written
from mastermind_kit.rules.responses import Code
from mastermind_kit.ui.controls import row, toggle


class Choice(Question):
    """If the answer is a number, the nearest of the choices is right."""

    kind = "choice"

    def read(self, given: str) -> Any:
        return {written(each): each for each in self.choices}[given]

    @property
    def takes_thought(self) -> bool:
        return len(self.choices) > 2 and not is_number(self.answer)

    @property
    def is_rough(self) -> bool:
        """Whether the choices are round numbers, and none is the answer itself."""
        return is_number(self.answer) and self.answer not in self.choices

    def label(self, value: Any) -> str:
        return f"about {spelled_out(value)}" if self.is_rough else spelled_out(value)

    def solution(self) -> str:
        return spelled_out(self.answer) if is_number(self.answer) else super().solution()

    def the_answer(self) -> h.Node:
        return self.solution() if is_number(self.answer) else super().the_answer()

    def verdict(self, given: str, is_told: bool) -> h.Node:
        value = self.read(given)
        if is_number(self.answer) and not self.is_right(value):
            return number.missed(self.label(value), value, self.answer, is_told)
        if self.is_rough:
            return h.p["That is the nearest. The answer is ", h.b[self.solution()], "."]
        return super().verdict(given, is_told)

    def controls(self, state: Answering, give: Give) -> h.Node:
        """They stay after an answer, so that the learner can see what each would be told."""
        picked, buttons = state.answer and state.answer.given, []
        for i, choice in enumerate(self.choices):
            is_picked, tone = (given := written(choice)) == picked, ""
            if is_picked:
                tone = "mm-right" if self.is_right(choice) else "mm-wrong"
            elif given in state.missed:
                tone = "mm-missed"
            buttons.append(
                toggle(self.picture(choice), partial(give, given), is_picked, tone, f"{i}")
            )
        if all(isinstance(each, Code) and len(each) > 2 for each in self.choices):
            return h.div(".mm-codes", style=f"--pegs:{len(self.choices[0])}")[buttons]
        return row(buttons)
