"""Building a static website whose lessons and dashboard run in the visitor's browser."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mastermind_kit import progress
from mastermind_kit.app.lesson_check import check
from mastermind_kit.app.lesson_files import lessons, notebooks_folder, require_lessons
from mastermind_kit.app.lesson_sections import (
    Lesson,
    images_of,
    read_lesson,
    read_notebook,
    without_outputs,
)
from mastermind_kit.files import require_folder
from mastermind_kit.hosts.site import app_folder, lite, pages, pyodide, wheels
from mastermind_kit.hosts.site.imports import imports_of
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import EASY
from mastermind_kit.teach.worksheets import write_worksheets

OURS = re.compile(r"(app|kit|wheels)-[0-9a-f]{10}|static|\.mastermind-.*")  # a build may lack these
PACK = "mastermind-worksheets.zip"


@progress.working("Building the site")
def write_site(folder: Path, local: Path | None, force: bool, own: Path | None = None) -> None:
    """Build the site elsewhere, and put it in `folder` only once it is whole.

    Its Python comes from the `local` Pyodide, or else is downloaded.
    """
    if not (find_spec("jupyterlite_pyodide_kernel") and find_spec("deno")):
        raise MastermindError(
            "Building a site needs JupyterLite and Deno. Install the kit again with its extra "
            '`site`: in a clone, that is pip install ".[site]"'
        )
    require_folder(folder, "site")
    if folder.exists() and any(folder.iterdir()) and not force:
        raise MastermindError(f"{folder} is not empty. To put the site in it, use --force.")
    with tempfile.TemporaryDirectory() as temporary:
        scratch, source = Path(temporary), local.resolve().as_uri() if local else pyodide.OFFICIAL
        _stage(own or notebooks_folder(), files := scratch / "files")
        check(files)
        every, lock = list(map(read_lesson, lessons(files))), pyodide.read_lock(source)
        wanted = {"matplotlib", *_packages_for(every, lock)}
        pyodide.copy(source, lock, [*pyodide.AT_THE_START, *wanted], scratch / "app")
        if local:
            names = [*pyodide.FOR_NOTEBOOKS, *wanted]
            pyodide.copy(source, lock, names, scratch / "static/pyodide")
        (scratch / "wheels").mkdir()
        kit, *_ = [wheels.pack(name, scratch / "wheels") for name in wheels.PACKAGES]
        wheels.add_lessons(kit, files)
        built = lite.build(scratch, on_its_own=bool(local))
        _add_the_app(scratch, built, every)
        _publish(built, folder)


def _packages_for(every: Sequence[Lesson], lock: dict[str, Any]) -> Iterator[str]:
    """Those of Pyodide's that the pages import. An error names an import that it lacks."""
    known = pyodide.providers(lock) | dict.fromkeys([*wheels.PACKAGES, "attr"], "")
    for lesson in every:
        folder, cells = lesson.path.parent, [(cell.number, cell.code) for cell in lesson.code]
        for name, number in imports_of(cells, folder).items():
            if name not in known and not (folder / f"{name}.py").exists():
                where = f"{lesson.path.name}, cell {number}"
                raise MastermindError(f"{where}: the site's Python has no {name}.")
            yield known.get(name, "")


def _stage(source: Path, files: Path) -> None:
    """Only the notebooks, their images and their modules are published, and no trial run."""
    files.mkdir()
    for path in require_lessons(source):
        read_lesson(path.resolve())  # which names a missing image
        notebook, original = read_notebook(path), notebooks_folder() / path.name
        (files / path.name).write_text(without_outputs(notebook), encoding="utf-8")
        if original.exists() and original.read_bytes() == path.read_bytes():
            shutil.copyfile(path, files / path.name)  # the kit's own outputs hide their answers
        code = ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]
        for module in (source / f"{name}.py" for name in imports_of(enumerate(code), source)):
            if module.exists():
                shutil.copyfile(module, files / module.name)
        for name in (name for cell in notebook["cells"] for name in images_of(cell)):
            if not (files / name).resolve().is_relative_to(files.resolve()):
                raise MastermindError(f"{path.name} shows {name}. Move that into {source}.")
            (files / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, files / name)


def _add_the_app(scratch: Path, site: Path, every: Sequence[Lesson]) -> None:
    """The kit's own pages and all that they load, beside JupyterLite's."""
    folder = scratch / "app"
    app_folder.add_python(folder, scratch / "wheels")
    extensions = app_folder.add_scripts(folder)
    write_worksheets(EASY, 7, 3, scratch / "sheets", "a4", False, drills=True)
    shutil.make_archive(str(folder / PACK.removesuffix(".zip")), "zip", scratch / "sheets")
    app = f"app-{lite.fingerprint(folder)}"
    shutil.move(folder, site / app)
    worker = _text(app_folder.STATIC / "service-worker.js")
    script = f'<script type="module" src="../{app}/lesson.js"></script></head>'
    written = {
        "index.html": pages.front(every),
        "dashboard/index.html": pages.dashboard(every, app, extensions),
        "teacher/index.html": pages.teacher(every, app, PACK),
        "notebooks/index.html": _text(site / "notebooks/index.html").replace("</head>", script),
        "service-worker.js": worker + _text(site / "service-worker.js"),  # a site has only one
        "mastermind.webmanifest": json.dumps(pages.MANIFEST),
        ".nojekyll": "",  # or GitHub Pages would drop the names that start with _
    }
    for name, content in written.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(str(content), encoding="utf-8")
    pages.draw_icon(site / "mastermind.png")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _publish(built: Path, folder: Path) -> None:
    """Copy it in out of sight, and then swap it for the earlier site. Other files stay."""
    folder.mkdir(parents=True, exist_ok=True)
    is_a_site = (folder / "jupyter-lite.json").exists()
    names = sorted((path.name for path in built.iterdir()), key=lambda n: not OURS.fullmatch(n))
    if taken := [name for name in names if (folder / name).is_dir() and not is_a_site]:
        raise MastermindError(f"The site would replace {folder / taken[0]}. Move that away first.")
    stale = [p.name for p in folder.iterdir() if is_a_site and OURS.fullmatch(p.name)]
    with tempfile.TemporaryDirectory(dir=folder, prefix=".mastermind-") as hidden:
        new, old = Path(hidden, "new"), Path(hidden, "old")
        # Hosts cache by date, so each file gets today's, and not its maker's.
        shutil.copytree(built, new, copy_function=shutil.copyfile)
        old.mkdir()
        with ExitStack() as undo:
            for name in dict.fromkeys([*names, *stale]):
                for source, target in (folder / name, old / name), (new / name, folder / name):
                    if source.exists():
                        source.rename(target)
                        undo.callback(target.rename, source)
            undo.pop_all()
