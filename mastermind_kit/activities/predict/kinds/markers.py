"""A question whose answer is any response, chosen by its markers."""

import htpy as h

from mastermind_kit.activities.predict.kinds.question import Give, Question
from mastermind_kit.activities.predict.state import Answering
from mastermind_kit.rules.responses import Response, all_responses, in_words
from mastermind_kit.ui import controls


class Markers(Question):
    """The buttons make way for the reply."""

    kind = "response"

    def read(self, given: str) -> Response:
        return {in_words(each): each for each in all_responses(self.pegs)}[given]

    def controls(self, state: Answering, give: Give) -> h.Node:
        if state.answer:
            return None
        return controls.responses(self.pegs, lambda each: give(in_words(each))), controls.legend()
