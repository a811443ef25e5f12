"""Plots as HTML for widgets and pages, and the note shown where matplotlib cannot be had."""

import importlib
import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

import htpy as h
from markupsafe import Markup

from mastermind_kit import plots
from mastermind_kit.coach.review import Review
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.pictures.colors import CARD
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.pictures.shapes import as_address
from mastermind_kit.rules.responses import Clue

NO_PLOT = (
    "A plot belongs here, but matplotlib, which draws it, could not be loaded. The rest works."
)
OURS = "mastermind-kit"  # the label of a figure that the kit made
PHONE_INCHES, LAPTOP_INCHES = 3.7, 6.4  # what each shows with little shrinking
WIDE_PIXELS = 860  # as in screen.css


def can_plot() -> bool:
    """Whether matplotlib can be had. A browser downloads it, and each plot tries until it has."""
    if sys.modules.get("matplotlib.figure"):
        return True
    try:
        if sys.platform == "emscripten":
            from mastermind_kit.plots import browser_packages

            browser_packages.fetch("matplotlib")
        importlib.import_module("matplotlib.figure")
    except ImportError:
        return False
    return True


class NoPlot:
    """Takes any plot's arguments. Like a figure, it shows at the end of its cell, if not before."""

    def __init__(self, *args: object, **options: object) -> None:
        from IPython.core.getipython import get_ipython
        from IPython.display import display

        self._shown = False
        if (shell := get_ipython()) is None:
            return

        def show_once() -> None:
            shell.events.unregister("post_execute", show_once)
            if not self._shown:
                display(self)

        shell.events.register("post_execute", show_once)

    def _repr_html_(self) -> str:
        self._shown = True
        return str(html.paragraph(h.i[NO_PLOT]))

    def __repr__(self) -> str:
        return NO_PLOT


if TYPE_CHECKING:
    from matplotlib.figure import Figure


@cache
def _figure() -> "Figure":
    """One Figure serves every redraw, so that memory does not grow. pyplot never sees it."""
    from matplotlib.figure import Figure

    return Figure(layout="constrained", facecolor=CARD)


def plot_img(plot: Callable[..., object], *args: object, roomy: bool = False) -> h.Node:
    """One of the kit's plots as HTML, at a width that a phone can read, or else also `roomy`."""
    if not can_plot():
        return html_of(NoPlot())
    from mastermind_kit.plots.axes import figure_img

    figure = _figure()
    figure.clear()
    figure.set_size_inches((LAPTOP_INCHES, 3.6) if roomy else (PHONE_INCHES, 3.3))
    plot(*args, ax=figure.add_subplot(facecolor=CARD))
    return for_any_screen(figure) if roomy else figure_img(figure)


def for_any_screen(figure: Any) -> h.Node:
    """A plot drawn twice, for a laptop and for a phone, under its title as text."""
    from mastermind_kit.plots.axes import svg_of, titles_of

    if len(figure.axes) != 1:
        return _plot(figure)
    title = titles_of(figure)
    figure.axes[0].title.set_text("")
    wide = h.source(media=f"(min-width: {WIDE_PIXELS}px)", srcset=as_address(svg_of(figure)))
    figure.set(figwidth=PHONE_INCHES, layout_engine="constrained")
    _close(figure)
    picture = h.picture[wide, h.img(src=as_address(svg_of(figure)), alt=title)]
    return h.figure(".mm-plot")[h.figcaption(aria_hidden="true")[title], picture]


def html_of(value: Any) -> h.Node:
    """What a teacher gives a widget to show: text, a plot, a value that draws itself, or a list."""
    if value is None:
        return None
    if hasattr(value, "_repr_html_") and not hasattr(value, "savefig"):
        return h.div[Markup(value._repr_html_())]
    if hasattr(value, "figure"):
        return _plot(value.figure)
    if type(value) in (list, tuple):
        if value and all(hasattr(each, "palette") for each in value):
            return html.codes(value)
        if len(value) > 1 and all(isinstance(each, Clue) for each in value):
            return html.numbered_clues(value)
        return list(map(html_of, value))
    return html.paragraph(typeset(str(value)))


def _plot(figure: Any) -> h.Node:
    from mastermind_kit.plots.axes import entitle, figure_img

    if figure.get_figwidth() > PHONE_INCHES and len(figure.axes) == 1:
        figure.set(figwidth=PHONE_INCHES, layout_engine="constrained")
        entitle(figure.axes[0], figure.axes[0].get_title())
    _close(figure)
    return h.div[figure_img(figure)]


def _close(figure: Any) -> None:
    """Without this, a notebook would show the figure again at the end of its cell."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)


def review(shown: Review) -> h.Renderable:
    """A game's review: its lesson, its plot, and each move."""
    moves = [coach_html.move(row, each) for row, each in enumerate(shown.moves, start=1)]
    return h.fragment[html.paragraph(shown.lesson, bold=True), plot_img(plots.review, shown), moves]
