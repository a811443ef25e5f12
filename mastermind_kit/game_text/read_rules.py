"""Rules in words, as a saved game, the --rules flag and the dashboard's address all spell them."""

import re
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.palette import color_named
from mastermind_kit.rules.presets import BOARDS, PRESETS, Rules, preset, slug

PHRASES: dict[str, dict[str, Any]] = {
    "repeats": {"repeats": True, "guess_repeats": True},
    "no repeats in secret": {"repeats": False, "guess_repeats": True},
    "no repeats": {"repeats": False, "guess_repeats": False},
    **{f"{board} board": {"board": board} for board in BOARDS},
    "scored": {"scored": True},
    "not scored": {"scored": False},
}
EXAMPLES = "Spell rules like '5 pegs, colors red green black pink, 12 guesses' or 'easy, scored'."


def read_rules(text: str) -> Rules:
    """A preset's id, rules spelled out, or a preset with changes.

    >>> read_rules("3 pegs, colors 0123456789").secret_count
    1000
    >>> read_rules("code-breaker, 12 guesses").scored
    True
    """
    parts = [" ".join(part.split()) for part in text.strip(' \t;,"').split(",")]
    fields = {} if parts[0][:1].isdigit() else asdict(preset(parts.pop(0)))
    for part in parts:
        if found := re.fullmatch(r"(\d{1,9}) (peg|guess)(?:s|es)?", part.lower()):
            fields["pegs" if found[2] == "peg" else "guesses"] = int(found[1])
        elif found := re.fullmatch(r"colou?rs:? (.+)", part, re.I):
            fields["colors"] = found[1]
        elif found := re.fullmatch(r"([1-9]|1[01]) colou?rs", part.lower()):
            fields["colors"] = "RBGYPOWNKTS"[: int(found[1])]
        elif color_named(part) and "colors" in fields:
            fields["colors"] += f" {part}"
        elif part.lower() in PHRASES:
            fields |= PHRASES[part.lower()]
        else:
            raise MastermindError(f"{quoted(part)} is not part of the rules. {EXAMPLES}")
    if not {"pegs", "colors"} <= fields.keys():
        raise MastermindError(f"The rules need both pegs and colors. {EXAMPLES}")
    return Rules(**fields)


@lru_cache
def spell_rules(rules: Rules) -> str:
    """The rules as `read_rules` reads them. The board and the score are named only if need be."""
    if rules in PRESETS.values():
        return slug(rules)
    mine, usual = asdict(rules).items(), asdict(replace(rules, board=None, scored=None)).items()
    phrases = [
        phrase
        for phrase, fields in PHRASES.items()
        if fields.items() <= mine and ("repeats" in fields or not fields.items() <= usual)
    ]
    size = f"{rules.pegs} pegs, colors {rules.palette.spelling}, {rules.guesses} guesses"
    return ", ".join([size, *phrases])
