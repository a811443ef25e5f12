"""A hunt: the learner tries codes until one does what is asked, or says that there is none."""

from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.kinds.question import Give, Question
from mastermind_kit.activities.predict.state import GAVE_UP, NONE, Answering
from mastermind_kit.pictures import html
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.responses import painted
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import button, unseen


class Hunt(Question):
    """That there is no such code is the value []."""

    kind = "code"

    def read(self, given: str) -> Any:
        return [] if given == NONE else read_code(given, self.rules)

    def is_right(self, value: Any) -> bool:
        return value in self.right if value else not self.right

    def label(self, value: Any) -> str:
        return str(value or NONE)

    def solution(self) -> str:
        return f"{self.right[0]}{self._others}" if self.right else "there is no such code"

    def the_answer(self) -> h.Node:
        return (
            (html.code(self.read(self.right[0])), self._others) if self.right else self.solution()
        )

    @property
    def _others(self) -> str:
        more = len(self.right) - 1
        return f", or any of {more:,} more" if more > 1 else ", or one other" if more else ""

    def verdict(self, given: str, is_told: bool) -> h.Node:
        if given == NONE and self.right:
            start = painted(self.right[0][: self.rules.pegs // 2], self.rules.palette)
            begins = start and (" One begins ", html.code(start), " …")
            return h.p["There is at least one. Keep looking.", begins]
        if given == NONE:
            return h.p["There is none."]
        does = "Yes, {} does it." if self.is_right(self.read(given)) else "No, {} does not do it."
        return unseen(does.format(given))

    def controls(self, state: Answering, give: Give) -> h.Node:
        # Candidates are never empty, so only a list can leave the learner in doubt.
        none = isinstance(self.answer, list | set) and button(NONE, partial(give, NONE), "mm-link")
        ways = h.div(".mm-asides")[none, button("Show me", partial(give, GAVE_UP), "mm-link")]
        return ways, controls.entry("Your code", self.rules, "Try it", lambda c: give(self.read(c)))
