"""Reading a game whose text names no rules, with rules so loose that they can blame no row."""

import re
from string import digits

from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.game_text.read_game import Doubt, read_with_fallback
from mastermind_kit.game_text.record import Record
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import CODE_BREAKER, EASY, MEDIUM, Rules

PALETTES = CODE_BREAKER.colors, EASY.colors, digits, MEDIUM.colors, "RBYGWOPNKTS"
LOOSE = [Rules(n, c) for n in (4, 6) for c in PALETTES if len(c) ** n <= 8**6] + [Rules(3, digits)]


def read_with_any_rules(text: str | bytes) -> Record:
    """With repeats allowed, one color that was never guessed stands for all such colors.

    So clues that conflict while there is such a color would conflict under any rules.
    """
    tight, errors = [], []
    for rules in LOOSE:
        try:
            game = read_with_fallback(text, None, rules)
        except Doubt:
            raise
        except MastermindError as error:
            errors.append(error)
            continue
        has_a_spare = set(rules.colors).difference(*(clue.guess for clue in game.clues))
        if game.rules != rules or has_a_spare or candidates_of(game):
            return game
        tight.append(game)
    if tight:
        return tight[0]
    raise max(errors, key=_how_far)


def _how_far(error: MastermindError) -> tuple[bool, int]:
    """An error that is not about the pegs means that those rules could read them."""
    line = re.match(r"Line (\d+)", str(error))
    return not re.search(
        "has no color|where the game has|digits count|has no guess", str(error)
    ), int(line[1]) if line else 0
