"""Strategies side by side, and one of them solving a secret step by step."""

from functools import cache

import ipywidgets

from mastermind_kit import strategies
from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.deduction.fast import optimum
from mastermind_kit.deduction.rating import rate
from mastermind_kit.evaluation import Evaluation, ask, evaluate
from mastermind_kit.pictures import html, strategy_html
from mastermind_kit.pictures.canvas import plot_img
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.presets import CODE_BREAKER, PRESETS, Rules
from mastermind_kit.rules.responses import in_words, respond
from mastermind_kit.rules.words import counted
from mastermind_kit.widgets.controls import button, game_menu, heading, menu, on_change, row
from mastermind_kit.widgets.entry import CodeEntry
from mastermind_kit.widgets.panel import Panel

QUICK_GAMES = [rules for rules in PRESETS.values() if rules.pegs <= 4]
IDEAS = {
    "simple": "the first candidate",
    "minimax": "the smallest worst case",
    "expected_size": "the smallest average",
    "entropy": "the most information",
    "most_parts": "the most responses",
    "optimal": "the best possible",
}


@cache
def _result(name: str, rules: Rules) -> Evaluation:
    return evaluate(getattr(strategies, name), rules)


class Race(ipywidgets.VBox):
    """Offers only games that every strategy can play through within seconds."""

    def __init__(self, rules: Rules = CODE_BREAKER) -> None:
        self._game = game_menu(rules if rules in QUICK_GAMES else CODE_BREAKER, QUICK_GAMES)
        self._boxes = {
            name: ipywidgets.Checkbox(
                name != "optimal", description=f"{name}: {idea}", indent=False
            )
            for name, idea in IDEAS.items()
        }
        self._results, self._steps = Panel(), Panel()
        self._solver = menu("Strategy", [])
        self._secret = CodeEntry("Secret", self._game.value, self._begin)
        race = [
            heading("Play every secret"),
            *self._boxes.values(),
            row(button("Run", self._run, primary=True)),
            self._results,
        ]
        watch = [
            heading("Watch one solve your secret"),
            row(self._solver),
            self._secret,
            row(button("Start", self._begin, primary=True)),
            self._steps,
        ]
        columns = ipywidgets.Box([ipywidgets.VBox(race), ipywidgets.VBox(watch)])
        super().__init__([row(self._game), columns.add_class("mm-columns")])
        self.add_class("mm-kit")
        on_change(self._game, self._reset)
        self._reset()

    def _offered(self) -> list[str]:
        small = optimum.covers(Candidates(self._game.value))
        return [name for name in IDEAS if name != "optimal" or small]

    def _reset(self) -> None:
        self._boxes["optimal"].layout.display = None if "optimal" in self._offered() else "none"
        self._solver.options = self._offered()
        self._solver.value = "minimax"
        self._secret.reset(self._game.value)
        self._results.put()
        self._steps.put()

    def _run(self) -> None:
        from mastermind_kit import plots

        results = []
        for name in self._offered():
            if self._boxes[name].value:
                self._results.put(status=html.paragraph(f"Playing {name}…"))
                results.append(_result(name, self._game.value))
        if not results:
            self._results.put(status=html.paragraph("Tick at least one strategy."))
            return
        plot = plot_img(plots.distributions, results, height=1.5 + 0.55 * len(results))
        self._results.put(status=strategy_html.standings(results), footer=plot)

    def _begin(self) -> None:
        with self._steps.reporting():
            rules = self._game.value
            secret = read_secret(self._secret.text(), rules)
            self._step(self._solver.value, secret, Candidates(rules))

    def _step(self, name: str, secret: str, before: Candidates) -> None:
        guess = ask(getattr(strategies, name), before)
        left = before.after(guess, respond(guess, secret))
        if guess == secret:
            words, onward = f"{name} wins in {counted(len(left.clues), 'guess', 'guesses')}.", ""
        else:
            words = (
                f"{name} guesses {guess}, which leaves at most {rate(before, guess).worst:,} of "
                f"{len(before):,}. It hears {in_words(left.clues[-1].response)}."
            )
            onward = self._steps.button("Next guess", lambda: self._step(name, secret, left))
        self._steps.put(html.clue_table(history(left)), html.paragraph(words), onward)
