"""Strategies side by side, and one of them solving a secret step by step."""

from functools import cache, partial

from mastermind_kit import strategies
from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.deduction.fast import optimum
from mastermind_kit.deduction.rating import rate
from mastermind_kit.evaluation.ask import ask
from mastermind_kit.evaluation.evaluate import evaluate
from mastermind_kit.evaluation.result import Evaluation
from mastermind_kit.pictures import html, strategy_html
from mastermind_kit.pictures.canvas import plot_img
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import in_words, respond
from mastermind_kit.rules.words import counted
from mastermind_kit.widgets import controls
from mastermind_kit.widgets.panel import Panel

MAX_CODES = 10_000  # every strategy can play such a game through within seconds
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


class Race(Panel):
    """Offers only games that are quick to play through."""

    def __init__(self, rules: Rules = CODE_BREAKER) -> None:
        super().__init__(["bar"], ["racers", "results"], ["solver", "secret", "status"])
        self._games = [
            r for r in controls.games_with(rules) if len(r.colors) ** r.pegs <= MAX_CODES
        ]
        self._reset(rules if rules in self._games else CODE_BREAKER)

    def _reset(self, rules: Rules) -> None:
        self._rules, small = rules, optimum.covers(Candidates(rules))
        self._offered = {name: idea for name, idea in IDEAS.items() if name != "optimal" or small}
        self._racers = self._offered.keys() - {"optimal"}
        self._draw_racers()
        self._choose("minimax")
        bar = controls.row(controls.game_menu(self, rules, self._reset, self._games))
        self.put(
            bar=bar, secret=controls.entry(self, "Secret", rules, "Start", self._begin), results=""
        )

    def _toggle(self, name: str) -> None:
        self._racers ^= {name}
        self._draw_racers()

    def _draw_racers(self) -> None:
        boxes = [
            self.button(
                f"{name}: {idea}",
                partial(self._toggle, name),
                "mm-check",
                key=name,
                pressed=name in self._racers,
            )
            for name, idea in self._offered.items()
        ]
        run = controls.row(self.button("Run", self._run, "mm-primary", key="run"))
        self.put(racers=f"<h2>Play every secret</h2>{''.join(boxes)}{run}")

    def _run(self) -> None:
        from mastermind_kit import plots

        results = [_result(name, self._rules) for name in self._offered if name in self._racers]
        if not results:
            raise MastermindError("Tick at least one strategy.")
        plot = plot_img(plots.distributions, results, height=1.5 + 0.55 * len(results))
        self.put(results=strategy_html.standings(results) + plot, status="")
        self.reveal("results")

    def _choose(self, name: str) -> None:
        self._solver = name
        menu = controls.menu(
            self, "Strategy", {each: each for each in self._offered}, name, self._choose
        )
        self.put(solver=f"<h2>Watch one solve your secret</h2>{controls.row(menu)}", status="")

    def _begin(self, code: str) -> None:
        self._step(read_secret(code, self._rules), Candidates(self._rules))

    def _step(self, secret: str, before: Candidates) -> None:
        name = self._solver
        guess = ask(getattr(strategies, name), before)
        left = before.after(guess, respond(guess, secret))
        if guess == secret:
            words, onward = f"{name} wins in {counted(len(left.clues), 'guess', 'guesses')}.", ""
        else:
            words = (
                f"{name} guesses {guess}, which leaves at most {rate(before, guess).worst:,} of "
                f"{len(before):,}. It hears {in_words(left.clues[-1].response)}."
            )
            onward = self.button("Next guess", partial(self._step, secret, left))
        self.put(status=html.clue_table(history(left)) + html.paragraph(words) + onward)
