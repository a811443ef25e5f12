"""A picture is a list of plain shapes, so the same one can go to a page or to paper.

Units are pixels, with y growing downward.
"""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

import htpy as h

from mastermind_kit.pictures.colors import BLACK, IN_THE_DARK, INK


class Disc(NamedTuple):
    """A circle around (x, y)."""

    x: float
    y: float
    radius: float
    fill: str
    edge: str = BLACK
    line: float = 1
    dashed: bool = False


class Plate(NamedTuple):
    """A rounded rectangle whose top left corner is (x, y)."""

    x: float
    y: float
    width: float
    height: float
    fill: str


class Line(NamedTuple):
    """A line from (x, y) to (x + dx, y + dy)."""

    x: float
    y: float
    dx: float
    dy: float
    dashed: bool = False


class Label(NamedTuple):
    """One line of text, centered on y. Its anchor is "start", "middle" or "end"."""

    x: float
    y: float
    text: str
    size: float = 13
    color: str = INK
    anchor: str = "middle"
    bold: bool = False


Shape = Disc | Plate | Line | Label


class Picture(NamedTuple):
    """Shapes in a frame, with the words that stand for them where they cannot be seen."""

    width: float
    height: float
    shapes: list[Shape]
    alt: str


def moved(shapes: Iterable[Shape], dx: float, dy: float) -> list[Shape]:
    """The shapes, shifted right and down."""
    return [shape._replace(x=shape.x + dx, y=shape.y + dy) for shape in shapes]


def svg(picture: Picture) -> str:
    """The picture as an SVG document."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {picture.width:g} '
        f'{picture.height:g}" font-family="system-ui,sans-serif">'
        f"{''.join(map(_element, picture.shapes))}</svg>"
    )


def img(picture: Picture, scale: float = 1) -> h.Renderable:
    """The picture as HTML."""
    return svg_img(svg(picture), picture.alt, picture.width * scale)


def svg_img(document: str, alt: str, width: float) -> h.Renderable:
    """An SVG document as an <img>, the one form that an untrusted notebook shows too."""
    style = "vertical-align:middle;max-width:100%;margin:1px"
    return h.img(src=as_address(document), alt=alt, width=round(width), style=style)


def as_address(document: str) -> str:
    """An SVG document as a `src`. It sees no style of the page's, but knows if that is dark."""
    rules = "".join(
        f'[{paint}="{light}"],[style*="{paint}: {light}"]{{{paint}:{dark}!important}}'
        for light, dark in IN_THE_DARK.items()
        if light in document
        for paint in ("fill", "stroke")
    )
    style = rules and f"<style>@media (prefers-color-scheme:dark){{{rules}}}</style>"
    themed = document.replace("</svg>", f"{style}</svg>")
    return f"data:image/svg+xml;base64,{b64encode(themed.encode()).decode()}"


def _element(shape: Shape) -> str:
    x, y = f"{shape.x:g}", f"{shape.y:g}"
    match shape:
        case Disc(_, _, radius, fill, edge, line, dashed):
            dashes = ' stroke-dasharray="3 2"' if dashed else ""
            return (
                f'<circle cx="{x}" cy="{y}" r="{radius:g}" fill="{fill}" stroke="{edge}" '
                f'stroke-width="{line:g}"{dashes}/>'
            )
        case Plate(_, _, width, height, fill):
            return (
                f'<rect x="{x}" y="{y}" width="{width:g}" height="{height:g}" rx="8" '
                f'fill="{fill}"/>'
            )
        case Line(_, _, dx, dy, dashed):
            dashes = ' stroke-dasharray="5 4"' if dashed else ""
            return f'<path d="M{x} {y}l{dx:g} {dy:g}" stroke="{INK}" stroke-width="2"{dashes}/>'
        case Label(_, _, text, size, color, anchor, bold):
            weight = ' font-weight="bold"' if bold else ""
            return (
                f'<text x="{x}" y="{y}" dy=".35em" font-size="{size:g}" fill="{color}" '
                f'text-anchor="{anchor}"{weight}>{escape(text)}</text>'
            )
