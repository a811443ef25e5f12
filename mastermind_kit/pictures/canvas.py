"""Plots as HTML, for widgets and reports. Importing this does not load matplotlib."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from mastermind_kit.pictures.anything import html_of
from mastermind_kit.pictures.plotting import NoPlot, can_plot

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@cache
def _figure() -> "Figure":
    """One Figure serves every redraw, so that memory does not grow. pyplot never sees it."""
    from matplotlib.figure import Figure

    return Figure(layout="constrained")


def plot_img(plot: Callable[..., object], *args: object, height: float = 3.3) -> str:
    """One of the kit's plots as HTML, at a width that a phone can read."""
    if not can_plot():
        return html_of(NoPlot())
    from mastermind_kit.pictures.axes import figure_img

    figure = _figure()
    figure.clear()
    figure.set_size_inches(3.9, height)
    plot(*args, ax=figure.add_subplot())
    return figure_img(figure)
