"""HTML that is quick to draw again, for the board: htpy's work would be most of a tap's time.

htpy still writes every tag. This keeps what it wrote.
"""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import ParamSpec, cast

import htpy as h
from markupsafe import Markup, escape

P = ParamSpec("P")
_kept = lru_cache(maxsize=512, typed=True)


def as_markup(node: h.Node) -> Markup:
    """Any node as HTML. Parts that are HTML already do not go through htpy again."""
    return Markup(_written(node))


def _written(node: h.Node) -> str:
    if isinstance(node, str):
        return node if isinstance(node, Markup) else escape(node)
    if isinstance(node, (list, tuple)):
        return "".join(map(_written, node))
    return "" if node is None or node is False else str(h.fragment[node])


def remembered(draw: Callable[P, h.Node]) -> Callable[P, Markup]:
    """For a part that is the same on many screens."""

    def rendered(*args: P.args, **named: P.kwargs) -> Markup:
        return as_markup(draw(*args, **named))

    return cast(Callable[P, Markup], wraps(draw)(_kept(rendered)))


class Tags:
    """For an element that is the same on many screens, though what it holds is not.

    >>> print(div(".mm-note")["1 < 2", None, [h.b["!"]]])
    <div class="mm-note">1 &lt; 2<b>!</b></div>
    """

    def __init__(self, tag: h.Element, css: str = "", **attributes: h.Attribute) -> None:
        self._around = str.rpartition(str(tag(css, **attributes)), "</")

    def __getitem__(self, inside: h.Node) -> Markup:
        opening, *closing = self._around
        return Markup("".join([opening, _written(inside), *closing]))


div, p, span = (_kept(partial(Tags, tag)) for tag in (h.div, h.p, h.span))
