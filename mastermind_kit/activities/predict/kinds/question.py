"""What every kind of question does: read an answer, mark it, and put it in words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import htpy as h

from mastermind_kit.activities.predict.state import Answering
from mastermind_kit.activities.predict.values import spelled_out
from mastermind_kit.pictures import html
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.rules.messages import listed
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code, Response
from mastermind_kit.ui.controls import unseen

Give = Callable[[str], Answering]  # takes an answer as it is stored


@dataclass(frozen=True)
class Question:
    """`answer` is what was computed, and `right` holds all that a learner may give for it."""

    answer: Any
    right: Sequence[Any]
    rules: Rules
    pegs: int  # that a response is drawn for
    choices: Sequence[Any] = ()
    kind: ClassVar[str]  # it is part of a question's id

    def read(self, given: str) -> Any:
        """The value of an answer as it is stored. One that this question cannot take raises."""
        raise NotImplementedError

    def controls(self, state: Answering, give: Give) -> h.Node:
        """What the learner answers with."""
        raise NotImplementedError

    def is_right(self, value: Any) -> bool | None:
        """None if the question is not marked."""
        return value in self.right

    @property
    def takes_thought(self) -> bool:
        """Whether there is still something to work out after one wrong answer."""
        return False

    def label(self, value: Any) -> str:
        """An answer in words."""
        return spelled_out(value)

    def said(self, given: str) -> str:
        """A stored answer, in the words that a teacher is told."""
        return self.label(self.read(given))

    def solution(self) -> str:
        """The right answer, in words."""
        return listed(map(spelled_out, self.right), "or")

    def picture(self, value: Any) -> h.Node:
        """An answer as a screen shows it."""
        if isinstance(value, Response):
            return html.markers(value, self.pegs)
        return html.code(value) if isinstance(value, Code) else typeset(self.label(value))

    def the_answer(self) -> h.Node:
        """The right answer, as a screen shows it."""
        return [(i > 0 and " or ", self.picture(each)) for i, each in enumerate(self.right)]

    def verdict(self, given: str, is_told: bool) -> h.Node:
        """What a reply begins with. Until the answer `is_told`, it must not give that away."""
        if self.is_right(value := self.read(given)):
            return unseen(typeset(f"Right, the answer is {self.solution()}."))
        said = "You said ", self.picture(value)
        return is_told and h.p[said, ", but the answer is ", h.b[self.the_answer()], "."]
