"""Puts together a small Pyodide from npm and PyPI, for machines that cannot fetch the full one.

It has IPython and NumPy, but no matplotlib, which has no wheel for browsers on PyPI.
Usage: python tests/integration/reduced_pyodide.py FOLDER
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from packaging.utils import canonicalize_name, parse_wheel_filename

# contourpy is a compiled part of matplotlib, and stands in for it where fetching is tested.
WANTED = "ipython", "jedi", "micropip", "typing-extensions", "numpy", "contourpy"
ON_PYPI = {"numpy": "2.6.0rc1", "contourpy": "1.4.0"}  # the lock's own versions have no such wheel


def with_dependencies(names, packages):
    found = {canonicalize_name(name) for name in names}
    return found.union(*(with_dependencies(packages[each]["depends"], packages) for each in found))


def assemble(folder):
    pack = ["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"]
    archive = folder.parent / subprocess.check_output(pack, cwd=folder.parent, text=True).strip()
    with tarfile.open(archive) as files:
        files.extractall(folder.parent, filter="data")

    lock = json.loads((folder / "pyodide-lock.json").read_text())
    info, packages = lock["info"], lock["packages"]
    lock["packages"] = {name: packages[name] for name in with_dependencies(WANTED, packages)}
    pins = [f"{n}=={ON_PYPI.get(n, packages[n]['version'])}" for n in lock["packages"]]
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
    platform = f"pyemscripten_{info['abi_version']}_wasm32"
    subprocess.check_call(
        [*download, "--platform", platform, "--python-version", info["python"], *pins]
    )
    for wheel in folder.glob("*.whl"):
        name, version, *_ = parse_wheel_filename(wheel.name)
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        packages[name].update(file_name=wheel.name, version=str(version), sha256=digest)
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        assemble(Path(scratch, "package"))  # npm's name for the folder in its archive
        shutil.move(Path(scratch, "package"), sys.argv[1])
