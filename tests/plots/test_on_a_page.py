"""Without matplotlib, a note stands in each plot's place."""

import nbformat
from notebook_tools import run_notebook

from mastermind_kit.plots.on_a_page import NO_PLOT

CELLS = [
    "import sys; sys.modules['matplotlib'] = None\n"
    "import mastermind_kit as mm; from mastermind_kit import plots, widgets\n"
    "left = mm.Candidates(mm.EASY).after('YBOW', (1, 1))",
    "plots.grid(left);",
    "plots.grid(left)",
    "question = widgets.Predict('How many?', len(left), show=plots.grid(left))",
    "print(question.snapshot_html())",
    "game = mm.Game(secret='RRBB'); game.guess('RRBB'); mm.review(game)",
]


def test_the_note_shows_once_and_only_where_the_plot_would():
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    shown = [
        "".join(output.get("text") or output.data["text/html"] for output in cell.outputs)
        for cell in run_notebook(notebook).cells
    ]
    assert [text.count(NO_PLOT) for text in shown] == [0, 1, 1, 0, 1, 1]
