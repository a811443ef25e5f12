"""A board's state: one game, and the help that the player has turned on."""

from dataclasses import dataclass, replace
from typing import Literal

import htpy as h

from mastermind_kit.deduction.resume import resume
from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import MAX_GUESSES
from mastermind_kit.ui.piles import LATEST, Look
from mastermind_kit.work.state import State, Summary

Showing = Literal["", "hint", "guess", "warning", "know", "review", "next game", "saved", "copied"]
SEEDED = "seeded"  # the topic of the game that a seed gave
FIELD_HELP = {"codes": "reading the codes that were left", "preview": "previews of guesses"}
HELP = {**FIELD_HELP, "counts": "counts beside the rows", "coach": "the coach"}


def topic_of(number: int, seed: int | None) -> str:
    """Only the board's first game, and each day's game, have a seed."""
    return "" if seed is None else f"day {seed}" if number else SEEDED


@dataclass(frozen=True)
class Played:
    """A game as far as it has gone. Number 0 is the one that the board was given."""

    number: int
    record: Record
    seed: int | None = None
    hinted: tuple[int, ...] = ()
    by_code: bool = False  # the user's own program has guessed in it
    helped: tuple[str, ...] = ()  # the keys of HELP that were on at any time

    @property
    def day(self) -> str:
        """The name of a day's game."""
        date = str(self.seed)
        return f"Game of {date[:4]}-{date[4:6]}-{date[6:]}" if self.number and self.seed else ""

    def resumed(self) -> Game:
        """A new Game with these rows and hints."""
        game = resume(self.record, seed=self.seed)
        for turn in self.hinted:
            game.count_hint(turn)
        return game


@dataclass(frozen=True)
class Playing(State, kind="game"):
    """The game is `now`. The rest is how the board shows it."""

    now: Played
    counts: bool = False
    coach: bool = False
    adversary: bool = False  # for the next game
    undo: bool = False  # the last game was put away, and no guess has been made since
    showing: Showing = ""
    codes: bool = False  # the field's can be read
    preview: bool = False
    look: Look = LATEST
    tried: tuple[str, ...] = ()  # the best of this turn's previews
    steps: int = 1  # of the argument that is shown
    why: bool = False  # the piles are open
    skipped: bool = False  # the newcomer's animation

    @property
    def turn(self) -> str:
        """Tells a press on this turn from a late one, made on the last."""
        return f"guess {self.now.number}.{len(self.now.record.clues)}"

    def put(self, game: Played, attempt: str) -> "Playing":
        """With the same help, and another attempt's game on the board."""
        changed = replace(self.next_turn(), now=game, attempt=attempt)
        return replace(changed, adversary=game.record.adversary, undo=True)

    def summary(self) -> Summary:
        clues, pegs = self.now.record.clues, self.now.record.rules.pegs
        won = bool(clues) and clues[-1].response.exact == pegs
        return Summary(
            begun=bool(clues),
            finished=bool(self.now.record.secret),
            reach=MAX_GUESSES + 1 if won else len(clues),
            hints=len(self.now.hinted),
            topic=topic_of(self.now.number, self.now.seed),
        )

    def picture(self) -> h.Node:
        return html.game(self.now.resumed())

    def next_turn(self) -> "Playing":
        """Without what belonged to the last one."""
        return replace(
            self, undo=False, showing="", drafts={}, look=LATEST, tried=(), steps=1, why=False
        )

    def noting_help(self) -> "Playing":
        """With the help that is on written down, for the review."""
        if self.now.record.secret:
            return self
        helped = tuple(n for n in HELP if getattr(self, n) or n in self.now.helped)
        return replace(self, now=replace(self.now, helped=helped))
