"""The explorer: add clues, watch the codes drop away, and ask what the clues prove."""

import binascii
from base64 import b64decode
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from mastermind_kit.coach.argue import argue
from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.explain import explain
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.game_text.lines import MAX_BYTES
from mastermind_kit.game_text.read_game import read_with_fallback
from mastermind_kit.game_text.record import Record, as_text
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.questions.examples import example_position
from mastermind_kit.rules.codes import read_code, read_guess
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import EASY, MAX_GUESSES, Rules, describe, require_quick
from mastermind_kit.rules.responses import Clue, Code, Response, respond
from mastermind_kit.widgets import controls, shrinking, stored
from mastermind_kit.widgets.panel import Panel

UNDO_STEPS = 50


class Explorer(Panel):
    """Starts from a position's clues, from rules with none, or else from the worked example."""

    def __init__(self, start: Rules | Position | None = None) -> None:
        left_column = ["clues", "tools", "tool", "status"]
        super().__init__(["bar"], left_column, ["wall", "plots", "paste"])
        start = example_position(EASY) if start is None else start
        game = _record_of(Candidates(start) if isinstance(start, Rules) else start)
        self._games = controls.games_with(game.rules)
        self._earlier = deque[Record](maxlen=UNDO_STEPS)
        self._in_play: Callable[[], Position] | None = None
        self._tool = ""
        self._hidden = ""  # the secret that answers, when the learner has none of their own
        self.put(paste=self._paste_box())
        self._show(game)

    @property
    def candidates(self) -> Candidates:
        """The candidates that the explorer's clues leave."""
        return self._stages[-1]

    def offer(self, in_play: Callable[[], Position]) -> None:
        """Add a button that takes up the clues of a game in play."""
        self._in_play = in_play
        self._draw_bar()

    def save(self) -> stored.State:
        return {"game": as_text(self._game)}

    def load(self, state: stored.State) -> None:
        if (game := stored.load_position(state["game"])) != self._game:
            self._show(game)

    # Changing the clues. Every change can be undone.

    def _change(self, game: Record) -> None:
        if game != self._game:
            self._earlier.append(self._game)
        self._show(game)

    def _take_up(self, in_play: Callable[[], Position]) -> None:
        if not in_play().clues:
            raise MastermindError("Your game has no clues yet. Make a guess on the Play tab first.")
        self._change(_record_of(in_play()))

    def _ask_for_the_response(self, code: str) -> None:
        guess = read_guess(code, self._game.rules)
        if len(self._game.clues) >= MAX_GUESSES:
            raise MastermindError(f"The limit is {MAX_GUESSES} clues. Take one back.")
        who = "the secret" if self._game.secret else "a hidden secret"
        ask = self.button(
            f"Let {who} respond",
            lambda: self._add(guess, respond(guess, self._secret())),
            "mm-primary",
        )
        pick = controls.responses(self, len(guess), partial(self._add, guess))
        tool = controls.row(html.code(guess), ask) + html.paragraph(
            "Or pick the response yourself.", bold=True
        )
        self.put(tool=tool + pick, status="")
        self.reveal("tool")

    def _add(self, guess: Code, response: Response) -> None:
        self._change(
            replace(
                self._game, clues=(*self._game.clues, Clue(guess, response)), skipped=(), notes=()
            )
        )

    def _secret(self) -> str:
        """The one that was given, or else one that fits every clue, kept for as long as it does."""
        if self._game.secret:
            return self._game.secret
        if not self.candidates:
            raise MastermindError("No secret fits these clues, so none can answer. Take one back.")
        if self._hidden not in self.candidates:
            self._hidden = Dice(None, self._game.rules, "explorer").pick(self.candidates)
        return self._hidden

    def _set_secret(self, code: str | None) -> None:
        self._change(
            replace(self._game, secret=read_code(code, self._game.rules) if code else None)
        )

    def _read(self, text: str | bytes) -> None:
        game = read_with_fallback(text, None, self._game.rules)
        if game.rules not in self._games:
            require_quick(game.rules)
        self._change(game)
        if not self._findings():
            self.reveal("clues")

    def _read_file(self, encoded: str) -> None:
        with suppress(binascii.Error):
            self._read(b64decode(encoded.encode()))

    # Asking

    def _open(self, tool: str) -> None:
        """Open one of the three tools, or close it if it is open."""
        self._tool = "" if tool == self._tool else tool
        rules, shown, status = self._game.rules, "", ""
        if self._tool == "add":
            shown = controls.entry(self, "Guess", rules, "Next", self._ask_for_the_response)
        elif self._tool == "test":
            shown = controls.entry(self, "Code", rules, "Could it be?", self._test)
        elif self._tool == "know" and diagnose(self._game).consistent:
            status = argument_html.argument(argue(self._game))
        else:
            status = self._findings()
        self.put(tools=self._tools(), tool=shown, status=status)
        self.reveal("tool" if shown else "status")

    def _test(self, code: str) -> None:
        again = controls.entry(self, "Code", self._game.rules, "Could it be?", self._test)
        self.put(tool=again, status=coach_html.explanation(explain(self._game, code)))

    def _look_at(self, row: int, code: Code | None = None) -> None:
        """Show what one clue did, and why one code stayed or went."""
        reply = coach_html.explanation(explain(self._game, code), with_code=False) if code else ""
        tap = partial(self._look_at, row)
        self.put(
            clues=self._clues(row),
            wall=shrinking.wall(self, self._stages[: row + 1], tap, code, reply),
        )
        self.reveal("reply" if code else "count")

    # Drawing

    def _show(self, game: Record) -> None:
        self._game, self._stages, self._tool = game, history(candidates_of(game)), ""
        self._draw_bar()
        self._look_at(len(game.clues))
        if game.clues:
            self.put(tools=self._tools(), tool="", status=self._findings())
        else:
            self._open("add")
        # Last, so that the codes are on the screen while the plots are drawn.
        self.put(plots=shrinking.plotted(self.candidates))

    def _findings(self) -> str:
        """What is worth saying about the clues, with a place for the secret if they conflict."""
        game = self._game
        found = diagnose(game)
        if found.consistent and not (game.secret or found.remarks):
            return ""
        status = coach_html.findings(found)
        if not (found.candidates or found.secret):
            status += controls.entry(self, "Secret", game.rules, "Find the slip", self._set_secret)
        return status

    def _draw_bar(self) -> None:
        game, in_play = self._game, self._in_play
        bar = [
            controls.game_menu(
                self, game.rules, lambda rules: self._change(Record(rules, ())), self._games
            )
        ]
        if game.clues:
            bar.append(self.button("Start over", lambda: self._change(Record(game.rules, ()))))
        else:
            bar.append(
                self.button(
                    "Example", lambda: self._change(_record_of(example_position(game.rules)))
                )
            )
        if in_play:
            bar.append(self.button("Use my game", partial(self._take_up, in_play)))
        undo = self.button("Undo", lambda: self._show(self._earlier.pop()), key="undo")
        bar.append(undo if self._earlier else "<button disabled>Undo</button>")
        self.put(bar=controls.row(*bar))

    def _tools(self) -> str:
        names = {"add": "Add a clue", "know": "What do we know?", "test": "Test a code"}
        return controls.row(
            *(
                self.button(name, partial(self._open, tool), key=tool, pressed=tool == self._tool)
                for tool, name in names.items()
            )
        )

    def _clues(self, chosen: int) -> str:
        game, lines = self._game, [html.paragraph(describe(self._game.rules))]
        for row, left in enumerate(self._stages[1:], start=1):
            label = (
                f"<b>{row}</b>{html.clue_picture(left.clues[-1])}<span>{len(left):,} left</span>"
            )
            line = self.button(
                label,
                partial(self._look_at, row),
                "mm-clue",
                key=f"row {row}",
                pressed=row == chosen,
            )
            if row == len(game.clues):
                back = partial(self._change, replace(game, clues=game.clues[:-1]))
                line += self.button("×", back, name="Take one back")
            lines.append(f'<div class="mm-line">{line}</div>')
        if game.secret:
            forget = self.button("×", partial(self._set_secret, None), name="Forget the secret")
            secret = f'<div class="mm-clue">The secret: {html.code(game.secret)}</div>'
            lines.append(f'<div class="mm-line">{secret}{forget}</div>')
        return "".join(lines)

    def _paste_box(self) -> str:
        limit, upload = f'data-limit="{MAX_BYTES + 1}"', self.action(self._read_file)
        return html.folded(
            "Paste or upload a game",
            f'<label>One clue on each line, for the game chosen above <textarea rows="5" {limit} '
            'spellcheck="false" placeholder="RRBB 1 1&#10;RBGY 0 2"></textarea></label>'
            f"<button {self.action(self._read)}>Read it</button>"
            f'<label>Or a text or CSV file <input type="file" {limit} {upload}></label>',
        )

    def still(self) -> str:
        return html.clue_table(self._stages) + html.candidates(self.candidates)


def _record_of(position: Position) -> Record:
    if isinstance(position, Record):
        return position
    left = candidates_of(position)
    return Record(left.rules, left.clues, getattr(position, "secret", None))
