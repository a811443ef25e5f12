"""A board's state: the games that a player can reach, and the help that they have turned on."""

from dataclasses import dataclass, replace
from typing import Literal

from mastermind_kit.game_text.record import Record
from mastermind_kit.ui.piles import LATEST, Look
from mastermind_kit.work.state import State

Showing = Literal["", "hint", "warning", "know", "review", "next game"]
KEPT_GAMES = 20
FIELD_HELP = {"codes": "reading the codes that were left", "preview": "previews of guesses"}
HELP = {**FIELD_HELP, "counts": "counts beside the rows", "coach": "the coach"}


@dataclass(frozen=True)
class Played:
    """A game as far as it has gone. Number 0 is the one that the board was given."""

    number: int
    record: Record
    seed: int | None = None
    hinted: tuple[int, ...] = ()
    by_code: bool = False  # the user's own program has guessed in it
    helped: tuple[str, ...] = ()  # the keys of HELP that were on at any time


@dataclass(frozen=True)
class Playing(State):
    """`earlier` is the game that Undo brings back, and `seeded` one that the player has left."""

    now: Played
    earlier: Played | None = None
    seeded: Played | None = None
    counts: bool = False
    coach: bool = False
    adversary: bool = False  # for the next game
    undo: bool = False  # it is offered until the next guess
    showing: Showing = ""
    ended: tuple[Record, ...] = ()  # the games that were finished before this one
    codes: bool = False  # the field's can be read
    preview: bool = False
    look: Look = LATEST
    tried: tuple[str, ...] = ()  # the best of this turn's previews
    steps: int = 1  # of the argument that is shown

    @property
    def games(self) -> list[Played]:
        """Every game that the player can reach."""
        return [each for each in (self.now, self.earlier, self.seeded) if each]

    @property
    def turn(self) -> str:
        """Tells a press on this turn from a late one, made on the last."""
        return f"guess {self.now.number}.{len(self.now.record.clues)}"

    def put(self, game: Played) -> "Playing":
        """With another game on the board. One that was in play or had a seed can be had back."""
        old, earlier, seeded = self.now, self.earlier, self.seeded
        if old.seed is not None:
            seeded = old
        if old.record.clues:
            earlier = None if old.record.secret or old is seeded else old
        earlier, seeded = (None if each == game else each for each in (earlier, seeded))
        ended = [each for each in self.ended if each != game.record]
        if old.record.secret:
            ended.append(replace(old.record, hints=len(old.hinted)))
        games = replace(self.next_turn(), now=game, earlier=earlier, seeded=seeded)
        kept = tuple(ended[-KEPT_GAMES:])
        return replace(games, ended=kept, adversary=game.record.adversary, undo=bool(earlier))

    def next_turn(self) -> "Playing":
        """Without what belonged to the last one."""
        return replace(self, undo=False, showing="", drafts={}, look=LATEST, tried=(), steps=1)

    def noting_help(self) -> "Playing":
        """With the help that is on written down, for the review."""
        if self.now.record.secret:
            return self
        helped = tuple(n for n in HELP if getattr(self, n) or n in self.now.helped)
        return replace(self, now=replace(self.now, helped=helped))
