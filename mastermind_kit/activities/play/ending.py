"""What follows a game: its card, and the text that shares it."""

from collections.abc import Sequence
from urllib.parse import urlencode

import htpy as h

from mastermind_kit.activities.play import tray
from mastermind_kit.activities.play.state import Played
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import Rules, title
from mastermind_kit.rules.responses import Code
from mastermind_kit.ui import controls

ADVERSARY = "adversary"  # in a link, asks for a new game against one
SCRAMBLE = 0x5A3C7  # so that a link does not show its secret at a glance


def card(now: Played, game: Game, stages: Sequence[Candidates], after: h.Node) -> h.Node:
    """The result, the secret, what comes `after`, and how the player's guesses shrank the field."""
    rules, most = game.rules, len(stages[0])
    notes = [
        now.name if now.day or game.adversary else "",
        f"{game.score} points" if game.score else "",
        f"hints on {counted(game.hints, 'turn')}" if game.hints else "",
    ]
    bars: list[h.Node] = []
    for left in stages:
        clue = left.clues and pegs.clue(left.clues[-1], tray.is_boxed(rules))
        bar = h.i(style=f"width:max(2px,{(55 if most < 10_000 else 35) * len(left) / most:.0f}%)")
        bars += [
            img(clue, 1 if rules.pegs <= 4 else 0.75) if clue else h.small["start"],
            h.b[bar, f"{len(left):,}"],
        ]
    return controls.ending(
        f"Cracked in {len(game.clues)}" if game.won else "Out of guesses",
        h.div[
            h.b(".mm-points")[" · ".join(filter(None, notes))],
            not game.won and h.p["This was the secret."],
            tray.pegs(str(game.secret), rules, "mm-box", "Secret: "),
            controls.row(after),
        ],
        h.div(".mm-card")[h.small["Secrets left after each guess"], h.div(".mm-shrinking")[bars]],
    )


def shared(now: Played, game: Game) -> dict[str, h.Attribute]:
    """The attributes of a button that copies the markers, with no pegs, and a link to the game."""
    rules = game.rules
    result = f"{len(game.clues) if game.won else 'X'}/{rules.guesses}"
    result += f", {counted(game.hints, 'hint')}" if game.hints else ""
    rows = [("⚫" * e + "⚪" * m).ljust(rules.pegs, "➖") for _, (e, m) in game.clues]  # noqa: RUF001
    which: dict[str, object] = {"seed": game.seed}
    if game.adversary:
        which = {"board": ADVERSARY}
    elif game.seed is None:
        which = {"shared": hidden(str(game.secret), rules)}
    link = urlencode({"game": spell_rules(rules), **which, "tab": "play"})
    name = now.name if now.day or game.adversary else title(rules)
    return {"data_copy": "\n".join([f"{name} {result}", *rows]), "data_link": link}


def hidden(secret: str, rules: Rules) -> int:
    """A secret as a link holds it."""
    base = len(rules.colors)
    return SCRAMBLE ^ sum(rules.colors.index(peg) * base**i for i, peg in enumerate(secret))


def revealed(number: int, rules: Rules) -> Code:
    """The secret that `hidden` was given."""
    base, plain = len(rules.colors), number ^ SCRAMBLE
    return read_secret([rules.colors[plain // base**i % base] for i in range(rules.pegs)], rules)
