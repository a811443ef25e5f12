"""One section of a lesson on the page: its words, what its cells show, and the way on."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import takewhile
from typing import Any

import htpy as h
import ipywidgets
from markupsafe import Markup

from mastermind_kit.app.lesson_runner import Block
from mastermind_kit.app.lesson_sections import Section
from mastermind_kit.ui.controls import InLesson
from mastermind_kit.ui.panel import Panel


class LessonScreen:
    """`link` gives the teacher's part of the address, for links that are opened in another tab."""

    def __init__(self, link: Callable[[], str]) -> None:
        self._link = link
        self._body = ipywidgets.VBox().add_class("mm-lesson")
        self._lead, self._ending = (ipywidgets.HTML().add_class("mm-prose") for _ in range(2))
        self._foot = ipywidgets.HTML().add_class("mm-foot")
        self._texts: dict[str, ipywidgets.HTML] = {}  # the other prose on the screen
        self._heading, self._words = "", Markup()
        self._panel: Panel[Any] | None = None  # that has the way on in its bar

    def clear(self) -> None:
        """Let go of a lesson's widgets."""
        self._body.children, self._panel = (), None

    def show(
        self, section: Section, blocks: Sequence[Block], panel: Panel[Any] | None, ways: InLesson
    ) -> list[ipywidgets.Widget]:
        """The widgets to put on the page. With no `panel` to hold the `ways`, a foot has them."""
        words = [cell.prose for cell in takewhile(lambda cell: cell.prose, section.cells)]
        self._heading, self._words, self._panel = section.heading, Markup("".join(words)), panel
        rest = self._widgets(blocks[len(words) :])
        self._body.remove_class("mm-with-a-panel").remove_class("mm-with-a-plot")
        (self._body.remove_class if panel else self._body.add_class)("mm-scrolls")
        if panel:
            self._body.add_class("mm-with-a-panel")
        elif rest and section.cells[-1].code.startswith("plots."):
            self._body.add_class("mm-with-a-plot")
            rest[-1].add_class("mm-plotted")
        below = [self._ending, *rest] if panel else [*rest, self._ending]
        self._body.children = [self._lead, *below]
        if panel:
            return [self._body]
        self._foot.value = str(h.div(".mm-controls.mm-buttons")[ways.onward])
        return [self._body, self._foot]

    def follow(self, ending: h.Node) -> None:
        """The words fold away once play begins. The `ending` waits until that is over."""
        panel, heading = self._panel, h.h2(tabindex=-1)[self._heading]
        lead: h.Node = heading, self._words
        if panel and panel.is_under_way() and self._words:
            lead = h.details[h.summary[h.h2[self._heading]], self._words]
        if panel and (panel.state.view or not panel.state.summary().finished):
            ending = None
        self._lead.value = self._with_the_link(str(h.fragment[lead]))
        self._ending.value = self._with_the_link(str(h.fragment[ending]))

    def as_html(self, panels: h.Node) -> h.Node:
        """The screen with no widgets: `panels` stands for those."""
        texts = (each for each in self._body.children if isinstance(each, ipywidgets.HTML))
        prose = [h.div(".mm-prose")[Markup(each.value)] for each in texts]
        foot = not self._panel and h.div(".mm-foot.widget-html")[Markup(self._foot.value)]
        return h.div(class_=["mm-lesson widget-box", {"mm-with-a-panel": bool(self._panel)}])[
            prose, panels
        ], foot

    def _with_the_link(self, text: str) -> str:
        # Markup's own `replace` would escape the quotes.
        return str.replace(text, 'href="?', f'href="?{escape(self._link())}')

    def _widgets(self, blocks: Sequence[Block]) -> list[ipywidgets.Widget]:
        """A text that is on the screen already keeps its widget, and the others are freed."""
        spare, self._texts, shown = self._texts, {}, []
        for block in blocks:
            if isinstance(block, str):
                text = self._with_the_link(block)
                block = self._texts.get(text) or spare.pop(text, None) or ipywidgets.HTML(text)
                self._texts[text] = block.add_class("mm-prose")
            shown.append(block)
        for widget in spare.values():
            for part in widget.layout, widget.style, widget:
                part.close()
        return shown
