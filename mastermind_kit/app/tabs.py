"""The dashboard's tabs. The keys are the ids that an address and stored state hold."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from mastermind_kit import widgets
from mastermind_kit.activities.examples.worked import example_position
from mastermind_kit.app.address import Address, choices_of, read_address
from mastermind_kit.app.hand_in import HandIn
from mastermind_kit.app.listing import Listing, Stop
from mastermind_kit.app.play import Play
from mastermind_kit.rules.presets import EASY
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.record import Task

if TYPE_CHECKING:
    from mastermind_kit.app.router import Router


class Tab(NamedTuple):
    """The screen that it is `under`, its name, a few words on it, and how to make its widget.

    Practice lists the tabs that are under it.
    """

    under: str
    label: str
    about: str
    make: Callable[[Address, "Router"], Panel[Any]] | None
    shares: str = ""  # another tab, whose widget and work are also this one's
    depends_on: tuple[str, ...] = ("game", "seed")  # the choices in a link that make another task


def _practice() -> Listing:
    tabs = {name: tab for name, tab in TABS.items() if tab.under == "practice"}
    stops = [Stop(f"tab={name}", tab.label, tab.about) for name, tab in tabs.items()]
    return Listing(lambda: (stops, 0, "Climb the Ladder"))


def _explorer(at: Address, router: "Router") -> widgets.Explorer:
    """Where nobody chose a game, the worked example is at easy."""
    explorer = widgets.Explorer(example_position(at.rules if at.chose_a_game else EASY))
    explorer.offer(router.in_play)
    return explorer


def _puzzles(at: Address, _: "Router") -> widgets.Puzzles:
    """Where nobody chose a game, the ladder is at easy, which has no repeats to count."""
    puzzles = widgets.Puzzles(at.puzzle or at.rules, seed=at.seed, level=0)
    if not at.chose_a_game:
        puzzles.ladder_rules = EASY
    return puzzles


PLACES = {"play": "Play", "lessons": "Learn", "practice": "Practice"}
TABS = {
    "play": Tab(
        "",
        "Play",
        "",
        lambda at, _: Play(at, task_of(at, "play")),
        depends_on=("game", "seed", "shared"),
    ),
    "reversed": Tab(
        "play",
        "Swapped roles",
        "",
        lambda at, _: widgets.ReversedGame(at.rules),
        depends_on=("game",),
    ),
    "lessons": Tab("", "Lessons", "", lambda _, router: Listing(router.course.stops)),
    "examples": Tab("quiz", "Examples", "", lambda at, _: widgets.Examples(), depends_on=()),
    "practice": Tab("", "Practice", "", lambda *_: _practice()),
    "ladder": Tab("practice", "Ladder", "Learn to prove", None, "puzzles"),
    "puzzles": Tab(
        "practice",
        "Puzzles",
        "Just one secret fits",
        _puzzles,
        depends_on=("game", "seed", "clues"),
    ),
    "quiz": Tab(
        "practice",
        "Quiz",
        "You give the markers",
        lambda at, _: widgets.Quiz(at.rules, seed=at.seed),
    ),
    "cross-out": Tab(
        "practice",
        "Cross out",
        "Which codes fit?",
        lambda at, _: widgets.CrossOut(at.rules, seed=at.seed),
    ),
    "deduce": Tab(
        "practice", "Check a game", "Find a slip on a real board", _explorer, depends_on=("game",)
    ),
    "hand-in": Tab(
        "play",
        "Hand in",
        "",
        lambda _, router: HandIn(router.work, router.read_file, router.catch_up),
    ),
}


def task_of(address: Address, name: str) -> Task:
    """What a tab's work belongs to. Links that differ in nothing that it depends on share that."""
    tab, choices = TABS[name], choices_of(address)
    words = "; ".join(f"{key} {choices[key]}" for key in tab.depends_on if key in choices)
    return Task(f"{name}: {words}", title=tab.label, words=words[:1].upper() + words[1:])


def task_by_link(otherwise: Address, query: str, name: str) -> Task:
    """A tab's task on the link with this query, or on another if there is no query."""
    return task_of(read_address(query, TABS) if query else otherwise, name)
