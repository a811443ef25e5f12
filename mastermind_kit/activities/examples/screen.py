"""The worked examples, one click at a time."""

from dataclasses import dataclass, replace
from typing import Any

import htpy as h

from mastermind_kit.activities.examples.worked import EXAMPLES
from mastermind_kit.coach.pairing import Pairing, pair_up
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.responses import in_words
from mastermind_kit.ui.controls import PRIMARY, button, frame, part, row, status, to
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.state import State, Summary, require

STEPS = (
    "What response do you expect? Decide before you go on.",
    "First pair the exact pegs, with the same color in the same position. They get solid lines.",
    "Then pair any other pegs of the same color. They are misplaced, and get dashed lines.",
)
PLACES = len(EXAMPLES) * len(STEPS)


@dataclass(frozen=True)
class Reading(State, kind="examples"):
    """How many steps have been read."""

    place: int = 0

    def __post_init__(self) -> None:
        require(0 <= self.place < PLACES)

    @property
    def pairs(self) -> Pairing:
        return pair_up(*EXAMPLES[self.place // len(STEPS)][1:])

    def summary(self) -> Summary:
        return Summary(finished=True, reach=self.place)

    def picture(self) -> h.Node:
        return html.pairing(self.pairs)


class Examples(Panel[Reading]):
    """Walks through worked examples of responding. `value` is the Pairing on the screen."""

    def __init__(self, **options: Any) -> None:
        super().__init__(Reading(), "Examples", options)

    def value_of(self, state: Reading) -> Pairing:
        return state.pairs

    def draw(self, state: Reading) -> h.Node:
        number, step = divmod(state.place, len(STEPS))
        pairs = self.value_of(state)
        exact_only = tuple(i if p == i else None for i, p in enumerate(pairs.partners))
        drawn = replace(pairs, partners=exact_only) if step == 1 else pairs
        heading = f"Example {number + 1} of {len(EXAMPLES)}: {EXAMPLES[number][0]}"
        words: list[h.Node] = [html.paragraph(STEPS[step])]
        if step == 1:
            words.append(html.bullets(pairs.steps[: pairs.response.exact] or ["There are none."]))
        if step == 2:
            total = html.markers(pairs.response, len(pairs.guess))
            words += [html.bullets(pairs.steps), total, h.b[in_words(pairs.response)]]
        following = (state.place + 1) % PLACES
        label = ("Pair the exact pegs", "Pair the rest", "Next example")[step]
        buttons = [button(label if following else "Start over", to(place=following), PRIMARY)]
        if state.place:
            buttons.append(button("Back", to(place=state.place - 1)))
        card = html.paragraph(heading, bold=True), img(pegs.pairing(drawn, lines=step > 0))
        return frame([part("card", card), status(words), part("onward", row(buttons), True)])
