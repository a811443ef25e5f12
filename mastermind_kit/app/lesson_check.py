"""Checking a teacher's notebooks in a kernel of their own, before any student sees them."""

import json
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, NamedTuple

import ipywidgets

from mastermind_kit import progress
from mastermind_kit.app.lesson_files import is_older, notebooks_folder, require_lessons
from mastermind_kit.app.lesson_runner import stock
from mastermind_kit.app.lesson_sections import LEFT_OUT, Lesson, read_lesson
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.widgets import Predict
from mastermind_kit.work.record import Task
from mastermind_kit.work.state import read, write

SECONDS = 30  # for a cell
PROBE = "__import__('importlib').import_module('mastermind_kit.app.lesson_check').rehearse()"
_made: list[ipywidgets.Widget] = []  # since the last probe


class Asked(NamedTuple):
    """A lesson's question, with every id that it has had, its game's colors, and its answer."""

    task: Task
    ids: tuple[str, ...]
    colors: str
    solution: str


def rehearse() -> None:
    """In the kernel, between cells: draw each new question's replies, and print what it asks."""
    ipywidgets.Widget.on_widget_constructed(_made.append)
    found, asked = [each for each in _made if isinstance(each, Predict)], []
    _made.clear()
    for question in found:
        question.rehearse()
        ids, solution = (question.task.id, *question.formerly), question.asked.solution()
        asked.append(write(Asked(question.task, ids, question.rules.colors, solution)))
    print(json.dumps(asked))


def check(folder: Path) -> dict[str, list[Asked]]:
    """The questions of each lesson, by its title. An error names all the lessons that fail."""
    questions, failures = {}, []
    for path in require_lessons(folder):
        try:
            lesson = read_lesson(path.resolve())
            known = stock()["questions"].get(lesson.digest)
            asked = questions_in(lesson) if known is None else known
            questions[lesson.title] = read(asked, list[Asked])
        except MastermindError as error:
            failures.append(str(error))
        if (notebooks_folder() / path.name).exists() and is_older(path):
            print(f"{path.name} is from an older edition than the kit's own.", file=sys.stderr)
    if failures:
        advice = f"Mend each, or give its cell the tag '{LEFT_OUT}' to leave it off the page."
        raise MastermindError("\n".join(["These cannot be shown as pages:", *failures, advice]))
    return questions


def questions_in(lesson: Lesson) -> list[Any]:
    """Run the cells that a page would. An error names the first that fails, and why."""
    import nbclient
    from nbformat.v4 import new_code_cell, new_notebook

    cells = [new_code_cell(code) for cell in lesson.code for code in (cell.code, PROBE)]
    client = nbclient.NotebookClient(
        new_notebook(cells=[new_code_cell(PROBE), *cells]),
        timeout=SECONDS,
        kernel_name="python3",
        resources={"metadata": {"path": str(lesson.path.parent)}},
        shutdown_kernel="immediate",
        extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
    )
    # What an Output catches is checked with its cell. If nbclient played the Output's part, its
    # messages to the kernel could make it miss the cell's reply, and wait out the time limit.
    client.widget_registry.clear()
    client.log.disabled, running = True, [0]
    client.on_cell_execute = lambda cell, cell_index: running.append(max(0, cell_index - 1))
    with ThreadPoolExecutor() as pool, progress.working(f"Checking {lesson.path.name}"):
        job = pool.submit(client.execute)
        while wait([job], timeout=0.2).not_done:
            progress.pulse()
    faults = [(i, fault) for i, cell in enumerate(cells) for fault in _unfit(cell)]
    if error := job.exception():
        faults.append((running[-1], _cause(error)))
    if faults:
        index, cause = faults[0]
        raise MastermindError(f"{lesson.path.name}, cell {lesson.code[index // 2].number}: {cause}")
    printed = ("".join(o.get("text", "") for o in cell.outputs) for cell in cells[1::2])
    return [asked for text in printed for asked in json.loads(text.splitlines()[-1])]


def _cause(error: object) -> str:
    if isinstance(error, TimeoutError):
        return f"It was still running after {SECONDS} seconds."
    if getattr(error, "ename", "") == "StdinNotImplementedError":
        return "It waits for input(), which a page cannot give. Ask with widgets.Predict."
    return f"{getattr(error, 'ename', type(error).__name__)}: {getattr(error, 'evalue', error)}"


def _unfit(cell: Any) -> Iterator[str]:
    """What Jupyter can do with this cell, and a page cannot, and any fault in drawing a value."""
    yield from (_cause(output) for output in cell.outputs if "ename" in output)
    if re.search(r"(?m)^(\w+ = )?(await|async (with|for)) ", cell.source):
        yield "It awaits outside a function, which a page cannot do."
    for data in (output.get("data", {}) for output in cell.outputs):
        special = [kind for kind in data if re.match("application/(?!json|.*widget-view)", kind)]
        if "<script" in data.get("text/html", ""):
            special.append("HTML with a script")
        if special and not any(kind.startswith("image/") for kind in data):
            yield f"A page cannot draw its output, {special[0]}. Use matplotlib, or an image."
