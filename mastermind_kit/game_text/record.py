"""A game that was read from text."""

from dataclasses import dataclass

from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue, Code


@dataclass(frozen=True)
class Record:
    """A game's rules and clues, with its secret if the text gave one. It shows its diagnosis."""

    rules: Rules
    clues: tuple[Clue, ...]
    secret: Code | None = None
    hints: int = 0
    skipped: tuple[tuple[int, str], ...] = ()  # each title line, with its number
    notes: tuple[str, ...] = ()  # on each choice that the reader made, where a player might differ

    def __repr__(self) -> str:
        from mastermind_kit.coach.diagnose import diagnose

        return repr(diagnose(self))

    def _repr_html_(self) -> str:
        from mastermind_kit.coach.diagnose import diagnose

        return diagnose(self)._repr_html_()
