"""Choosing a game: a new one of any kind, or one of the player's earlier games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h

from mastermind_kit.activities.play.state import LISTED, Played, Playing
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import CODE_BREAKER, PRESETS, Rules, title
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import SIDED, Act, bar, button, frame, row, to

LEVELS = [rules for rules in PRESETS.values() if rules.board == "mastermind"]


class Earlier(NamedTuple):
    """One of the player's games, and what puts it back on the board."""

    game: Played
    id: str
    reopen: Callable[[], Playing]


def draw(
    state: Playing,
    games: Sequence[Rules],
    start: Act[Game],
    today: Act[str],
    earlier: Sequence[Earlier],
) -> h.Node:
    """`today` is given the device's date. One `earlier` game too many means that there are more."""

    def new(label: h.Node, rules: Rules, adversary: bool = False) -> h.Node:
        key = "adversary" if adversary else f"new {title(rules)}"
        return button(label, lambda: start(Game(rules, adversary=adversary)), "mm-choice", key)

    todays = h.button(".mm-choice.mm-today", controls.action("today", today), data_today=True)
    others = [rules for rules in games if rules not in (CODE_BREAKER, *LEVELS)]
    levels = [new(_named(rules.name.capitalize(), _size(rules)), rules) for rules in LEVELS]
    rules = state.now.record.rules
    choices = h.div(".mm-choices")[
        row(todays[_named("Today's game", "the same secret for everyone")]),
        row(
            new(_named("Code Breaker", _size(CODE_BREAKER)), CODE_BREAKER),
            [new(_named(title(each), _size(each)), each) for each in others],
        ),
        h.p(".mm-small")["Mastermind"],
        h.div(".mm-levels")[levels],
        h.p(".mm-small")[f"Other ways to play {title(rules)}"],
        row(
            new(_named("Adversary", "it moves its secret"), rules, adversary=True),
            controls.go(_named("Swap roles", "you hide the secret"), "tab=reversed", "mm-choice"),
        ),
    ]
    more = len(earlier) > state.listed and row(
        button("Show more", to(listed=state.listed + LISTED))
    )
    mine = h.div(".mm-mine")[
        h.h2["My games"],
        [_entry(each) for each in earlier[: state.listed]] or h.p["None yet."],
        more,
    ]
    done = bar(button("Back to the board", to(view="")))
    page = h.div(".mm-chooser", data_top=True)[choices, mine]
    return frame(
        page,
        top=h.h2(".mm-in-a-card")["Choose a game"],
        dock=done,
        options=[],
        kind=f"mm-choosing {SIDED}",
    )


def _named(name: str, about: h.Node) -> h.Node:
    return h.b[name], " ", h.small[about]


def _size(rules: Rules) -> str:
    kinds = "digits" if rules.colors.isdigit() else "colors"
    return f"{rules.pegs} of {len(rules.colors)} {kinds}{', repeats' if rules.repeats else ''}"


def _entry(earlier: Earlier) -> h.Node:
    game, clues = earlier.game, earlier.game.record.clues
    standing, verb = f"{counted(len(clues), 'guess', 'guesses')} so far", "Go on"
    if not clues:
        standing, verb = "not begun", "Play"
    if game.over:
        standing, verb = f"cracked in {len(clues)}" if game.won else "out of guesses", "Review"
    last = bool(clues) and h.span(aria_hidden="true")[html.code(clues[-1].guess, 0.6)]
    label = h.span[_named(game.name, standing)], last, " ", h.b[verb]
    return button(label, earlier.reopen, "mm-choice mm-earlier", f"game {earlier.id}")
