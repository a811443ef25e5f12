"""Running a lesson's cells as Jupyter does: through IPython, each into an Output of its own."""

import json
import sys
import warnings
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

import htpy as h
import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import HTML, display
from traitlets.config import Config

from mastermind_kit import progress
from mastermind_kit.app.lesson_sections import Lesson, markdown
from mastermind_kit.pictures import html
from mastermind_kit.plots.on_a_page import OURS, for_any_screen
from mastermind_kit.ui.notebook import WIDGET_VIEW
from mastermind_kit.ui.panel import Panel
from mastermind_kit.ui.wire import held_back

Block: TypeAlias = str | ipywidgets.Output  # a string is HTML
BROKEN = "This part of the lesson could not be shown. Tell your teacher, and go on."
STOCK = Path(__file__).with_name("stock_pages.json")


@cache
def stock() -> dict[str, Any]:
    """The questions, fixed plots and outputs' digests of the kit's lessons: `make notebooks`."""
    return dict(json.loads(STOCK.read_bytes()))


class LessonRun:
    """What a lesson's sections display, as far as it has been run, in a namespace of its own."""

    def __init__(self, lesson: Lesson, in_a_notebook: bool = False) -> None:
        self.lesson = lesson
        self.sections: list[list[Block]] = []
        self.panels: list[list[Panel[Any]]] = []  # the kit's widgets in each of those
        self.ends_in_one_panel: list[bool] = []  # whether each has just one, in its last cell
        self._made: list[list[ipywidgets.Widget]] = []  # all the widgets that each has made
        self._shell = _shell() if in_a_notebook else _shell_for_students()
        self._names = self._shell.prepare_user_module(None, {})
        with self._as_the_user():
            self._shell.init_user_ns()

    def through(self, last: int) -> Iterator[Panel[Any]]:
        """Run as far as this section, counted from 1, and give each widget that is shown."""
        for section in self.lesson.sections[len(self.sections) : last]:
            blocks, panels, in_the_last = list[Block](), list[Panel[Any]](), 0
            self._made.append([])
            for cell in section.cells:
                progress.pulse()
                with held_back() as shown:
                    ready = cell.prose or stock()["plots"].get(cell.digest)
                    blocks.append(ready or self._output(cell.code))
                panels, in_the_last = panels + shown, len(shown)
                yield from shown
            self.sections.append(blocks)
            self.panels.append(panels)
            self.ends_in_one_panel.append(len(panels) == in_the_last == 1)

    def to_show(self, number: int) -> list[Block]:
        """A section's blocks.

        In a browser, an Output forgets the widgets in it when it leaves the screen. So it is told
        again.
        """
        for widget in self._made[number - 1]:
            if any(WIDGET_VIEW in each.get("data", ()) for each in getattr(widget, "outputs", ())):
                held, widget.outputs = widget.outputs, ()
                widget.outputs = held
        return self.sections[number - 1]

    def close(self) -> None:
        """Free all its widgets. One that outlived its children would stop a page from loading."""
        for widget in chain.from_iterable(self._made):
            widget.close()

    def _output(self, code: str) -> ipywidgets.Output:
        if sys.platform == "emscripten":
            self._fetch_packages(code)
        output = ipywidgets.Output(layout=_layout())
        self._made[-1].append(output)
        # A warning would quote the code.
        with self._as_the_user(), warnings.catch_warnings(action="ignore"), output:
            self._shell.run_cell(code, store_history=True)
        return output

    def _fetch_packages(self, code: str) -> None:
        from mastermind_kit.plots import browser_packages

        beside = [path.read_text("utf-8") for path in self.lesson.path.parent.glob("*.py")]
        for source in self._shell.transform_cell(code), *beside:
            with suppress(ImportError, SyntaxError):  # the cell will say that it is broken
                browser_packages.fetch_for(source)

    @contextmanager
    def _as_the_user(self) -> Iterator[None]:
        shell, folder = self._shell, self.lesson.path.parent
        theirs = shell.user_module, shell.user_ns
        shell.user_module, shell.user_ns = self._names
        sys.path.insert(0, str(folder))
        ipywidgets.Widget.on_widget_constructed(lambda made: self._made[-1].append(made))
        try:
            with chdir(folder):
                yield
        finally:
            ipywidgets.Widget.on_widget_constructed(None)
            sys.path.remove(str(folder))
            shell.user_module, shell.user_ns = theirs


@cache
def _layout() -> ipywidgets.Layout:
    return ipywidgets.Layout()


def _shell() -> Any:
    return get_ipython() or InteractiveShell.instance(
        config=Config(HistoryManager={"enabled": False})
    )


@cache
def _shell_for_students() -> Any:
    """It shows no traceback, even from a button. It typesets, and fits our plots to the page."""
    shell = _shell()
    as_usual = shell.display_formatter.format

    def for_a_page(value: Any, *args: Any, **options: Any) -> Any:
        if hasattr(value, "savefig") and value.get_label() == OURS:
            return {"text/html": str(h.fragment[for_any_screen(value)])}, {}
        data, metadata = as_usual(value, *args, **options)
        if text := data.get("text/markdown") or data.get("text/latex"):
            data.setdefault("text/html", markdown(text))
        return data, metadata

    shell.display_formatter.format = for_a_page
    shell.showtraceback = shell.showsyntaxerror = shell.showindentationerror = _apologize
    return shell


def _apologize(*_: object, **__: object) -> None:
    display(HTML(str(html.alert(BROKEN))))
