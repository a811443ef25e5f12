"""The lessons' plots. Each draws on `ax`, or on a new figure, and returns the Axes."""

from mastermind_kit.pictures.candidate_plots import grid, positions, shrinking, split, splits
from mastermind_kit.pictures.strategy_plots import distributions, review, tournament, tree

__all__ = [
    "distributions",
    "grid",
    "positions",
    "review",
    "shrinking",
    "split",
    "splits",
    "tournament",
    "tree",
]
