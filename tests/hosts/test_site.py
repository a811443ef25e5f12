"""The `site` command. `make site-check` runs what it builds."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from contextlib import nullcontext
from pathlib import Path

import pytest
from dashboard_tools import write_lesson
from jupyterlite_pyodide_kernel import constants

from mastermind_kit.cli import main
from mastermind_kit.hosts.site import _publish, lite, pyodide, wheels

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
