"""A newcomer's first minute: pairs of pegs become markers."""

from collections.abc import Callable
from functools import cache

import htpy as h

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.colors import CARD
from mastermind_kit.pictures.shapes import Line, Picture, Plate, Shape, as_address, moved, svg
from mastermind_kit.ui.controls import button, row
from mastermind_kit.work.state import State

PAIRS = pair_up("RYBY", "RBGO")
WIDTH, HEIGHT = 280, 124
ALT = (
    "An example. Red is in the same place in the secret and the guess, and earns an exact marker. "
    "Blue is in both, in different places, and earns a misplaced marker."
)


def draw(red_and_white: bool, skip: Callable[[], State]) -> h.Node:
    """It plays under the first row, and the palette works meanwhile."""
    return h.div(".mm-intro.mm-card.mm-center")[
        h.p["Find the secret. Each pair earns one marker."],
        h.div(role="img", aria_label=ALT)[_layers(red_and_white)],
        row(button("Got it", skip, "mm-link")),
    ]


@cache
def _layers(red_and_white: bool) -> list[h.Node]:
    """The pegs, and then each line, followed by the marker that slides out of it."""
    _, *shapes = pegs.pairing(PAIRS).shapes
    solid, dashed = (each for each in shapes if isinstance(each, Line))
    rest = [each for each in shapes if not isinstance(each, Line)]
    block, exact, misplaced, *dots = moved(
        pegs.markers(PAIRS.response, 4, red_and_white).shapes, 244, 47
    )
    layers: list[tuple[list[Shape], int]] = [
        ([Plate(0, 0, WIDTH, HEIGHT, CARD), *rest, block, *dots], 0),
        ([solid, *rest], 0),
        ([exact], -170),
        ([dashed, *rest], 0),
        ([misplaced], -120),
    ]
    return [
        h.img(
            src=as_address(svg(Picture(WIDTH, HEIGHT, shown, ""))),
            alt="",
            width=WIDTH,
            style=f"--turn:{turn};--from:{start}px",
        )
        for turn, (shown, start) in enumerate(layers)
    ]
