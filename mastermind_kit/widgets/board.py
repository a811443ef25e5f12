"""The board, for every game. Python holds the secret; the browser holds the unfinished row."""

import traitlets

from mastermind_kit import progress
from mastermind_kit.coach.argue import argue, argue_against
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.review import review
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.deduction.rating import advice
from mastermind_kit.deduction.resume import resume
from mastermind_kit.game_text.read_game import read_with_fallback
from mastermind_kit.game_text.record import as_text
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.pictures.paints import RED
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.game import Game, standing
from mastermind_kit.rules.presets import PRESETS, require_quick, slug, title
from mastermind_kit.rules.responses import in_words
from mastermind_kit.rules.words import quoted
from mastermind_kit.strategies import minimax
from mastermind_kit.widgets import stored
from mastermind_kit.widgets.base import OneWay, Still, asset, pegs_for


class Board(Still, OneWay):
    """A board for `game`, or for a new game of Code Breaker. A saved game goes on from its clues.

    `counts` shows how many candidates are left beside each row. `coach` warns before a guess that
    cannot be the secret.
    """

    _esm = asset("kit.js", "board.js")
    _css = asset("kit.css", "board.css")
    _view = traitlets.Dict().tag(sync=True)

    def __init__(
        self, game: Position | None = None, *, counts: bool = False, coach: bool = False
    ) -> None:
        if not (game is None or hasattr(game, "clues")):
            raise MastermindError(f"{quoted(game)} is not a game. Try Board(mm.Game(mm.EASY)).")
        super().__init__()
        self._game = Game() if game is None else game if isinstance(game, Game) else resume(game)
        self._games = dict(PRESETS)
        self._options = {"counts": bool(counts), "coach": bool(coach)}
        self._serial = 0  # tells a message about this game from a late one about the last
        self._game.watch(self._show)
        self.begin(self._game)

    @property
    def game(self) -> Game:
        """The game on the board. "New game" replaces it."""
        return self._game

    def begin(self, game: Game) -> None:
        """Put a first game on the board. If it has a seed, the board offers the way back to it."""
        self._seeded = None if game.seed is None else game
        self._earlier: Game | None = None  # what Undo brings back
        self._adversary = game.adversary  # for the next game
        self._hinted = "", ""  # the last hint's turn, and its guess
        self._put(game)

    def save(self) -> stored.State:
        """The games and the switches, as plain data with no secret in play."""
        seeded = None if self._seeded is self._game else self._seeded
        games = {"game": self._game, "earlier": self._earlier, "seeded": seeded}
        saved = {name: stored.save_game(game) for name, game in games.items()}
        return {**saved, "options": self._switches()}

    def load(self, state: stored.State) -> None:
        """Take up what `save` gave."""
        game, earlier, seeded = (stored.load_game(state[n]) for n in ("game", "earlier", "seeded"))
        self._options = {name: bool(state["options"][name]) for name in self._options}
        self.begin(game or Game())
        self._earlier, self._seeded = earlier, seeded or self._seeded
        self._adversary, self._rows_at_first = bool(state["options"]["adversary"]), 0
        self._show()

    def _switches(self) -> dict[str, bool]:
        return {**self._options, "adversary": self._adversary}

    def _replace(self, game: Game) -> None:
        """Put another game on the board, and keep one that is in play for Undo."""
        if self._game.clues and not self._game.over:
            self._earlier = self._game
        elif self._game.clues or game is self._earlier:
            self._earlier = None
        self._put(game)

    def _put(self, game: Game) -> None:
        self._game.unwatch(self._show)
        game.watch(self._show)
        self._games[slug(game.rules)] = game.rules
        self._game, self._serial = game, self._serial + 1
        self._rows_at_first = len(game.clues)  # Undo is offered until the next guess
        self._show()

    def _turn(self) -> str:
        return f"{self._serial}.{len(self._game.clues)}"

    def _receive(self, message: object) -> None:
        """Always answer, so that the browser knows that Python is still there."""
        try:
            with progress.working("Thinking", lambda text: self.send({"progress": text})):
                answer = self._answer(message)
            self.send(answer)
        except MastermindError as error:
            self.send({"note": html.paragraph(str(error))})

    def _answer(self, message: object) -> dict[str, str]:
        """Act on a message that is well formed and about this turn."""
        game = self._game
        match message:
            case {"do": "new", "game": str(name)} if name in self._games:
                self._replace(Game(self._games[name], adversary=self._adversary))
            case {"do": "undo"} if self._earlier:
                self._replace(self._earlier)
            case {"do": "return"} if self._seeded and self._seeded is not game:
                self._replace(self._seeded)
            case {"do": "open", "text": str(text)}:
                self._open(text)
            case {"do": "set", "option": "adversary", "on": bool(on)}:
                return self._set_adversary(on)
            case {"do": "set", "option": str(name), "on": bool(on)} if name in self._options:
                self._options[name] = on
                self._show()
            case {"do": "save"}:
                return {"file": as_text(game)}
            case {"do": "review"} if game.over:
                return {"review": coach_html.review(review(game))}
            case {"turn": turn} if turn != self._turn() or game.over:
                pass
            case {"do": "know", "turn": _}:
                return {"review": argument_html.argument(argue(game))}
            case {"do": "hint", "turn": _}:
                return {"hint": self._hint()}
            case {"do": "guess" | "insist" as how, "code": str(code), "turn": _}:
                guess = read_guess(code, game.rules)
                coached = self._options["coach"] and how == "guess"
                if coached and (warning := self._warning(guess)):
                    return {"warning": warning}
                game.guess(guess)
                if game.over:
                    against = ", against an adversary" if game.adversary else ""
                    self.announce(f"{title(game.rules)}{against}:", standing(game))
        return {}

    def _open(self, text: str) -> None:
        try:
            record = read_with_fallback(text, None, self._game.rules)
        except MastermindError as error:
            raise MastermindError(f"That file cannot be read as a game. {error}") from None
        if record.rules != self._game.rules:
            require_quick(record.rules)
        self._replace(resume(record))

    def _set_adversary(self, on: bool) -> dict[str, str]:
        """It takes over at once if no guess has been made, and otherwise with the next game."""
        game = self._game
        if on:
            require_quick(game.rules)
        self._adversary = on
        if game.clues or on == game.adversary:
            self._show()
            return {"note": html.paragraph("That starts with your next game: press New game.")}
        seeded = self._seeded
        unplayed = (
            seeded and not seeded.clues and (seeded.rules, seeded.adversary) == (game.rules, on)
        )
        self._put(seeded if seeded and unplayed else Game(game.rules, adversary=on))
        return {}

    def _warning(self, guess: str) -> str:
        """Why the guess cannot be the secret, and how to have known. The board's hint passes."""
        game = self._game
        if (self._turn(), guess) == self._hinted or (why := explain(game, guess)).fits:
            return ""
        warning = coach_html.explanation(why, game.rules.board == "mastermind")
        if why.broken and (steps := argue_against(guess, candidates_of(game))):
            warning += html.folded("How could I have known?", argument_html.argument(steps))
        return warning

    def _hint(self) -> str:
        game = self._game
        left = Candidates(game.rules, game.clues)
        # The last guess has to win, so it must be a candidate however well another would split.
        last = len(game.clues) == game.rules.guesses - 1
        guess = minimax(left, candidates_only=last)
        game.count_hint()
        self._hinted = self._turn(), guess
        return html.code(guess) + html.paragraph(advice(left, guess, last))

    def _show(self) -> None:
        game, rules = self._game, self._game.rules
        rows: list[dict[str, object]] = [
            {"guess": guess, **response._asdict()} for guess, response in game.clues
        ]
        if self._options["counts"]:
            for row, left in zip(rows, history(Candidates(rules, game.clues))[1:], strict=True):
                row["left"] = len(left)
        self._view = {
            "games": [[name, title(each)] for name, each in self._games.items()],
            "game": slug(rules),
            "mastermind": rules.board == "mastermind",
            "red": RED,
            "pegs": rules.pegs,
            "guesses": rules.guesses,
            "about": f"The secret {'may have' if rules.repeats else 'has no'} repeats.",
            "palette": pegs_for(rules),
            "options": self._switches(),
            "undo": self._earlier not in (None, self._seeded)
            and len(game.clues) == self._rows_at_first,
            "strayed": self._seeded is not None and self._seeded is not game,
            "turn": self._turn(),
            "rows": rows,
            "secret": game.secret,
            "won": game.won,
            "status": self._status(),
        }

    def _status(self) -> str:
        game = self._game
        last = f"{in_words(game.clues[-1].response)}. " if game.clues else ""
        lost = f" The secret was {game.secret}." if game.over and not game.won else ""
        against = " You are playing an adversary." if game.adversary and not game.over else ""
        return last + standing(game) + lost + against

    def still(self) -> str:
        return html.game(self._game)
