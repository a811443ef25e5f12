"""All that the dashboard and the teacher's page load: Python as bytecode, and Voila's scripts."""

import gzip
import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from mastermind_kit.hosts import browser
from mastermind_kit.hosts.classroom.handlers import bundled_chunks
from mastermind_kit.hosts.site import lite, pyodide
from mastermind_kit.teach import class_report
from mastermind_kit.ui.panel import asset

STATIC = Path(__file__).with_name("static")
UNPACKED = "anywidget", "latex2mathml", "mastermind-kit", "numpy"  # these open files of their own
EXTENSIONS = (
    "labextensions/anywidget",
    "labextensions/@jupyter-widgets/jupyterlab-manager",
    "voila/labextensions/@voila-dashboards/widgets-manager8",
)
SCRIPTS: dict[str, list[str | Path]] = {
    "worker.js": [STATIC / "worker.js"],
    "dashboard.js": [
        "entry.js",
        *(STATIC / f"{n}.js" for n in ("app", "first-screen", "dashboard")),
    ],
    "teacher.js": [
        class_report.STATIC / "teacher.js",
        STATIC / "app.js",
        STATIC / "teacher-page.js",
    ],
    "lesson.js": [STATIC / f"{name}.js" for name in ("python", "saving", "lesson")],
}


def add_python(folder: Path, wheels: Path) -> None:
    """Compile the copy of Pyodide in this folder, with the kit's wheels added to it."""
    from deno import find_deno_bin

    lock = json.loads((folder / pyodide.LOCK).read_bytes())
    packages, ours = lock["packages"], []
    for wheel in sorted(wheels.iterdir()):
        name, version = wheel.name.split("-")[:2]
        shutil.copyfile(wheel, folder / wheel.name)
        entry = {"version": version, "file_name": wheel.name, "depends": [], "imports": [name]}
        ours.append(name.replace("_", "-"))
        packages[ours[-1]] = packages["numpy"] | entry | {"name": ours[-1]}
    # Unpacking takes a browser long, so what can run from a zip joins the standard library's.
    first = pyodide.needed(lock, [*pyodide.AT_THE_START, *ours])
    zipped = [packages.pop(name)["file_name"] for name in first if name not in UNPACKED]
    archives = [([each["file_name"]], name in UNPACKED) for name, each in packages.items()]
    archives.append((["python_stdlib.zip", *zipped], True))
    module = (folder / "pyodide.mjs").resolve().as_uri()
    scripts = (
        Path(__file__).with_name("compile.js"),
        module,
        Path(browser.__path__[0], "bytecode.py"),
    )
    deno = find_deno_bin(), "run", "--no-config", "--allow-read", "--allow-write=.", "--allow-env"
    lite.run("Compiling", [*deno, *map(str, scripts), json.dumps(archives)], folder)
    for each in packages.values():
        each["depends"] = list(pyodide.needed(lock, each["depends"]))
        each["sha256"] = hashlib.sha256((folder / each["file_name"]).read_bytes()).hexdigest()
    (folder / pyodide.LOCK).write_text(json.dumps(lock))


def add_scripts(folder: Path) -> list[dict[str, Any]]:
    """The kit's own, and those of Voila's page. Returns the settings of its extensions."""
    for name, parts in SCRIPTS.items():
        (folder / name).write_text(asset(*parts), encoding="utf-8")
    static, extensions = lite.installed("voila/templates/base/static"), []
    for script in static.glob("*voila.js"):
        shutil.copyfile(script, folder / script.name)
    (folder / "chunks.js").write_bytes(gzip.decompress(bundled_chunks([str(static)])))
    for source in map(lite.installed, EXTENSIONS):
        about = json.loads((source / "package.json").read_bytes())
        shutil.copytree(source / "static", folder / about["name"] / "static")
        extensions.append({"name": about["name"], **about["jupyterlab"]["_build"]})
    return extensions
