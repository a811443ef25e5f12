"""Building a static website whose lessons and dashboard run in the visitor's browser."""

import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path
from string import Template
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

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
from mastermind_kit.hosts.site import lite
from mastermind_kit.hosts.site.imports import imports_of
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError


def write_site(folder: Path, pyodide: Path | None, force: bool, own: Path | None = None) -> None:
    """Build the site elsewhere, and copy it to `folder` only once it is whole."""
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise MastermindError(
            "Building a site needs JupyterLite. Install the kit again with its extra `site`: "
            'in a clone, that is pip install ".[site]"'
        )
    require_folder(folder, "site")
    if folder.exists() and any(folder.iterdir()) and not force:
        raise MastermindError(
            f"{folder} is not empty. To write the site's files over those in it, use --force."
        )
    if pyodide:
        lite.require_pyodide(pyodide)
    with tempfile.TemporaryDirectory() as scratch, progress.working("Building the site"):
        files = Path(scratch, "files")
        _stage(own or notebooks_folder(), files)
        check(files)
        built = lite.build(Path(scratch), pyodide)
        _write_pages(built, list(map(read_lesson, lessons(files))))
        # Hosts cache by date, so each file gets today's, and not its maker's.
        shutil.copytree(built, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)


STATIC = Path(__file__).with_name("static")


def _stage(source: Path, files: Path) -> None:
    """Only the notebooks, their images and their modules are published, and no trial run."""
    files.mkdir()
    for path in require_lessons(source):
        read_lesson(path.resolve())  # which names a missing image
        notebook, original = read_notebook(path), notebooks_folder() / path.name
        (files / path.name).write_text(without_outputs(notebook), encoding="utf-8")
        if original.exists() and original.read_bytes() == path.read_bytes():
            shutil.copyfile(path, files / path.name)  # the kit's own outputs hide their answers
        for module in (source / f"{name}.py" for name in imports_of(notebook, source)):
            if module.exists():
                shutil.copyfile(module, files / module.name)
        for name in (name for cell in notebook["cells"] for name in images_of(cell)):
            if not (files / name).resolve().is_relative_to(files.resolve()):
                raise MastermindError(f"{path.name} shows {name}. Move that into {source}.")
            (files / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, files / name)


def _write_pages(site: Path, every: list[Lesson]) -> None:
    """The front page, the dashboard in the REPL's place, and a script for the lessons' page."""
    head = lite.installed("voila/templates/mastermind-kit/head.html").read_text(encoding="utf-8")
    kit = f"kit-{lite.fingerprint(STATIC)}"
    parts = {
        "kit": kit,
        "head": head,
        "logo": html.code("RBYG"),
        "board": html.game(_sample_game()),
        "pages": _links(every, "dashboard/index.html?lesson={}"),
        "notebooks": _links(every, "notebooks/index.html?path={}.ipynb"),
        "openings": h.fragment[map(_opening, every)],
    }
    (site / "repl").rename(site / "dashboard")
    for name, page in ("front.html", "index.html"), ("dashboard.html", "dashboard/index.html"):
        template = Template((STATIC / name).read_text(encoding="utf-8"))
        (site / page).write_text(template.substitute(parts), encoding="utf-8")
    shutil.copytree(STATIC, site / kit, ignore=shutil.ignore_patterns("*.html"))

    notebook = site / "notebooks/index.html"
    script = f'<script type="module" src="../{kit}/lesson.js"></script></head>'
    text = notebook.read_text(encoding="utf-8").replace("</head>", script)
    notebook.write_text(text, encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages would drop the names that start with _


def _sample_game() -> Game:
    game = Game(secret="YOGR")
    for guess in "RRBB", "GGRY", "YPGR", "YOGR":
        game.guess(guess)
    return game


def _links(every: list[Lesson], address: str) -> h.Node:
    return h.ul[[h.li[h.a(href=address.format(quote(each.name)))[each.title]] for each in every]]


def _opening(lesson: Lesson) -> h.Node:
    """The first section's prose, to read while Python starts."""
    prose = [Markup(cell.prose) for cell in lesson.sections[0].cells]
    return h.template(data_lesson=lesson.name.lower())[h.h2[lesson.title], prose]
