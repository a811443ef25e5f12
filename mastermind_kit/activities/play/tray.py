"""The board's rows. Mastermind's own board has its palette beside them, and a box below."""

from collections.abc import Container, Sequence

import htpy as h

from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue
from mastermind_kit.ui import controls


def is_boxed(rules: Rules) -> bool:
    """Whether the game is played on Mastermind's own board."""
    return rules.board == "mastermind"


def draw(game: Game, counts: Sequence[int], lit: Container[int]) -> h.Node:
    """`counts` go beside the rows, and a hint's rows are `lit`."""
    rules, turn, boxed = game.rules, len(game.clues) + 1, is_boxed(game.rules)
    rows = [
        played(number, clue, rules, counts[number - 1 : number], number in lit)
        for number, clue in enumerate(game.clues, start=1)
    ]
    how = (
        boxed
        and turn == 1
        and h.p(".mm-small.mm-center")["Choose a color, then a slot. Tap again to change it."]
    )
    rows.append(
        h.div(data_key="in play", data_reply=not lit)[
            controls.slots(rules, turn, tapped=boxed),
            how,
            controls.legend(rules, boxed),
            h.p(".mm-small.mm-center", aria_hidden="true")[f"Guess {turn} of {rules.guesses}"],
        ]
    )
    if not boxed:
        return rows
    box = h.div(".mm-box", role="img", aria_label="Secret: hidden")[
        [h.span(".mm-peg")["?"]] * rules.pegs
    ]
    return h.div(".mm-boxed")[controls.palette(rules), h.div[rows, box]]


def played(
    number: int, clue: Clue, rules: Rules, counts: Sequence[int] = (), lit: bool = False
) -> h.Node:
    """A guess and its markers."""
    markers = html.markers(clue.response, rules.pegs, is_boxed(rules))
    left = [
        h.small(".mm-left", style=f"--share:{count / rules.secret_count:.1%}")[
            f"{count:,}", controls.unseen(" left")
        ]
        for count in counts
    ]
    kinds = {"mm-row mm-played": True, "mm-lit": lit}
    row = h.div(class_=kinds, data_key=f"row {number}", data_reply=lit)
    return row[h.small[number], pegs(clue.guess, rules), markers, left]


def pegs(code: str, rules: Rules, kind: str = "mm-pegs", name: str = "") -> h.Node:
    """A code, which a screen reader gets by its colors' names."""
    spoken = name + ", ".join(map(rules.palette.name_of, code))
    return h.div(class_=kind, role="img", aria_label=spoken)[[controls.peg(c, rules) for c in code]]
