"""The dashboard's tabs. The keys are the ids that an address and stored state hold."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from mastermind_kit import widgets
from mastermind_kit.activities.examples.worked import example_position
from mastermind_kit.activities.puzzles.ladder import Ladder
from mastermind_kit.app.address import Address
from mastermind_kit.app.hand_in import HandIn
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import EASY
from mastermind_kit.ui.panel import Panel

if TYPE_CHECKING:
    from mastermind_kit.app.dashboard import Dashboard


class Tab(NamedTuple):
    """The door that a tab is behind, its name, the sentence that opens it, and its widget.

    `make` is given the address with the board's game in it. The lessons have no one widget.
    """

    door: str
    label: str
    intro: str
    make: Callable[[Address, "Dashboard"], Panel[Any]] | None
    shares: str = ""  # another tab, whose widget and work are also this one's


def _explorer(at: Address, dashboard: "Dashboard") -> widgets.Explorer:
    """Where nobody chose a game, the worked example is at easy."""
    explorer = widgets.Explorer(example_position(at.rules if at.chose_a_game else EASY))
    explorer.offer(dashboard.in_play)
    return explorer


def _puzzles(at: Address, _: "Dashboard") -> widgets.Puzzles:
    """Where nobody chose a game, the ladder is at easy, which has no repeats to count."""
    puzzles = widgets.Puzzles(at.puzzle or at.rules, seed=at.seed, level=0)
    if not at.chose_a_game:
        puzzles.show(puzzles.state.climbing(Ladder(EASY)))
    return puzzles


DOORS = {"Play": "play", "Learn": "lessons", "Practice": "quiz"}  # and the tab that each opens
TABS = {
    "play": Tab(
        "Play",
        "Play",
        "Find the hidden row. Markers count your pegs in the right and the wrong place.",
        lambda at, _: widgets.Board(Game(at.rules, seed=at.seed), field=at.field),
    ),
    "reversed": Tab(
        "Play",
        "Swapped roles",
        "Now you hide the row, and give the markers.",
        lambda at, _: widgets.ReversedGame(at.rules),
    ),
    "lessons": Tab("Learn", "Lessons", "", None),
    "examples": Tab(
        "Learn",
        "Examples",
        "A response counts pairs: one peg of the guess with one peg of the secret.",
        lambda at, _: widgets.Examples(),
    ),
    "deduce": Tab("Learn", "Deduce", "Watch each clue rule codes out.", _explorer),
    "quiz": Tab(
        "Practice",
        "Quiz",
        "Now you keep the secret. The questions grow harder as you go.",
        lambda at, _: widgets.Quiz(at.rules, seed=at.seed),
    ),
    "cross-out": Tab(
        "Practice",
        "Cross out",
        "Pretend that a code is the secret. Would it have given each clue?",
        lambda at, _: widgets.CrossOut(at.rules, seed=at.seed),
    ),
    "ladder": Tab(
        "Practice", "Ladder", "Learn to prove, one technique at a time.", None, "puzzles"
    ),
    "puzzles": Tab(
        "Practice",
        "Puzzles",
        "No guessing here: the clues are given, and you work out what they prove.",
        _puzzles,
    ),
    "hand-in": Tab("", "Hand in", "", lambda _, dashboard: HandIn(dashboard)),
}
