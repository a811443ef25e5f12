"""Run the lessons and store their outputs, with still pictures in place of live widgets.

It also stores their questions and their plots, so that a page needs no matplotlib for those,
and a digest of each output, so that a site can tell those from outputs that hold work.

Usage: python tests/run_notebooks.py [NOTEBOOK ...]
"""

import json
import re
import sys
from pathlib import Path

import nbformat
from matplotlib import pyplot
from nbclient import NotebookClient

from mastermind_kit import progress
from mastermind_kit.app.lesson_check import questions_in
from mastermind_kit.app.lesson_files import EDITION, lessons, notebooks_folder
from mastermind_kit.app.lesson_runner import STOCK
from mastermind_kit.app.lesson_sections import read_lesson, read_notebook
from mastermind_kit.hosts.site.staging import output_digests
from mastermind_kit.plots.on_a_page import for_any_screen
from mastermind_kit.ui.notebook import KIT, WIDGET_VIEW

for path in [Path(name) for name in sys.argv[1:]] or sorted(notebooks_folder().glob("*.ipynb")):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook, store_widget_state=False, record_timing=False, coalesce_streams=True
    ).execute()
    notebook.metadata.pop(KIT, None)  # answers that were given while editing
    for cell in notebook.cells:
        # nbval runs cells in a way that makes IPython overlook a closing semicolon.
        if cell.cell_type == "code" and cell.source.endswith(";"):
            cell.metadata.tags = sorted({*cell.metadata.get("tags", []), "nbval-ignore-output"})
        if cell.cell_type == "code":  # progress lines, and where each live widget was
            cell.outputs = [
                o for o in cell.outputs if not re.fullmatch(progress.LINES, o.get("text", "."))
            ]
            for output in cell.outputs:
                output.get("metadata", {}).pop(KIT, None)
                output.get("data", {}).pop(WIDGET_VIEW, None)
    notebook.metadata.edition = EDITION
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


pyplot.switch_backend("agg")
stock = {"plots": {}, "questions": {}, "outputs": []}
for lesson in map(read_lesson, lessons()):
    notebook = read_notebook(lesson.path)
    named = zip(notebook["cells"], output_digests(notebook), strict=True)
    stock["outputs"] += [name for cell, name in named if "outputs" in cell]
    stock["questions"][lesson.digest], names = questions_in(lesson), {}
    for cell in lesson.code:
        if cell.code.startswith("plots."):
            plot = eval(cell.code.removesuffix(";"), names)
            stock["plots"][cell.digest] = str(for_any_screen(plot.figure))
        else:
            exec(cell.code, names)
STOCK.write_text(json.dumps(stock, sort_keys=True) + "\n")
