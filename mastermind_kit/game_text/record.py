"""A game as a record of its clues: saving it as text, and going on from it.

Saved games must open in every later release. tests/samples holds one of each format.
"""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from mastermind_kit.deduction.candidates import Position, candidates_of
from mastermind_kit.files import refuse_to_overwrite, write_whole
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.game import Game, hinted_turns
from mastermind_kit.rules.messages import MastermindError, counted, quoted
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Clue, Code, in_words, read_response


@dataclass(frozen=True)
class Record:
    """A game's rules and clues, with its secret if the text gave one. It shows its diagnosis."""

    rules: Rules
    clues: tuple[Clue, ...]
    secret: Code | None = None
    hints: int = 0
    skipped: tuple[tuple[int, str], ...] = ()  # each title line, with its number
    notes: tuple[str, ...] = ()  # on each choice that the reader made, where a player might differ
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


def swapped(game: Record) -> Record:
    """The game with each row's two numbers the other way round, or an error if one cannot be."""
    clues = []
    for row, (guess, (exact, misplaced)) in enumerate(game.clues, start=1):
        try:
            clues.append(Clue(guess, read_response((misplaced, exact), game.rules.pegs)))
        except MastermindError as error:
            raise MastermindError(f"Row {row} cannot be swapped. {error}") from None
    return replace(game, clues=tuple(clues), notes=())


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


def resume(position: Position, *, seed: int | None = None, adversary: bool = False) -> Game:
    """A game that goes on from these clues.

    Its secret is the position's own if that is known, or the seed's. Otherwise it is any candidate:
    they all gave the same clues, so no player can tell the difference. An adversary stays one.

    >>> import mastermind_kit as mm
    >>> resume(mm.read_game("YBOW 1 1", mm.EASY))
    <Game of easy. Guess 2 of 8.>
    """
    left = candidates_of(position)
    rules, clues, secret = left.rules, left.clues, getattr(position, "secret", None)
    if not left:
        raise MastermindError("The clues contradict each other, so the game cannot go on.")
    if len(clues) > rules.guesses:
        allowed = counted(rules.guesses, "guess", "guesses")
        raise MastermindError(f"There are {len(clues)} rows, but these rules allow {allowed}.")
    if any(clue.response.exact == rules.pegs for clue in clues[:-1]):
        raise MastermindError("There are rows after the winning one. Take them out.")
    adversary = adversary or getattr(position, "adversary", False)
    if seed is not None or adversary:
        game = Game(rules, seed=seed, adversary=adversary)
    else:
        game = Game(rules, secret=secret)
        game.share_secret(Game(rules, secret=secret or Dice(None, rules, "resume").pick(left)))
    for row, clue in enumerate(clues, start=1):
        if game.over or game.guess(clue.guess) != clue.response:
            raise MastermindError(f"Row {row} does not fit that secret, seed or adversary.")
    if isinstance(hints := getattr(position, "hints", 0), int):
        for turn in hinted_turns(hints, len(clues)):
            game.count_hint(turn)
    if adversary and secret:
        game.share_secret(Game(rules, secret=secret))
    return game
