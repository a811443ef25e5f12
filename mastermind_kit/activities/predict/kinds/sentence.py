"""A question that asks for a sentence, which is kept and not marked."""

from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.kinds.question import Give, Question
from mastermind_kit.activities.predict.state import LONGEST_SENTENCE, Answering
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import button, row


class Sentence(Question):
    """It has no solution."""

    kind = "sentence"

    def read(self, given: str) -> str:
        if not given:
            raise MastermindError("Write a sentence first.")
        return given

    def is_right(self, value: Any) -> None:
        return None

    def solution(self) -> str:
        return ""

    def verdict(self, given: str, is_told: bool) -> h.Node:
        return h.p(".mm-small")["Your answer is kept. It is not marked."]

    def controls(self, state: Answering, give: Give) -> h.Node:
        if state.answer:
            again = partial(Answering, drafts={"sentence": state.answer.given})
            return h.blockquote[state.answer.given], row(button("Change it", again, "mm-link"))
        typing = {"rows": "3", "maxlength": str(LONGEST_SENTENCE), "aria-label": "Your answer"}
        keep = controls.submit("Keep my answer", "sentence", give, controls.PRIMARY)
        return h.textarea(controls.draft("sentence"), typing), row(keep)
