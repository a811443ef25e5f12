"""The `site` command. `make site-check` runs what it builds."""

import json
import subprocess
import sys
import zipfile

import pytest
from jupyterlite_pyodide_kernel import constants

from mastermind_kit.cli import main
from mastermind_kit.hosts.site import lite


def test_the_pyodide_is_the_one_that_the_kernel_is_made_for():
    assert f"{constants.PYODIDE_CDN_URL}/pyodide.mjs" == lite.OFFICIAL
    assert lite.PYTHON == constants.PYODIDE_PYTHON_VERSION


def test_the_wheels_hold_a_working_dashboard_and_nothing_compiled(tmp_path):
    for name in lite.PACKAGES:
        with zipfile.ZipFile(lite.pack(name, tmp_path)) as wheel:
            assert not [each for each in wheel.namelist() if each.endswith((".so", ".pyd", ".pyc"))]
            wheel.extractall(tmp_path)
    script = (
        "import sys; from mastermind_kit.app.dashboard import Dashboard; Dashboard()\n"
        "from mastermind_kit import exercises, plots\n"
        "assert not {'matplotlib', 'psutil', 'voila', 'jupyter_server'} & set(sys.modules)\n"
        f"for name in {lite.PACKAGES}: print(sys.modules[name].__file__)"
    )
    files = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert [line.startswith(str(tmp_path)) for line in files.splitlines()] == [True] * len(
        lite.PACKAGES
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
        (None, "no readable pyodide-lock.json"),
        ([], "no readable pyodide-lock.json"),
        ({"info": {"python": "3.13.2"}, "packages": {}}, "has Python 3.13.2"),
        ({"info": {"python": "3.14.2"}, "packages": {}}, "has no pyodide.mjs"),
    ],
)
def test_a_pyodide_that_would_not_start_is_refused(tmp_path, capsys, lock, cause):
    if lock is not None:
        (tmp_path / "pyodide-lock.json").write_text(json.dumps(lock))
    assert main(["site", str(tmp_path / "out"), "--pyodide", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_only_the_needed_part_of_pyodide_is_copied(tmp_path):
    needs = {"numpy": [], "matplotlib": ["Kiwi_Solver"], "kiwi-solver": [], "scipy": ["numpy"]}
    packages = {name: {"file_name": f"{name}.whl", "depends": needs[name]} for name in needs}
    (tmp_path / "pyodide-lock.json").write_text(json.dumps({"packages": packages}))
    for name in "pyodide.mjs", "python_stdlib.zip", "tests.tar", *(f"{n}.whl" for n in needs):
        (tmp_path / name).touch()
    lite.copy_what_is_needed(tmp_path, tmp_path / "out")
    copied = {path.stem for path in (tmp_path / "out").iterdir()}
    assert copied == {*needs, "pyodide", "pyodide-lock", "python_stdlib"} - {"scipy"}


def test_a_folders_name_follows_its_content(tmp_path):
    first = lite.fingerprint(lite.pack("htpy", tmp_path).parent)
    assert lite.fingerprint(lite.pack("htpy", tmp_path).parent) == first
    assert lite.fingerprint(lite.pack("comm", tmp_path).parent) != first
