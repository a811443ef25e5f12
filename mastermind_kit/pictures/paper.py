"""Pictures on paper: laying them out on pages, and printing those in black and white.

Here a picture's units are points, 72 to the inch.
"""

import io
import textwrap
from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from mastermind_kit import progress
from mastermind_kit.pictures.paints import INK, MUTED
from mastermind_kit.pictures.shapes import Disc, Label, Line, Picture, Shape, moved

PAPERS = {"a4": (595.3, 841.9), "letter": (612.0, 792.0)}
WIDTH, HEIGHT = 510, 700  # fits on both, with margins of at least 15 mm
LETTER_WIDTH = 0.56  # of the font's size; generous for English text


def text(words: str, size: float = 10, width: float = WIDTH, bold: bool = False) -> Picture:
    """Text, wrapped to a width."""
    lines = textwrap.wrap(words, int(width / (size * LETTER_WIDTH)))
    step = size * 1.35
    labels: list[Shape] = [
        Label(0, step * (i + 0.5), line, size, INK, "start", bold) for i, line in enumerate(lines)
    ]
    return Picture(width, step * len(lines), labels, words)


def scaled(picture: Picture, factor: float) -> Picture:
    """The picture at another size. Plates are left out, to save ink."""
    shapes: list[Shape] = []
    for shape in picture.shapes:
        x, y = shape.x * factor, shape.y * factor
        if isinstance(shape, Disc):
            shapes.append(shape._replace(x=x, y=y, radius=shape.radius * factor))
        elif isinstance(shape, Line):
            shapes.append(Line(x, y, shape.dx * factor, shape.dy * factor, shape.dashed))
        elif isinstance(shape, Label):
            shapes.append(shape._replace(x=x, y=y, size=shape.size * factor))
    return Picture(picture.width * factor, picture.height * factor, shapes, picture.alt)


def beside(pictures: Iterable[Picture], gap: float = 6, pitch: float = 0) -> Picture:
    """Pictures from left to right: a gap apart, or each in a column `pitch` wide."""
    shapes: list[Shape] = []
    x = height = 0.0
    for picture in pictures:
        shapes += moved(picture.shapes, x, 0)
        x, height = x + (pitch or picture.width + gap), max(height, picture.height)
    return Picture(x, height, shapes, "")


def stacked(pictures: Iterable[Picture], gap: float = 3) -> Picture:
    """Pictures from top to bottom."""
    shapes: list[Shape] = []
    y = width = 0.0
    for picture in pictures:
        shapes += moved(picture.shapes, 0, y)
        y, width = y + picture.height + gap, max(width, picture.width)
    return Picture(width, y, shapes, "")


def in_columns(pictures: Sequence[Picture], count: int) -> list[Picture]:
    """Rows of `count` pictures each."""
    starts = range(0, len(pictures), count)
    return [beside(pictures[i : i + count], pitch=WIDTH / count) for i in starts]


def pages(blocks: Iterable[Picture], footer: str) -> list[Picture]:
    """Blocks down as many pages as they need. No block is cut in two."""
    filled: list[list[Picture]] = [[]]
    for block in blocks:
        if filled[-1] and stacked([*filled[-1], block], 5).height > HEIGHT - 12:
            filled.append([])
        filled[-1].append(block)
    finished = [stacked(page, 5) for page in filled]
    for number, page in enumerate(finished, start=1):
        label = f"{footer}, page {number} of {len(finished)}"
        page.shapes.append(Label(WIDTH, HEIGHT, label, 8, anchor="end"))
    return finished


def pdf(sheets: Iterable[Picture], paper: str, title: str) -> bytes:
    """The pages as a PDF file."""
    width, height = PAPERS[paper]
    left, top = (width - WIDTH) / 2, 44
    data = io.BytesIO()
    with PdfPages(data, metadata={"Title": title, "CreationDate": None}) as document:
        for sheet in sheets:
            progress.pulse()
            figure = Figure(figsize=(width / 72, height / 72))
            ax = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
            ax.set_axis_off()
            for shape in moved(sheet.shapes, left, top):
                _draw(ax, shape)
            document.savefig(figure)
    return data.getvalue()


def _draw(ax: Axes, shape: Shape) -> None:
    """A peg becomes its letter in a ring, so nothing depends on a color printer."""
    match shape:
        case Disc(x, y, radius, fill):
            ink = "black" if fill in (INK, MUTED) else "white"
            ax.add_artist(Circle((x, y), radius, fc=ink, ec="black", lw=0.7, zorder=2))
        case Line(x, y, dx, dy, dashed):
            ax.plot([x, x + dx], [y, y + dy], "k--" if dashed else "k-", lw=0.9, zorder=1)
        case Label(x, y, words, size, _, anchor, bold):
            side = {"start": "left", "middle": "center", "end": "right"}[anchor]
            weight = "bold" if bold else "normal"
            ax.text(x, y + size * 0.36, words, size=size, ha=side, weight=weight, zorder=3)
