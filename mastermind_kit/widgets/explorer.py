"""The explorer: add clues, take them back, and watch the candidates follow."""

from collections.abc import Callable

import ipywidgets

from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.pictures import html
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import EASY, Rules
from mastermind_kit.rules.responses import Response, all_responses, in_words, respond
from mastermind_kit.rules.words import counted
from mastermind_kit.widgets.base import Still
from mastermind_kit.widgets.canvas import plot_img
from mastermind_kit.widgets.controls import button, game_menu, menu, on_change, row
from mastermind_kit.widgets.entry import CodeEntry
from mastermind_kit.widgets.panel import Panel

MAX_CLUES = 40


class Explorer(Still, ipywidgets.VBox):
    """Enter clues or play them against a hidden secret. Starts from rules or from candidates."""

    def __init__(self, start: Rules | Candidates = EASY) -> None:
        left = start if isinstance(start, Candidates) else Candidates(start)
        self._game = game_menu(left.rules)
        self._entry = CodeEntry("Guess", left.rules, lambda: self._try(self._add))
        self._response = menu("Response", [])
        undo = button("Take one back", lambda: self._show(self._left.clues[:-1]))
        self._summary, self._plots = Panel(), Panel()
        add = button("Add clue", lambda: self._try(self._add), primary=True)
        restart = button("Start over", self._restart)
        inputs = ipywidgets.VBox(
            [row(self._game), self._entry, row(self._response), row(add, undo, restart)]
        )
        columns = ipywidgets.Box([inputs, self._summary]).add_class("mm-columns")
        super().__init__([columns, self._plots])
        self.add_class("mm-kit")
        on_change(self._game, self._restart)
        self._restart(left.clues)

    @property
    def candidates(self) -> Candidates:
        """The candidates that the explorer's clues leave."""
        return self._left

    def _restart(self, clues: tuple[tuple[str, Response], ...] = ()) -> None:
        rules = self._game.value
        self._secret = ""
        self._entry.reset(rules)
        given = [(in_words(each), each) for each in all_responses(rules.pegs)]
        self._response.options = [("ask a hidden secret", "ask"), *given]
        self._response.index = 0
        self._show(clues)

    def _try(self, action: Callable[[], None]) -> None:
        with self._summary._reporting():
            action()

    def _add(self) -> None:
        left, response = self._left, self._response.value
        guess = read_guess(self._entry.text(), left.rules)
        if len(left.clues) >= MAX_CLUES:
            raise MastermindError(f"The explorer holds up to {MAX_CLUES} clues. Take one back.")
        if response == "ask":
            response = respond(guess, self._hidden_secret())
        self._entry.reset(left.rules)
        self._show((*left.clues, (guess, response)))

    def _hidden_secret(self) -> str:
        """A secret that fits every clue, the entered ones too. It is kept while it does."""
        if not self._left:
            raise MastermindError("No secret fits these clues, so none can answer. Take one back.")
        if self._secret not in self._left:
            self._secret = Dice(None, self._left.rules, "explorer").pick(self._left)
        return self._secret

    def _show(self, clues: tuple[tuple[str, Response], ...]) -> None:
        self._left = Candidates(self._game.value, clues)
        verdict = html.paragraph(self._verdict(), bold=True)
        self._summary._put("", verdict, html.clue_table(history(self._left)))
        self._plots._put(self._pictures())

    def _verdict(self) -> str:
        if not self._left:
            return "No secret fits all these clues: they contradict each other. Take one back."
        if len(self._left) == 1:
            return f"One candidate is left: the secret must be {self._left[0]}."
        return f"{counted(len(self._left), 'candidate')} are left."

    def _pictures(self) -> str:
        from mastermind_kit import plots

        left = self._left
        drawn = [plot_img(plot, left) for plot in (plots.shrinking, plots.grid, plots.positions)]
        if left.clues and (before := history(left)[-2]):
            height = 3.3 if left.rules.pegs <= 4 else 4.4
            drawn.append(plot_img(plots.split, before, left.clues[-1].guess, height=height))
        sample = html.candidates(left) if left else ""
        return f'<div class="mm-plots">{"".join(drawn)}</div>{sample}'

    def _still(self) -> str:
        return "".join(self._summary._parts + self._plots._parts)
