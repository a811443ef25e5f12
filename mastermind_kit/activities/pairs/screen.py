"""The learner joins the pegs of a guess to those of the secret, and sees the markers come."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.coach.pairing import Pairing, pair_up
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.colors import look
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.messages import ordinal
from mastermind_kit.rules.responses import palette_of
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, verdict
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.state import State, Summary, require


@dataclass(frozen=True)
class Joining(State, kind="pairing"):
    """`held` is the peg tapped first: 0 for the secret or 1 for the guess, and its place."""

    pairs: Pairing
    held: tuple[int, int] | None = None
    checked: bool = False
    slips: int = 0
    unlike: bool = False  # the last two pegs that were tapped

    def __post_init__(self) -> None:
        guess, secret, partners = self.pairs.guess, self.pairs.secret, self.pairs.partners
        require(len(guess) == len(secret) == len(partners))
        require({*partners} <= {None, *range(len(secret))})

    @property
    def fault(self) -> str:
        """What is still wrong with the lines, if anything."""
        pairs, name_of = self.pairs, palette_of(self.pairs.guess, self.pairs.secret).name_of
        for i, color in enumerate(pairs.guess):
            if color == pairs.secret[i] and pairs.partners[i] != i:
                is_taken = i in pairs.partners or pairs.partners[i] is not None
                return (
                    f"Both rows have {name_of(color)} in the {ordinal(i + 1)} place"
                    f"{', but your line takes one of them elsewhere' if is_taken else ''}. "
                    "Pegs in the same place are joined first, so join those two."
                )
        spare = [color for i, color in enumerate(pairs.secret) if i not in pairs.partners]
        for color, partner in zip(pairs.guess, pairs.partners, strict=True):
            if partner is None and color in spare:
                return f"In each row, one {name_of(color)} peg has no line yet. Join those two."
        return ""

    def summary(self) -> Summary:
        done = self.checked and not self.fault
        return Summary(begun=self.checked or self.slips > 0, finished=done, slips=self.slips)

    def picture(self) -> h.Node:
        return img(pegs.pairing(self.pairs, lines=any(p is not None for p in self.pairs.partners)))


class Pairs(Panel[Joining]):
    """Draw the pairs between a guess and a secret. `value` is the Pairing so far."""

    _css = styled(__file__)

    def __init__(self, guess: str, secret: str, **options: Any) -> None:
        blank = replace(pair_up(guess, secret), partners=(None,) * len(guess))
        super().__init__(Joining(blank), f"Pairs: {blank.guess} {blank.secret}", options)

    def value_of(self, state: Joining) -> Pairing:
        return state.pairs

    def draw(self, state: Joining) -> h.Node:
        pairs, count = state.pairs, len(state.pairs.guess)
        lines = [
            h.line(
                x1=f"{(i + 0.5) / count:.1%}",
                y1="100%",
                x2=f"{(j + 0.5) / count:.1%}",
                y2="0",
                stroke_dasharray=i != j and "6 5",
            )
            for i, j in enumerate(pairs.partners)
            if j is not None
        ]
        body = h.div(".mm-pairs.mm-center")[
            h.small["secret"],
            _pegs(state, 0),
            h.svg(aria_hidden="true")[lines],
            _pegs(state, 1),
            h.small["guess"],
        ]
        so_far = h.p(".mm-center")["Markers: ", html.markers(pairs.response, count)]
        check = button(
            "That is all",
            partial(replace, state, checked=True, slips=state.slips + bool(state.fault)),
            PRIMARY,
        )
        if not state.checked:
            why_not = state.unlike and html.alert("A pair is two pegs of the same color.")
            return frame(body, says=[why_not, so_far], dock=bar(check), kind=f"mm-asking {SIDED}")
        says = verdict(not state.fault, h.p[state.fault], so_far)
        return frame(body, says=says, right=not state.fault, kind=f"mm-asking {SIDED}")


def _pegs(state: Joining, side: int) -> h.Node:
    code, name = [(state.pairs.secret, "Secret"), (state.pairs.guess, "Guess")][side]
    palette, buttons = palette_of(code), []
    for i, color in enumerate(code):
        more = {
            "style": "background-color:{};color:{}".format(*look(color, palette)),
            "aria_label": f"{name} {i + 1}: {palette.name_of(color)}",
            "aria_pressed": str(state.held == (side, i)).lower(),
        }
        buttons.append(
            button(color, partial(_tap, state, side, i), "mm-peg", f"{name} {i}", **more)
        )
    return h.div(".mm-pegs", data_arrows=True, translate="no")[buttons]


def _tap(state: Joining, side: int, place: int) -> Joining:
    """A new line takes the place of any that either peg had."""
    state = replace(state, unlike=False)
    if not state.held or state.held[0] == side:
        return replace(
            state, held=None if state.held == (side, place) else (side, place), checked=False
        )
    (_, above), (_, below) = sorted([state.held, (side, place)])
    if state.pairs.guess[below] != state.pairs.secret[above]:
        return replace(state, held=None, unlike=True)
    partners = [None if each == above else each for each in state.pairs.partners]
    partners[below] = above
    return replace(state, pairs=replace(state.pairs, partners=tuple(partners)), held=None)
