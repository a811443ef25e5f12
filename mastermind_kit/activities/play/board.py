"""The board, for every game. Its Game holds the secret, and its state holds only the rows."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import htpy as h

from mastermind_kit import plots
from mastermind_kit.activities.play import tray
from mastermind_kit.activities.play.state import FIELD_HELP, HELP, SEEDED, Played, Playing
from mastermind_kit.coach.argue import argue, argue_against
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.review import Review, review
from mastermind_kit.deduction.candidates import Candidates, Position, history
from mastermind_kit.deduction.rating import advice
from mastermind_kit.deduction.resume import resume
from mastermind_kit.game_text.read_game import read_with_fallback
from mastermind_kit.game_text.record import Record, as_text, record_of
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.plots.on_a_page import plot_img
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.game import Game, standing
from mastermind_kit.rules.messages import MastermindError, listed, quoted
from mastermind_kit.rules.presets import Rules, require_quick
from mastermind_kit.rules.responses import Code, in_words
from mastermind_kit.strategies import minimax
from mastermind_kit.ui import controls, piles
from mastermind_kit.ui.controls import button, to
from mastermind_kit.ui.panel import Panel, asset
from mastermind_kit.ui.piles import LATEST, Look
from mastermind_kit.work.record import Attempt
from mastermind_kit.work.state import in_short, token

STRAYED = "This is no longer the game that your link or seed gave."
THE_HINT = "That was the hint. A hint goes by the worst case, not by the average."
LIVE_GAMES = 3  # an earlier one goes on with any secret that fits its rows
SWITCHES = {
    "codes": "Read the codes that are left",
    "preview": "Preview the piles of my guess",
    "counts": "Count the candidates",
    "coach": "Coach: warn me before a guess that cannot win",
    "adversary": "Adversary: the secret dodges, but never lies",
}


class Board(Panel[Playing]):
    """A board for `game`, or for a new game of Code Breaker. A saved game goes on from its clues.

    `counts` shows how many candidates are left beside each row. `coach` warns before a guess that
    cannot be the secret. `field` shows the candidates beside the board, with no code given away,
    and `preview` shows there what a guess would do before it is played.
    """

    _css = asset("kit.css", "field.css", Path(__file__).with_name("board.css"))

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
        return self.state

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
        if not self.game.over:
            self.game.count_hint()
        return replace(state, now=replace(state.now, hinted=self.game.hinted), showing="hint")

    def _try(self, state: Playing, code: str) -> Playing:
        """Play a guess, unless the coach has a warning. The board's own hint gets none."""
        game = self.game
        tapped = game.rules.board == "mastermind"
        guess = read_guess(controls.filled(code, game.rules, tapped), game.rules)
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
        rules, new = game.rules, partial(self._new, state)
        bar = h.div(".mm-toolbar")[
            controls.game_menu(rules, new, self._games),
            button("New game", partial(new, rules)),
            button("Hint", partial(self._hint, state), disabled=game.over),
        ]
        counts = [len(each) for each in self._stages(state)[1:]] if state.counts else []
        note = self._note(state, game)
        previews = self._field and state.preview
        at_the_row = bool(game.clues or previews) and state.look == LATEST and not state.showing
        drawn = tray.draw(state.turn, game, counts, note, partial(self._try, state), at_the_row)
        result = "won" if game.won else "lost" if game.over else ""
        if previews:
            controls.action(state.turn, partial(self._entered, state))
        root = h.div(
            ".mm-kit.mm-board",
            data_style=rules.board,
            data_result=result,
            data_field=self._field,
            data_previews=previews,
            style=f"--pegs:{rules.pegs}",
            tabindex=-1,
        )
        main = h.div(".mm-main")[bar, self._notices(state, game), drawn]
        return root[main, self._side(state, game)]

    def _notices(self, state: Playing, game: Game) -> h.Node:
        """Offers to go back to the last game if it is unfinished, and to the seed's."""
        others, offers = self.keeper.others(state), []
        last = next((each for each in reversed(others) if each.summary.begun), None)
        if last and not (last.summary.finished or (last.summary.topic and game.seed is None)):
            if game.over:
                offers.append(("You have an unfinished game.", "Go on with it", last))
            elif state.undo:
                offers.append(("Your last game was put away.", "Undo", last))
        if game.seed is None and (seeded := self.keeper.on(SEEDED)):
            offers.append((STRAYED, "Back to it", seeded[-1]))
        back = partial(self._back_to, state)
        return [h.div(".mm-notice")[words, button(b, partial(back, a))] for words, b, a in offers]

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
            game.over and button("Review", to(showing="review", look=Look(1))),
            button("Save", self._save, data_quiet=True),
            h.button(data_opens=True)["Open"],
            controls.upload(partial(self._open, state), hidden=True, aria_label="File to open"),
        ]
        told: h.Node = None
        if state.showing == "know":
            steps = self.once(argue, self.value_of(state))
            told = controls.stepwise(steps, state.steps, lambda n: replace(state, steps=n))
        reviewing = state.showing == "review" and game.over
        if reviewing:
            told = self._review(state)
        field = (self._field or reviewing) and self._draw_field(state, game)
        switches = [name for name in SWITCHES if self._field or name not in FIELD_HELP]
        return h.div(".mm-side")[
            not game.over and field,
            h.div(".mm-status", role="status", data_reply=ended)[_status(game)],
            actions,
            game.over and field,
            h.div(".mm-review", aria_live="polite", data_reply=state.showing == "know")[told],
            h.div(".mm-switches")[[self._checkbox(state, name) for name in switches]],
            tray.how_to_play(game.rules),
        ]

    def _draw_field(self, state: Playing, game: Game) -> h.Node:
        left, previewing = self.value_of(state), state.preview and not game.over
        trying = piles.complete(state.drafts.get(state.turn, ""), left) if previewing else None
        red_and_white = left.rules.board == "mastermind"

        def look(at: Look) -> Playing:
            return replace(state, look=at)

        stages, readable = self._stages(state), state.codes or game.over
        field = piles.draw(stages, state.look, look, readable, trying, red_and_white)
        tried = state.tried if previewing else ()
        return field, piles.best_tries(tried, left, partial(self._entered, state))

    def _review(self, state: Playing) -> h.Node:
        """First the row that the field shows, and then the whole game."""
        found, row = self.once(review, state.now.record), state.look.row
        number = len(found.moves) if row is None else row
        helped = [HELP[name] for name in state.now.helped]
        stages = self._stages(state)
        had_a_hint = number > 0 and number - 1 in state.now.hinted
        took_the_hint = had_a_hint and (
            stages[number].clues[-1].guess == self.once(_hint, stages[number - 1])
        )
        return (
            h.div(data_reply=state.look.pile is None and not state.look.code)[
                number > 0 and coach_html.move(number, found.moves[number - 1]),
                took_the_hint and html.paragraph(THE_HINT),
                html.paragraph(found.lesson, bold=True),
            ],
            helped and html.paragraph(f"You had help turned on: {listed(helped)}."),
            self.later(_plot, found),
        )

    def _checkbox(self, state: Playing, name: str) -> h.Node:
        switch = controls.action(name, partial(self._switch, state, name))
        on, quiet = getattr(state, name), name != "adversary"
        return h.label[
            h.input(switch, type="checkbox", checked=on, data_quiet=quiet), SWITCHES[name]
        ]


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


def _plot(found: Review) -> h.Node:
    return plot_img(plots.review, found)


def _status(game: Game) -> str:
    last = f"{in_words(game.clues[-1].response)}. " if game.clues else ""
    lost = f" The secret was {game.secret}." if game.over and not game.won else ""
    against = " You are playing an adversary." if game.adversary and not game.over else ""
    return last + standing(game) + lost + against
