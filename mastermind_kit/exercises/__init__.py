"""The lessons' exercises. Each has `check(your_function)`, `hint()` and `solution()`.

All three display a message, and never raise an error.
"""

from mastermind_kit.exercises import filtering, responding, splitting
from mastermind_kit.exercises.exercise import Exercise

__all__ = [
    "careful",
    "count_exact",
    "count_shared",
    "fits",
    "keep_fitting",
    "respond",
    "split",
    "worst_case",
]

count_exact = Exercise(responding.COUNT_EXACT)
count_shared = Exercise(responding.COUNT_SHARED)
respond = Exercise(responding.RESPOND)
fits = Exercise(filtering.FITS)
keep_fitting = Exercise(filtering.KEEP_FITTING)
split = Exercise(splitting.SPLIT)
worst_case = Exercise(splitting.WORST_CASE)
careful = Exercise(splitting.CAREFUL)
