"""The reversed game: the learner holds the secret, and responds to the computer's guesses."""

from collections.abc import Sequence
from functools import partial

import ipywidgets

from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, describe
from mastermind_kit.rules.responses import Clue, all_responses
from mastermind_kit.rules.words import counted
from mastermind_kit.strategies import minimax
from mastermind_kit.widgets.base import Still
from mastermind_kit.widgets.controls import button, game_menu, on_change, row
from mastermind_kit.widgets.entry import CodeEntry
from mastermind_kit.widgets.panel import Panel

_NUMBERS = '<span aria-hidden="true">{}, {}</span>'


class ReversedGame(Still, ipywidgets.VBox):
    """The computer guesses by minimax. A slip in a response is caught and can be taken back."""

    def __init__(self, rules: Rules = CODE_BREAKER) -> None:
        self._game = game_menu(rules)
        self._table, self._found = Panel(), Panel()
        self._secret = CodeEntry("My secret", rules, self._find)
        find = row(button("Find my slip", self._find, primary=True))
        self._help = ipywidgets.VBox([self._secret, find, self._found])
        restart = partial(self._show, ())
        super().__init__([row(self._game, button("New game", restart)), self._table, self._help])
        self.add_class("mm-kit")
        on_change(self._game, restart)
        restart()

    def _show(self, clues: Sequence[Clue]) -> None:
        self._left = left = Candidates(self._game.value, clues)
        table, buttons = self._table, ""
        if not left:
            status = coach_html.findings(diagnose(left))
            status += html.paragraph("Take a response back, or enter your secret to find the slip.")
        elif clues and clues[-1].response.exact == left.rules.pegs:
            guesses = counted(len(clues), "guess", "guesses")
            status = html.paragraph(f"I found your secret in {guesses}.", bold=True)
        else:
            guess = minimax(left)
            status = html.paragraph(f"Guess {len(clues) + 1}. What is your response?", bold=True)
            status += html.code(guess) + html.paragraph(html.MARKER_KEY)
            options = "".join(
                table.button(
                    html.markers(response, len(guess)) + _NUMBERS.format(*response),
                    partial(self._show, (*clues, Clue(guess, response))),
                )
                for response in all_responses(len(guess))
            )
            buttons = f'<div class="mm-responses">{options}</div>'
        if clues:
            buttons += table.button("Take one back", partial(self._show, clues[:-1]))
        opening = html.paragraph(f"Think of a secret, and write it down. {describe(left.rules)}")
        table.put(html.clue_table(history(left)) if clues else opening, status, buttons)
        self._help.layout.display = "none" if left else None
        self._secret.reset(left.rules)
        self._found.put()

    def _find(self) -> None:
        with self._found.reporting():
            result = diagnose(self._left, read_secret(self._secret.text(), self._left.rules))
            if result.wrong and result.secret:
                first = min(result.wrong)
                clues = self._left.clues
                status = coach_html.findings(result)
                status += html.pairing(pair_up(clues[first - 1].guess, result.secret))
                back = partial(self._show, clues[: first - 1])
                self._found.put("", status, self._found.button(f"Go back to row {first}", back))

    def still(self) -> str:
        rules = self._left.rules
        return html.paragraph(describe(rules)) + html.clue_table(history(self._left))
