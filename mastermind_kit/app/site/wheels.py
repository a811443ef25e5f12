"""Packing installed Python packages for a browser.

They come from this environment and not from an index. So the kit needs no checkout and no network,
and the widgets' Python matches their JavaScript.
"""

import zipfile
from importlib import import_module, metadata
from pathlib import Path

PACKAGES = "mastermind_kit", "anywidget", "comm", "ipywidgets", "psygnal"
UNUSED_FOLDERS = {"labextension", "nbextension", "site", "tests", "voila_server"}


def pack(name: str, folder: Path) -> Path:
    """A wheel of this package's source. Any compiled speed-ups are left behind."""
    installed, root = metadata.distribution(name), Path(import_module(name).__path__[0])
    stem = f"{name}-{installed.version}"
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(root.rglob("*")):
            inside = path.relative_to(root.parent)
            if path.suffix in (".py", ".js", ".css") and UNUSED_FOLDERS.isdisjoint(inside.parts):
                archive.write(path, inside)
        for file in installed.files or []:
            if file.name == "METADATA" or file.name.startswith("LICENSE"):
                archive.writestr(f"{stem}.dist-info/{file.name}", file.read_binary())
    return wheel
