"""A teaching kit for Mastermind.

>>> import mastermind_kit as mm
>>> mm.respond("YBOW", "RGBW")
Response(exact=1, misplaced=1)
>>> len(mm.Candidates(mm.EASY).after("YBOW", (1, 1)))
48
"""

import importlib
from types import ModuleType

from mastermind_kit.coach.argue import argue
from mastermind_kit.coach.diagnose import Diagnosis, diagnose
from mastermind_kit.coach.drill import Drill, drill
from mastermind_kit.coach.explain import Explanation, explain
from mastermind_kit.coach.facts import Fact, facts
from mastermind_kit.coach.judge import counterexample
from mastermind_kit.coach.pairing import Pairing, pair_up
from mastermind_kit.coach.puzzle import Puzzle, puzzle
from mastermind_kit.coach.review import Move, Review, review
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.coach.techniques import TECHNIQUES
from mastermind_kit.deduction.candidates import Candidates, Position
from mastermind_kit.deduction.rating import Rating
from mastermind_kit.evaluation import Evaluation, evaluate
from mastermind_kit.game_text.read_game import read_game
from mastermind_kit.game_text.record import Record, resume, save_game
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import (
    BULLS_AND_COWS,
    CODE_BREAKER,
    EASY,
    HARD,
    MEDIUM,
    REALLY_EASY,
    REALLY_HARD,
    Rules,
)
from mastermind_kit.rules.responses import Clue, Code, Response, respond

__version__ = "0.3.0"
__all__ = [
    "BULLS_AND_COWS",
    "CODE_BREAKER",
    "EASY",
    "HARD",
    "MEDIUM",
    "REALLY_EASY",
    "REALLY_HARD",
    "TECHNIQUES",
    "Candidates",
    "Clue",
    "Code",
    "Diagnosis",
    "Drill",
    "Evaluation",
    "Explanation",
    "Fact",
    "Game",
    "MastermindError",
    "Move",
    "Pairing",
    "Position",
    "Puzzle",
    "Rating",
    "Record",
    "Response",
    "Review",
    "Rules",
    "Step",
    "argue",
    "counterexample",
    "diagnose",
    "drill",
    "evaluate",
    "explain",
    "facts",
    "pair_up",
    "puzzle",
    "read_game",
    "respond",
    "resume",
    "review",
    "save_game",
]

# These load when first asked for, since matplotlib and ipywidgets are slow to import.
_MODULES = ("exercises", "plots", "strategies", "widgets")


def __getattr__(name: str) -> ModuleType:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")


def __dir__() -> list[str]:
    return [*__all__, *_MODULES, "__version__"]
