"""The board, for every game. Its Game holds the secret, and its state holds only the rows."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit import plots
from mastermind_kit.activities.play import ending, hints, intro, tray
from mastermind_kit.activities.play.state import HELP, SEEDED, Played, Playing, Showing, topic_of
from mastermind_kit.coach.argue import argue
from mastermind_kit.coach.review import Review, review
from mastermind_kit.deduction.candidates import Candidates, Position, history
from mastermind_kit.deduction.resume import resume
from mastermind_kit.game_text.read_game import read_with_fallback
from mastermind_kit.game_text.record import Record, as_text, record_of
from mastermind_kit.pictures import html
from mastermind_kit.plots.on_a_page import plot_img
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.game import Game, standing
from mastermind_kit.rules.messages import MastermindError, listed, quoted
from mastermind_kit.rules.presets import Rules, require_quick
from mastermind_kit.rules.responses import in_words
from mastermind_kit.ui import controls, piles
from mastermind_kit.ui.controls import PRIMARY, button, frame, row, to, unseen
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.ui.piles import LATEST, Look
from mastermind_kit.work.record import Attempt, furthest
from mastermind_kit.work.state import in_short, token

THE_HINT = "A hint gives this guess. Hints go by the worst case, not by the average."
NEWS = {
    "next game": "That starts with your next game.",
    "saved": "Saved as mastermind-game.txt, in your downloads.",
    "copied": "Copied. It gives no peg away.",
}
LIVE_GAMES = 3  # an earlier one goes on with any secret that fits its rows
SWITCHES = {
    "codes": "Show the last few codes",
    "preview": "Preview my guess",
    "counts": "Count the candidates",
    "coach": "Coach: warn me",
    "adversary": "Adversary: the secret dodges",
}


class Board(Panel[Playing]):
    """A board for `game`, or for a new game of Code Breaker. A saved game goes on from its clues.

    `counts` shows how many candidates are left beside each row. `coach` warns before a guess that
    cannot be the secret. `field` shows the candidates beside the board, with no code given away,
    and `preview` shows there what a guess would do before it is played.
    """

    _css = styled(__file__)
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
        self._given, self._tapping, self._field = given, False, bool(field or preview)
        self._live: dict[int, Game] = {}  # by their numbers
        self._history = [Candidates(given.rules)]
        self._games = controls.games_with(given.rules)
        first = Playing(self._seat(given, 0), counts=bool(counts), coach=bool(coach))
        first = replace(first, adversary=given.adversary, preview=bool(preview))
        task = f"Board: {in_short(given)}, seed {given.seed}, adversary {given.adversary}"
        super().__init__(first, task, options)

    @property
    def game(self) -> Game:
        """The game on the board. "New game" replaces it."""
        return self._live[self.state.now.number]

    def value_of(self, state: Playing) -> Candidates:
        return self._stages(state)[-1]

    def started_over(self) -> Playing:
        self._live[0] = self._given
        return super().started_over()

    def can_open(self, state: Playing) -> bool:
        """A game that the user's own code plays on is left alone, as is one of another secret."""
        suits = state.now.number != 0 or self._given.allows(state.now.record.clues)
        return suits and not (self.state.now.by_code or state.now.by_code)

    # Between the state and the games

    def _seat(self, game: Game, number: int) -> Played:
        self._live[number] = game
        game.watch(partial(self._follow, number, game))
        return _played(game, number)

    def _follow(self, number: int, game: Game) -> None:
        """Show a guess that the user's own code has made."""
        if number == self.state.now.number and not self._tapping:
            state = self.state if self._live[number] is game else self.state.anew()
            self._live[number] = game
            now = replace(_played(game, number), by_code=True)
            self.show(replace(state.next_turn(), now=now, problem=""))

    def _game(self, played: Played) -> Game:
        """The Game with these rows. Rows from another kernel go on in a new one."""
        game = self._live.get(played.number)
        if not game or (game.seed, _played(game, 0).record) != (played.seed, played.record):
            game = played.resumed()
            if played.number == 0 and not (game.over or game.adversary):
                game.share_secret(self._given)
            self._seat(game, played.number)
        for turn in played.hinted:
            game.count_hint(turn)
        return game

    def _stages(self, state: Playing) -> list[Candidates]:
        """The candidates at the start and after each row. A new row goes on from the last."""
        rules, clues, last = state.now.record.rules, state.now.record.clues, self._history[-1]
        if last.rules != rules or last.clues not in (clues, clues[:-1]):
            self._history = history(state.now.record)
        elif last.clues != clues:
            self._history = [*self._history, last.after(*clues[-1])]
        return self._history

    # Presses

    def _put(self, state: Playing, game: Game) -> Playing:
        kept = {0, state.now.number, *sorted(self._live)[-LIVE_GAMES:]}
        self._live = {number: each for number, each in self._live.items() if number in kept}
        return state.put(self._seat(game, max(self._live) + 1), token())

    def _back_to(self, state: Playing, attempt: Attempt) -> Playing:
        return state.put(self.reopened(attempt).now, attempt.id)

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
        return replace(self.state, showing="saved")

    def _switch(self, state: Playing, name: str, value: str) -> Playing:
        """An adversary takes over at once if no guess has been made, or else with the next game."""
        game, seeded, on = self.game, self.keeper.on(SEEDED), value == "on"
        if name != "adversary":
            change: dict[str, Any] = {name: on}
            return replace(state.noting_help(), **change).noting_help()
        if on:
            require_quick(game.rules)
        if game.clues or on == game.adversary:
            return replace(state, adversary=on, showing="next game" if on != game.adversary else "")
        if seeded and self.reopened(seeded[-1]).now.record == Record(game.rules, (), adversary=on):
            return self._back_to(state, seeded[-1])
        return self._put(state, Game(game.rules, adversary=on))

    def _hint(self, state: Playing) -> Playing:
        """First a step, and then a guess."""
        self.game.count_hint()
        showing: Showing = (
            "guess" if state.showing in ("hint", "guess") or not self.game.clues else "hint"
        )
        return replace(state, now=replace(state.now, hinted=self.game.hinted), showing=showing)

    def _know(self, state: Playing) -> Playing:
        return replace(self._hint(state), showing="know")

    def _today(self, state: Playing, date: str) -> Playing:
        """The same game for everyone whose own calendar says this date."""
        if not re.fullmatch(r"[0-9]{8}", date):
            return state
        if begun := self.keeper.on(topic_of(1, int(date))):
            return self._back_to(state, furthest(begun))
        return self._put(state, Game(seed=int(date)))

    def _try(self, state: Playing, code: str) -> Playing:
        """Play a guess, unless the coach has a warning. The board's own hint gets none."""
        game = self.game
        tapped = tray.is_boxed(game.rules)
        guess = read_guess(controls.filled(code, game.rules, tapped), game.rules)
        hinted = len(game.clues) in game.hinted and guess == self.once(hints.best_guess, self.value)
        if state.coach and not hinted and guess not in self.value:
            return replace(state, showing="warning", drafts={state.turn: guess, "warned": guess})
        return self._play(state, guess)

    def _play(self, state: Playing, guess: str) -> Playing:
        self._tapping = True
        try:
            self.game.guess(guess)
        finally:
            self._tapping = False
        was = state.noting_help().now
        now = replace(_played(self.game, was.number), by_code=was.by_code, helped=was.helped)
        return replace(state.next_turn(), now=now)

    def _entered(self, state: Playing, draft: str) -> Playing:
        """With previews on, each whole guess in the row counts as tried."""
        state, left = replace(state, drafts={**state.drafts, state.turn: draft[:99]}), self.value
        if guess := piles.complete(draft, left):
            return replace(state, tried=piles.with_try(state.tried, guess, left), look=LATEST)
        return state

    # Drawing

    def draw(self, state: Playing) -> h.Node:
        game = self._game(state.now)
        if state.showing == "review" and game.over:
            return self._review(state, game)
        options = self._options(state, game)
        look: dict[str, Any] = {"options": options, "data_style": game.rules.board}
        if game.over:
            return self._ending(state, game, look)
        rules, stages, boxed = game.rules, self._stages(state), tray.is_boxed(game.rules)
        lit, words = self._help(state, stages[-1])
        counts = [len(each) for each in stages[1:]] if state.counts or self._field else []
        day = state.now.day and h.p(".mm-small.mm-center")[state.now.day]
        body = [day, self._undo(state), tray.draw(game, counts, lit)]
        if not (game.clues or state.skipped or self._last(state)) and self.introduces:
            body.append(intro.draw(boxed, to(skipped=True)))
        if state.showing == "know":
            steps = self.once(argue, stages[-1])
            body.append(controls.stepwise(steps, state.steps, lambda n: replace(state, steps=n)))
        hint = button(
            "More help" if state.showing == "hint" else "Hint",
            partial(self._hint, state),
            key="Hint",
        )
        verb, kind = "Guess" if boxed else "Check", f"mm-submit {PRIMARY}"
        send = controls.submit(verb, state.turn, partial(self._try, state), kind, clears=False)
        look |= controls.draft(state.turn)
        if self._field and state.preview:
            controls.action(state.turn, partial(self._entered, state))
        kinds = {"mm-board mm-tray": True, "mm-wide": self._field, "mm-long": rules.pegs > 4}
        return frame(
            body,
            top=self._field and self._draw_field(state, stages),
            says=[unseen(_status(game)), words],
            right=False if state.showing == "warning" and words else None,
            dock=[not boxed and controls.palette(rules), row(hint, send)],
            kind=" ".join(each for each in kinds if kinds[each]),
            **look,
        )

    def _options(self, state: Playing, game: Game) -> h.Node:
        new, seeded = partial(self._new, state), self.keeper.on(SEEDED) if game.seed is None else []
        unfinished = [a for a in self.keeper.others(state) if a.summary.begun > a.summary.finished]
        switches = [
            name
            for name in SWITCHES
            if self._field != (name == "counts") or name in ("coach", "adversary")
        ]
        return (
            controls.game_menu(game.rules, new, self._games),
            button("New game", partial(new, game.rules)),
            h.button(controls.action("today", partial(self._today, state)), data_today=True)[
                "Today's game"
            ],
            bool(seeded)
            and button("Back to the link's game", partial(self._back_to, state, seeded[-1])),
            bool(unfinished)
            and button("My unfinished game", partial(self._back_to, state, unfinished[-1])),
            controls.go("Swap roles", "tab=reversed", ""),
            bool(game.clues)
            and not game.over
            and button("What do we know?", partial(self._know, state)),
            [self._checkbox(state, name) for name in switches],
            button("Save", self._save),
            h.button(data_opens=True)["Open"],
            controls.upload(partial(self._open, state), hidden=True, aria_label="File to open"),
        )

    def _last(self, state: Playing) -> Attempt | None:
        return next((a for a in reversed(self.keeper.others(state)) if a.summary.begun), None)

    def _undo(self, state: Playing) -> h.Node:
        """The way back to a game that was put away unfinished."""
        last, is_over = self._last(state), bool(state.now.record.secret)
        if not last or last.summary.finished or not (state.undo or is_over):
            return None
        label = "Go on with your unfinished game" if is_over else "Back to your last game"
        return row(button(label, partial(self._back_to, state, last), "mm-link", "Undo"))

    def _help(self, state: Playing, left: Candidates) -> tuple[tuple[int, ...], h.Node]:
        """The rows that are lit, and what the dock says."""
        warned = state.drafts.get("warned")
        if state.showing == "hint" and left.clues:
            return self.once(hints.step_hint, left)
        if state.showing in ("hint", "guess"):
            return (), hints.guess_hint(left, self.once(hints.best_guess, left))
        if state.showing == "warning" and warned and warned == state.drafts.get(state.turn):
            anyway = button("Play it anyway", partial(self._play, state, warned), data_focus=True)
            return (), (self.once(hints.warning, left, warned), row(anyway))
        return (), state.showing in NEWS and h.p[NEWS[state.showing]]

    def _draw_field(self, state: Playing, stages: list[Candidates]) -> h.Node:
        left, look = stages[-1], partial(_looking, state)
        trying = piles.complete(state.drafts.get(state.turn, ""), left) if state.preview else None
        why = button(
            "Close" if state.why else "Why?",
            to(why=not state.why, look=LATEST),
            "mm-link",
            "why",
            data_quiet=True,
        )
        meter = piles.meter(stages, trying, why)
        if not (state.why or (state.codes and len(left) <= piles.READABLE)):
            return meter
        if not state.why:
            return meter, html.codes(left)
        boxed, again = tray.is_boxed(left.rules), partial(self._entered, state)
        tried = piles.best_tries(state.tried if state.preview else (), left, again)
        return meter, piles.draw(stages, state.look, look, state.codes, trying, boxed), tried

    def _ending(self, state: Playing, game: Game, look: dict[str, Any]) -> h.Node:
        after = (
            button("Review", partial(self._open_review, state)),
            button("Share", to(showing="copied"), "", "", **ending.shared(game, state.now.day)),
        )
        again = button("Play again", partial(self._new, state, game.rules), PRIMARY)
        onward = self.onward and (row(after), row(again), row(controls.go(*self.onward)))
        return frame(
            [ending.card(game, self._stages(state), state.now.day), self._undo(state)],
            says=[unseen(_status(game)), state.showing in NEWS and h.p[NEWS[state.showing]]],
            dock=onward or row(after, again),
            kind="mm-board",
            **look,
        )

    def _open_review(self, state: Playing) -> Playing:
        found = self.once(review, state.now.record)
        return replace(state, showing="review", look=Look(found.row or 1))

    def _review(self, state: Playing, game: Game) -> h.Node:
        """One row at a time. The game's lesson stands with the row that it is about."""
        found = self.once(review, state.now.record)
        stages = self._stages(state)
        look = partial(_looking, state)
        number, boxed = piles.row_of(stages, state.look), tray.is_boxed(game.rules)
        move = found.moves[number - 1]
        helped = [HELP[name] for name in state.now.helped]
        was_hinted = number - 1 in state.now.hinted and number > 0 and not game.adversary
        took_it = was_hinted and game.clues[number - 1].guess == self.once(
            hints.best_guess, stages[number - 1]
        )
        better = found.row and h.p[h.b["Better: "], html.code(move.best, 1.4)]
        body = (
            number > 0 and tray.played(number, game.clues[number - 1], game.rules),
            number == (found.row or 1) and h.div(".mm-card")[better, h.p[found.lesson]],
            took_it and h.p[THE_HINT],
            number > 0 and html.folded("Skill or luck?", html.bullets(move.sentences)),
            html.folded("The piles", piles.draw(stages, state.look, look, red_and_white=boxed)),
            helped and h.p[f"You had help turned on: {listed(helped)}."],
            self.later(_plot, found),
        )
        dock = piles.pager(stages, state.look, look), row(button("Done", to(showing=""), PRIMARY))
        page = h.div(".mm-review", data_key=f"row {number}", data_top=True)[body]
        top, options = piles.meter(stages[: number + 1]), self._options(state, game)
        kind = "mm-board mm-wide" if self._field else "mm-board"
        return frame(page, top=top, dock=dock, options=options, kind=kind)

    def _checkbox(self, state: Playing, name: str) -> h.Node:
        switch = controls.action(name, partial(self._switch, state, name))
        return h.label[
            SWITCHES[name], h.input(switch, type="checkbox", checked=getattr(state, name))
        ]


def _played(game: Game, number: int) -> Played:
    record = replace(record_of(game), adversary=game.adversary)
    return Played(number, record, game.seed, game.hinted)


def _looking(state: Playing, look: Look) -> Playing:
    return replace(state, look=look)


def _plot(found: Review) -> h.Node:
    return plot_img(plots.review, found)


def _status(game: Game) -> str:
    last = f"{in_words(game.clues[-1].response)}. " if game.clues else ""
    lost = f" The secret was {game.secret}." if game.over and not game.won else ""
    against = " You are playing an adversary." if game.adversary and not game.over else ""
    return last + standing(game) + lost + against
