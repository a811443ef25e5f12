"""The board's rows. Mastermind's own board has its palette beside them, and a box below."""

from collections.abc import Container, Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import html
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue
from mastermind_kit.ui import controls

HOW = "Choose a color, then a slot. Tap a slot again to change it."


def is_boxed(rules: Rules) -> bool:
    """Whether the game is played on Mastermind's own board."""
    return rules.board == "mastermind"


def is_crowded(rules: Rules) -> bool:
    """Whether the palette and the slots fill a phone's width, and leave no room for Backspace."""
    return is_boxed(rules) and rules.pegs > 4


def draw(game: Record, counts: Sequence[int], lit: Container[int], has_a_key: bool) -> h.Node:
    """`counts` go beside the rows, if there are any. The markers' key gives way to a reply."""
    rules, turn, boxed = game.rules, len(game.clues) + 1, is_boxed(game.rules)
    rows = [
        played(number, clue, rules, counts[number - 1] if counts else None, number in lit)
        for number, clue in enumerate(game.clues, start=1)
    ]
    how = boxed and turn == 1 and h.p(".mm-small.mm-center")[HOW]
    box = h.div(".mm-box", role="img", aria_label="Secret: hidden")[
        [h.span(".mm-peg")["?"]] * rules.pegs
    ]
    return (
        rows,
        controls.slots(rules, turn, boxed, None if is_crowded(rules) else controls.ERASE),
        h.div(".mm-under", data_reply=not lit)[
            has_a_key and [how, controls.legend(rules, boxed)], boxed and box
        ],
    )


@lru_cache(maxsize=64)
def played(
    number: int,
    clue: Clue,
    rules: Rules,
    count: int | None = None,
    lit: bool = False,
    tag: str = "",
) -> Markup:
    """A guess and its markers, and perhaps the `count` that it left, after a word or two."""
    markers = html.markers(clue.response, rules.pegs, is_boxed(rules))
    share = f"--share:{(count or 0) / rules.secret_count:.1%}"
    left = (
        count is not None
        and h.small(".mm-left", style=share)[f"{count:,}", controls.unseen(" left")]
    )
    kinds = {"mm-row mm-played": True, "mm-lit": lit, "mm-long": rules.pegs > 4}
    row = h.div(class_=kinds, data_key=f"row {number}", data_reply=lit)
    words = tag and h.small(".mm-tag", data_tag=tag)[tag]
    return Markup(row[h.small[number], pegs(clue.guess, rules), markers, words, left])


def pegs(code: str, rules: Rules, kind: str = "mm-pegs", name: str = "") -> h.Node:
    """A code, which a screen reader gets by its colors' names."""
    spoken = name + ", ".join(map(rules.palette.name_of, code))
    return h.div(class_=kind, role="img", aria_label=spoken)[[controls.peg(c, rules) for c in code]]
