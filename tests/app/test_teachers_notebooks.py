"""A teacher's cells show on a page what they show in Jupyter, or are refused at the start."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from notebook_tools import run_notebook
from widget_tools import words

from mastermind_kit.app import lesson_check
from mastermind_kit.app.lesson_runner import BROKEN
from mastermind_kit.app.lesson_sections import markdown, read_lesson
from mastermind_kit.cli import main
from mastermind_kit.ui.notebook import WIDGET_VIEW

CELLS = [
    "%matplotlib inline\nimport matplotlib.pyplot as plt\nfrom ipywidgets import *",
    "left = {1, 2, 3}\nprint('Before')\ndisplay(left)\nleft -= {1, 2}\nprint('After')\nleft",
    "for n in 1, 2:\n    plt.bar([n], [n])\n    plt.show()",
    "[(1, 0), (0, 2)]",
    "[]",
    "for n in range(3):\n    plt.plot([0, n])",
    "@interact(pegs=(1, 5))\ndef count(pegs):\n    print(6**pegs)",
    "import pegtools\npegtools.NAME",
    "answer = 4711\nanswer;  # hidden",
    "out = Output()\nwith out:\n    print(answer)\nAccordion([out])",
]
AS_A_PAGE = """
from pathlib import Path
from mastermind_kit.app.lesson_runner import LessonRun
from mastermind_kit.app.lesson_sections import read_lesson
for _ in range(2):  # a kernel's second lesson is like its first
    run = LessonRun(read_lesson(Path({!r})))
    list(run.through(1))
assert 'answer' not in globals()
display(*run.sections[0])
"""


def executed(cells, folder):
    """Each cell's outputs, and the state of each widget."""
    notebook = new_notebook(cells=list(map(new_code_cell, cells)))
    run_notebook(notebook, store_widget_state=True, cwd=str(folder))
    (models,) = notebook.metadata.widgets.values()
    return [cell.outputs for cell in notebook.cells], models["state"]


def shown(outputs, models):
    def widget(name):
        state = models[name.removeprefix("IPY_MODEL_")]["state"]
        inside = list(map(widget, state.get("children", ())))
        return state["_model_name"], inside, shown(state.get("outputs", ()), models)

    def one(data):
        if WIDGET_VIEW in data:
            return widget(data[WIDGET_VIEW]["model_id"])
        return data.get("image/png") or data.get("text/html") or data["text/plain"]

    return [one(each["data"]) if "data" in each else each["text"] for each in outputs]


def on_a_page(path):
    (outputs,), models = executed([AS_A_PAGE.format(str(path))], path.parent.parent)
    return [inside for _, _, inside in shown(outputs, models)]


def write(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


def test_each_cell_shows_what_nbclient_gets(tmp_path):
    (tmp_path / "pegtools.py").write_text("NAME = 'beside it'")
    outputs, models = executed(CELLS, tmp_path)
    expected = [shown(each, models) for each in outputs]
    assert list(map(len, expected)) == [0, 4, 2, 1, 1, 1, 1, 1, 0, 1]
    assert on_a_page(write(tmp_path / "mine.ipynb", *map(new_code_cell, CELLS))) == expected


def test_a_student_sees_no_traceback_or_warning_and_the_next_cell_runs(tmp_path):
    cells = "1 / 0", "1 +", "import warnings; warnings.warn('Mind'); 7"
    page = on_a_page(write(tmp_path / "mine.ipynb", *map(new_code_cell, cells)))
    assert [words(" ".join(each)) for each in page] == [BROKEN, BROKEN, "7"]


def test_math_is_typeset_even_in_a_table():
    page = markdown("$6*6*6$ and $\\frac{1}{216}$\n\n| a | b |\n|---|---|\n| $|x|$ | 2 |")
    assert (page.count("<math"), page.count("<td"), "<mfrac>" in page) == (3, 2, True)
    assert not re.search(r"<em>|\$|\\frac", page)


def test_every_heading_begins_a_screen_unless_it_is_folded(tmp_path):
    prose = "A badge", "# Title\nOne", "<details>\n\n## Folded\n\nTwo</details>", "# Part\nThree"
    lesson = read_lesson(write(tmp_path / "mine.ipynb", *map(new_markdown_cell, prose)))
    assert [each.heading for each in lesson.sections] == ["Title", "Part"]
    assert words(" ".join(c.prose for c in lesson.sections[0].cells)) == "A badge One Folded Two"


def test_notebook_format_3(tmp_path):
    cells = [nbformat.v3.new_heading_cell("Old", 1), nbformat.v3.new_code_cell("6**4")]
    old = nbformat.v3.new_notebook(worksheets=[nbformat.v3.new_worksheet(cells=cells)])
    (tmp_path / "old.ipynb").write_text(nbformat.v3.writes_json(old))
    lesson = read_lesson(tmp_path / "old.ipynb")
    assert (lesson.title, [cell.code for cell in lesson.code]) == ("Old", ["6**4"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("widgets.Predict('?', True, show=lambda: 1)", "TypeError"),
        ("import ipywidgets\nwith ipywidgets.Output(): 1 / 0", "ZeroDivisionError"),
        ("input()", "It waits for input()"),
        ("while True: pass", "It was still running after 10 seconds"),
        ("display({'application/vnd.plotly.v1+json': {}}, raw=True)", "A page cannot draw"),
    ],
)
def test_what_a_page_cannot_show_is_refused_at_the_start(own, capsys, monkeypatch, source, cause):
    monkeypatch.setattr(lesson_check, "SECONDS", 10)
    assert main(["app", "--lessons", str(own(source))]) == 2
    assert f"mine.ipynb, cell 3: {cause}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "prose", "cause"),
    [
        ("1", "![](gone.png)", "cell 1: there is no image gone.png"),
        ("1 / 0", "# Mine", "cell 3: ZeroDivisionError"),
    ],
)
def test_a_site_is_not_built_with_a_broken_part(own, capsys, source, prose, cause):
    folder = own(source, prose=prose)
    assert main(["site", str(folder / "out"), "--lessons", str(folder)]) == 2
    assert f"mine.ipynb, {cause}" in capsys.readouterr().err
