"""The kit and its pure Python libraries, as wheels for a browser."""

import json
import zipfile
from importlib import import_module, metadata
from pathlib import Path

from mastermind_kit.app.lesson_sections import without_outputs

PACKAGES = (
    *("mastermind_kit", "anywidget", "comm", "ipywidgets", "psygnal"),
    *("attrs", "cattrs", "htpy", "latex2mathml", "lazy_loader", "markupsafe", "mistune"),
    "segno",
)
SECOND_FOLDERS = {"attrs": "attr"}
SOURCES = ".py", ".pyi", ".js", ".css", ".json", ".txt"  # lazy_loader reads .pyi files as it runs
UNUSED_FOLDERS = {"labextension", "nbextension", "tests", "classroom", "site"}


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


def add_lessons(wheel: Path, files: Path) -> None:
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
