"""Running a lesson's code in this process, a section at a time, to get what its cells display."""

import ast
import io
import os
import sys
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import chdir, redirect_stdout
from pathlib import Path
from typing import Any, TypeAlias
from unittest.mock import patch

import htpy as h
import ipywidgets
from IPython.core.formatters import DisplayFormatter
from markupsafe import Markup

from mastermind_kit import progress
from mastermind_kit.app.lesson_files import is_older, notebooks_folder, require_lessons
from mastermind_kit.app.lesson_sections import LEFT_OUT, Cell, Lesson, markdown, read_lesson
from mastermind_kit.pictures import html
from mastermind_kit.plots.on_a_page import html_of
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.panel import Panel, backstage
from mastermind_kit.widgets import Predict

Block: TypeAlias = str | ipywidgets.Widget  # a string is HTML
BROKEN = "This part of the lesson could not be shown. Tell your teacher, and go on."


class LessonRun:
    """What a lesson's sections display, as far as it has been run."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.sections: list[list[Block]] = []
        self.panels: dict[Panel[Any], int] = {}  # the widgets so far, each with its cell's number
        self.failures: list[str] = []  # for the teacher
        self._shown: list[object] = []
        self._names: dict[str, Any] = {"__name__": "__main__", "display": self._display}

    def through(self, last: int) -> Iterator[Panel[Any]]:
        """Run as far as this section, counted from 1, and give each new widget."""
        for section in self.lesson.sections[len(self.sections) : last]:
            blocks: list[Block] = []
            for cell in section.cells:
                progress.pulse()
                shown = [cell.prose] if cell.prose else self._output(cell)
                blocks += shown
                for panel in panels_in(shown):
                    if panel not in self.panels:
                        self.panels[panel] = cell.number
                        yield panel
            self.sections.append(blocks)

    def _display(self, *values: object, **_: object) -> None:
        self._shown += values

    def _output(self, cell: Cell) -> list[Block]:
        self._shown, printed = [], io.StringIO()
        try:
            with (
                backstage(),
                chdir(self.lesson.path.parent),
                redirect_stdout(printed),
                patch("IPython.display.display", self._display),
            ):
                self._display(_result(cell.code, self._names))
            blocks = [_block(value) for value in self._shown if value is not None]
            if pyplot := sys.modules.get("matplotlib.pyplot"):  # figures that were left open
                blocks += [_block(pyplot.figure(number)) for number in pyplot.get_fignums()]
        except (Exception, SystemExit) as error:
            self.failures.append(_failure(self.lesson, cell.number, error))
            return [str(html.alert(BROKEN))]
        return [str(h.pre[printed.getvalue()]), *blocks] if printed.getvalue().strip() else blocks


def panels_in(blocks: Sequence[object]) -> Iterator[Panel[Any]]:
    """The kit's widgets among these, and inside any boxes."""
    for block in blocks:
        if isinstance(block, Panel):
            yield block
        yield from panels_in(getattr(block, "children", ()))


def _result(code: str, names: dict[str, Any]) -> object:
    """As in Jupyter, a cell shows its last expression, unless a semicolon ends it."""
    tree = ast.parse(code)
    last = tree.body[-1] if tree.body and not code.rstrip().endswith(";") else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    exec(compile(tree, "<lesson>", "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), "<lesson>", "eval"), names)
    return None


def _block(value: Any) -> Block:
    if isinstance(value, ipywidgets.Widget):
        return value
    data = {} if hasattr(value, "figure") else DisplayFormatter().format(value)[0]
    if "text/markdown" in data:
        return markdown(data["text/markdown"])
    if "text/html" in data or "image/svg+xml" in data:
        return str(h.div[Markup(data.get("text/html") or data["image/svg+xml"])])
    for kind in data.keys() & {"image/png", "image/jpeg", "image/gif"}:
        text = data[kind] if isinstance(data[kind], str) else b64encode(data[kind]).decode()
        return str(h.img(src=f"data:{kind};base64,{text}", alt=getattr(value, "alt", None) or ""))
    return str(h.fragment[html_of(value)])


def _failure(lesson: Lesson, cell: int, error: BaseException) -> str:
    return f"{lesson.path.name}, cell {cell}: {type(error).__name__}: {error}"


def rehearsed(path: Path) -> LessonRun:
    """A whole lesson, run for no learner."""
    os.environ.setdefault("MPLBACKEND", "agg")  # so that no window opens
    run = LessonRun(read_lesson(path.resolve()))
    with progress.working(f"Checking {path.name}"):
        list(run.through(len(run.lesson.sections)))
    return run


def check(folder: Path) -> list[LessonRun]:
    """Run a teacher's notebooks, with each question's replies. An error names all that fail."""
    runs, failures = [], []
    for path in require_lessons(folder):
        try:
            runs.append(run := rehearsed(path))
        except MastermindError as error:
            failures.append(str(error))
            continue
        failures += run.failures[:1] or _failed_replies(run)  # one failure sets off others
        if (notebooks_folder() / path.name).exists() and is_older(path):
            older = "is from an older edition, so its page will show the cells about Python"
            print(f"{path.name} {older}, unless you tag them '{LEFT_OUT}'.", file=sys.stderr)
    if failures:
        advice = f"Mend each, or give its cell the tag '{LEFT_OUT}' to leave it off the page."
        raise MastermindError("\n".join(["These cannot be shown as pages:", *failures, advice]))
    return runs


def _failed_replies(run: LessonRun) -> list[str]:
    failures = []
    for panel, cell in run.panels.items():
        try:
            if isinstance(panel, Predict):
                panel.rehearse()
        except Exception as error:
            failures.append(_failure(run.lesson, cell, error))
    return failures
