"""The explorer: add or paste clues, watch the field shrink, and ask what the clues prove."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import htpy as h

from mastermind_kit import plots
from mastermind_kit.activities.deduce.field import Follower, position_of, stages_of
from mastermind_kit.activities.examples.worked import example_position
from mastermind_kit.coach.argue import argue
from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.explain import Explanation, explain
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.coach.unknown_rules import read_with_any_rules
from mastermind_kit.deduction.candidates import Candidates, Position
from mastermind_kit.game_text.lines import MAX_BYTES
from mastermind_kit.game_text.read_game import Doubt, read_game
from mastermind_kit.game_text.record import Record, record_of
from mastermind_kit.pictures import argument_html, coach_html, html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.plots.on_a_page import plot_img
from mastermind_kit.rules.codes import read_code, read_guess
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import EASY, MAX_GUESSES, Rules, describe, require_quick, title
from mastermind_kit.rules.responses import Clue, Code, Response, read_response, respond
from mastermind_kit.ui import controls, piles
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, row, to, toggle, unseen
from mastermind_kit.ui.piles import LATEST, Look
from mastermind_kit.work.state import State, in_short

UNDO_STEPS = 50
Tool = Literal["", "add", "paste", "know", "test", "secret", "mend", "which"]
TOOLS: dict[Tool, str] = {
    "add": "Add a clue",
    "paste": "Paste a game",
    "know": "What do we know?",
    "test": "Test a code",
    "secret": "Enter the secret",
}


@dataclass(frozen=True)
class Exploring(State, kind="clues"):
    """The open `tool` may have been given a `code`. The row to mend is the one in the `look`."""

    game: Record
    earlier: tuple[Record, ...] = ()
    tool: Tool = ""
    code: str = ""
    look: Look = LATEST
    steps: int = 1  # of the argument that is shown
    pasted: bool = False  # the clues were read from a text just now
    paste_rules: Rules | None = None  # for a text that names none, if the learner has chosen
    readings: tuple[Record, ...] = ()  # of a text that leaves a doubt, whose cause is in `code`

    def showing(self, game: Record) -> "Exploring":
        """With other clues. Every change can be undone."""
        earlier = self.earlier if game == self.game else (*self.earlier, self.game)
        fresh = Exploring(game, earlier[-UNDO_STEPS:], "" if game.clues else "add")
        return replace(fresh, attempt=self.attempt, drafts=self.drafts)

    def picture(self) -> h.Node:
        stages = stages_of(self.game)
        return html.clue_table(stages), html.candidates(stages[-1])

    def undone(self) -> "Exploring":
        """As before the last change."""
        *earlier, game = self.earlier or [self.game]
        return replace(self.showing(game), earlier=tuple(earlier))

    def using(self, tool: Tool) -> "Exploring":
        """With this tool open, or closed if it was open."""
        return replace(self, tool="" if tool == self.tool else tool, code="", look=LATEST)

    def with_clue(self, guess: Code, response: Response) -> "Exploring":
        """With one more row, or with the row that is being mended replaced."""
        clues = list(self.game.clues)
        if self.tool == "mend" and self.look.row:
            clues[self.look.row - 1] = Clue(guess, response)
        elif len(clues) < MAX_GUESSES:
            clues.append(Clue(guess, response))
        else:
            raise MastermindError(f"The limit is {MAX_GUESSES} clues. Take one back.")
        return self.showing(replace(self.game, clues=tuple(clues), skipped=(), notes=()))


class Explorer(Follower[Exploring]):
    """Starts from a position's clues, from rules with none, or else from the worked example.

    Its `value` can be set to any of those, so it can follow a board.
    """

    def __init__(self, start: Rules | Position | None = None, **options: Any) -> None:
        start = options.pop("value", start)
        game = record_of(example_position(EASY) if start is None else position_of(start))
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

    def following(self, game: Record) -> Exploring:
        return self.state.showing(game)

    # Changing the clues

    def _take_up(self, state: Exploring, in_play: Callable[[], Position]) -> Exploring:
        if not in_play().clues:
            raise MastermindError("Your game has no clues yet. Make a guess under Play first.")
        return state.showing(record_of(in_play()))

    def _respond(self, state: Exploring, guess: Code) -> Exploring:
        """The given secret responds, or else one that fits every clue, for as long as it does."""
        left = self.value_of(state)
        if not (state.game.secret or left):
            raise MastermindError("No secret fits these clues, so none can answer. Take one back.")
        if left and (not left.clues or self._hidden not in left):
            self._hidden = Dice(None, left.rules, "explorer").pick(left)
        return state.with_clue(guess, respond(guess, state.game.secret or self._hidden))

    def _read(self, state: Exploring, text: str | bytes) -> Exploring:
        chosen = state.paste_rules
        try:
            game = read_game(text, fallback=chosen) if chosen else read_with_any_rules(text)
        except Doubt as doubt:
            for each in doubt.readings:
                require_quick(each.rules)
            return replace(
                state,
                tool="which",
                code=doubt.cause,
                readings=tuple(replace(each, skipped=()) for each in doubt.readings),
            )
        if game.rules not in self._games:
            require_quick(game.rules)
        return _pasted(state, game)

    # Drawing

    def views(self, state: Exploring) -> Mapping[str, str]:
        return {"paste": TOOLS["paste"]}

    def draw(self, state: Exploring) -> h.Node:
        options = self._options(state), button(TOOLS["secret"], partial(state.using, "secret"))
        if state.view:
            body = _which(state) if state.tool == "which" else self._paste_box(state)
            return frame(body, dock=bar(button("Close", to(view="", tool=""))), options=options)
        stages, at = stages_of(state.game), state.look
        words = h.div(aria_live="polite", data_reply=bool(found := self._words(state)))[found]
        shown = piles.codes(stages[-1], lambda code: replace(state, tool="test", code=code))
        if at.row:
            shown = piles.draw(stages, at, partial(_looking, state))
        may_swap = state.pasted or not self.once(diagnose, state.game).consistent
        swap = may_swap and row(button("Swap exact and misplaced", partial(_swap, state)))
        top = piles.meter if stages[-1] and not state.tool else piles.counter
        return frame(
            [self._clues(state, stages), words, swap, shown],
            top=top(stages[: piles.row_of(stages, at) + 1]),
            says=unseen(piles.sentence(stages)),
            dock=self._tool(state),
            options=options,
            kind=SIDED,
        )

    def _is_the_example(self, state: Exploring) -> bool:
        """Whether the rows are those that the dashboard put there to begin with."""
        return bool(self._in_play and not state.earlier)

    def _options(self, state: Exploring) -> h.Node:
        rules, in_play = state.game.rules, self._in_play
        if state.game.clues:
            begin = button("Start over", partial(_start_over, state, rules))
        else:
            begin = button("Example", lambda: state.showing(record_of(example_position(rules))))
        return (
            bool(state.game.clues) and self._game_menu(state),
            begin,
            button("Use my game", partial(self._take_up, state, in_play)) if in_play else None,
            button("Undo", state.undone, disabled=not state.earlier),
        )

    def _game_menu(self, state: Exploring) -> h.Node:
        return controls.game_menu(state.game.rules, partial(_start_over, state), self._games)

    def _clues(self, state: Exploring, stages: list[Candidates]) -> h.Node:
        game, chosen, found = state.game, state.look.row, self.once(diagnose, state.game)
        lines: list[h.Node] = [
            state.pasted and h.p[h.b[f"Read as {title(game.rules)}. "], describe(game.rules)],
            self._is_the_example(state) and h.p(".mm-small")["An example:"],
            not game.clues and [h.p["Which game did you play?"], row(self._game_menu(state))],
        ]
        for number, left in enumerate(stages[1:], start=1):
            label = (
                h.small[number],
                img(pegs.clue(left.clues[-1]), 1.2 if game.rules.pegs <= 4 else 0.9),
                h.small[f"{len(left):,}", unseen(" left")],
            )
            look = to(look=LATEST if number == chosen else Look(number), tool="", code="")
            kind = "mm-row mm-lit" if number in found.wrong else "mm-row"
            lines.append(toggle(label, look, number == chosen, kind, f"row {number}"))
            if number == chosen:
                others = replace(game, clues=game.clues[: number - 1] + game.clues[number:])
                mend = button(f"Mend row {number}", to(tool="mend", code=left.clues[-1].guess))
                lines.append(row(mend, button("Take it back", partial(state.showing, others))))
        if game.secret:
            forget = button("Forget the secret", partial(state.showing, replace(game, secret=None)))
            lines.append(row(html.code(game.secret), forget))
        return lines, controls.legend(game.rules)

    def _tool(self, state: Exploring) -> h.Node:
        """The open tool, or else the buttons that open one."""
        rules = state.game.rules
        paste = partial(button, TOOLS["paste"], to(view="paste", tool="", code="", look=LATEST))
        close = button("Close", partial(state.using, state.tool))

        def entry(label: str, verb: str) -> h.Node:
            look = state.look if state.tool == "mend" else LATEST
            beside = close if state.game.clues or state.tool != "add" else paste()
            return controls.entry(
                label, rules, verb, lambda c: replace(state, code=c, look=look), beside=beside
            )

        if state.tool == "secret" or self._needs_the_secret(state):
            return _secret_entry(state, close if state.tool else paste())
        if state.tool == "test":
            return entry("Code", "Could it be?")
        if state.tool not in ("add", "mend"):
            know, test = (button(TOOLS[t], partial(state.using, t)) for t in ("know", "test"))
            add = button(TOOLS["add"], partial(state.using, "add"), PRIMARY)
            if self._is_the_example(state):
                add = button("Enter my game", partial(_start_over, state, rules), PRIMARY)
            return row(know, test), bar(paste(), add)
        if not state.code:
            return h.p(".mm-center")["Enter a guess that was played."], entry("Guess", "Next")
        guess, who = read_guess(state.code, rules), "the" if state.game.secret else "a hidden"
        ask = button(f"Let {who} secret respond", partial(self._respond, state, guess), "mm-link")
        asked = "Which markers did it get?"
        if state.tool == "mend":
            ask, asked = None, f"Which markers did row {state.look.row} get?"
        return (
            h.p(".mm-center")[html.code(guess), " ", h.b[asked]],
            controls.responses(len(guess), partial(state.with_clue, guess)),
            h.div(".mm-asides")[ask],
            bar(close, button("Change the pegs", to(code="")), ends=False),
        )

    def _needs_the_secret(self, state: Exploring) -> bool:
        return not state.tool and self.once(diagnose, state.game).needs_the_secret

    def _words(self, state: Exploring) -> h.Node:
        """What the open tool has to say, or else what is worth saying about the clues."""
        game, found = state.game, self.once(diagnose, state.game)
        if state.tool == "test":
            return state.code and _tested(explain(game, state.code))
        if state.tool == "know" and found.consistent:
            steps = self.once(argue, game)
            told = _stepwise(steps, state.steps, lambda n: replace(state, steps=n))
            at_the_end = game.clues and state.steps >= len(steps)
            return told, at_the_end and self.later(_odds, found.candidates)
        has_news = not found.consistent or game.secret or found.remarks or state.pasted
        if state.tool not in ("", "know") or not has_news:
            return None
        return coach_html.findings(found.sentences)

    def _paste_box(self, state: Exploring) -> h.Node:
        read = partial(self._read, state)
        typing = {"rows": "5", "spellcheck": "false", "placeholder": "RRBB 1 1\nRBGY 0 2"}
        box = h.textarea(controls.draft("paste"), typing, maxlength=MAX_BYTES + 1)
        games: dict[Rules | None, str] = {None: "Any game"}
        games |= {each: title(each) for each in self._games}
        menu = controls.menu(
            "Its game", games, state.paste_rules, lambda r: replace(state, paste_rules=r)
        )
        return (
            h.label["On each line: a guess, its exact count, its misplaced count ", box],
            row(menu, controls.submit("Read it", "paste", read, PRIMARY, False)),
            row(
                h.button(data_opens=True)["Or open a text or CSV file"],
                controls.upload(read, hidden=True, aria_label="A game's file"),
            ),
        )


def _pasted(state: Exploring, game: Record) -> Exploring:
    return replace(state.showing(game), pasted=True)


def _which(state: Exploring) -> h.Node:
    """A few rows tell several readings apart. A single one is shown whole, to be checked."""
    rows, asked = 3, "Which markers did you get?"
    if len(state.readings) == 1:
        rows, asked = MAX_GUESSES, "If these are the markers that you got, tap them."
    choices = [
        button(
            html.numbered_clues(game.clues[:rows]),
            partial(_pasted, state, game),
            key=f"reading {i}",
        )
        for i, game in enumerate(state.readings)
    ]
    return (
        h.p[state.code],
        html.paragraph(asked, bold=True),
        controls.legend(),
        row(choices),
        button("Change my text", to(tool="paste")),
        h.p(".mm-small")["Words always settle it, as in: RRBB 1 exact, 2 misplaced"],
    )


def _swap(state: Exploring) -> Exploring:
    """Each row's two numbers the other way round."""
    game, clues = state.game, []
    for number, (guess, response) in enumerate(game.clues, start=1):
        try:
            clues.append(Clue(guess, read_response(response[::-1], game.rules.pegs)))
        except MastermindError as error:
            raise MastermindError(f"Row {number} cannot be swapped. {error}") from None
    return replace(state.showing(replace(game, clues=tuple(clues), notes=())), pasted=state.pasted)


