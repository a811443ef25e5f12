"""The board's tray: its rows, its palette, and the box that hides the secret."""

from collections.abc import Callable, Sequence

import htpy as h

from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue
from mastermind_kit.ui import controls
from mastermind_kit.work.state import State

TIPS = {
    "mastermind": [
        "Choose a color, then a space.",
        "A red marker means one exact, a white one misplaced.",
        "Tap a peg again to step through the colors.",
    ],
    "code-breaker": [
        "Tap to fill the row.",
        "A filled marker means one exact, a hollow one misplaced.",
    ],
}
KEYS = "On a keyboard, Tab to the pegs, type them, and press Enter. Backspace takes one back."


def draw(
    turn: str,
    game: Game,
    counts: Sequence[int],
    note: h.Node,
    play: Callable[[str], State],
    reply: bool,
) -> h.Node:
    """The tray. `counts` go beside the rows, and `note` under the one in play.

    If the tray is the `reply`, that row and the palette are brought into view.
    """
    rules, played, tapped = game.rules, len(game.clues), game.rules.board == "mastermind"
    rows: list[h.Node] = [_played(i, c, rules, counts[i : i + 1]) for i, c in enumerate(game.clues)]
    under = h.div(".mm-note", aria_live="polite", data_reply=bool(note))[note]
    # A finished game drops its spare rows, which brings the secret and the result into view.
    if game.secret:
        rows.append(under)
        box = h.div(
            ".mm-box",
            role="img",
            aria_label=f"Secret: {_spoken(game.secret, rules)}",
            data_reply=reply,
        )
        inside: h.Node = [controls.peg(color, rules) for color in game.secret]
    else:
        send = controls.submit(
            "Guess" if tapped else "Check", turn, play, "mm-submit", clears=False
        )
        slots = controls.slots(rules, send, tapped)
        # On a phone the help is below the board, so the first two rows bring theirs along.
        tip = played < 2 and h.p(".mm-tip")[TIPS[str(rules.board)][played]]
        rows += [_row(played, "current", slots, reply), under, tip]
        # On a phone, spare rows make way for the field. Those beside the palette take no room.
        beside = len(rules.colors) - 1 if tapped else 0
        for i in range(played + 1, rules.guesses):
            rows.append(_future(i, rules.pegs, is_spare=i >= beside))
        box = h.div(".mm-box", role="img", aria_label="Secret: hidden")
        inside = [h.span["?"]] * rules.pegs
    palette = controls.palette(rules, data_reply=reply and tapped and not game.over)
    parts = [h.div(".mm-rows")[rows], box[inside]]
    parts.insert(0 if tapped else 2, h.div(".mm-shelf")[palette])
    draft = {} if game.over else controls.draft(turn)
    return h.div(".mm-tray", draft, tabindex=-1)[parts]


def how_to_play(rules: Rules) -> h.Node:
    """The help beside the board."""
    about = f"The secret {'may have' if rules.repeats else 'has no'} repeats."
    return h.div(".mm-help")[
        about, html.folded("How to play", html.bullets([*TIPS[str(rules.board)], KEYS]))
    ]


def _row(index: int, kind: str, inside: h.Node, reply: bool = False) -> h.Node:
    row = h.div(class_=f"mm-row mm-{kind}", data_key=f"{kind} {index}", data_reply=reply)
    return row[h.span(".mm-number")[index + 1], inside]


def _future(index: int, pegs: int, is_spare: bool) -> h.Node:
    holes = h.div(".mm-pegs")[[h.span(".mm-hole")] * pegs]
    return _row(index, "future mm-spare" if is_spare else "future", holes)


def _played(index: int, clue: Clue, rules: Rules, counts: Sequence[int]) -> h.Node:
    pegs = h.div(".mm-pegs", role="img", aria_label=_spoken(clue.guess, rules))
    markers = html.markers(clue.response, rules.pegs, red_and_white=rules.board == "mastermind")
    left = [h.span(".mm-left")[f"{count:,} left"] for count in counts]
    guess = pegs[[controls.peg(color, rules) for color in clue.guess]]
    return _row(index, "played", [guess, h.div(".mm-response")[markers, left]])


def _spoken(code: str, rules: Rules) -> str:
    return ", ".join(map(rules.palette.name_of, code))
