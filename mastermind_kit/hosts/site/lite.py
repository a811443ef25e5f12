"""Running the build of JupyterLite (Jupyter in a browser), for the lessons as notebooks."""

import hashlib
import json
import re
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
DATE = 1_767_225_600  # that each lesson is given, so that the same sources make the same files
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
    output, wheels = scratch / "_output", sorted((scratch / "wheels").iterdir())
    addresses = [f"wheels/{fingerprint(wheel)}/{wheel.name}" for wheel in wheels]
    for name, content in _configuration(addresses, on_its_own).items():
        (scratch / name).write_text(json.dumps(content), encoding="utf-8")
    run("JupyterLite's build", [sys.executable, "-m", "jupyterlite_core", "build"], scratch)
    for wheel, address in zip(wheels, addresses, strict=True):
        (output / address).parent.mkdir(parents=True)
        shutil.copyfile(wheel, output / address)
    if on_its_own:
        _without_mjs(output)
    return output


def _without_mjs(site: Path) -> None:
    """A browser runs no module of an unknown type, and stock nginx has no type for .mjs."""
    for path in [site / "jupyter-lite.json", *(site / "static/pyodide").glob("*.mjs")]:
        data = re.sub(rb"(pyodide(\.asm)?)\.mjs", rb"\1.js", path.read_bytes())
        path.unlink()
        path.with_name(path.name.replace(".mjs", ".js")).write_bytes(data)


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


def fingerprint(path: Path) -> str:
    """A digest of a file or a folder. In an address, it keeps a cache from mixing two builds."""
    files = sorted(filter(Path.is_file, [path, *path.rglob("*")]))
    named = (each.name.encode() + each.read_bytes() for each in files)
    return hashlib.sha256(b"".join(named)).hexdigest()[:10]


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
        "source_date_epoch": DATE,
    }
    return {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
        "overrides.json": SETTINGS,
    }
