"""A folder for any static host, whose lessons and dashboard run in the visitor's browser."""

import json
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path
from string import Template

import htpy as h

from mastermind_kit import progress
from mastermind_kit.files import require_folder
from mastermind_kit.lessons.copies import lessons
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.site import lite


def write_site(folder: Path, pyodide: Path | None, force: bool) -> None:
    """Build the site elsewhere, and copy it to `folder` only once it is whole."""
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise MastermindError(
            "Building a site needs JupyterLite. Install the kit again with its extra `site`: "
            "in a clone, that is pip install '.[site]'"
        )
    require_folder(folder, "site")
    if folder.exists() and any(folder.iterdir()) and not force:
        raise MastermindError(
            f"{folder} is not empty. To write the site's files over those in it, use --force."
        )
    if pyodide:
        lite.require_pyodide(pyodide)
    with tempfile.TemporaryDirectory() as scratch, progress.working("Building the site"):
        built = lite.build(Path(scratch), pyodide)
        _write_pages(built)
        shutil.copytree(built, folder, dirs_exist_ok=True)


STATIC = Path(__file__).with_name("static")


def _write_pages(site: Path) -> None:
    """The front page, the dashboard in the REPL's place, and a script for the lessons' page."""
    head = lite.installed("voila/templates/mastermind-kit/head.html").read_text(encoding="utf-8")
    parts = {
        "head": head,
        "logo": html.code("RBYG"),
        "board": html.game(_sample_game()),
        "lessons": "\n".join(map(_link, lessons())),
    }
    (site / "repl").rename(site / "dashboard")
    for name, page in ("front.html", "index.html"), ("dashboard.html", "dashboard/index.html"):
        template = Template((STATIC / name).read_text(encoding="utf-8"))
        (site / page).write_text(template.substitute(parts), encoding="utf-8")
    shutil.copytree(STATIC, site / "kit", ignore=shutil.ignore_patterns("*.html"))

    notebook = site / "notebooks/index.html"
    script = '<script type="module" src="../kit/lesson.js"></script></head>'
    text = notebook.read_text(encoding="utf-8").replace("</head>", script)
    notebook.write_text(text, encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages would drop the names that start with _


def _sample_game() -> Game:
    game = Game(secret="YOGR")
    for guess in "RRBB", "GGRY", "YPGR", "YOGR":
        game.guess(guess)
    return game


def _link(lesson: Path) -> str:
    heading = json.loads(lesson.read_bytes())["cells"][0]["source"][0]
    return str(h.li[h.a(href=f"notebooks/index.html?path={lesson.name}")[heading.strip("# \n")]])
