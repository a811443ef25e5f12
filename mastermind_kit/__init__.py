"""A teaching kit for Mastermind.

>>> import mastermind_kit as mm
>>> mm.respond("YBOW", "RGBW")
Response(exact=1, misplaced=1)
>>> len(mm.Candidates(mm.EASY).after("YBOW", (1, 1)))
48
"""

from mastermind_kit.deduction.candidates import Candidates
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
from mastermind_kit.teaching.evaluation import evaluate
from mastermind_kit.teaching.pairing import pair_up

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
    "evaluate",
    "pair_up",
    "respond",
]
