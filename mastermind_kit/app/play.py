"""The dashboard's board. It has the games of every link, and its address names the one in play."""

import re
from dataclasses import replace

from mastermind_kit.activities.play.board import Board
from mastermind_kit.activities.play.ending import ADVERSARY, revealed
from mastermind_kit.activities.play.state import Playing
from mastermind_kit.app.address import Address
from mastermind_kit.rules.game import Game
from mastermind_kit.work.record import Attempt, Task


class Play(Board):
    """A game stays in the task of the link that it began on, and a new one goes in this link's."""

    onward = "Next: learn to crack it sooner ›", "tab=lessons"
    introduces = True

    def __init__(self, at: Address, task: Task) -> None:
        self._link, self._home = at, task
        self._own = Game(at.rules, secret=at.secret) if at.secret else Game(at.rules, seed=at.seed)
        super().__init__(self._own, field=at.field)
        if at.secret:
            self.first_state = replace(self.state, now=replace(self.state.now, friends=True))
            self.show(self.first_state)

    def attempts(self) -> list[Attempt]:
        games = (each for each in self.recorder.work if each.task.id.startswith("play: "))
        return sorted(games, key=lambda each: (each.time, each.summary.reach, each.key))

    def start(self, state: Playing, game: Game) -> Playing:
        self._move_to(self._home, self._own)
        return super().start(state, game)

    def go_on(self, state: Playing, attempt: Attempt) -> Playing:
        given, before = self._own, (self.recorder.task, self.live.given)
        # A friend's secret is in the link alone, and so in the name of the link's task.
        if shared := re.search(r"; shared (\d+)$", attempt.task.id):
            rules = self.reopened(attempt).now.record.rules
            given = Game(rules, secret=revealed(int(shared[1]), rules))
        self._move_to(attempt.task, given)
        try:
            return super().go_on(state, attempt)
        except Exception:
            self._move_to(*before)
            raise

    def _move_to(self, task: Task, given: Game) -> None:
        self.recorder.task, self.live.given = task, given

    def place_of(self, state: Playing) -> dict[str, str]:
        is_at_home = self.recorder.task.id in (self._home.id, self.task.id)  # the last, until kept
        is_the_links = is_at_home and state.now.number == 0
        return {"view": state.view, "board": "" if is_the_links else state.attempt}

    def named(self, board: str, is_first: bool) -> Playing:
        """The game that an address names, or else the link's own.

        When the page `is_first` opened, it goes on with the latest game, unless the link names
        one that is still to be finished.
        """
        state, at = self.state, self._link
        if board == ADVERSARY:
            return self.start(state, Game(at.rules, adversary=True))
        if board == state.attempt:
            return state
        if found := [each for each in self.attempts() if each.id == board]:
            return self.go_on(state, found[-1])
        if is_first and at.seed is None and not at.secret:
            return state
        if not (own := self._own_attempt()):
            self._move_to(self._home, self._own)
            first = self.first_state
            is_there = state.attempt == first.attempt
            return state if is_there else replace(state.next_turn(first.now), attempt=first.attempt)
        goes_on = is_first and own.summary.finished and not self.first_state.now.day
        return state if goes_on or own.id == state.attempt else self.go_on(state, own)

    def _own_attempt(self) -> Attempt | None:
        """The latest at the link's own game. A day's game may have been begun by any link."""
        if self.first_state.now.day:
            return self.on_the_day(self._link.seed or 0)
        for attempt, game in self.games():
            has_the_seed = game.seed is not None and game.seed == self._link.seed
            if attempt.task.id == self._home.id and (game.number == 0 or has_the_seed):
                return attempt
        return None
