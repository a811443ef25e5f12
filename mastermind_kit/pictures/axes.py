"""What the plots share: getting an Axes, dressing it, and saving a figure for a widget."""

import io
import textwrap

from htpy import Renderable
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from mastermind_kit.pictures.paints import MUTED, look
from mastermind_kit.pictures.shapes import svg_img
from mastermind_kit.rules.palette import Palette


def axes(ax: Axes | None, size: tuple[float, float] = (6.4, 3.6)) -> Axes:
    """The caller's Axes, or a new one. Only a new one needs pyplot, which is slow to load."""
    if ax is not None:
        return ax
    from matplotlib import pyplot

    return pyplot.subplots(figsize=size, layout="constrained")[1]


def entitle(ax: Axes, title: str) -> None:
    """Give a plot a title that is wrapped to the Axes' width."""
    inches = ax.bbox.width / ax.figure.dpi
    ax.set_title(textwrap.fill(title, max(20, int(inches * 9.5))), loc="center", fontsize=11)


def dress(ax: Axes, title: str, xlabel: str, ylabel: str) -> Axes:
    """Give a plot its finding as a title, and label its axes."""
    entitle(ax, title)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def as_peg(label: Text, palette: Palette) -> None:
    """Draw a one-letter label as that peg."""
    fill, ink = look(label.get_text(), palette)
    label.set(color=ink, fontweight="bold", fontsize=9, fontfamily="monospace")
    label.set_bbox({"boxstyle": "circle,pad=0.25", "fc": fill, "ec": MUTED, "lw": 0.8})


def figure_img(figure: Figure) -> Renderable:
    """A figure as HTML, with its titles as the alt text."""
    text = io.StringIO()
    with rc_context({"svg.hashsalt": "pegs"}):  # the same figure then gives the same bytes
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    alt = " ".join(ax.get_title().replace("\n", " ") for ax in figure.axes)
    return svg_img(text.getvalue(), alt, figure.get_figwidth() * 96)
