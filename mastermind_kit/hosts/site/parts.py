"""The files that the dashboard and the teacher's page load, in four folders.

Each folder is named by a digest of its own files. So after a change to a lesson, or to the kit, a
browser still has Python and Voila's scripts, which are nearly all of the download.
"""

import gzip
import hashlib
import json
import shutil
import tempfile
from base64 import b64encode
from pathlib import Path
from typing import Any, NamedTuple

from mastermind_kit.hosts import browser
from mastermind_kit.hosts.classroom.handlers import bundled_chunks
from mastermind_kit.hosts.site import lite, pyodide, wheels

HERE = Path(__file__).parent
STATIC = HERE / "static"
PARTS = "python", "scripts", "kit", "lessons"
UNPACKED = "anywidget", "latex2mathml", "numpy"  # these open files of their own
BROWSERS = "Safari 16.4, Chrome 112, Firefox 115, or a later one"
EXTENSIONS = (
    "labextensions/anywidget",
    "labextensions/@jupyter-widgets/jupyterlab-manager",
    "voila/labextensions/@voila-dashboards/widgets-manager8",
)


class Parts(NamedTuple):
    """The folders by their plain names, and what a page must know to start from them."""

    folders: dict[str, Path]
    packages: list[str]  # the wheels that Python starts with
    later: list[str]  # the files of those that only a plot or a teacher's lesson needs
    extensions: list[dict[str, Any]]  # Voila's settings for them


def build(scratch: Path) -> Parts:
    """Make them in a folder that has a Pyodide in `python`, and the `wheels`. Then try them."""
    folders = {name: scratch / name for name in PARTS}
    for folder in folders.values():
        folder.mkdir(exist_ok=True)
    first, later = _compile(folders, scratch / "wheels")
    shutil.copyfile(STATIC / "worker.js", folders["kit"] / "worker.js")
    _try_out([folders[name] for name in ("python", "kit", "lessons")], first)
    extensions = _add_scripts(folders["scripts"])
    for name, folder in folders.items():
        folders[name] = folder.rename(scratch / f"{name}-{lite.fingerprint(folder)}")
    return Parts(folders, first, later, extensions)


def listing(parts: Parts, front_page: bytes) -> dict[str, Any]:
    """What static/start.js is told of the build."""
    files = {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for folder in parts.folders.values()
        for path in sorted(filter(Path.is_file, folder.rglob("*")))
    }
    python = [path for path in files if not path.startswith("scripts-")]
    later = [f"{parts.folders['python'].name}/{name}" for name in parts.later]
    files["index.html"] = front_page
    digests = {path: [_integrity(data), len(data)] for path, data in files.items()}
    return {
        "name": hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:10],
        "files": digests,
        "python": [path for path in python if path not in later],
        "later": later,
        "folder": f"{parts.folders['python'].name}/",
        "packages": parts.packages,
        "browsers": BROWSERS,
    }


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"


def _compile(folders: dict[str, Path], source: Path) -> tuple[list[str], list[str]]:
    """Turn all the Python into bytecode. Returns the wheels for the start, and for later."""
    folder, libraries, own = folders["python"], [], {}
    lock = json.loads((folder / pyodide.LOCK).read_bytes())
    packages = lock["packages"]
    for wheel in sorted(source.iterdir()):
        name, version = wheel.name.split("-")[:2]
        shutil.copyfile(wheel, folder / wheel.name)
        if name in wheels.OWN:
            own[wheel.name] = folders[wheels.OWN[name]]
            continue
        entry = {"version": version, "file_name": wheel.name, "depends": [], "imports": [name]}
        libraries.append(name.replace("_", "-"))
        packages[libraries[-1]] = packages["numpy"] | entry | {"name": libraries[-1]}
    # Unpacking takes a browser long, so what can run from a zip joins the standard library's.
    first = pyodide.needed(lock, [*pyodide.AT_THE_START, *libraries])
    at_once = {name: packages.pop(name)["file_name"] for name in first}
    unpacked = [at_once.pop(name) for name in UNPACKED]
    zipped, later = at_once.values(), [each["file_name"] for each in packages.values()]
    archives = [([name], name in unpacked) for name in [*unpacked, *later]]
    # The kit comes last, since what Python has compiled before can change the bytes that it writes.
    archives += [(["python_stdlib.zip", *zipped], True), *(([name], True) for name in own)]
    compiler = str(Path(browser.__path__[0], "bytecode.py"))
    _run_deno("Compiling", "compile.js", folder, compiler, json.dumps(archives))
    for name, home in own.items():
        (folder / name).rename(home / name)
    for each in packages.values():
        each["depends"] = list(pyodide.needed(lock, each["depends"]))
        each["sha256"] = hashlib.sha256((folder / each["file_name"]).read_bytes()).hexdigest()
    (folder / pyodide.LOCK).write_text(json.dumps(lock))
    return [*unpacked, *own], later


def _try_out(folders: list[Path], packages: list[str]) -> None:
    """Start the pages' Python from these very files, so that a dead site replaces no live one."""
    with tempfile.TemporaryDirectory() as together:
        for path in (path for folder in folders for path in folder.iterdir()):
            data = path.read_bytes()
            is_gzipped = data.startswith(b"\x1f\x8b")
            Path(together, path.name).write_bytes(gzip.decompress(data) if is_gzipped else data)
        _run_deno("Starting the site's Python", "trial.js", Path(together), *packages)


def _run_deno(what: str, script: str, folder: Path, *args: str) -> None:
    """Run one of the scripts beside this file, with the Pyodide in that folder."""
    from deno import find_deno_bin

    deno = find_deno_bin(), "run", "--no-config", "--allow-read", "--allow-write=.", "--allow-env"
    module = (folder / "pyodide.mjs").resolve().as_uri()
    lite.run(what, [*deno, str(HERE / script), module, *args], folder)


def _add_scripts(folder: Path) -> list[dict[str, Any]]:
    """Those of Voila's page. Returns the settings of its extensions."""
    static, extensions = lite.installed("voila/templates/base/static"), []
    for script in static.glob("*voila.js"):
        shutil.copyfile(script, folder / script.name)
    (folder / "chunks.js").write_bytes(gzip.decompress(bundled_chunks([str(static)])))
    for source in map(lite.installed, EXTENSIONS):
        about = json.loads((source / "package.json").read_bytes())
        shutil.copytree(source / "static", folder / about["name"] / "static")
        extensions.append({"name": about["name"], **about["jupyterlab"]["_build"]})
    return extensions
