"""The lessons' plots. Each draws on `ax`, or on a new figure, and returns the Axes."""

import importlib
from typing import TYPE_CHECKING, Any

from mastermind_kit.plots.on_a_page import NoPlot, can_plot

if TYPE_CHECKING:
    from mastermind_kit.plots.of_candidates import (
        average,
        bits,
        grid,
        positions,
        shrinking,
        split,
        splits,
    )
    from mastermind_kit.plots.of_strategies import (
        distributions,
        growth,
        review,
        tournament,
        tree,
    )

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
_FILES = "of_candidates", "of_strategies"


def __getattr__(name: str) -> Any:
    """Those files import matplotlib, so they are loaded only when a plot is asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if not can_plot():
        return NoPlot
    files = [importlib.import_module(f"mastermind_kit.plots.{file}") for file in _FILES]
    return next(getattr(file, name) for file in files if hasattr(file, name))


def __dir__() -> list[str]:
    return __all__
