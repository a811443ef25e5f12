"""The explorer: add clues, take them back, and watch the candidates follow."""

from collections.abc import Sequence

import ipywidgets

from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.facts import facts
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.game_text.read_game import read_with_fallback
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.pictures.canvas import plot_img
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import EASY, MAX_GUESSES, Rules, require_quick
from mastermind_kit.rules.responses import Clue, all_responses, in_words, respond
from mastermind_kit.widgets.base import Still
from mastermind_kit.widgets.controls import button, game_menu, game_options, menu, on_change, row
from mastermind_kit.widgets.entry import CodeEntry
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.paste import PasteBox


class Explorer(Still, ipywidgets.VBox):
    """Enter, paste or play clues, and ask what they prove. Starts from rules or from clues."""

    def __init__(self, start: Rules | Position = EASY) -> None:
        left = Candidates(start) if isinstance(start, Rules) else candidates_of(start)
        self._game = game_menu(left.rules)
        self._entry = CodeEntry("Guess", left.rules, self._add)
        self._response = menu("Response", [])
        self._summary, self._plots = Panel(), Panel()
        editing = row(
            button("Add clue", self._add, primary=True),
            button("Take one back", lambda: self._show(self._left.clues[:-1])),
            button("Start over", self._restart),
        )
        asking = row(
            button("Why not this code?", self._why), button("What do we know?", self._know)
        )
        inputs = [row(self._game), self._entry, row(self._response), editing, asking]
        columns = [ipywidgets.VBox([*inputs, PasteBox(self._read)]), self._summary]
        super().__init__([ipywidgets.Box(columns).add_class("mm-columns"), self._plots])
        self.add_class("mm-kit")
        on_change(self._game, self._restart)
        self._restart(left.clues)

    @property
    def candidates(self) -> Candidates:
        """The candidates that the explorer's clues leave."""
        return self._left

    def _restart(self, clues: Sequence[Clue] = ()) -> None:
        rules = self._game.value
        self._secret = ""
        self._entry.reset(rules)
        given = [(in_words(each), each) for each in all_responses(rules.pegs)]
        self._response.options = [("ask a hidden secret", "ask"), *given]
        self._response.index = 0
        self._show(clues)

    def _add(self) -> None:
        left, response = self._left, self._response.value
        with self._summary.reporting():
            guess = read_guess(self._entry.text(), left.rules)
            if len(left.clues) >= MAX_GUESSES:
                raise MastermindError(f"The limit is {MAX_GUESSES} clues. Take one back.")
            if response == "ask":
                response = respond(guess, self._hidden_secret())
            self._entry.reset(left.rules)
            self._show((*left.clues, Clue(guess, response)))

    def _hidden_secret(self) -> str:
        """A secret that fits every clue, the entered ones too. It is kept while it does."""
        if not self._left:
            raise MastermindError("No secret fits these clues, so none can answer. Take one back.")
        if self._secret not in self._left:
            self._secret = Dice(None, self._left.rules, "explorer").pick(self._left)
        return self._secret

    def _read(self, text: str | bytes) -> None:
        with self._summary.reporting():
            record = read_with_fallback(text, None, self._game.value)
            if record.rules not in dict(self._game.options).values():
                require_quick(record.rules)
                self._game.options = game_options(record.rules)
            self._game.value = record.rules
            self._restart(record.clues)
            self._tell(coach_html.findings(diagnose(record)))

    def _why(self) -> None:
        with self._summary.reporting():
            self._tell(coach_html.explanation(explain(self._left, self._entry.text())))

    def _know(self) -> None:
        with self._summary.reporting():
            left = self._left
            self._tell(
                coach_html.facts(facts(left)) if left else coach_html.findings(diagnose(left))
            )

    def _tell(self, status: str) -> None:
        self._summary.put(html.clue_table(history(self._left)), status)

    def _show(self, clues: Sequence[Clue]) -> None:
        self._left = Candidates(self._game.value, clues)
        self._tell(coach_html.findings(diagnose(self._left)))
        self._plots.put(self._pictures())

    def _pictures(self) -> str:
        from mastermind_kit import plots

        left = self._left
        drawn = [plot_img(plots.shrinking, left, height=max(3.3, 0.8 + 0.15 * len(left.clues)))]
        drawn += [plot_img(plots.grid, left), plot_img(plots.positions, left)]
        if left.clues and (before := history(left)[-2]):
            height = 3.3 if left.rules.pegs <= 4 else 4.4
            drawn.append(plot_img(plots.split, before, left.clues[-1].guess, height=height))
        sample = html.candidates(left) if left else ""
        return f'<div class="mm-plots">{"".join(drawn)}</div>{sample}'

    def still(self) -> str:
        return self._summary.markup() + self._plots.markup()
