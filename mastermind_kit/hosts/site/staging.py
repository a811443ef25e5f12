"""Choosing what of the lessons is published. Stock and edited lessons go the same way."""

import json
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from mastermind_kit.app.lesson_files import require_lessons
from mastermind_kit.app.lesson_runner import stock
from mastermind_kit.app.lesson_sections import images_of, read_lesson, read_notebook
from mastermind_kit.hosts.site.imports import imports_of
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.notebook import KIT
from mastermind_kit.work.state import digest

ANSWERS = "my-answers"  # the tag of a cell in which an earlier site wrote down a learner's answers


def stage(source: Path, files: Path) -> None:
    """Copy the notebooks with no work in them, their images and their modules, and nothing else."""
    files.mkdir()
    for path in require_lessons(source):
        read_lesson(path.resolve())  # which names a missing image
        notebook = without_work(read_notebook(path), stock()["outputs"])
        (files / path.name).write_text(json.dumps(notebook, indent=1), encoding="utf-8")
        code = ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]
        for module in (source / f"{name}.py" for name in imports_of(enumerate(code), source)):
            if module.exists():
                shutil.copyfile(module, files / module.name)
        for name in (name for cell in notebook["cells"] for name in images_of(cell)):
            if not (files / name).resolve().is_relative_to(files.resolve()):
                raise MastermindError(f"{path.name} shows {name}. Move that into {source}.")
            (files / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, files / name)


def without_work(notebook: dict[str, Any], known: Collection[str] = ()) -> dict[str, Any]:
    """Any output may hold someone's answers, so it stays only if its digest is a `known` one."""
    blank: dict[str, Any] = {"outputs": [], "execution_count": None}
    cells = [
        cell | blank if "outputs" in cell and name not in known else cell
        for cell, name in zip(notebook["cells"], output_digests(notebook), strict=True)
        if ANSWERS not in cell.get("metadata", {}).get("tags", [])
    ]
    metadata = {k: v for k, v in notebook.get("metadata", {}).items() if k not in (KIT, "widgets")}
    return notebook | {"cells": cells, "metadata": metadata}


def output_digests(notebook: dict[str, Any]) -> Iterator[str]:
    """For each cell, a digest of its outputs and of all the code that led to them."""
    code = []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            code.append("".join(cell["source"]))
        yield digest([code, json.dumps(cell.get("outputs"), sort_keys=True)])
