"""The kit and its pure Python libraries, as wheels for a browser."""

import json
import zipfile
from importlib import import_module, metadata
from pathlib import Path

from mastermind_kit.hosts.site.staging import without_work

PACKAGES = (
    *("mastermind_kit", "anywidget", "comm", "ipywidgets", "psygnal"),
    *("attrs", "cattrs", "htpy", "latex2mathml", "lazy_loader", "markupsafe", "mistune"),
    "segno",
)
OWN = {"mastermind_kit": "kit", "mastermind_lessons": "lessons"}  # and the part that each goes in
SECOND_FOLDERS = {"attrs": "attr"}
SOURCES = ".py", ".pyi", ".js", ".css", ".json", ".txt", ".md"  # lazy_loader reads .pyi files
UNUSED_FOLDERS = {"labextension", "nbextension", "tests", "classroom", "site", "notebooks"}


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


def pack_lessons(files: Path, folder: Path) -> None:
    """The dashboard's Python can read no file of the site, so the lessons come as a wheel too."""
    with zipfile.ZipFile(folder / "mastermind_lessons-1-py3-none-any.whl", "w") as archive:
        about = "Metadata-Version: 2.1\nName: mastermind-lessons\nVersion: 1\n"
        _put(archive, "mastermind_lessons-1.dist-info/METADATA", about)
        for path in sorted(filter(Path.is_file, files.rglob("*"))):
            data = path.read_bytes()
            if path.suffix == ".ipynb":  # a page runs its cells, and needs none of their outputs
                data = json.dumps(without_work(json.loads(data))).encode()
            _put(archive, f"mastermind_kit/notebooks/{path.relative_to(files).as_posix()}", data)


def _put(archive: zipfile.ZipFile, name: str, content: str | bytes) -> None:
    """With no date, so that the same files make the same wheel."""
    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
