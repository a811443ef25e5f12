"""Reading a game whose text names no rules, with rules so loose that they can blame no row."""

import re
from dataclasses import replace
from string import digits

from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.game_text.lines import lines_of
from mastermind_kit.game_text.read_game import Doubt, read_game
from mastermind_kit.game_text.record import Record
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import BULLS_AND_COWS, CODE_BREAKER, EASY, MEDIUM, Rules

PALETTES = CODE_BREAKER.colors, EASY.colors, digits, MEDIUM.colors, "RBYGWOPNKTS"
LOOSE = [Rules(n, c) for n in (4, 6) for c in PALETTES if len(c) ** n <= 8**6] + [Rules(3, digits)]


def read_with_any_rules(text: str | bytes) -> Record:
    """With repeats allowed, one color that was never guessed stands for all such colors.

    So clues that conflict while there is such a color would conflict under any rules. Nor can
    more colors explain a game whose secret is known. If none explain it, it keeps the fewest.
    """
    tight, errors = list[Record](), []
    named = [
        r for r in (CODE_BREAKER, BULLS_AND_COWS) if re.search(f"(?im)^{r.name}$", _plain(text))
    ]
    for rules in named or LOOSE:
        try:
            game = read_game(text, fallback=rules)
        except Doubt:
            raise
        except MastermindError as error:
            errors.append(error)
            continue
        has_a_spare = set(rules.colors).difference(*(clue.guess for clue in game.clues))
        is_settled = game.secret or any(clue.response.exact == rules.pegs for clue in game.clues)
        is_final = game.rules != rules or is_settled or has_a_spare
        if (is_final and not tight) or candidates_of(game):
            return replace(game, notes=(*game.notes, *map(_too_few, tight[:1])))
        tight.append(game)
        if is_final:
            break
    if tight:
        return tight[0]
    raise max(errors, key=_how_far)


def _plain(text: str | bytes) -> str:
    return "\n".join(line.strip() for _, line in lines_of(text, []))


def _too_few(game: Record) -> str:
    return (
        f"That needs a color that nobody guessed. If the game had only {game.rules.palette.key()}, "
        "then a row is wrong. Name its rules to find out which."
    )


def _how_far(error: MastermindError) -> tuple[bool, int]:
    """An error that is not about the pegs means that those rules could read them."""
    line = re.match(r"Line (\d+)", str(error))
    is_about_pegs = re.search(
        "has no color|where the game has|digits count|has no guess|one code", str(error)
    )
    return bool(line and not is_about_pegs), int(line[1]) if line else 0
