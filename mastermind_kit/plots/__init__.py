"""The lessons' plots, which are listed in `__init__.pyi`.

Each draws on the matplotlib Axes `ax`, or on a new figure, and returns the Axes.
"""

import lazy_loader

from mastermind_kit.plots.on_a_page import NoPlot, can_plot

_load, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    """A plot is loaded when first asked for. Without matplotlib, a note takes its place."""
    if name in __all__ and not can_plot():
        return NoPlot
    return _load(name)
