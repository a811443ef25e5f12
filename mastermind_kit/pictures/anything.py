"""Whatever a teacher gives a widget to show, as HTML."""

import sys
from typing import Any

from mastermind_kit.pictures import html


def html_of(value: Any) -> str:
    """Text, a plot, a value that draws itself, or a list of those."""
    if value is None:
        return ""
    if hasattr(value, "_repr_html_") and not hasattr(value, "savefig"):
        return f"<div>{value._repr_html_()}</div>"
    if hasattr(value, "figure"):
        return _plot(value.figure)
    if type(value) in (list, tuple):
        if value and all(hasattr(each, "palette") for each in value):
            return html.codes(value)
        return "".join(map(html_of, value))
    return html.paragraph(str(value))


def _plot(figure: Any) -> str:
    from mastermind_kit.pictures.axes import figure_img

    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close(figure)  # or the notebook would show it at once, under the question
    return f"<div>{figure_img(figure)}</div>"
