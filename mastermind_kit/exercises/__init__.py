"""The lessons' exercises. Each has `check(your_function)`, `hint()` and `solution()`.

Those display a message, and never raise an error. `require(your_function)` is for graders.
"""

from mastermind_kit.exercises import deducing, responding
from mastermind_kit.exercises.exercise import Exercise
from mastermind_kit.exercises.solvers import solver

__all__ = [
    "Exercise",
    "careful",
    "count_exact",
    "count_shared",
    "fits",
    "keep_fitting",
    "respond",
    "solver",
    "split",
    "worst_case",
]

count_exact = responding.COUNT_EXACT
count_shared = responding.COUNT_SHARED
respond = responding.RESPOND
fits = deducing.FITS
keep_fitting = deducing.KEEP_FITTING
split = deducing.SPLIT
worst_case = deducing.WORST_CASE
careful = deducing.CAREFUL
