"""The worked examples, one click at a time."""

from dataclasses import dataclass, replace
from typing import Any

import htpy as h

from mastermind_kit.activities.examples.worked import EXAMPLES
from mastermind_kit.coach.pairing import Pairing, pair_up
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.responses import in_words
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, to
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.state import State, Summary, require

STEPS = (
    "Which markers does it get? Think first, then tap the button.",
    "First, join pegs of the same color in the same place. Those pairs are exact.",
    "Then join the other pegs that match. Those are misplaced. No peg is in two pairs.",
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
        markers = html.markers(drawn.response, len(pairs.guess)), " ", h.b[in_words(drawn.response)]
        body = h.div(".mm-center")[
            h.h2[EXAMPLES[number][0]],
            img(pegs.pairing(drawn, lines=step > 0), 1.4),
            step > 0 and h.p[markers],
            step == 2 and html.folded("Peg by peg", html.bullets(pairs.steps)),
        ]
        following = (state.place + 1) % PLACES
        label = ("Pair the exact pegs", "Pair the rest", "Next example")[step]
        buttons = [
            state.place > 0 and button("Previous", to(place=state.place - 1)),
            button(label if following else "Start over", to(place=following), PRIMARY, "on"),
        ]
        dock = bar(
            buttons, not following and controls.go("The quiz ›", "tab=quiz"), ends=not following
        )
        top = h.progress(max=PLACES, value=state.place + 1, aria_label="Examples seen")
        return frame(body, top=top, says=h.p[STEPS[step]], dock=dock, options=[], kind=SIDED)
