"""The lessons' plots, which are listed in `__init__.pyi`.

Each draws on the matplotlib Axes `ax`, or on a new figure, and returns the Axes.
"""

import sys
from typing import Any

import lazy_loader

from mastermind_kit.plots.on_a_page import NoPlot, can_plot

_load, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    """A plot is loaded when first asked for, or in a browser when first called, which downloads."""
    if name in __all__ and sys.platform == "emscripten":
        return lambda *args, **options: _plot(name)(*args, **options)
    return _plot(name) if name in __all__ else _load(name)


def _plot(name: str) -> Any:
    """Without matplotlib, a note takes its place."""
    return _load(name) if can_plot() else NoPlot
