"""The board, for every game. Its Game holds the secret, and its state holds only the rows."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import htpy as h

from mastermind_kit.activities.play import chooser, ending, field, hints, intro, notes, review, tray
from mastermind_kit.activities.play.live_games import LiveGames
from mastermind_kit.activities.play.state import Played, Playing, day_of, played
from mastermind_kit.activities.puzzles import notes_grid
from mastermind_kit.coach import review as reviewing
from mastermind_kit.deduction.candidates import Candidates, Position, history
from mastermind_kit.deduction.resume import resume
from mastermind_kit.game_text.read_game import read_game
from mastermind_kit.game_text.record import as_text
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.game import Game, standing
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.presets import require_quick
from mastermind_kit.rules.responses import in_words
from mastermind_kit.ui import controls, piles
from mastermind_kit.ui.controls import PRIMARY, bar, button, frame, row, to, unseen
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.record import Attempt, furthest
from mastermind_kit.work.state import DAMAGE, in_short

ADVERSARY = "The adversary may change its secret, but only to one that fits every clue."
FILE = "mastermind-game.txt"
NEWS = {
    "saved": f"Look for {FILE} in your downloads.",
    "copied": "Copied. It gives no peg away.",
    "uncopied": "This browser would not copy your result. Select it here, and copy it yourself.",
}
SWITCHES = {
    "codes": "Show the last few codes",
    "preview": "Preview my guess",
    "counts": "Count the candidates",
    "coach": "Coach: warn me",
}


class Board(Panel[Playing]):
    """A board for `game`, or for a new game of Code Breaker. A saved game goes on from its clues.

    `counts` shows how many candidates are left beside each row. `coach` warns before a guess that
    cannot be the secret. `field` shows the candidates beside the board, with no code given away,
    and `preview` shows there what a guess would do before it is played.
    """

    _css = styled(notes_grid.__file__, __file__)
    onward: tuple[str, str] | None = None  # on the dashboard, where an ending leads
    introduces = False  # and whether a newcomer is shown how markers come about

    def __init__(
        self,
        game: Position | None = None,
        *,
        counts: bool = False,
        coach: bool = False,
        field: bool = False,
        preview: bool = False,
        **options: Any,
    ) -> None:
        if not (game is None or hasattr(game, "clues")):
            raise MastermindError(f"{quoted(game)} is not a game. Try Board(mm.Game(mm.EASY)).")
        given = Game() if game is None else game if isinstance(game, Game) else resume(game)
        self.live, self._has_a_field = LiveGames(given, self._follow), bool(field or preview)
        self._tapping, self._uncopied = False, ""
        self._history = [Candidates(given.rules)]
        self._rules = controls.games_with(given.rules)
        first = Playing(played(given, 0), bool(counts), bool(coach), preview=bool(preview))
        self.live.remember(first, given)
        task = f"Board: {in_short(given)}, seed {given.seed}, adversary {given.adversary}"
        super().__init__(first, task, options)
        if self._has_a_field:
            self.add_class("mm-roomy")

    @property
    def game(self) -> Game:
        """The game on the board. Choosing another replaces it."""
        return self.live.of(self.state)

    def value_of(self, state: Playing) -> Candidates:
        return self._stages(state)[-1]

    def views(self, state: Playing) -> Mapping[str, str]:
        if state.now.over:
            return {"games": "Choose a game", "review": "Review", review.AVERAGES: "Averages"}
        why = {"why": "Why?"} if self._has_a_field else {}
        return {"games": "Choose a game", "notes": "My notes", **why}

    def is_under_way(self) -> bool:
        return bool(self.state.now.record.clues or self.state.view)

    def can_open(self, state: Playing) -> bool:
        """A game that the user's own code plays on is left alone, as is one of another secret."""
        suits = state.now.number != 0 or self.live.given.allows(state.now.record.clues)
        if not suits or self.state.now.by_code or state.now.by_code:
            return False
        return bool(self.live.of(state))  # which raises if the rows are damaged

    def _follow(self, game: Game) -> None:
        """Show a guess that the user's own code has made."""
        state, is_own = self.state, self.live.plays(self.state, game)
        if self._tapping or not (is_own or (game is self.live.given and state.now.number == 0)):
            return
        state = state if is_own else replace(state.anew(), now=played(game, 0))
        self.live.remember(state, game)
        now = replace(state.now.following(game), by_code=True)
        self.show(replace(state.next_turn(now), problem=""))

    def _stages(self, state: Playing) -> list[Candidates]:
        """The candidates at the start and after each row. A new row goes on from the last."""
        rules, clues, last = state.now.record.rules, state.now.record.clues, self._history[-1]
        if last.rules != rules or last.clues not in (clues, clues[:-1]):
            self._history = history(state.now.record)
        elif last.clues != clues:
            self._history = [*self._history, last.after(*clues[-1])]
        return self._history

    # Changing the game

    def attempts(self) -> list[Attempt]:
        """Those that My games may list, with the latest last."""
        return self.recorder.attempts

    def start(self, state: Playing, game: Game) -> Playing:
        """With the same help, and a new game on the board."""
        state = state.next_turn(played(game, state.now.number + 1)).anew()
        self.live.add(state, game)
        return state

    def go_on(self, state: Playing, attempt: Attempt) -> Playing:
        """With the same help, and an earlier game on the board."""
        earlier = self.reopened(attempt)
        state = replace(state.next_turn(earlier.now), attempt=attempt.id, drafts=earlier.drafts)
        self.live.of(state)
        return state

    def on_the_day(self, seed: int) -> Attempt | None:
        """The player's attempt at the day's game with this seed, if they have made one."""
        day = day_of(seed)
        found = [attempt for attempt, game in self.games() if day and game.day == day]
        return furthest(found) if found else None

    def games(self) -> Iterator[tuple[Attempt, Played]]:
        """Each attempt that can be read, with its game, from the latest back."""
        for attempt in reversed(self.attempts()):
            with suppress(*DAMAGE):
                yield attempt, attempt.restored(self.recorder.any_size).now

    def _today(self, state: Playing, date: str) -> Playing:
        """The same game for everyone whose own calendar says this date."""
        if not (len(date) == 8 and date.isdecimal()):
            return state
        if begun := self.on_the_day(int(date)):
            return self.go_on(state, begun)
        return self.start(state, Game(seed=int(date)))

    def _again(self, state: Playing) -> Playing:
        record = state.now.record
        return self.start(state, Game(record.rules, adversary=record.adversary))

    def _reopen(self, state: Playing, attempt: Attempt) -> Playing:
        return replace(self.go_on(state, attempt), view="review")  # if the game has one

    def _open(self, state: Playing, text: bytes) -> Playing:
        try:
            record = read_game(text, fallback=self.game.rules)
        except MastermindError as error:
            raise MastermindError(f"That file cannot be read as a game. {error}") from None
        if record.rules != self.game.rules:
            require_quick(record.rules)
        return self.start(state, resume(record))

    # Other presses

    def _save(self) -> Playing:
        self.send({"file": as_text(self.game), "name": FILE, "type": "text/plain"})
        return replace(self.state, reply="saved")

    def _shared(self, state: Playing, uncopied: str) -> Playing:
        """The text is not kept, since its link may hold a class's token."""
        self._uncopied = uncopied[:2000]
        return replace(state, reply="uncopied" if uncopied else "copied")

    def _hint(self, state: Playing) -> Playing:
        self.game.count_hint()
        return hints.with_a_hint(state, self.value)

    def _try(self, state: Playing, code: str) -> Playing:
        """Play a guess, unless the coach has a new warning. The board's own hint gets none."""
        rules, left = state.now.record.rules, self.value
        guess = read_guess(controls.filled(code, rules, tray.is_boxed(rules)), rules)
        if not state.coach or guess in left or guess == _warned_of(state):
            return self._play(state, guess)
        if len(left.clues) in state.now.hinted and guess == self.once(hints.best_guess, left):
            return self._play(state, guess)
        return replace(state, reply="warning", drafts={state.turn: guess, "warned": guess})

    def _play(self, state: Playing, guess: str) -> Playing:
        game, self._tapping = self.game, True
        try:
            game.guess(guess)
        finally:
            self._tapping = False
        return state.next_turn(state.noting_help().now.following(game))

    # Drawing, which changes nothing

    def draw(self, state: Playing) -> h.Node:
        if state.view == "games":
            start, today = partial(self.start, state), partial(self._today, state)
            return chooser.draw(state, self._rules, start, today, self._earlier(state))
        if not state.now.over:
            return self._draw_play(state)
        if not state.view:
            return self._draw_ending(state)
        found = self.once(reviewing.review, state.now.record)
        if state.view == review.AVERAGES:
            return review.draw_averages(state, found, self.later(review.plot, found))
        return review.draw(state, found, self._stages(state))

    def _earlier(self, state: Playing) -> list[chooser.Earlier]:
        """The games with a row in them, and the one that a link gave."""
        worth_it = (
            chooser.Earlier(game, attempt.key, partial(self._reopen, state, attempt))
            for attempt, game in self.games()
            if game.record.clues or game.friends or (game.number == 0 and game.seed is not None)
        )
        return list(islice(worth_it, state.listed + 1))

    def _draw_play(self, state: Playing) -> h.Node:
        record, stages = state.now.record, self._stages(state)
        rules, left, boxed = record.rules, stages[-1], tray.is_boxed(record.rules)
        counts = [len(each) for each in stages[1:]] if state.counts or self._has_a_field else []
        lit, reply = self._reply(state, left)
        body = [tray.draw(record, counts, lit, has_a_key=not reply)]
        if self.introduces and not (record.clues or state.skipped or self._has_played()):
            body.append(intro.draw(boxed, to(skipped=True)))
        elif record.adversary and not (record.clues or self.in_a_lesson):
            body.append(h.p(".mm-center")[ADVERSARY])
        entering = controls.draft(state.turn)
        if self._has_a_field and state.preview:
            controls.action(state.turn, partial(field.entered, state, left))
        palette = controls.palette(rules, notes.colors_out(state.now))
        links = [
            _view_link(state, "Notes", "notes"),
            self._has_a_field and _view_link(state, "Why?", "why"),
        ]
        shown = self._has_a_field and (
            piles.counter(stages, field.trying(state, left), links),
            field.draw(state, stages),
        )
        turn = f"Guess {len(record.clues) + 1} of {rules.guesses}"
        return frame(
            body,
            top=[self._name(state), h.small(aria_hidden="true")[turn], not shown and links],
            panes=[boxed and palette, shown, notes.draw(state)],
            says=[unseen(_status(state.now, f"{turn}.")), reply],
            right=False if _warned_of(state) else None,
            dock=[not boxed and palette, self._bar(state)],
            options=self._options(state),
            kind="mm-board mm-tray mm-playing",
            data_style=rules.board,
            data_long=rules.pegs > 4,
            style=f"--colors:{len(rules.colors)};--pegs:{rules.pegs}",
            **entering,
        )

    def _has_played(self) -> bool:
        return any(each.summary.begun for each in self.attempts())

    def _name(self, state: Playing) -> h.Node:
        """In a lesson, the choice of games is left to the menu."""
        if self.in_a_lesson:
            return h.small[state.now.record.adversary and h.b[state.now.name]]
        return button(state.now.name, to(view="games"), "mm-name", "games")

    def _bar(self, state: Playing) -> h.Node:
        rules = state.now.record.rules
        send = partial(
            controls.submit, name=state.turn, act=partial(self._try, state), clears=False
        )
        if _warned_of(state):
            return bar(
                send("Play it anyway", kind="mm-submit"), button("Change it", to(reply=""), PRIMARY)
            )
        return bar(
            button("Hint", partial(self._hint, state)),
            tray.is_crowded(rules) and controls.ERASE,
            send("Guess" if tray.is_boxed(rules) else "Check", kind=f"mm-submit {PRIMARY}"),
        )

    def _reply(self, state: Playing, left: Candidates) -> tuple[tuple[int, ...], h.Node]:
        """The rows that are lit, and what is said."""
        if state.reply == "step" and state.hint:
            return state.hint.rows, hints.step_hint(state.hint)
        if state.reply == "guess":
            return (), hints.guess_hint(left, self.once(hints.best_guess, left))
        if warned := _warned_of(state):
            return self.once(hints.warning, left, warned)
        return (), self._news(state)

    def _news(self, state: Playing) -> h.Node:
        if state.reply == "uncopied":
            return self._uncopied and [h.p[NEWS[state.reply]], h.blockquote[self._uncopied]]
        return state.reply in NEWS and h.p[NEWS[state.reply]]

    def _draw_ending(self, state: Playing) -> h.Node:
        game, stages = self.once(Played.resumed, state.now), self._stages(state)
        share = controls.action("Share", partial(self._shared, state))
        after = (
            button("Review", to(view="review")),
            h.button(share, **ending.shared(state.now, game))["Share"],
        )
        lost = "" if game.won else f" The secret was {game.secret}."
        return frame(
            ending.card(state.now, game, stages, after),
            top=not self.in_a_lesson and self._name(state),
            says=[
                unseen(_status(state.now, standing(game) + lost)),
                self._news(state),
            ],
            dock=[
                bar(button("Play again", partial(self._again, state), PRIMARY)),
                self.onward and row(controls.go(*self.onward)),
            ],
            options=self._options(state),
            kind="mm-board mm-over",
            data_style=game.rules.board,
        )

    def _options(self, state: Playing) -> h.Node:
        switches = ("codes", "preview", "coach") if self._has_a_field else ("counts", "coach")
        return (
            button("New game", partial(self._again, state)),
            button("Choose a game", to(view="games")),
            [_checkbox(state, name) for name in switches],
            button("Save", self._save),
            h.button(data_opens=True)["Open"],
            controls.upload(partial(self._open, state), hidden=True, aria_label="File to open"),
        )


def _warned_of(state: Playing) -> str:
    """The guess in the row, if the coach has just warned of it."""
    guess = state.drafts.get(state.turn, "")
    return guess if state.reply == "warning" and guess == state.drafts.get("warned") else ""


def _view_link(state: Playing, label: str, view: str) -> h.Node:
    is_open = state.view == view
    reply = state.reply if view == "notes" and state.reply == "step" else ""
    go = to(view="" if is_open else view, look=piles.LATEST, reply=reply)
    return button("Close" if is_open else label, go, f"mm-link mm-to-{view}", view)


def _checkbox(state: Playing, name: str) -> h.Node:
    def switch(value: str) -> Playing:
        change: dict[str, Any] = {name: value == "on"}
        return replace(state.noting_help(), **change).noting_help()

    box = h.input(controls.action(name, switch), type="checkbox", checked=getattr(state, name))
    return h.label[SWITCHES[name], box]


def _status(now: Played, standing: str) -> str:
    clues = now.record.clues
    last = f"{in_words(clues[-1].response)}. " if clues else ""
    against = " You are playing an adversary." if now.record.adversary and not now.over else ""
    return last + standing + against
