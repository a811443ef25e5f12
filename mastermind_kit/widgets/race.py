"""Strategies side by side, and one of them solving a secret step by step."""

from functools import cache, partial

from mastermind_kit import plots, strategies
from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.deduction.fast import optimum
from mastermind_kit.deduction.rating import rate
from mastermind_kit.evaluation.ask import ask
from mastermind_kit.evaluation.evaluate import evaluate
from mastermind_kit.evaluation.result import Evaluation
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html, strategy_html
from mastermind_kit.pictures.plotting import plot_img
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import in_words, respond
from mastermind_kit.rules.words import counted
from mastermind_kit.widgets import controls, stored
from mastermind_kit.widgets.panel import Panel

MAX_CODES = 10_000  # every strategy can play such a game through within seconds
NAMES = {
    "simple": "first code that fits",
    "minimax": "fewest left at worst",
    "expected_size": "fewest left on average",
    "entropy": "most information",
    "most_parts": "most responses",
    "optimal": "best possible plan",
}


@cache
def _result(name: str, rules: Rules) -> Evaluation:
    return evaluate(getattr(strategies, name), rules, name=NAMES[name])


class Race(Panel):
    """Offers only games that are quick to play through."""

    def __init__(self, rules: Rules = CODE_BREAKER) -> None:
        super().__init__(["bar"], ["results", "more"], ["solver", "secret", "status"])
        self._games = [
            r for r in controls.games_with(rules) if len(r.colors) ** r.pegs <= MAX_CODES
        ]
        self._reset(rules if rules in self._games else CODE_BREAKER)

    def save(self) -> stored.State:
        return {"rules": spell_rules(self._rules)}

    def load(self, state: stored.State) -> None:
        if (rules := stored.load_rules(state["rules"])) in self._games and rules != self._rules:
            self._reset(rules)

    def _reset(self, rules: Rules) -> None:
        self._rules, small = rules, optimum.covers(Candidates(rules))
        self._offered = {name: NAMES[name] for name in NAMES if name != "optimal" or small}
        self._choose("minimax")
        bar = controls.row(controls.game_menu(self, rules, self._reset, self._games))
        self.put(bar=bar, secret=controls.entry(self, "Secret", rules, "Start", self._begin))
        self._race([name for name in self._offered if name != "optimal"])

    def _race(self, names: list[str]) -> None:
        results, more = [_result(name, self._rules) for name in names], ""
        if len(names) < len(self._offered):
            add = partial(self._race, list(self._offered))
            more = controls.row(self.button("Add the best possible plan", add))
        heading = f"<h2>Each one plays all {self._rules.secret_count:,} secrets</h2>"
        plot = plot_img(plots.distributions, results, height=1.5 + 0.55 * len(results))
        self.put(results=heading + strategy_html.standings(results), more=more + plot)
        self.reveal("results")

    def _choose(self, name: str) -> None:
        self._solver = name
        menu = controls.menu(self, "Strategy", self._offered, name, self._choose)
        self.put(solver=f"<h2>Watch one find your secret</h2>{controls.row(menu)}", status="")

    def _begin(self, code: str) -> None:
        self._step(read_secret(code, self._rules), Candidates(self._rules))

    def _step(self, secret: str, before: Candidates) -> None:
        guess = ask(getattr(strategies, self._solver), before)
        left = before.after(guess, respond(guess, secret))
        if guess == secret:
            words, onward = f"It wins in {counted(len(left.clues), 'guess', 'guesses')}.", ""
        else:
            words = (
                f"It guesses {guess}, which leaves at most {rate(before, guess).worst:,} of the "
                f"{len(before):,} codes. It hears {in_words(left.clues[-1].response)}."
            )
            onward = self.button("Next guess", partial(self._step, secret, left))
        self.put(status=html.clue_table(history(left)) + html.paragraph(words) + onward)
