"""The worked examples, one click at a time."""

from dataclasses import replace
from functools import partial

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions.examples import EXAMPLES
from mastermind_kit.rules.responses import in_words
from mastermind_kit.widgets import controls, stored
from mastermind_kit.widgets.panel import Panel

STEPS = (
    "What response do you expect? Decide before you go on.",
    "First pair the exact pegs, with the same color in the same position. They get solid lines.",
    "Then pair any other pegs of the same color. They are misplaced, and get dashed lines.",
)


class Examples(Panel):
    """Walks through worked examples of responding: exact pairs, then misplaced ones."""

    def __init__(self) -> None:
        super().__init__(["card", "status", "onward"])
        self._show(0)

    def save(self) -> stored.State:
        return {"place": self._place}

    def load(self, state: stored.State) -> None:
        self._show(stored.whole(state["place"], 0, len(EXAMPLES) * len(STEPS) - 1))

    def _show(self, place: int) -> None:
        self._place = place
        number, step = divmod(place, len(STEPS))
        _, guess, secret = EXAMPLES[number]
        pairs = pair_up(guess, secret)
        exact_only = tuple(i if p == i else None for i, p in enumerate(pairs.partners))
        drawn = replace(pairs, partners=exact_only) if step == 1 else pairs
        heading = f"Example {number + 1} of {len(EXAMPLES)}: {EXAMPLES[number][0]}"
        status = html.paragraph(STEPS[step])
        if step == 1:
            status += html.bullets(pairs.steps[: pairs.response.exact] or ["There are none."])
        if step == 2:
            total = html.markers(pairs.response, len(guess))
            status += f"{html.bullets(pairs.steps)}{total}<b>{in_words(pairs.response)}</b>"
        following = (place + 1) % (len(EXAMPLES) * len(STEPS))
        label = ("Pair the exact pegs", "Pair the rest", "Next example")[step]
        buttons = self.button(
            label if following else "Start over", partial(self._show, following), "mm-primary"
        )
        if place:
            buttons += self.button("Back", partial(self._show, place - 1))
        body = html.paragraph(heading, bold=True) + img(pegs.pairing(drawn, lines=step > 0))
        self.put(card=body, status=status, onward=controls.row(buttons))
        self.reveal("onward")

    def still(self) -> str:
        return html.pairing(pair_up(*EXAMPLES[0][1:]))