def _start_over(state: Exploring, rules: Rules) -> Exploring:
    """With no clues, and no pegs half entered. Text in the paste box stays."""
    typed = {name: text for name, text in state.drafts.items() if name == "paste"}
    return replace(state.showing(Record(rules, ())), drafts=typed)


def _looking(state: Exploring, look: Look) -> Exploring:
    if state.tool == "mend":
        return replace(state, look=look, tool="", code="")
    return replace(state, look=look)


def _tested(why: Explanation) -> h.Node:
    return h.h2["Yes, it fits" if why.fits else "No, it cannot be"], coach_html.explanation(why)


def _secret_entry(state: Exploring, beside: h.Node) -> h.Node:
    def told(code: str) -> Exploring:
        return state.showing(replace(state.game, secret=read_code(code, state.game.rules)))

    return controls.entry("Secret", state.game.rules, "Find the slip", told, beside=beside)


def _stepwise(steps: Sequence[Step], count: int, show: Callable[[int], State]) -> h.Node:
    """So many steps of an argument, and a button for the next."""
    more = button(f"Next step: {count + 1} of {len(steps)}", partial(show, count + 1), key="step")
    shown = argument_html.argument(steps, count)
    return shown, h.div(data_reply=True)[count < len(steps) and row(more)]


def _odds(left: Candidates) -> h.Node:
    return plot_img(plots.positions, left)
