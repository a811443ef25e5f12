"""Strategies side by side, and one of them solving a secret step by step."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import htpy as h

from mastermind_kit import plots, strategies
from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.deduction.fast import optimum
from mastermind_kit.deduction.rating import rate
from mastermind_kit.evaluation import Evaluation, evaluate, play
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.pictures.plotting import plot_img
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import Code, in_words
from mastermind_kit.widgets import controls, piles
from mastermind_kit.widgets.controls import PRIMARY, button, frame, part, row, status, to
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.piles import LATEST, Look
from mastermind_kit.widgets.state import State, require

MAX_CODES = 10_000  # every strategy can play such a game through within seconds
NAMES = {
    "simple": "first code that fits",
    "minimax": "fewest left at worst",
    "expected_size": "fewest left on average",
    "entropy": "most information",
    "most_parts": "most responses",
    "optimal": "best possible plan",
}
MEANINGS = {
    "simple": "It goes down the list of all codes, and guesses the first that fits every clue.",
    "minimax": "It makes the guess whose largest pile is smallest.",
    "expected_size": "It makes the guess that leaves the fewest codes, averaged over the secrets.",
    "entropy": "It makes the guess that halves the codes the most times, on average.",
    "most_parts": "It makes the guess that sorts the codes into the most piles.",
    "optimal": "It searches all plans for one that needs the fewest guesses in all.",
}


@dataclass(frozen=True)
class Watching(State):
    """`solver` has made so many `guesses` at the learner's own `secret`."""

    rules: Rules
    with_optimal: bool = False
    solver: str = "minimax"
    secret: str = ""
    guesses: int = 1
    look: Look = LATEST

    def __post_init__(self) -> None:
        require(_is_small(self.rules) and self.solver in NAMES and self.guesses > 0)


class Race(Panel[Watching]):
    """Offers only games that are quick to play through."""

    def __init__(self, rules: Rules = CODE_BREAKER, **options: Any) -> None:
        self._games = list(filter(_is_small, controls.games_with(rules)))
        super().__init__(Watching(rules if _is_small(rules) else CODE_BREAKER), "Race", options)

    def draw(self, state: Watching) -> h.Node:
        rules, small = state.rules, optimum.covers(Candidates(state.rules))
        offered = {name: NAMES[name] for name in NAMES if name != "optimal" or small}
        results = [_result(n, rules) for n in offered if n != "optimal" or state.with_optimal]
        add = button("Add the best possible plan", to(with_optimal=True))
        heading = h.h2[f"Each one plays all {rules.secret_count:,} secrets"]
        table = heading, coach_html.standings(results), len(results) < len(offered) and row(add)
        meanings: list[h.Node] = [
            [h.b[f"{NAMES[name].capitalize()}. "], MEANINGS[name]] for name in offered
        ]
        again = replace(state, guesses=1, look=LATEST)
        menu = controls.menu("Strategy", offered, state.solver, lambda s: replace(again, solver=s))
        entry = controls.entry("Secret", rules, "Start", lambda code: replace(again, secret=code))
        return frame(
            part("bar", row(controls.game_menu(rules, Watching, self._games))),
            [
                part("results", [table, html.bullets(meanings)]),
                part("more", self.later(_plot, results)),
            ],
            [
                part("solver", [h.h2["Watch one find your secret"], row(menu), entry]),
                self._walk(state) if state.secret else status(None),
            ],
        )

    def _walk(self, state: Watching) -> h.Node:
        secret = read_secret(state.secret, state.rules)
        stages = self.once(_game, state.solver, state.rules, secret)[: state.guesses + 1]
        before, (guess, response) = stages[-2], stages[-1].clues[-1]
        onward = None
        if guess == secret:
            words = f"It wins in {counted(len(stages) - 1, 'guess', 'guesses')}."
        else:
            words = (
                f"It guesses {guess}, which leaves at most {rate(before, guess).worst:,} of the "
                f"{len(before):,} codes. It hears {in_words(response)}."
            )
            onward = button("Next guess", to(guesses=state.guesses + 1, look=LATEST), PRIMARY)
        field = piles.draw(stages, state.look, lambda look: replace(state, look=look))
        told = status([html.paragraph(words), onward], reply=state.look == LATEST)
        return (
            row("Your secret:", html.code(secret)),
            html.numbered_clues(stages[-1].clues),
            field,
            told,
        )


def _is_small(rules: Rules) -> bool:
    return bool(len(rules.colors) ** rules.pegs <= MAX_CODES)


@cache
def _result(name: str, rules: Rules) -> Evaluation:
    return evaluate(getattr(strategies, name), rules, name=NAMES[name])


def _plot(results: list[Evaluation]) -> h.Node:
    return plot_img(plots.distributions, results, height=1.5 + 0.55 * len(results))


def _game(solver: str, rules: Rules, secret: Code) -> list[Candidates]:
    misses = play(getattr(strategies, solver), Candidates(rules), secret)
    return history(Candidates(rules, [*misses, (secret, (rules.pegs, 0))]))
