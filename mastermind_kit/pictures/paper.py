"""Laying pictures and text out on pages, and writing those as a black-and-white PDF.

Here a picture's units are points, 72 to the inch.
"""

import io
import textwrap
from collections.abc import Iterable, Sequence

from matplotlib.font_manager import FontProperties, findfont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from mastermind_kit import progress
from mastermind_kit.pictures.colors import BLACK, INK, RIM
from mastermind_kit.pictures.shapes import Disc, Label, Line, Picture, Shape, moved

PAPERS = {"a4": (595.3, 841.9), "letter": (612.0, 792.0)}
WIDTH, HEIGHT = 510, 712  # fits on both, with margins of at least 12 mm
UNSEEN = "none"  # the color of words that only a screen reader finds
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
    """The picture at another size. Plates are left out, to save ink, and its alt text goes in."""
    shapes: list[Shape] = [Label(0, picture.height * factor / 2, picture.alt, 2, UNSEEN, "start")]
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


def boxed(picture: Picture, margin: float = 2) -> Picture:
    """The picture with a line around it."""
    width, height = picture.width + 2 * margin, picture.height + 2 * margin
    sides = [Line(0, y, width, 0) for y in (0, height)] + [
        Line(x, 0, 0, height) for x in (0, width)
    ]
    return Picture(width, height, [*moved(picture.shapes, margin, margin), *sides], picture.alt)


def in_columns(pictures: Sequence[Picture], count: int) -> list[Picture]:
    """Rows of `count` pictures each."""
    starts = range(0, len(pictures), count)
    return [beside(pictures[i : i + count], pitch=WIDTH / count) for i in starts]


def pages(blocks: Iterable[Picture], footer: str, named: bool = False) -> list[Picture]:
    """Blocks down as many pages as they need, none cut in two. A student's pages are `named`."""
    filled: list[list[Picture]] = [[]]
    for block in blocks:
        if filled[-1] and sum(each.height + 5 for each in [*filled[-1], block]) > HEIGHT - 26:
            filled.append([])
        filled[-1].append(block)
    finished = [stacked([Picture(0, 9, [], ""), *page], 5) for page in filled]  # below a name
    for number, page in enumerate(finished, start=1):
        label = f"{footer}, page {number} of {len(finished)}"
        page.shapes.append(Label(WIDTH, HEIGHT, label, 8, anchor="end"))
        if named:
            page.shapes.append(Label(WIDTH, 4, "Name: " + "_" * 40, 10, anchor="end"))
    return finished


def pdf(sheets: Iterable[Picture], paper: str, title: str) -> bytes:
    """The pages as a PDF file."""
    width, height = PAPERS[paper]
    left, top = (width - WIDTH) / 2, 40
    data = io.BytesIO()
    for weight in "normal", "bold":  # matplotlib brings a font that has any letter a peg may be
        registerFont(TTFont(weight, findfont(FontProperties(family="DejaVu Sans", weight=weight))))
    canvas = Canvas(data, (width, height), invariant=True, lang="en")
    canvas.setTitle(title)
    for sheet in sheets:
        progress.pulse()
        canvas.translate(left, height - top)
        canvas.setLineWidth(0.7)
        for shape in sheet.shapes:
            _draw(canvas, shape)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def _draw(canvas: Canvas, shape: Shape) -> None:
    """A peg becomes its letter in a ring, so nothing depends on a color printer. Here y is up."""
    match shape:
        case Disc(x, y, radius, fill):
            canvas.setFillGray(0 if fill in (BLACK, RIM) else 1)
            canvas.circle(x, -y, radius, fill=1)
        case Line(x, y, dx, dy, dashed):
            canvas.setDash([3, 2] if dashed else [])
            canvas.line(x, -y, x + dx, -y - dy)
            canvas.setDash([])
        case Label(x, y, words, size, color, anchor, bold):
            canvas.setFillGray(0)
            canvas.setFont("bold" if bold else "normal", size)
            back = canvas.stringWidth(words) * {"start": 0, "middle": 0.5, "end": 1}[anchor]
            canvas.saveState()  # or the mode would last
            canvas.drawString(x - back, -y - size * 0.36, words, mode=3 if color == UNSEEN else 0)
            canvas.restoreState()
