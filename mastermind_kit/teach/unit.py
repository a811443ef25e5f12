"""The unit of three periods, from unit.md, with each period's link made for this class."""

import re
from functools import cache
from pathlib import Path

import htpy as h
from markupsafe import Markup

from mastermind_kit.app.address import Address, with_query, write_address
from mastermind_kit.app.lesson_sections import markdown
from mastermind_kit.teach.links import qr_code

SOURCE = Path(__file__).with_name("unit.md")
LINK = re.compile(r"<p><strong>Link:</strong> <code>\?lesson=([\w-]+)</code></p>")
PLACE = h.div("#unit")  # static/teacher.js moves the unit here, from under the form's link


@cache
def _parts() -> list[str]:
    """The introduction, and then each period."""
    text = markdown(SOURCE.read_text(encoding="utf-8"))
    return re.split(
        "(?=<h3>)", re.sub(r"<(/?)h([12])>", lambda m: f"<{m[1]}h{int(m[2]) + 1}>", text)
    )


def draw(base: str, address: Address) -> h.Node:
    """Its links have the form's game and seed, so that a student's work stays together."""

    def linked(found: re.Match[str]) -> str:
        whole = with_query(base, write_address(address._replace(lesson=found[1], puzzle=None)))
        return str(h.p(".way")[qr_code(whole), h.a(href=whole)[whole]])

    introduction, *periods = (Markup(LINK.sub(linked, each)) for each in _parts())
    printing = h.button(".print", type="button")["Print the unit"]
    return h.div(".unit")[introduction, printing, [h.section[each] for each in periods]]
