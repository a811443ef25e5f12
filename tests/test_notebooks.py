import json
import re

import nbformat
import pytest
from notebook_tools import run_notebook
from widget_tools import words

from mastermind_kit import progress
from mastermind_kit.app.lesson_files import (
    EDITION,
    FIRST_LESSON,
    lessons,
    notebooks_folder,
)
from mastermind_kit.ui.notebook import KIT


@pytest.mark.parametrize("path", sorted(notebooks_folder().glob("*.ipynb")), ids=lambda p: p.name)
def test_a_stored_notebook_was_run_and_shows_without_a_kernel(path):
    source = path.read_text(encoding="utf-8")
    notebook = json.loads(source)
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    assert "widgets" not in notebook["metadata"]
    assert path.stat().st_size < 1_000_000
    assert not any(
        sign in source for sign in ("children=", '"stderr"', "Traceback", f'"{KIT}": {{')
    )
    for link in re.findall(r"\]\(([\w-]+\.ipynb)", source):
        assert (path.parent / link).exists()


LESSONS = pytest.mark.parametrize("path", lessons(), ids=lambda p: p.name)


@LESSONS
def test_a_lesson_asks_and_shows_no_answer_unasked(path):
    notebook = nbformat.read(path, as_version=4)
    assert notebook.metadata.edition == EDITION
    before, asked = "", 0
    for cell in notebook.cells:
        shown = [
            output.get("text") or output.data.get("text/html") or output.data["text/plain"]
            for output in cell.get("outputs", [])
        ]
        whole = " ".join(shown)
        before += f" {cell.source} {words(re.sub('<details.*?</details>', '', whole, flags=re.S))}"
        if answer := re.search("<details.*The answer: (.*?)</b>", whole, flags=re.S):
            asked += 1
            # Only a large number or a code is distinctive enough to search for.
            found = re.match(r"\s*(\d[\d,]*\d|[A-Z]{4})\b", words(answer[1]))
            if found and "choices=" not in cell.source:
                assert not re.search(rf"\b{found[1]}\b", before), found[1]
    assert asked >= {FIRST_LESSON: 1, "08-build-a-solver.ipynb": 0}.get(path.name, 3)


@LESSONS
def test_running_any_cell_again_gives_the_same_result(path):
    notebook = nbformat.read(path, as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    notebook.cells = [nbformat.v4.new_code_cell(cell.source) for cell in cells + cells[::-1]]

    def result(cell):
        data = [
            o.get("data", o)
            for o in cell.outputs
            if not re.fullmatch(progress.LINES, o.get("text", "."))
        ]
        return [each.get("text/html") or each.get("text/plain") or each["text"] for each in data]

    results = [result(cell) for cell in run_notebook(notebook).cells]
    assert results[: len(cells)] == results[len(cells) :][::-1]
