"""The explorer: add clues, watch the codes drop away, and ask what the clues prove."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import htpy as h
import traitlets

from mastermind_kit.coach.argue import argue
from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.explain import explain
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.game_text.lines import MAX_BYTES
from mastermind_kit.game_text.read_game import read_with_fallback
from mastermind_kit.game_text.record import Record, record_of
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.questions.examples import example_position
from mastermind_kit.rules.codes import read_code, read_guess
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import EASY, MAX_GUESSES, Rules, describe, require_quick
from mastermind_kit.rules.responses import Clue, Code, Response, respond
from mastermind_kit.widgets import controls, shrinking
from mastermind_kit.widgets.controls import PRIMARY, button, frame, part, row, status, to, toggle
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.state import State, in_short, require

UNDO_STEPS = 50
Tool = Literal["", "add", "know", "test"]
TOOLS: dict[Tool, str] = {"add": "Add a clue", "know": "What do we know?", "test": "Test a code"}


@dataclass(frozen=True)
class Exploring(State):
    """The open `tool` may have been given a `code`. The wall shows one `row`, or else the last."""

    game: Record
    earlier: tuple[Record, ...] = ()
    tool: Tool = ""
    code: str = ""
    row: int | None = None
    about: str = ""  # the code on the wall that was tapped

    def __post_init__(self) -> None:
        require(self.row is None or 0 <= self.row <= len(self.game.clues))

    def showing(self, game: Record) -> "Exploring":
        """With other clues. Every change can be undone."""
        earlier = self.earlier if game == self.game else (*self.earlier, self.game)
        return Exploring(
            game, earlier[-UNDO_STEPS:], "" if game.clues else "add", drafts=self.drafts
        )

    def undone(self) -> "Exploring":
        """As before the last change."""
        *earlier, game = self.earlier or [self.game]
        return replace(self.showing(game), earlier=tuple(earlier))

    def using(self, tool: Tool) -> "Exploring":
        """With this tool open, or closed if it was open."""
        return replace(self, tool="" if tool == self.tool else tool, code="", row=None, about="")


class Explorer(Panel[Exploring]):
    """Starts from a position's clues, from rules with none, or else from the worked example.

    Its `value` can be set to any of those, so it can follow a board.
    """

    value = traitlets.Any()

    def __init__(self, start: Rules | Position | None = None, **options: Any) -> None:
        start = options.pop("value", start)
        game = record_of(example_position(EASY) if start is None else _position(start))
        self._games = controls.games_with(game.rules)
        self._in_play: Callable[[], Position] | None = None
        self._hidden = ""  # the secret that answers, when the learner has none of their own
        super().__init__(Exploring(game).showing(game), f"Explorer: {in_short(game)}", options)

    @property
    def candidates(self) -> Candidates:
        """The candidates that the explorer's clues leave."""
        return self.value_of(self.state)

    def offer(self, in_play: Callable[[], Position]) -> None:
        """Add a button that takes up the clues of a game in play."""
        self._in_play = in_play
        self.show(self.state)

    def value_of(self, state: Exploring) -> Candidates:
        return self.once(_stages, state.game)[-1]

    @traitlets.validate("value")
    def _as_candidates(self, proposal: Any) -> Candidates:
        return candidates_of(_position(proposal.value))

    @traitlets.observe("value")
    def _follow(self, change: Any) -> None:
        if change.new != self.candidates:
            self.show(self.state.showing(record_of(change.new)))

    # Changing the clues

    def _take_up(self, state: Exploring, in_play: Callable[[], Position]) -> Exploring:
        if not in_play().clues:
            raise MastermindError("Your game has no clues yet. Make a guess on the Play tab first.")
        return state.showing(record_of(in_play()))

    def _respond(self, state: Exploring, guess: Code) -> Exploring:
        """The given secret responds, or else one that fits every clue, for as long as it does."""
        left = self.value_of(state)
        if not (state.game.secret or left):
            raise MastermindError("No secret fits these clues, so none can answer. Take one back.")
        if left and self._hidden not in left:
            self._hidden = Dice(None, left.rules, "explorer").pick(left)
        return _add(state, guess, respond(guess, state.game.secret or self._hidden))

    def _read(self, state: Exploring, text: str | bytes) -> Exploring:
        game = read_with_fallback(text, None, state.game.rules)
        if game.rules not in self._games:
            require_quick(game.rules)
        return state.showing(game)

    # Drawing

    def draw(self, state: Exploring) -> h.Node:
        game, stages = state.game, self.once(_stages, state.game)
        shown = len(game.clues) if state.row is None else state.row
        tool, words = self._tool(state), self._words(state)
        reply = state.about and coach_html.explanation(explain(game, state.about), with_code=False)
        wall = shrinking.wall(
            stages[: shown + 1], lambda code: replace(state, about=code), state.about, reply
        )
        on_the_wall = state.row is not None or bool(state.about)
        tools = [
            toggle(name, partial(state.using, t), t == state.tool) for t, name in TOOLS.items()
        ]
        busy = on_the_wall or tool or words
        left = [
            part("clues", self._clues(state, stages, shown), reply=not busy),
            part("tools", row(tools)),
            part("tool", tool, reply=tool and not on_the_wall),
            status(words, reply=words and not on_the_wall),
        ]
        right = [
            part("wall", wall, reply=on_the_wall and not state.about),
            part("plots", self.later(shrinking.plotted, stages[-1])),
            part("paste", self._paste_box(state)),
        ]
        return frame(part("bar", self._bar(state)), left, right)

    def _bar(self, state: Exploring) -> h.Node:
        rules, in_play = state.game.rules, self._in_play
        if state.game.clues:
            begin = button("Start over", lambda: state.showing(Record(rules, ())))
        else:
            begin = button("Example", lambda: state.showing(record_of(example_position(rules))))
        return row(
            controls.game_menu(rules, lambda r: state.showing(Record(r, ())), self._games),
            begin,
            button("Use my game", partial(self._take_up, state, in_play)) if in_play else None,
            button("Undo", state.undone, disabled=not state.earlier),
        )

    def _clues(self, state: Exploring, stages: list[Candidates], chosen: int) -> h.Node:
        game, lines = state.game, [html.paragraph(describe(state.game.rules))]
        for number, left in enumerate(stages[1:], start=1):
            label = h.b[number], html.clue_picture(left.clues[-1]), h.span[f"{len(left):,} left"]
            look = to(row=number, about="")
            line = [toggle(label, look, number == chosen, "mm-clue", f"row {number}")]
            if number == len(game.clues):
                back = partial(state.showing, replace(game, clues=game.clues[:-1]))
                line.append(button("×", back, key=f"drop {number}", aria_label="Take one back"))
            lines.append(h.div(".mm-line")[line])
        if game.secret:
            forget = partial(state.showing, replace(game, secret=None))
            secret = h.div(".mm-clue")["The secret: ", html.code(game.secret)]
            lines.append(
                h.div(".mm-line")[secret, button("×", forget, aria_label="Forget the secret")]
            )
        return lines

    def _tool(self, state: Exploring) -> h.Node:
        rules = state.game.rules

        def entry(label: str, verb: str) -> h.Node:
            return controls.entry(
                label, rules, verb, lambda c: replace(state, code=c, row=None, about="")
            )

        if state.tool == "test":
            return entry("Code", "Could it be?")
        if state.tool != "add":
            return None
        if not state.code:
            return entry("Guess", "Next")
        guess, who = read_guess(state.code, rules), "the" if state.game.secret else "a hidden"
        ask = button(f"Let {who} secret respond", partial(self._respond, state, guess), PRIMARY)
        return (
            row(html.code(guess), ask, button("Back", to(code=""))),
            html.paragraph("Or pick the response yourself.", bold=True),
            controls.responses(len(guess), partial(_add, state, guess)),
        )

    def _words(self, state: Exploring) -> h.Node:
        """What the open tool has to say, or else what is worth saying about the clues."""
        game, found = state.game, self.once(diagnose, state.game)
        if state.tool == "test":
            return state.code and coach_html.explanation(explain(game, state.code))
        if state.tool == "know" and found.consistent:
            return argument_html.argument(self.once(argue, game))
        if state.tool == "add" or (found.consistent and not (game.secret or found.remarks)):
            return None

        def told(code: str) -> Exploring:
            return state.showing(replace(game, secret=read_code(code, game.rules)))

        if found.candidates or found.secret:
            return coach_html.findings(found.sentences)
        entry = controls.entry("Secret", game.rules, "Find the slip", told)
        return coach_html.findings(found.sentences), entry

    def _paste_box(self, state: Exploring) -> h.Node:
        read = partial(self._read, state)
        box = h.textarea(
            controls.draft("paste"),
            rows=5,
            maxlength=MAX_BYTES + 1,
            spellcheck="false",
            placeholder="RRBB 1 1\nRBGY 0 2",
        )
        inside = (
            h.label["One clue on each line, for the game chosen above ", box],
            controls.submit("Read it", "paste", read, clears=False),
            h.label["Or a text or CSV file ", controls.upload(read)],
        )
        return html.folded("Paste or upload a game", inside)

    def still(self) -> h.Node:
        return html.clue_table(self.once(_stages, self.state.game)), html.candidates(self.value)


def _position(start: Rules | Position) -> Position:
    return Candidates(start) if isinstance(start, Rules) else start


def _stages(game: Record) -> list[Candidates]:
    return history(candidates_of(game))


def _add(state: Exploring, guess: Code, response: Response) -> Exploring:
    if len(state.game.clues) >= MAX_GUESSES:
        raise MastermindError(f"The limit is {MAX_GUESSES} clues. Take one back.")
    clues = (*state.game.clues, Clue(guess, response))
    return state.showing(replace(state.game, clues=clues, skipped=(), notes=()))
