"""A teaching kit for Mastermind.

>>> import mastermind_kit as mm
>>> mm.respond("YBOW", "RGBW")
Response(exact=1, misplaced=1)
>>> len(mm.Candidates(mm.EASY).after("YBOW", (1, 1)))
48
"""

from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.facts import facts
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.review import review
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.evaluation import evaluate
from mastermind_kit.game_text.read_game import read_game
from mastermind_kit.game_text.save_game import save_game
from mastermind_kit.questions.puzzle import puzzle
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.game import Game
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

__all__ = [
    "BULLS_AND_COWS",
    "CODE_BREAKER",
    "EASY",
    "HARD",
    "MEDIUM",
    "REALLY_EASY",
    "REALLY_HARD",
    "Candidates",
    "Clue",
    "Code",
    "Game",
    "MastermindError",
    "Response",
    "Rules",
    "diagnose",
    "evaluate",
    "explain",
    "facts",
    "pair_up",
    "puzzle",
    "read_game",
    "respond",
    "review",
    "save_game",
]
