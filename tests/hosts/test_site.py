"""The `site` command. `make site-check` runs what it builds."""

import hashlib
import json
import shutil
import subprocess
import sys
import tomllib
import zipfile
from contextlib import nullcontext
from pathlib import Path

import pytest
from dashboard_tools import write_lesson
from jupyterlite_pyodide_kernel import constants
from packaging.requirements import Requirement
from static_host import hosting

from mastermind_kit.app import lesson_files
from mastermind_kit.cli import main
from mastermind_kit.hosts.site import _publish, lite, pyodide, wheels
from mastermind_kit.hosts.site.staging import stage

ROOT = Path(__file__).parents[2]
ENTRY = {"file_name": "x.whl", "sha256": "", "depends": [], "imports": ["numpy"]}
LOCK = {"info": {"python": "3.14.2"}, "packages": dict.fromkeys(pyodide.FOR_NOTEBOOKS, ENTRY)}


def test_the_pyodide_is_the_one_that_the_kernel_is_made_for():
    assert constants.PYODIDE_CDN_URL == pyodide.OFFICIAL
    assert pyodide.PYTHON == constants.PYODIDE_PYTHON_VERSION


def test_the_wheels_hold_a_working_dashboard_and_nothing_compiled(tmp_path):
    for name in wheels.PACKAGES:
        with zipfile.ZipFile(wheels.pack(name, tmp_path)) as wheel:
            assert not [each for each in wheel.namelist() if each.endswith((".so", ".pyd", ".pyc"))]
            wheel.extractall(tmp_path)
    script = (
        "import sys; from mastermind_kit.app.dashboard import Dashboard; Dashboard()\n"
        "from mastermind_kit import exercises, plots; import mastermind_kit.hosts.browser.teacher\n"
        "assert not {'matplotlib', 'psutil', 'voila', 'jupyter_server'} & set(sys.modules)\n"
        f"for name in {wheels.PACKAGES}: print(__import__(name).__file__)"
    )
    files = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert [line.startswith(str(tmp_path)) for line in files.splitlines()] == [True] * len(
        wheels.PACKAGES
    )


def test_nothing_is_overwritten_unasked(tmp_path, capsys):
    mine = tmp_path / "index.html"
    mine.write_text("mine")
    for target, cause in (
        (tmp_path, "use --force"),
        (mine, "is a file"),
        (mine / "site", "is a file"),
    ):
        assert main(["site", str(target)]) == 2
        assert cause in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


