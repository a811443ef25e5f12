"""A game on paper: what was read, and the format that the kit saves.

Saved games must open in every later release. tests/samples holds one of each format.
"""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from mastermind_kit.deduction.candidates import Position, candidates_of
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import PRESETS, Rules, preset, slug
from mastermind_kit.rules.responses import Clue, Code, in_words

FORMAT = 1
FORMAT_LINE = re.compile(r"\W*mastermind-kit game\W+format (\w+)", re.I)
CUSTOM_RULES = re.compile(
    r"(\d{1,9}) pegs?, colors (\w+)(?:, (\d{1,9}) guess(?:es)?)?"
    r"(?:, (repeats|no repeats|no repeats in secret))?",
    re.I,
)
REPEATS = {
    "repeats": (True, True),
    "no repeats in secret": (False, True),
    "no repeats": (False, False),
}


@dataclass(frozen=True)
class Record:
    """A game's rules and clues, with its secret if the text gave one. It shows its diagnosis."""

    rules: Rules
    clues: tuple[Clue, ...]
    secret: Code | None = None
    hints: int = 0
    skipped: tuple[tuple[int, str], ...] = ()  # each title line, with its number

    def __repr__(self) -> str:
        from mastermind_kit.coach.diagnose import diagnose

        return repr(diagnose(self))

    def _repr_html_(self) -> str:
        from mastermind_kit.coach.diagnose import diagnose

        return diagnose(self)._repr_html_()


def save_game(game: Position, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
    """Save a game as text that `read_game` opens. A game in play is saved without its secret."""
    text = as_text(game)
    if not overwrite:
        refuse_to_overwrite(Path(path), "overwrite=True")
    with open(path, "w" if overwrite else "x", encoding="utf-8") as file:
        file.write(text)


def refuse_to_overwrite(path: Path, how: str) -> None:
    """An error if the file exists. `how` is the way to ask for it to be replaced."""
    if path.exists():
        raise MastermindError(f"{path} already exists. To replace it, use {how}.")


def as_text(game: Position) -> str:
    """A game in the saved format."""
    left = candidates_of(game)
    lines = [f"mastermind-kit game, format {FORMAT}", f"rules: {spell_rules(left.rules)}"]
    lines += [
        f"{name}: {value}" for name in ("secret", "hints") if (value := getattr(game, name, 0))
    ]
    lines += ["", *(f"{guess}  {in_words(response)}" for guess, response in left.clues)]
    return "\n".join(lines) + "\n"


def is_format_line(line: str) -> bool:
    """Whether this is a saved game's first line. A format from the future is an error."""
    found = FORMAT_LINE.match(line)
    if found and found[1] != str(FORMAT):
        raise MastermindError(f"This release reads format {FORMAT}. Update mastermind-kit.")
    return bool(found)


def spell_rules(rules: Rules) -> str:
    """The rules as `read_rules` reads them."""
    if rules in PRESETS.values():
        return slug(rules)
    repeats = next(k for k, v in REPEATS.items() if v == (rules.repeats, rules.guess_repeats))
    return f"{rules.pegs} pegs, colors {rules.colors}, {rules.guesses} guesses, {repeats}"


def read_rules(text: str) -> Rules:
    """A preset's name, or rules spelled out.

    >>> read_rules("3 pegs, colors 0123456789").secret_count
    1000
    """
    text = re.sub(r"\s*,\s*", ", ", " ".join(text.strip(' \t;,"').split()))
    if not text[:1].isdigit():
        return preset(text)
    if not (found := CUSTOM_RULES.fullmatch(text)):
        raise MastermindError("Spell rules like: 5 pegs, colors RBGYPO, 12 guesses, no repeats")
    repeats = REPEATS[(found[4] or "repeats").lower()]
    return Rules(int(found[1]), found[2], int(found[3] or 10), *repeats)
