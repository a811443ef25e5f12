"""The field as a widget of its own, which can follow a board."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

import htpy as h
import traitlets

from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.ui import controls, piles
from mastermind_kit.ui.controls import SIDED, bar, frame, to, toggle
from mastermind_kit.ui.panel import Panel, S
from mastermind_kit.ui.piles import LATEST, Look
from mastermind_kit.work.state import State, in_short


class Follower(Panel[S]):
    """A widget whose `value` can be set, to rules or any position."""

    value = traitlets.Any()
    _is_led = False  # code has set its value

    def value_of(self, state: Any) -> Candidates:
        return stages_of(state.game)[-1]

    def __setattr__(self, name: str, value: object) -> None:
        """A link that sets the value it already has is a change that no observer hears of."""
        if name == "value":
            self._is_led = True
        super().__setattr__(name, value)

    def following(self, game: Record) -> S:
        """The state that shows these clues."""
        raise NotImplementedError

    @traitlets.validate("value")
    def _as_candidates(self, proposal: Any) -> Candidates:
        return candidates_of(position_of(proposal.value))

    def can_open(self, state: S) -> bool:
        """One that follows something else shows that, and not where it was left."""
        return not self._is_led

    @traitlets.observe("value")
    def _follow(self, change: Any) -> None:
        if change.new != self.value_of(self.state):
            self.show(self.following(Record(change.new.rules, change.new.clues)))


def position_of(start: Rules | Position) -> Position:
    """Rules stand for a game with no clues."""
    return Candidates(start) if isinstance(start, Rules) else start


@lru_cache(maxsize=4)
def stages_of(game: Record) -> list[Candidates]:
    """The candidates at the start, and after each row."""
    return history(candidates_of(game))


@dataclass(frozen=True)
class Viewing(State, kind="field"):
    """While `previewing`, the piles are those of the guess in the slots, or else the `latest`."""

    game: Record
    look: Look = LATEST
    previewing: bool = False
    latest: str = ""
    tried: tuple[str, ...] = ()

    def picture(self) -> h.Node:
        stages, at = stages_of(self.game), self.look.row
        stages = stages if at is None else stages[: at + 1]
        words, left = html.paragraph(piles.sentence(stages), bold=True), stages[-1]
        if not left.clues:
            return words, html.candidates(left)
        guess, heard = left.clues[-1]
        picture = img(pegs.piles(stages[-2].split(guess), len(guess), [heard]))
        return html.numbered_clues(left.clues), words, picture, html.candidates(left)


class Field(Follower[Viewing]):
    """Every possible secret as a tile. Each clue sorts them into piles, and keeps one.

    It opens on the last row, or on this `row`, where 0 is before any clue. `preview` opens it on a
    place to try guesses.
    """

    def __init__(
        self,
        start: Rules | Position = CODE_BREAKER,
        *,
        row: int | None = None,
        preview: bool = False,
        **options: Any,
    ) -> None:
        left = candidates_of(position_of(options.pop("value", start)))
        if row is not None and (type(row) is not int or not 0 <= row <= len(left.clues)):
            raise MastermindError(f"row is {quoted(row)}. Give one from 0 to {len(left.clues)}.")
        first = Viewing(Record(left.rules, left.clues), Look(row), bool(preview))
        super().__init__(first, f"Field: {in_short(left)}", options)

    def following(self, game: Record) -> Viewing:
        return Viewing(game, previewing=self.state.previewing)

    def _try(self, state: Viewing, code: str) -> Viewing:
        left = self.value_of(state)
        guess = read_guess(code, left.rules)
        tried = piles.with_try(state.tried, guess, left)
        return replace(state, latest=guess, tried=tried, look=LATEST)

    def draw(self, state: Viewing) -> h.Node:
        stages = stages_of(state.game)
        left, at, trying = stages[-1], piles.row_of(stages, state.look), None

        def look(where: Look) -> Viewing:
            return replace(state, look=where)

        dock: h.Node = piles.pager(stages, state.look, look), bar()
        tried = None
        if state.previewing:
            attempt, at = partial(self._try, state), len(left.clues)
            dock = controls.entry("Guess", left.rules, "Try it", attempt, key="to try")
            tried = piles.best_tries(state.tried, left, attempt)
            entered = state.drafts.get("Guess to try", "")
            trying = piles.complete(entered, left) or piles.complete(state.latest, left)
        switch = toggle(
            "Try a guess", to(previewing=not state.previewing, look=LATEST), state.previewing
        )
        clues = html.numbered_clues(left.clues, lit=() if trying else [at])
        body = clues, piles.draw(stages, state.look, look, True, trying), tried
        return frame(
            body, top=piles.meter(stages[: at + 1], trying), dock=dock, options=switch, kind=SIDED
        )
