"""Helpers for the plots: making an Axes, labeling it, drawing pegs on it, and saving it."""

import io
import textwrap
from collections.abc import Mapping
from typing import Any

from htpy import Renderable
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.offsetbox import AnnotationBbox, DrawingArea
from matplotlib.patches import Circle, Rectangle
from matplotlib.text import Text

from mastermind_kit.pictures.colors import CARD, INK, MUTED, PALE
from mastermind_kit.pictures.shapes import Disc, Label, Picture, Plate, svg_img
from mastermind_kit.plots.on_a_page import OURS

SCALE = 0.5  # points for each of a picture's pixels
TITLE_SIZE = 10.5


def axes(ax: Axes | None, size: tuple[float, float] = (6.4, 3.6)) -> Axes:
    """The caller's Axes, or a new one. Only a new one needs pyplot, which is slow to load."""
    if ax is not None:
        return ax
    from matplotlib import pyplot

    figure = pyplot.figure(figsize=size, layout="constrained", facecolor=CARD)
    figure.set_label(OURS)
    return figure.add_subplot(facecolor=CARD)


def entitle(ax: Axes, title: str) -> None:
    """Give a plot a title that is wrapped to the Axes' width, unless it very nearly fits."""
    width = max(20, int(ax.bbox.width / ax.figure.dpi * 9.3))
    wrapped = textwrap.fill(title, len(title) + 1 if len(title) < 1.25 * width else width)
    ax.title.set(text=wrapped, fontsize=TITLE_SIZE)


def dress(ax: Axes, title: str, xlabel: str, ylabel: str) -> Axes:
    """Give a plot its finding as a title, and label its axes."""
    entitle(ax, title)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[:].set_color(MUTED)
    ax.tick_params(colors=INK)
    if legend := ax.get_legend():
        legend.get_frame().set(facecolor=CARD, edgecolor=PALE)
    for text in ax.findobj(Text):
        if text.get_color() == "black":
            text.set_color(INK)
    return ax


def place(
    ax: Axes,
    picture: Picture,
    at: tuple[float, float],
    align: tuple[float, float] = (0.5, 0.5),
    coords: Any = "data",
    scale: float = SCALE,
) -> None:
    """Draw pegs or markers on a plot. `align` is the point of the picture that goes `at` there."""
    area = DrawingArea(picture.width * scale, picture.height * scale)
    for shape in picture.shapes:
        x, y = shape.x * scale, (picture.height - shape.y) * scale
        if isinstance(shape, Plate):
            size = shape.width * scale, -shape.height * scale
            area.add_artist(Rectangle((x, y), *size, fc=shape.fill, lw=0))
        if isinstance(shape, Disc):
            area.add_artist(
                Circle((x, y), shape.radius * scale, fc=shape.fill, ec=shape.edge, lw=0.6)
            )
        if isinstance(shape, Label):
            style: dict[str, Any] = {"size": shape.size * scale, "c": shape.color, "weight": "bold"}
            area.add_artist(Text(x, y, shape.text, ha="center", va="center_baseline", **style))
    box = AnnotationBbox(area, at, xycoords=coords, box_alignment=align, frameon=False, pad=0)
    box.set(annotation_clip=False, label=picture.alt)
    ax.add_artist(box)


def down_the_side(ax: Axes, pictures: Mapping[float, Picture], scale: float = SCALE) -> None:
    """Pictures in place of the y axis's ticks, each at its height."""
    ax.set_yticks([])
    ax.yaxis.labelpad = scale * max((each.width for each in pictures.values()), default=0) + 8
    for y, picture in pictures.items():
        place(ax, picture, (-0.015, y), (1, 0.5), ("axes fraction", "data"), scale)


def under_the_title(ax: Axes, picture: Picture) -> Axes:
    """The pegs of the guess that the title is about."""
    place(ax, picture, (0.5, 1.005), (0.5, 0), "axes fraction")
    ax.set_title(ax.get_title(), fontsize=TITLE_SIZE, color=INK, pad=picture.height * SCALE + 6)
    return ax


def as_text(words: str) -> str:
    """Users' own words, which matplotlib would set as math between two dollar signs."""
    return words.replace("$", r"\$")


def svg_of(figure: Figure) -> str:
    """A figure as an SVG document."""
    text = io.StringIO()
    with rc_context({"svg.hashsalt": "pegs", "svg.fonttype": "none"}):  # few bytes, always the same
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()


def titles_of(figure: Figure) -> str:
    """What a figure's titles say."""
    return " ".join(ax.get_title().replace("\n", " ").replace(r"\$", "$") for ax in figure.axes)


def figure_img(figure: Figure) -> Renderable:
    """A figure as HTML, with its titles as the alt text."""
    return svg_img(svg_of(figure), titles_of(figure), figure.get_figwidth() * 96)
