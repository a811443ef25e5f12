"""The board, for every game. Its Game holds the secret, and its state holds only the rows."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import htpy as h

from mastermind_kit.coach.argue import argue, argue_against
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.review import review
from mastermind_kit.deduction.candidates import Candidates, Position, history
from mastermind_kit.deduction.rating import advice
from mastermind_kit.game_text.read_game import read_with_fallback
from mastermind_kit.game_text.record import Record, as_text, record_of, resume
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.game import Game, standing
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import Rules, require_quick
from mastermind_kit.rules.responses import Code, in_words
from mastermind_kit.strategies import minimax
from mastermind_kit.widgets import controls, tray
from mastermind_kit.widgets.controls import button, to
from mastermind_kit.widgets.panel import Panel, asset
from mastermind_kit.widgets.state import State, in_short

Showing = Literal["", "hint", "warning", "know", "review", "next game"]
KEPT_GAMES = 20
STRAYED = "This is no longer the game that your link or seed gave."
SWITCHES = {
    "counts": "Count the candidates",
    "coach": "Coach: warn me before a guess that cannot win",
    "adversary": "Adversary: the secret dodges, but never lies",
}


@dataclass(frozen=True)
class Played:
    """A game as far as it has gone. Number 0 is the one that the board was given."""

    number: int
    record: Record
    seed: int | None = None
    hinted: tuple[int, ...] = ()
    by_code: bool = False  # the user's own program has guessed in it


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
        switches = self.counts, self.coach, game.record.adversary
        ended = [each for each in self.ended if each != game.record]
        if old.record.secret:
            ended.append(replace(old.record, hints=len(old.hinted)))
        return Playing(game, earlier, seeded, *switches, bool(earlier), "", (*ended[-KEPT_GAMES:],))


class Board(Panel[Playing]):
    """A board for `game`, or for a new game of Code Breaker. A saved game goes on from its clues.

    `counts` shows how many candidates are left beside each row. `coach` warns before a guess that
    cannot be the secret.
    """

    _css = asset("kit.css", "board.css")

    def __init__(
        self,
        game: Position | None = None,
        *,
        counts: bool = False,
        coach: bool = False,
        **options: Any,
    ) -> None:
        if not (game is None or hasattr(game, "clues")):
            raise MastermindError(f"{quoted(game)} is not a game. Try Board(mm.Game(mm.EASY)).")
        given = Game() if game is None else game if isinstance(game, Game) else resume(game)
        self._given, self._tapping = given, False
        self._live: dict[int, Game] = {}  # by their numbers
        self._games = controls.games_with(given.rules)
        first = Playing(
            self._seat(given, 0), counts=bool(counts), coach=bool(coach), adversary=given.adversary
        )
        task = f"Board: {in_short(given)}, seed {given.seed}, adversary {given.adversary}"
        super().__init__(first, task, options)

    @property
    def game(self) -> Game:
        """The game on the board. "New game" replaces it."""
        return self._live[self.state.now.number]

    def value_of(self, state: Playing) -> Candidates:
        return self.once(Candidates, state.now.record.rules, state.now.record.clues)

    def begun(self, state: Playing) -> bool:
        return bool(state.ended) or any(each.record.clues for each in state.games)

    def finished(self, state: Playing) -> bool:
        return bool(state.ended or state.now.record.secret)

    def handed_in(self) -> h.Node:
        state = self.state
        left = [each.record for each in state.games[1:] if each.record.clues]
        games = [*map(resume, dict.fromkeys([*state.ended, *left])), self.game]
        return [html.game(game) for game in games if game.clues] or html.paragraph("Not played.")

    def started_over(self, state: Playing) -> Playing:
        self._live[0] = self._given
        return self.first_state

    def read(self, data: object, any_size: bool = False) -> Playing:
        """A game that the user's own code plays on is left alone."""
        state = super().read(data, any_size)
        return self.state if self.state.now.by_code or state.now.by_code else state

    # Between the state and the games

    def _seat(self, game: Game, number: int) -> Played:
        self._live[number] = game
        game.watch(partial(self._follow, number, game))
        return _played(game, number)

    def _follow(self, number: int, game: Game) -> None:
        """Show a guess that the user's own code has made."""
        if number == self.state.now.number and not self._tapping:
            self._live[number] = game
            now = replace(_played(game, number), by_code=True)
            self.show(replace(self.state, now=now, undo=False, showing="", problem=""))

    def _game(self, played: Played) -> Game:
        """The Game with these rows. Rows from another kernel go on in a new one."""
        game = self._live.get(played.number)
        if not game or (game.seed, _played(game, 0).record) != (played.seed, played.record):
            game = resume(played.record, seed=played.seed)
            if played.number == 0 and not (game.over or game.adversary):
                game.share_secret(self._given)
            self._seat(game, played.number)
        for turn in played.hinted:
            game.count_hint(turn)
        return game

    # Presses

    def _put(self, state: Playing, game: Game) -> Playing:
        reachable = [each.number for each in state.games]
        self._live = {n: each for n, each in self._live.items() if n in reachable}
        return state.put(self._seat(game, max(reachable) + 1))

    def _new(self, state: Playing, rules: Rules) -> Playing:
        return self._put(state, Game(rules, adversary=state.adversary))

    def _open(self, state: Playing, text: bytes) -> Playing:
        try:
            record = read_with_fallback(text, None, self.game.rules)
        except MastermindError as error:
            raise MastermindError(f"That file cannot be read as a game. {error}") from None
        if record.rules != self.game.rules:
            require_quick(record.rules)
        return self._put(state, resume(record))

    def _save(self) -> Playing:
        self.send({"file": as_text(self.game), "name": "mastermind-game.txt", "type": "text/plain"})
        return self.state

    def _switch(self, state: Playing, name: str, value: str) -> Playing:
        """An adversary takes over at once if no guess has been made, or else with the next game."""
        game, seeded, on = self.game, state.seeded, value == "on"
        if name != "adversary":
            return replace(state, counts=on) if name == "counts" else replace(state, coach=on)
        if on:
            require_quick(game.rules)
        if game.clues or on == game.adversary:
            return replace(state, adversary=on, showing="next game" if on != game.adversary else "")
        if seeded and seeded.record == Record(game.rules, (), adversary=on):
            return state.put(seeded)
        return self._put(state, Game(game.rules, adversary=on))

    def _hint(self, state: Playing) -> Playing:
        if not self.game.over:
            self.game.count_hint(len(self.game.clues))
        return replace(state, now=replace(state.now, hinted=self.game.hinted), showing="hint")

    def _try(self, state: Playing, code: str) -> Playing:
        """Play a guess, unless the coach has a warning. The board's own hint gets none."""
        game = self.game
        guess = read_guess(controls.filled(code, game.rules), game.rules)
        hinted = len(game.clues) in game.hinted and guess == self.once(_hint, self.value)
        if state.coach and not hinted and guess not in self.value:
            return replace(state, showing="warning", drafts={state.turn: guess, "warned": guess})
        return self._play(state, guess)

    def _play(self, state: Playing, guess: str) -> Playing:
        self._tapping = True
        try:
            self.game.guess(guess)
        finally:
            self._tapping = False
        now = replace(_played(self.game, state.now.number), by_code=state.now.by_code)
        return replace(state, now=now, undo=False, showing="", drafts={})

    # Drawing

    def draw(self, state: Playing) -> h.Node:
        game, left = self._game(state.now), self.value_of(state)
        rules, new = game.rules, partial(self._new, state)
        bar = h.div(".mm-toolbar")[
            controls.game_menu(rules, new, self._games),
            button("New game", partial(new, rules)),
            button("Hint", partial(self._hint, state), disabled=game.over),
        ]
        counts = [len(each) for each in self.once(history, left)[1:]] if state.counts else []
        note = self._note(state, game)
        drawn = tray.draw(state.turn, game, counts, note, partial(self._try, state))
        result = "won" if game.won else "lost" if game.over else ""
        looks = {"data-style": rules.board, "data-result": result, "style": tray.sizes(game)}
        root = h.div(".mm-kit.mm-board", looks, tabindex=-1)
        return root[h.div(".mm-main")[bar, self._notices(state), drawn], self._side(state, game)]

    def _notices(self, state: Playing) -> h.Node:
        offers = []
        if state.earlier and state.undo:
            offers.append(("Your last game was put away.", "Undo", state.earlier))
        if state.seeded:
            offers.append((STRAYED, "Back to it", state.seeded))
        notice = h.div(".mm-notice")
        return [notice[words, button(b, partial(state.put, game))] for words, b, game in offers]

    def _note(self, state: Playing, game: Game) -> h.Node:
        """What stands under the row in play."""
        left, warned = self.value_of(state), state.drafts.get("warned")
        if state.problem:
            return html.paragraph(state.problem)
        if state.showing == "next game":
            return html.paragraph("That starts with your next game: press New game.")
        if state.showing == "hint" and not game.over:
            guess = self.once(_hint, left)
            return html.code(guess), html.paragraph(advice(left, guess, _is_last(left)))
        if state.showing == "warning" and warned and warned == state.drafts.get(state.turn):
            insist = partial(self._play, state, warned)
            anyway = button("Play it anyway", insist, data_focus=True, data_reply=True)
            return self.once(_warning, left, warned), anyway
        return None

    def _side(self, state: Playing, game: Game) -> h.Node:
        coaching = state.coach and bool(game.clues) and not game.over
        ended = game.over and not state.showing
        actions = h.div(".mm-toolbar", data_reply=ended)[
            coaching and button("What do we know?", to(showing="know")),
            game.over and button("Review", to(showing="review")),
            button("Save", self._save, data_quiet=True),
            h.button(data_opens=True)["Open"],
            controls.upload(partial(self._open, state), hidden=True, aria_label="File to open"),
        ]
        told: h.Node = None
        if state.showing == "know":
            told = argument_html.argument(self.once(argue, self.value_of(state)))
        if state.showing == "review" and game.over:
            told = self.once(_review, state.now.record)
        return h.div(".mm-side")[
            h.div(".mm-status", role="status", data_reply=ended)[_status(game)],
            actions,
            h.div(".mm-review", aria_live="polite", data_reply=bool(told))[told],
            h.div(".mm-switches")[[self._checkbox(state, name) for name in SWITCHES]],
            tray.how_to_play(game.rules),
        ]

    def _checkbox(self, state: Playing, name: str) -> h.Node:
        switch = controls.action(name, partial(self._switch, state, name))
        quiet = name != "adversary"
        box = h.input(switch, type="checkbox", checked=getattr(state, name), data_quiet=quiet)
        return h.label[box, SWITCHES[name]]

    def still(self) -> h.Node:
        return html.game(self.game)


def _played(game: Game, number: int) -> Played:
    record = replace(record_of(game), adversary=game.adversary)
    return Played(number, record, game.seed, game.hinted)


def _is_last(left: Candidates) -> bool:
    return len(left.clues) == left.rules.guesses - 1


def _hint(left: Candidates) -> Code:
    """The last guess has to win, so it must be a candidate however well another would split."""
    return minimax(left, candidates_only=_is_last(left))


def _warning(left: Candidates, guess: str) -> h.Node:
    """Why the guess cannot be the secret, and how to have known."""
    why = explain(left, guess)
    steps = why.broken and argue_against(guess, left)
    how = html.folded("How could I have known?", argument_html.argument(steps)) if steps else None
    return coach_html.explanation(why, left.rules.board == "mastermind"), how


def _review(game: Record) -> h.Node:
    return coach_html.review(review(game))


def _status(game: Game) -> str:
    last = f"{in_words(game.clues[-1].response)}. " if game.clues else ""
    lost = f" The secret was {game.secret}." if game.over and not game.won else ""
    against = " You are playing an adversary." if game.adversary and not game.over else ""
    return last + standing(game) + lost + against
