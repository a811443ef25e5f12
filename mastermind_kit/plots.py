"""The lessons' plots. Each draws on `ax`, or on a new figure, and returns the Axes."""

from mastermind_kit.pictures.candidate_plots import grid, positions, shrinking, split, splits
from mastermind_kit.pictures.measure_plots import average, bits
from mastermind_kit.pictures.strategy_plots import distributions, growth, review, tournament, tree

__all__ = [
    "average",
    "bits",
    "distributions",
    "grid",
    "growth",
    "positions",
    "review",
    "shrinking",
    "split",
    "splits",
    "tournament",
    "tree",
]
