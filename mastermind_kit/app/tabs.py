"""The dashboard's tabs. The keys are the ids that an address and stored state hold."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from mastermind_kit import widgets
from mastermind_kit.activities.examples.worked import example_position
from mastermind_kit.app.address import Address, choices_of
from mastermind_kit.app.hand_in import HandIn
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.presets import EASY
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.record import Task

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
    depends_on: tuple[str, ...] = (
        "game",
        "seed",
    )  # the choices in a link that make it another task


def _explorer(at: Address, dashboard: "Dashboard") -> widgets.Explorer:
    """Where nobody chose a game, the worked example is at easy."""
    explorer = widgets.Explorer(example_position(at.rules if at.chose_a_game else EASY))
    explorer.offer(dashboard.in_play)
    return explorer


def _puzzles(at: Address, _: "Dashboard") -> widgets.Puzzles:
    """Where nobody chose a game, the ladder is at easy, which has no repeats to count."""
    puzzles = widgets.Puzzles(at.puzzle or at.rules, seed=at.seed, level=0)
    if not at.chose_a_game:
        puzzles.ladder_rules = EASY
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
        depends_on=("game",),
    ),
    "lessons": Tab("Learn", "Lessons", "", None),
    "examples": Tab(
        "Learn",
        "Examples",
        "A response counts pairs: one peg of the guess with one peg of the secret.",
        lambda at, _: widgets.Examples(),
        depends_on=(),
    ),
    "deduce": Tab(
        "Learn", "Deduce", "Watch each clue rule codes out.", _explorer, depends_on=("game",)
    ),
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
        depends_on=("game", "seed", "clues"),
    ),
    "hand-in": Tab(
        "",
        "Hand in",
        "",
        lambda _, dashboard: HandIn(dashboard.work, dashboard.read_file, dashboard.catch_up),
    ),
}


def task_of(address: Address, name: str) -> Task:
    """What a tab's work belongs to. Links that differ in nothing that it depends on share that."""
    tab, choices = TABS[name], choices_of(address)
    words = "; ".join(f"{key} {choices[key]}" for key in tab.depends_on if key in choices)
    return Task(f"{name}: {words}", title=tab.label, words=words[:1].upper() + words[1:])
