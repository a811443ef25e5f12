"""Fetching one of Pyodide's packages at the moment that it is needed, when Python is in a browser.

Pyodide's own loader must be awaited, which a plot in the middle of a cell or a tap cannot do.
"""

import hashlib
import importlib
import io
import sysconfig
import time
import zipfile
from importlib.util import find_spec
from typing import Any

import js
import pyodide_js
from pyodide.code import find_imports
from pyodide.ffi import JsException

from mastermind_kit import progress

TIMEOUT_SECONDS = 120  # for each file


def fetch(name: str) -> None:
    """Install the package and all that it depends on, or raise ImportError."""
    missing = _missing(name, pyodide_js.lockfile.to_py()["packages"])
    with progress.working(f"Downloading {name}"):
        for package in progress.each(missing.values(), len(missing)):
            progress.announce(f"Downloading {name}")
            with zipfile.ZipFile(io.BytesIO(_download(package))) as wheel:
                wheel.extractall(sysconfig.get_path("purelib"))
            setattr(pyodide_js.loadedPackages, package["name"], "default channel")
    importlib.invalidate_caches()


def fetch_for(code: str) -> None:
    """Install each of Pyodide's packages that this code imports."""
    wanted = set(find_imports(code)) | ({"matplotlib"} if "magic('matplotlib'" in code else set())
    for name, package in pyodide_js.lockfile.to_py()["packages"].items():
        if any(each in wanted and not find_spec(each) for each in package["imports"]):
            fetch(name)


def _missing(name: str, packages: dict[str, Any]) -> dict[str, Any]:
    """What is not loaded yet, with each package after those that it needs."""
    package = packages.get(name.lower().replace("_", "-"))
    if package is None:
        raise ImportError(f"This copy of Pyodide has no {name}.")
    if hasattr(pyodide_js.loadedPackages, package["name"]):
        return {}
    missing: dict[str, Any] = {}
    for needed in package["depends"]:
        missing |= _missing(needed, packages)
    return missing | {package["name"]: package}


def _download(package: dict[str, Any]) -> bytes:
    """A second try has another address, since the browser may have cached what a filter sent."""
    name = package["file_name"]
    for query in "", f"?again={time.time_ns()}":
        request = js.XMLHttpRequest.new()
        request.open("GET", pyodide_js.lockfileBaseUrl + name + query, False)  # and wait for it
        request.responseType, request.timeout = "arraybuffer", 1000 * TIMEOUT_SECONDS
        try:
            request.send()
        except JsException as error:
            if error.name == "TimeoutError":  # nothing else can run meanwhile, so once is enough
                break
            continue
        data: bytes = request.response.to_bytes() if request.status == 200 else b""
        if hashlib.sha256(data).hexdigest() == package["sha256"]:
            return data
    raise ImportError(f"{name} could not be downloaded.")
