"""Running the build of JupyterLite (Jupyter in a browser), for the lessons as notebooks."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from mastermind_kit import progress
from mastermind_kit.hosts.site.pyodide import FOR_NOTEBOOKS, OFFICIAL
from mastermind_kit.rules.messages import MastermindError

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


def build(scratch: Path, on_its_own: bool) -> Path:
    """Build in a scratch folder that has the `files` and the `wheels`. Returns the result's folder.

    It is `on_its_own` if there is also a Pyodide in its static/pyodide.
    """
    output, wheels = scratch / "_output", f"wheels-{fingerprint(scratch / 'wheels')}"
    addresses = sorted(f"{wheels}/{wheel.name}" for wheel in (scratch / "wheels").iterdir())
    for name, content in _configuration(addresses, on_its_own).items():
        (scratch / name).write_text(json.dumps(content), encoding="utf-8")
    run("JupyterLite's build", [sys.executable, "-m", "jupyterlite_core", "build"], scratch)
    shutil.copytree(scratch / "wheels", output / wheels)
    return output


def run(what: str, command: list[str], folder: Path) -> None:
    """A command, whose last lines are told if it fails."""
    said = []
    pipe, both = subprocess.PIPE, subprocess.STDOUT
    with subprocess.Popen(command, cwd=folder, stdout=pipe, stderr=both) as process:
        for line in process.stdout or []:
            said.append(line.decode(errors="replace"))
            progress.pulse()
    if process.returncode:
        raise MastermindError(f"{what} failed:\n" + "".join(said[-20:]))


def fingerprint(folder: Path) -> str:
    """Goes in a folder's name, so that no cache can mix its files with an earlier build's."""
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:10]


def _configuration(wheels: list[str], on_its_own: bool) -> dict[str, Any]:
    # The kernel's worker is four folders down, and reads these addresses from there.
    packages = [*FOR_NOTEBOOKS, *(f"../../../../{wheel}" for wheel in wheels)]
    kernel = {
        "pyodideUrl": f"{OFFICIAL}/pyodide.mjs",  # unless the build finds a local copy
        "loadPyodideOptions": {"packages": packages},
        "disablePyPIFallback": on_its_own,
    }
    page = {
        "disabledExtensions": DISABLED,
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
    }
    options = {
        "apps": ["edit", "notebooks", "tree"],
        "federated_extensions": [str(installed(f"labextensions/{name}")) for name in EXTENSIONS],
        "ignore_sys_prefix": ["federated_extensions"],
        "no_sourcemaps": True,
    }
    return {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
        "overrides.json": SETTINGS,
    }
