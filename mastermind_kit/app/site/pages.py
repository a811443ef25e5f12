"""The site's own pages, written over JupyterLite's."""

import json
import shutil
from html import escape
from pathlib import Path
from string import Template

from mastermind_kit.app.lessons import lessons
from mastermind_kit.app.site.lite import installed
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game

STATIC = Path(__file__).with_name("static")


def write_pages(site: Path) -> None:
    """The front page, the dashboard in the REPL's place, and a script for the lessons' page."""
    head = installed("voila/templates/mastermind-kit/head.html").read_text(encoding="utf-8")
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
    title = escape(heading.strip("# \n"))
    return f'<li><a href="notebooks/index.html?path={lesson.name}">{title}</a></li>'
