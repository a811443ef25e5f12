"""A game as a record of its clues, and saving it as text.

Saved games must open in every later release. tests/samples holds one of each format.
"""

import os
from dataclasses import dataclass
from pathlib import Path

from mastermind_kit.deduction.candidates import Position, candidates_of
from mastermind_kit.files import refuse_to_overwrite, write_whole
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue, Code, in_words


@dataclass(frozen=True)
class Record:
    """A game's rules and clues, with its secret if the text gave one. It shows its diagnosis."""

    rules: Rules
    clues: tuple[Clue, ...]
    secret: Code | None = None
    hints: int = 0
    skipped: tuple[tuple[int, str], ...] = ()  # each title line, with its number
    notes: tuple[str, ...] = ()  # on a header that the reader followed
    adversary: bool = False

    def __repr__(self) -> str:
        from mastermind_kit.coach.diagnose import diagnose

        return repr(diagnose(self))

    def _repr_html_(self) -> str:
        from mastermind_kit.coach.diagnose import diagnose

        return diagnose(self)._repr_html_()


def record_of(position: Position) -> Record:
    """A position's rules and clues, with its secret if that is known."""
    if isinstance(position, Record):
        return position
    left = position if isinstance(position, Game) else candidates_of(position)
    return Record(left.rules, left.clues, getattr(position, "secret", None))


def save_game(position: Position, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
    """Save a game as text that `read_game` opens. A game in play is saved without its secret."""
    text = as_text(position)
    if not isinstance(path, str | os.PathLike):
        raise MastermindError(f"{quoted(path)} is not a file's name. Give one such as 'game.txt'.")
    if not overwrite:
        refuse_to_overwrite(Path(path), "overwrite=True")
    write_whole(Path(path), text.replace("\n", os.linesep).encode())


def as_text(position: Position) -> str:
    """A position in the saved format."""
    left = candidates_of(position)
    lines = ["mastermind-kit game, format 3", f"rules: {spell_rules(left.rules)}"]
    if getattr(position, "adversary", False):
        lines.append("adversary: yes")
    if secret := getattr(position, "secret", None):
        lines.append(f"secret: {secret}")
    if isinstance(position, Game | Record) and position.hints:
        lines.append(f"hints: {position.hints}")
    lines += ["", *(f"{guess}  {in_words(response)}" for guess, response in left.clues)]
    return "\n".join(lines) + "\n"
