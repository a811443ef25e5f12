"""The dashboard's tabs. The keys are the ids that an address and stored state hold."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mastermind_kit import widgets
from mastermind_kit.dashboard.address import Address
from mastermind_kit.questions.examples import example_position
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import EASY
from mastermind_kit.widgets.panel import Panel
from mastermind_kit.widgets.race import Race


class Tab(NamedTuple):
    """What a tab is called, the sentence that opens it, and how its widget is made.

    `make` is given the address with the board's game in it, and a way to ask for the game in play.
    """

    label: str
    intro: str
    make: Callable[[Address, Callable[[], Game]], Panel[Any]]


def _explorer(at: Address, in_play: Callable[[], Game]) -> widgets.Explorer:
    """Where nobody chose a game, the worked example is at easy."""
    explorer = widgets.Explorer(example_position(at.rules if at.chose_a_game else EASY))
    explorer.offer(in_play)
    return explorer


TABS = {
    "play": Tab(
        "Play",
        "Find the hidden row. Markers count your pegs in the right and the wrong place.",
        lambda at, _: widgets.Board(Game(at.rules, seed=at.seed)),
    ),
    "reversed": Tab(
        "Play",
        "Now you hide the row, and give the markers.",
        lambda at, _: widgets.ReversedGame(at.rules),
    ),
    "examples": Tab(
        "Examples",
        "A response counts pairs: one peg of the guess with one peg of the secret.",
        lambda at, _: widgets.Examples(),
    ),
    "quiz": Tab(
        "Quiz",
        "Now you keep the secret. The questions grow harder as you go.",
        lambda at, _: widgets.Quiz(at.rules, seed=at.seed),
    ),
    "cross-out": Tab(
        "Cross out",
        "Pretend that a code is the secret. Would it have given each clue?",
        lambda at, _: widgets.CrossOut(at.rules, seed=at.seed),
    ),
    "deduce": Tab("Deduce", "Watch each clue rule codes out.", _explorer),
    "puzzles": Tab(
        "Puzzles",
        "No guessing here: the clues are given, and they leave exactly one secret.",
        lambda at, _: widgets.Puzzles(at.rules, seed=at.seed, level=0),
    ),
    "strategies": Tab(
        "Strategies",
        "A strategy is a rule for choosing the next guess. Which rule wins soonest?",
        lambda at, _: Race(at.rules),
    ),
}
