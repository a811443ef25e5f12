"""Getting the part of Pyodide (Python for a browser) that a site needs, and no more."""

import hashlib
import json
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from mastermind_kit import progress
from mastermind_kit.rules.messages import MastermindError

PYTHON = "3.14"  # in the Pyodide that JupyterLite's kernel is made for
OFFICIAL = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full"
LOCK = "pyodide-lock.json"
CORE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"
AT_THE_START = "ipython", "numpy", "typing-extensions"
FOR_NOTEBOOKS = *AT_THE_START, "micropip", "jedi"
PAUSES = 1, 3, 9  # seconds
ADVICE = f"--pyodide takes the unpacked folder of a full Pyodide with Python {PYTHON}."
# https://pyodide.org/en/stable/usage/wasm-constraints.html
REMOVED = {"curses", "dbm", "ensurepip", "idlelib", "tkinter", "turtle", "turtledemo", "venv"}


def _get(source: str, name: str, digest: str | None = None) -> bytes:
    """A download is tried again after each of the pauses."""
    for pause in PAUSES if source.startswith("http") else ():
        with suppress(MastermindError):
            return _get_once(source, name, digest)
        time.sleep(pause)
    return _get_once(source, name, digest)


def _get_once(source: str, name: str, digest: str | None) -> bytes:
    progress.pulse()
    try:
        with urlopen(f"{source}/{name}", timeout=60) as answer:
            data = bytes(answer.read())
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise MastermindError(f"Could not get {name} from {source}: {cause}. {ADVICE}") from None
    if digest and digest != hashlib.sha256(data).hexdigest():
        raise MastermindError(f"{name} from {source} is not the file that {LOCK} lists.")
    if data.lstrip().startswith(b"<"):
        raise MastermindError(f"A web page came in place of {name} from {source}. {ADVICE}")
    return data


def read_lock(source: str) -> dict[str, Any]:
    """What the Pyodide at this address says of itself, if the kit can start in it."""
    data = _get(source, LOCK)
    try:
        lock = dict(json.loads(data))
        python, lacking = lock["info"]["python"], set(FOR_NOTEBOOKS) - set(lock["packages"])
    except (ValueError, LookupError, TypeError):
        raise MastermindError(f"{source} has no readable {LOCK}. {ADVICE}") from None
    if not str(python).startswith(f"{PYTHON}."):
        raise MastermindError(f"{source} has Python {python}. {ADVICE}")
    if lacking:
        raise MastermindError(f"{source} has no {min(lacking)}. {ADVICE}")
    if "matplotlib" not in lock["packages"]:
        print("This Pyodide has no matplotlib, so only stored plots will show.", file=sys.stderr)
    return lock


def providers(lock: dict[str, Any]) -> dict[str, str]:
    """The package that has each module. Those of the standard library need none."""
    found = {each: name for name, p in lock["packages"].items() for each in p["imports"]}
    return dict.fromkeys(sys.stdlib_module_names - REMOVED, "") | found


def needed(lock: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """Those of these packages that it has, with all that they depend on."""
    wanted, found = list(names), {}
    while wanted:
        name = wanted.pop().lower().replace("_", "-")
        if name in lock["packages"] and name not in found:
            found[name] = lock["packages"][name]
            wanted += found[name]["depends"]
    return dict(sorted(found.items()))


def copy(source: str, lock: dict[str, Any], names: Iterable[str], target: Path) -> None:
    """Python itself, these packages, and a lock that lists only them."""
    packages = needed(lock, names)
    digests = dict.fromkeys(CORE) | {p["file_name"]: p["sha256"] for p in packages.values()}
    target.mkdir(parents=True)
    for name, digest in digests.items():
        (target / name).write_bytes(_get(source, name, digest))
    (target / LOCK).write_text(json.dumps({**lock, "packages": packages}))
