"""A board's state: one game with its notes, and the help that the player has turned on."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple

import htpy as h

from mastermind_kit.activities.puzzles.proof import Marks
from mastermind_kit.deduction.resume import resume
from mastermind_kit.game_text.record import Record, record_of
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import CODE_BREAKER, MAX_GUESSES, title
from mastermind_kit.ui.piles import LATEST, Look
from mastermind_kit.work.state import State, Summary, rows_in_short

Reply = Literal["", "step", "guess", "warning", "saved", "copied", "uncopied"]
SEEDED = "seeded"  # the topic of the game that a seed gave
FIELD_HELP = {"codes": "reading the codes that were left", "preview": "previews of guesses"}
HELP = {**FIELD_HELP, "counts": "counts beside the rows", "coach": "the coach"}
LISTED = 12  # earlier games at a time


def topic_of(number: int, seed: int | None) -> str:
    """Only the board's first game, and each day's game, have a seed."""
    return "" if seed is None else f"day {seed}" if number else SEEDED


def day_of(seed: int | None) -> date | None:
    """The date that a seed spells, if it spells one.

    >>> day_of(20270105), day_of(4711), day_of(20271301)
    (datetime.date(2027, 1, 5), None, None)
    """
    with suppress(ValueError):
        return date.fromisoformat(str(seed)) if 2000_00_00 < (seed or 0) < 2200_00_00 else None
    return None


@dataclass(frozen=True)
class Played:
    """A game as far as it has gone. Number 0 is the one that the board was given."""

    number: int
    record: Record
    seed: int | None = None
    hinted: tuple[int, ...] = ()
    by_code: bool = False  # the user's own program has guessed in it
    helped: tuple[str, ...] = ()  # the keys of HELP that were on at any time
    pencil: Marks = ()  # the player's own notes, which may be wrong
    proved: Marks = ()  # and what hints have written there
    friends: bool = False  # it came in a link that someone shared

    @property
    def over(self) -> bool:
        return bool(self.record.secret)

    @property
    def won(self) -> bool:
        clues = self.record.clues
        return bool(clues) and clues[-1].response.exact == self.record.rules.pegs

    @property
    def day(self) -> date | None:
        """A game of Code Breaker whose seed is a date is that day's game, however it was opened."""
        is_plain = self.record.rules == CODE_BREAKER and not self.record.adversary
        return day_of(self.seed) if is_plain else None

    @property
    def name(self) -> str:
        """What the board and the list of games call it."""
        if self.day:
            return f"Game of {self.day}"
        kind = title(self.record.rules).removeprefix("Mastermind, ")
        if self.record.adversary:
            return f"Adversary: {kind}" if kind[0].islower() else "Adversary"
        return "A friend's game" if self.friends else kind[0].upper() + kind[1:]

    def following(self, game: Game) -> "Played":
        """With the rows and hints that this Game has now."""
        return replace(self, record=rows_of(game), hinted=game.hinted)

    def resumed(self) -> Game:
        """A new Game with these rows and hints."""
        game = resume(self.record, seed=self.seed)
        for turn in self.hinted:
            game.count_hint(turn)
        return game


def rows_of(game: Game) -> Record:
    """A game as a state holds it."""
    return replace(record_of(game), adversary=game.adversary)


def played(game: Game, number: int) -> Played:
    """A game that is put on a board."""
    return Played(number, rows_of(game), game.seed, game.hinted)


class Hint(NamedTuple):
    """A step as it was told, with the rows that it reads and the marks that it made."""

    reason: str = ""
    conclusion: str = ""
    rows: tuple[int, ...] = ()
    marks: Marks = ()
    erased: bool = False  # some of the player's own marks


@dataclass(frozen=True)
class Playing(State, kind="game"):
    """The game is `now`. The rest is how the board shows it."""

    now: Played
    counts: bool = False
    coach: bool = False
    codes: bool = False  # the field's can be read
    preview: bool = False
    reply: Reply = ""  # to the last press
    hint: Hint | None = None  # the latest of this turn
    look: Look = LATEST
    tried: tuple[str, ...] = ()  # the best of this turn's previews
    skipped: bool = False  # the newcomer's animation
    listed: int = LISTED

    @property
    def turn(self) -> str:
        """Tells a press on this turn from a late one, made on the last."""
        return f"guess {self.now.number}.{len(self.now.record.clues)}"

    def summary(self) -> Summary:
        clues = self.now.record.clues
        return Summary(
            begun=bool(clues),
            finished=self.now.over,
            reach=MAX_GUESSES + 1 if self.now.won else len(clues),
            hints=len(self.now.hinted),
            topic=topic_of(self.now.number, self.now.seed),
        )

    def picture(self) -> h.Node:
        return html.game(self.now.resumed())

    def in_words(self) -> str:
        now = self.now
        result = "Won" if now.won else "Lost" if now.over else "Not finished"
        hints = f", with hints on {counted(len(now.hinted), 'turn')}" if now.hinted else ""
        return f"{now.name}: {', '.join(rows_in_short(now.record))}. {result}{hints}."

    def next_turn(self, game: Played) -> "Playing":
        """With this game on the board, and without what belonged to the last turn."""
        cleared = replace(self, view="", reply="", hint=None, drafts={}, look=LATEST, tried=())
        return replace(cleared, now=game, listed=LISTED)

    def noting_help(self) -> "Playing":
        """With the help that is on written down, for the review."""
        if self.now.over:
            return self
        helped = tuple(n for n in HELP if getattr(self, n) or n in self.now.helped)
        return replace(self, now=replace(self.now, helped=helped))