@pytest.mark.parametrize(
    ("lock", "cause"),
    [
        (None, "Could not get pyodide-lock.json"),
        ([], "no readable pyodide-lock.json"),
        ({"info": {"python": "3.13.2"}, "packages": {}}, "has Python 3.13.2"),
        ({"info": {"python": "3.14.2"}, "packages": {}}, "has no ipython"),
        (LOCK, "Could not get pyodide.mjs"),
    ],
)
def test_a_pyodide_that_would_not_start_is_refused(tmp_path, capsys, lock, cause):
    if lock is not None:
        (tmp_path / "pyodide-lock.json").write_text(json.dumps(lock))
    assert main(["site", str(tmp_path / "out"), "--pyodide", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_only_the_needed_part_of_pyodide_is_copied_and_only_if_it_is_whole(tmp_path):
    needs = {"numpy": [], "matplotlib": ["Kiwi_Solver"], "kiwi-solver": [], "scipy": ["numpy"]}
    entry = {"sha256": hashlib.sha256().hexdigest()}
    lock = {"packages": {n: entry | {"file_name": n, "depends": needs[n]} for n in needs}}
    for name in *pyodide.CORE, *needs:
        (tmp_path / name).touch()
    pyodide.copy(tmp_path.as_uri(), lock, ["numpy", "matplotlib"], tmp_path / "out")
    copied = {path.name for path in (tmp_path / "out").iterdir()}
    assert copied == {*needs, *pyodide.CORE, pyodide.LOCK} - {"scipy"}
    (tmp_path / "numpy").write_text("cut")
    with pytest.raises(ValueError, match="is not the file that"):
        pyodide.copy(tmp_path.as_uri(), lock, ["numpy"], tmp_path / "again")


@pytest.mark.parametrize("fault", [503, "cut", "filter", "hang up"])
def test_a_download_is_tried_again(tmp_path, monkeypatch, fault):
    monkeypatch.setattr(pyodide, "PAUSES", (0, 0))
    for name in pyodide.CORE:
        (tmp_path / name).write_text(name)
    with hosting(tmp_path) as host:
        host.spoil("wasm", fault, times=2)
        pyodide.copy(host.url, {"packages": {}}, [], tmp_path / "out")
        assert (tmp_path / "out/pyodide.asm.wasm").read_text() == "pyodide.asm.wasm"
        host.spoil("wasm", fault, times=3)
        with pytest.raises(ValueError, match=r"pyodide\.asm\.wasm from"):
            pyodide.copy(host.url, {"packages": {}}, [], tmp_path / "again")


def test_no_work_is_published_even_from_the_kits_own_folder(tmp_path, monkeypatch):
    lesson_files.copy_lessons(clone := tmp_path / "notebooks")
    monkeypatch.setattr(lesson_files, "notebooks_folder", lambda: clone)
    notebook = json.loads((path := clone / "02-responses.ipynb").read_bytes())
    *before, last = [cell for cell in notebook["cells"] if cell.get("outputs")]
    last["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "PRIVATE"}]
    notebook["metadata"] |= {"mastermind-kit": {"attempts": "PRIVATE"}, "widgets": "PRIVATE"}
    prose = {"cell_type": "markdown", "metadata": {}, "source": "![a peg](peg.png)"}
    answers = prose | {"metadata": {"tags": ["my-answers"]}, "source": "PRIVATE"}
    path.write_text(json.dumps(notebook | {"cells": [*notebook["cells"], prose, answers]}))
    tree(clone, "peg.png", "class.csv")
    stage(clone, files := tmp_path / "files")
    assert [each.name for each in files.iterdir() if each.suffix != ".ipynb"] == ["peg.png"]
    assert "PRIVATE" not in (text := (files / path.name).read_text())
    assert [cell for cell in json.loads(text)["cells"] if cell.get("outputs")] == before


def test_git_ignores_what_the_guides_commands_write():
    names = ["class.csv", "mastermind-hand-ins/a.html", "mastermind-site-key.pdf", "o/report.html"]
    command = ["git", "check-ignore", "--no-index", *names]
    assert subprocess.check_output(command, cwd=ROOT, text=True).split() == names


def test_the_workflow_pins_every_library_within_the_kits_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / ".github/site-versions.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    for wanted in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["site"]
    ):
        assert pins[wanted.name.lower().replace("_", "-")] in wanted.specifier


def test_an_import_that_the_site_lacks_is_refused(tmp_path, capsys):
    (tmp_path / pyodide.LOCK).write_text(json.dumps(LOCK))
    write_lesson(tmp_path / "mine.ipynb", "import numpy, json", "import psutil")
    options = "--pyodide", str(tmp_path), "--lessons", str(tmp_path)
    assert main(["site", str(tmp_path / "out"), *options]) == 2
    assert "mine.ipynb, cell 4: the site's Python has no psutil" in capsys.readouterr().err


def tree(folder, *names):
    """Writes these files, and gives all that the folder holds."""
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(folder.name)
    return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("cut_at", range(-1, 8))
def test_a_new_build_replaces_the_old_one_whole_or_not_at_all(tmp_path, monkeypatch, cut_at):
    site, built, calls = tmp_path / "site", tmp_path / "built", []
    old = tree(site, "jupyter-lite.json", "files/gone.ipynb", "kit-0123456789/a.js", "CNAME")
    new = tree(built, "jupyter-lite.json", "files/new.ipynb", "app-0123456789/a.js")

    def interrupted(work):
        def instead(*args, **options):
            calls.append(work)
            if len(calls) == cut_at + 1:
                raise KeyboardInterrupt
            return work(*args, **options)

        return instead

    monkeypatch.setattr(Path, "rename", interrupted(Path.rename))
    monkeypatch.setattr(shutil, "copyfile", interrupted(shutil.copyfile))
    with pytest.raises(KeyboardInterrupt) if cut_at >= 0 else nullcontext():
        _publish(built, site)
    assert tree(site) == (old if cut_at >= 0 else new | {"CNAME": "site"})


def test_a_folder_of_ones_own_is_not_taken_for_an_earlier_sites(tmp_path):
    mine = tree(tmp_path / "site", "files/mine.txt")
    tree(tmp_path / "built", "files/new.ipynb")
    with pytest.raises(ValueError, match="Move that away"):
        _publish(tmp_path / "built", tmp_path / "site")
    assert tree(tmp_path / "site") == mine


def test_a_folders_name_follows_its_content(tmp_path):
    first = lite.fingerprint(wheels.pack("htpy", tmp_path).parent)
    assert lite.fingerprint(wheels.pack("htpy", tmp_path).parent) == first
    assert lite.fingerprint(wheels.pack("comm", tmp_path).parent) != first
