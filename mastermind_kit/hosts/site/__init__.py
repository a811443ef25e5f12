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
from mastermind_kit.app.lesson_files import lessons, notebooks_folder
from mastermind_kit.app.lesson_sections import Lesson, read_lesson
from mastermind_kit.files import require_folder, write_whole
from mastermind_kit.hosts.site import lite, pages, parts, pyodide, wheels
from mastermind_kit.hosts.site.imports import imports_of
from mastermind_kit.hosts.site.staging import stage
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.teach.worksheets import pack_and_key

# What an earlier build may have left, and this one may lack
OURS = re.compile(r"(app|python|scripts|kit|lessons|wheels)-[0-9a-f]{10}|static|\.mastermind-.*")


@progress.working("Building the site")
def write_site(folder: Path, local: Path | None, force: bool, own: Path | None = None) -> Path:
    """Build the site elsewhere, and put it in `folder` only once its Python has started.

    That Python comes from the `local` Pyodide, or else is downloaded. Returns where the key to the
    worksheets is, which is never in `folder`.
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
        stage(own or notebooks_folder(), files := scratch / "files")
        check(files)
        every, lock = list(map(read_lesson, lessons(files))), pyodide.read_lock(source)
        wanted = {"matplotlib", *_packages_for(every, lock)}
        pyodide.copy(source, lock, [*pyodide.AT_THE_START, *wanted], scratch / "python")
        if local:
            names = [*pyodide.FOR_NOTEBOOKS, *wanted]
            pyodide.copy(source, lock, names, scratch / "static/pyodide")
        (scratch / "wheels").mkdir()
        for name in wheels.PACKAGES:
            wheels.pack(name, scratch / "wheels")
        wheels.pack_lessons(files, scratch / "wheels")
        made = parts.build(scratch)
        built = lite.build(scratch, on_its_own=bool(local))
        _add_the_pages(built, made, every)
        pack, key = pack_and_key()
        (built / "teacher" / pages.PACK).write_bytes(pack)
        here = Path.cwd().resolve()
        key_file = (Path.home() if here.is_relative_to(folder.resolve()) else here) / pages.KEY
        if key_file.is_relative_to(folder.resolve()):
            raise MastermindError(f"The answer key would be published in {folder}. Name a new one.")
        write_whole(key_file, key)
        _publish(built, folder)
    return key_file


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


def _add_the_pages(site: Path, made: parts.Parts, every: Sequence[Lesson]) -> None:
    """The kit's own pages and all that they load, beside JupyterLite's."""
    front = str(pages.front(every))
    listing = parts.listing(made, front.encode())
    for folder in made.folders.values():
        shutil.move(folder, site)
    worker = _text(parts.STATIC / "service-worker.js")
    written = {
        "index.html": front,
        "dashboard/index.html": pages.dashboard(every, made, listing),
        "teacher/index.html": pages.teacher(every, listing),
        "notebooks/index.html": pages.notebook(_text(site / "notebooks/index.html")),
        "service-worker.js": worker + _text(site / "service-worker.js"),  # a site has only one
        "mastermind.webmanifest": json.dumps(pages.MANIFEST),
        ".nojekyll": "",  # or GitHub Pages would drop the names that start with _
    }
    for name, content in written.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_bytes(str(content).encode())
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
