import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def python(*args, **options):
    return subprocess.run([sys.executable, *args], capture_output=True, text=True, **options)


def test_importing_the_kit_loads_neither_matplotlib_nor_ipywidgets():
    loaded = python("-c", "import sys, mastermind_kit; print(*sys.modules)", check=True).stdout
    assert "numpy" in loaded
    assert not {"matplotlib", "ipywidgets"} & set(loaded.split())


def test_the_wheel_carries_the_lessons_and_the_template(tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "mastermind_kit/widgets/static/board.js" in names
    assert any(name.endswith("voila/templates/mastermind-kit/index.html.j2") for name in names)
    shutil.unpack_archive(wheel, tmp_path, "zip")
    python("-m", "mastermind_kit", "lessons", "copy", cwd=tmp_path, check=True)
    expected = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
    assert sorted(path.name for path in (tmp_path / "copy").iterdir()) == expected
    assert (
        sorted(path.name for path in (tmp_path / "mastermind_kit/notebooks").iterdir()) == expected
    )
