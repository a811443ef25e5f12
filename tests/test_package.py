import ast
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from packaging.requirements import Requirement

import mastermind_kit as mm
from mastermind_kit import exercises, plots, strategies, widgets

ROOT = Path(__file__).parents[1]


def python(*args, **options):
    return subprocess.run([sys.executable, *args], capture_output=True, text=True, **options)


def test_importing_the_kit_loads_neither_matplotlib_nor_ipywidgets():
    script = "import sys; from mastermind_kit import *; print(*sys.modules)"
    loaded = python("-c", script, check=True).stdout
    assert "numpy" in loaded
    assert not {"matplotlib", "ipywidgets"} & set(loaded.split())


def test_the_wheel_carries_the_lessons_and_the_template(tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "mastermind_kit/ui/static/panel.js" in names
    assert any(name.endswith("voila/templates/mastermind-kit/index.html.j2") for name in names)
    shutil.unpack_archive(wheel, tmp_path, "zip")
    python("-m", "mastermind_kit", "lessons", "copy", cwd=tmp_path, check=True)
    expected = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
    assert sorted(path.name for path in (tmp_path / "copy").iterdir()) == expected
    assert (
        sorted(path.name for path in (tmp_path / "mastermind_kit/notebooks").iterdir()) == expected
    )


IN_PYODIDE = {"js", "pyodide", "pyodide_js"}
LAYERS = [  # each part of the package, with the libraries that it is the first to use
    ("progress", set()),
    ("rules", set()),
    ("files", set()),
    ("deduction", {"numpy"}),
    ("game_text", set()),
    ("strategies", set()),
    ("evaluation", set()),
    ("coach", set()),
    ("pictures", {"htpy", "latex2mathml", "markupsafe", "matplotlib", "reportlab"}),
    ("plots", {"lazy_loader", "IPython", *IN_PYODIDE}),
    ("exercises", {"psutil"}),
    ("work", {"cattrs"}),
    ("ui", {"anywidget", "ipywidgets", "traitlets"}),
    ("activities", set()),
    ("widgets", set()),
    ("app", {"mistune", "nbclient", "nbformat"}),
    ("teach", {"segno"}),
    ("hosts", {"comm", "deno", "tornado", "voila", "jupyter_core", "jupyter_server", "jupyterlab"}),
    ("cli", set()),
    ("__main__", set()),
]


def imports(node):
    """Every module that is imported, but for values drawing themselves on request."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif getattr(node, "name", "") not in ("_repr_html_", "__repr__"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def test_a_layer_imports_only_from_itself_and_the_layers_before_it():
    package = ROOT / "mastermind_kit"
    for path in set(package.rglob("*.py")) - {package / "__init__.py"}:
        part = path.relative_to(package).parts[0].removesuffix(".py")
        (depth,) = [i for i, (name, _) in enumerate(LAYERS) if name == part]
        allowed = sys.stdlib_module_names.union(*({a, *b} for a, b in LAYERS[: depth + 1]))
        allowed |= {"__version__"}
        for name in imports(ast.parse(path.read_text(encoding="utf-8"))):
            assert name.removeprefix("mastermind_kit.").split(".")[0] in allowed, (path, name)


def test_the_reference_lists_every_public_name():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    for module in mm, exercises, plots, strategies, widgets:
        assert [name for name in module.__all__ if not re.search(rf"`{name}\b", reference)] == []


def test_every_library_that_is_imported_is_declared():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    imported = {name.lower() for _, libraries in LAYERS for name in libraries} - {
        *IN_PYODIDE,
        "deno",
    }
    assert imported <= {re.split("[>=]", requirement)[0] for requirement in declared}


def test_a_browser_is_asked_for_no_server_and_a_computer_for_all():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]

    def needed(platform):
        asked = map(Requirement, declared)
        return {
            r.name for r in asked if not r.marker or r.marker.evaluate({"sys_platform": platform})
        }

    pure = {"anywidget", "cattrs", "htpy", "ipython", "ipywidgets", "markupsafe", "traitlets"}
    assert needed("emscripten") == {
        "comm",
        "latex2mathml",
        "lazy_loader",
        "mistune",
        "numpy",
        *pure,
    }
    assert {len(needed(platform)) for platform in ("linux", "darwin", "win32")} == {len(declared)}


def test_the_package_offers_its_public_names_and_loads_the_rest_on_request():
    assert set(dir(mm)) - set(mm.__all__) == {
        "exercises",
        "plots",
        "strategies",
        "widgets",
    }
    script = "import mastermind_kit as mm; print(mm.plots.grid.__name__, mm.widgets.Board.__name__)"
    assert python("-c", script, check=True).stdout.split() == ["grid", "Board"]


def test_binder_and_the_benchmarks_name_only_parts_that_exist():
    for path in [*(ROOT / "binder").iterdir(), *(ROOT / "benchmarks").glob("*.py")]:
        for name in re.findall(r"mastermind_kit[./](\w+)", path.read_text()):
            assert name in dict(LAYERS), path
