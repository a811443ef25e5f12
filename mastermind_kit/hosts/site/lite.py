"""Running the build of JupyterLite (Jupyter in a browser), with the kit and its lessons in it."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from mastermind_kit import progress
from mastermind_kit.app.lesson_sections import without_outputs
from mastermind_kit.rules.messages import MastermindError

PYTHON = "3.14"  # in the Pyodide that JupyterLite's kernel is made for
OFFICIAL = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/pyodide.mjs"
FROM_PYODIDE = "micropip", "ipython", "jedi", "numpy", "typing-extensions"
WHEN_WANTED = "matplotlib", "sqlite3", "ssl"  # the last two are apart in some builds
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"
# The first offers a JupyterLab, which the site lacks. The second would put a tall widget in a box.
DISABLED = (
    "@jupyter-notebook/application-extension:pages",
    "@jupyter-notebook/notebook-extension:scroll-output",
)
SETTINGS = {"@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2}}


def installed(path: str) -> Path:
    """A file or folder that pip put among Jupyter's data, in this environment if it is there."""
    for root in Path(sys.prefix, "share/jupyter"), *map(Path, jupyter_path()):
        if (root / path).exists():
            return root / path
    raise MastermindError(f"Jupyter's {path} is missing. Install the kit again.")


def require_pyodide(folder: Path) -> None:
    """An error unless this is an unpacked Pyodide that the kit can start in."""
    advice = f"--pyodide takes the unpacked folder of a full Pyodide with Python {PYTHON}."
    if not folder.is_dir():
        raise MastermindError(f"There is no folder {folder}. {advice}")
    try:
        lock = json.loads((folder / "pyodide-lock.json").read_bytes())
        python, packages = str(lock["info"]["python"]), lock["packages"]
        files = {name: packages.get(name, {}).get("file_name", name) for name in FROM_PYODIDE}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise MastermindError(f"{folder} has no readable pyodide-lock.json. {advice}") from None
    if not python.startswith(f"{PYTHON}."):
        raise MastermindError(f"{folder} has Python {python}. {advice}")
    for name in "pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", *files.values():
        if not (folder / str(name)).is_file():
            raise MastermindError(f"{folder} has no {name}. {advice}")
    if not any(folder.glob("matplotlib-*.whl")):
        print(f"{folder} has no matplotlib, so the site will draw no plots.", file=sys.stderr)


def build(scratch: Path, pyodide: Path | None) -> Path:
    """Build in a scratch folder whose `files` are the lessons. Returns the result's folder."""
    output = scratch / "_output"
    (scratch / "wheels").mkdir()
    packed = [pack(name, scratch / "wheels") for name in PACKAGES]
    _add_lessons(packed[0], scratch / "files")
    if pyodide:
        copy_what_is_needed(pyodide, scratch / "static/pyodide")
    wheels = f"wheels-{fingerprint(scratch / 'wheels')}"
    addresses = [f"{wheels}/{wheel.name}" for wheel in packed]
    for name, content in _configuration(addresses, on_its_own=bool(pyodide)).items():
        (scratch / name).write_text(json.dumps(content), encoding="utf-8")
    _run([sys.executable, "-m", "jupyterlite_core", "build"], scratch)
    shutil.move(scratch / "wheels", output / wheels)
    return output


def fingerprint(folder: Path) -> str:
    """Goes in a folder's name, so that no cache can mix its files with an earlier build's."""
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:10]


def copy_what_is_needed(pyodide: Path, target: Path) -> None:
    """Python itself and the packages that the kit needs, which are a tenth of the whole."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    wanted, needed = [*FROM_PYODIDE, *WHEN_WANTED], {}
    while wanted:
        name = wanted.pop().lower().replace("_", "-")
        if name in lock["packages"] and name not in needed:
            needed[name] = lock["packages"][name]
            wanted += needed[name]["depends"]
    target.mkdir(parents=True)
    packages = (pyodide / package["file_name"] for package in needed.values())
    for path in *pyodide.glob("pyodide.*"), pyodide / "python_stdlib.zip", *packages:
        shutil.copyfile(path, target / path.name)
    (target / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": needed}))


def _add_lessons(wheel: Path, files: Path) -> None:
    """The dashboard's Python can read no file of the site, so its lessons go in the kit's wheel."""
    with zipfile.ZipFile(wheel, "a") as archive:
        for path in sorted(filter(Path.is_file, files.rglob("*"))):
            data = path.read_bytes()
            content = without_outputs(json.loads(data)) if path.suffix == ".ipynb" else data
            name = f"mastermind_kit/notebooks/{path.relative_to(files).as_posix()}"
            _put(archive, name, content)


def _put(archive: zipfile.ZipFile, name: str, content: str | bytes) -> None:
    """With no date, so that the same files make the same wheel."""
    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def _configuration(wheels: list[str], on_its_own: bool) -> dict[str, Any]:
    # The kernel's worker is four folders down, and reads these addresses from there.
    packages = [*FROM_PYODIDE, *(f"../../../../{wheel}" for wheel in wheels)]
    kernel = {
        "pyodideUrl": OFFICIAL,  # the build points this at the local copy, if there is one
        "loadPyodideOptions": {"packages": packages},
        "disablePyPIFallback": on_its_own,
    }
    page = {
        "disabledExtensions": DISABLED,
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
    }
    options = {
        "apps": ["edit", "notebooks", "repl", "tree"],
        "federated_extensions": [str(installed(f"labextensions/{name}")) for name in EXTENSIONS],
        "ignore_sys_prefix": ["federated_extensions"],
        "no_sourcemaps": True,
    }
    return {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
        "overrides.json": SETTINGS,
    }


def _run(command: list[str], folder: Path) -> None:
    said = []
    pipe, both = subprocess.PIPE, subprocess.STDOUT
    with subprocess.Popen(command, cwd=folder, stdout=pipe, stderr=both) as process:
        for line in process.stdout or []:
            said.append(line.decode(errors="replace"))
            progress.pulse()
    if process.returncode:
        raise MastermindError("JupyterLite's build failed:\n" + "".join(said[-20:]))


PACKAGES = (
    *("mastermind_kit", "anywidget", "comm", "ipywidgets", "psygnal"),
    *("attrs", "cattrs", "htpy", "latex2mathml", "lazy_loader", "markupsafe", "mistune"),
)
SECOND_FOLDERS = {"attrs": "attr"}
SOURCES = ".py", ".pyi", ".js", ".css", ".json", ".txt"  # lazy_loader reads .pyi files as it runs
UNUSED_FOLDERS = {"labextension", "nbextension", "tests", "hosts"}


def pack(name: str, folder: Path) -> Path:
    """A wheel of this installed package's source, without any compiled speed-ups.

    So a build needs no checkout and no network, and the widgets' Python matches their JavaScript.
    """
    installed = metadata.distribution(name)
    root = Path(import_module(name).__path__[0])
    roots = {root, root.with_name(SECOND_FOLDERS.get(name, name))}
    stem = f"{name}-{installed.version}"
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for path in sorted(path for each in roots for path in each.rglob("*")):
            inside = path.relative_to(root.parent)
            if path.suffix in SOURCES and UNUSED_FOLDERS.isdisjoint(inside.parts):
                _put(archive, inside.as_posix(), path.read_bytes())
        for file in installed.files or []:
            if file.name == "METADATA" or file.name.startswith("LICENSE"):
                _put(archive, f"{stem}.dist-info/{file.name}", file.read_binary())
    return wheel
