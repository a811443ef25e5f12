"""The Games behind a board. They hold the secrets, which no state does."""

from collections.abc import Callable
from functools import partial

from mastermind_kit.activities.play.state import Playing, rows_of
from mastermind_kit.rules.game import Game

KEPT = 4  # an earlier game goes on with any secret that fits its rows


class LiveGames:
    """`guessed` is called with a Game after each guess in it, whoever made the guess."""

    def __init__(self, given: Game, guessed: Callable[[Game], None]) -> None:
        self.given, self._guessed = given, guessed
        self._games: dict[str, Game] = {}  # by their attempts, with the latest last
        given.watch(partial(guessed, given))

    def of(self, state: Playing) -> Game:
        """The Game with this state's rows. Rows from another kernel go on in a new one."""
        now = state.now
        for game in self._games.get(state.attempt), self.given if now.number == 0 else None:
            if game and (game.seed, rows_of(game)) == (now.seed, now.record):
                for turn in now.hinted:
                    game.count_hint(turn)
                self.remember(state, game)
                return game
        game = now.resumed()
        if now.number == 0 and not (game.over or game.adversary):
            game.share_secret(self.given)
        return self.add(state, game)

    def add(self, state: Playing, game: Game) -> Game:
        """Take on a new Game, as this state's."""
        game.watch(partial(self._guessed, game))
        self.remember(state, game)
        return game

    def remember(self, state: Playing, game: Game) -> None:
        """Note that this state's attempt is played in this Game."""
        others = [each for each in self._games.items() if each[0] != state.attempt]
        self._games = dict([*others, (state.attempt, game)][-KEPT:])

    def plays(self, state: Playing, game: Game) -> bool:
        """Whether this state's attempt was last played in this Game."""
        return self._games.get(state.attempt) is game
