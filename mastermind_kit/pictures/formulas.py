"""Formulas between dollar signs, typeset as MathML, which a browser draws by itself."""

import re
from collections.abc import Callable

from markupsafe import Markup, escape

# As in Jupyter, code keeps its dollar signs.
FORMULA = re.compile(
    r"(?P<code>```.*?```|`[^`\n]*`|\\\$)|\$\$(?P<block>.+?)\$\$|\$(?P<inline>[^$\n]+)\$"
    r"|(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.*?\\end\{(?P=name)\})",
    re.S,
)


def typeset(text: str, render: Callable[[str], str] = escape) -> Markup:
    """The text as `render` draws it, which sees none of the formulas."""
    formulas: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        formulas.append(_mathml(found["inline"] or found["block"] or found[0], not found["inline"]))
        return f"\ue000{len(formulas) - 1}\ue000"

    drawn = str(render(FORMULA.sub(set_aside, text.replace("\ue000", ""))))
    return Markup(re.sub("\ue000(\\d+)\ue000", lambda found: formulas[int(found[1])], drawn))


def _mathml(tex: str, is_a_block: bool) -> str:
    from latex2mathml.converter import convert

    try:
        mathml = convert(tex, display="block" if is_a_block else "inline")
    except Exception:  # it has no one kind of error
        return escape(tex)
    return re.sub(r"<(?!/?m[a-z]+[ >/])", "&lt;", mathml)  # it leaves what is in \text as it is
