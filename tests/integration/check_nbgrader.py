"""An assignment through the real nbgrader, as far as a CSV of marks: `make grader-check`."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

ANSWER = """def count_exact(guess, secret):
    ### BEGIN SOLUTION
    return sum(g == s for g, s in zip(guess, secret))
    ### END SOLUTION"""
TEST = "from mastermind_kit import exercises\n\nexercises.count_exact.require(count_exact)"
SOLVER = """import mastermind_kit as mm

def solve(ask):
    left = list(mm.Candidates(mm.REALLY_EASY))
    for _ in range(24):
        exact = ask(guess := left[0]).exact
        left = [code for code in left if count_exact(guess, code) == exact]

exercises.solver(mm.REALLY_EASY, worst=8).require(solve)"""
SUBMISSIONS = {
    "right": "return sum(guess[i] == secret[i] for i in range(len(guess)))",
    "wrong": "return sum(peg in secret for peg in guess)",
    "untouched": "raise NotImplementedError()",
}


def cell(source, **marks):
    common = {
        "schema_version": 3,
        "grade": False,
        "solution": False,
        "locked": False,
        "task": False,
    }
    return new_code_cell(source, metadata={"nbgrader": common | marks})


def test_three_submissions_get_their_marks(tmp_path):
    def nbgrader(*args):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        command = [sys.executable, "-m", "nbgrader", *args]
        subprocess.run(command, cwd=tmp_path, env={**os.environ, "PATH": path}, check=True)

    cells = [
        cell(ANSWER, solution=True, grade_id="answer"),
        cell(TEST, grade=True, locked=True, grade_id="test", points=5),
        cell(SOLVER, grade=True, locked=True, grade_id="solver", points=2),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    (tmp_path / "source/exact").mkdir(parents=True)
    source = new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(source, tmp_path / "source/exact/exact.ipynb")
    nbgrader("generate_assignment", "exact")

    for student, line in SUBMISSIONS.items():
        folder = shutil.copytree(
            tmp_path / "release/exact", tmp_path / f"submitted/{student}/exact"
        )
        notebook = nbformat.read(folder / "exact.ipynb", as_version=4)
        assert SUBMISSIONS["untouched"] in notebook.cells[0].source
        notebook.cells[0].source = notebook.cells[0].source.replace(SUBMISSIONS["untouched"], line)
        nbformat.write(notebook, folder / "exact.ipynb")
    nbgrader("autograde", "exact")
    nbgrader("export")

    with (tmp_path / "grades.csv").open() as file:
        marks = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert marks == {"right": 7, "wrong": 0, "untouched": 0}
    assert (
        "Compare the same position" in (tmp_path / "autograded/wrong/exact/exact.ipynb").read_text()
    )
