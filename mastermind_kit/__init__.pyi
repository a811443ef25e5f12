# The kit's public names. Type checkers read this file, and so does lazy_loader in __init__.py.

from . import exercises as exercises, plots as plots, strategies as strategies, widgets as widgets
from .coach.argue import argue as argue
from .coach.diagnose import Diagnosis as Diagnosis, diagnose as diagnose
from .coach.drill import Drill as Drill, drill as drill
from .coach.explain import Explanation as Explanation, explain as explain
from .coach.facts import Fact as Fact, facts as facts
from .coach.judge import counterexample as counterexample
from .coach.pairing import Pairing as Pairing, pair_up as pair_up
from .coach.puzzle import Puzzle as Puzzle, puzzle as puzzle
from .coach.review import Move as Move, Review as Review, review as review
from .coach.steps.step import Step as Step
from .coach.techniques import TECHNIQUES as TECHNIQUES
from .deduction.candidates import Candidates as Candidates, Position as Position
from .deduction.rating import Rating as Rating
from .deduction.resume import resume as resume
from .evaluation import Evaluation as Evaluation, evaluate as evaluate
from .game_text.read_game import read_game as read_game
from .game_text.record import Record as Record, save_game as save_game
from .rules.game import Game as Game
from .rules.messages import MastermindError as MastermindError
from .rules.presets import (
    BULLS_AND_COWS as BULLS_AND_COWS,
    CODE_BREAKER as CODE_BREAKER,
    EASY as EASY,
    HARD as HARD,
    MEDIUM as MEDIUM,
    REALLY_EASY as REALLY_EASY,
    REALLY_HARD as REALLY_HARD,
    Rules as Rules,
)
from .rules.responses import Clue as Clue, Code as Code, Response as Response, respond as respond

__version__: str
