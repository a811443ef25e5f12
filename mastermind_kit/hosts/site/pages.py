"""The site's own pages: the front page, the dashboard with its first screens, and the teacher's."""

import io
import json
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import htpy as h
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from mastermind_kit.activities.play import intro
from mastermind_kit.app import header
from mastermind_kit.app.dashboard import Dashboard
from mastermind_kit.app.lesson_files import serving
from mastermind_kit.app.lesson_runner import stock
from mastermind_kit.app.lesson_sections import Lesson
from mastermind_kit.hosts.browser.kernel import MODEL
from mastermind_kit.hosts.site import lite
from mastermind_kit.hosts.site.parts import BROWSERS, STATIC, Parts
from mastermind_kit.pictures import html
from mastermind_kit.pictures.colors import ACCENT, CARD, look
from mastermind_kit.rules.presets import CODE_BREAKER, PRESETS
from mastermind_kit.teach import class_report, links, unit
from mastermind_kit.ui import controls
from mastermind_kit.ui.notebook import WIDGET_VIEW
from mastermind_kit.ui.panel import STYLES, asset

MANIFEST = {
    "name": "Mastermind",
    "start_url": "index.html",
    "scope": ".",
    "display": "standalone",
    "theme_color": ACCENT,
    "icons": [{"src": "mastermind.png", "sizes": "512x512", "type": "image/png"}],
}
# Voila always loads MathJax. The page has no need of it, so it gets a stand-in that does nothing.
NO_MATHJAX = "data:text/javascript,MathJax=new Proxy(()=>{},{get:()=>MathJax})//"
KEPT = (
    "Your work stays in this browser. A private window forgets it, and Safari erases it after "
    "seven days without a visit. Hand in, in the ⋯ menu of Play, Learn and Practice, makes a "
    "file of it."
)
NOTEBOOKS = (
    "These keep their work apart from the pages. After a reload, Run > Run All Cells brings it "
    "back. File > Download hands one in. To go on from such a file, upload it to "
)
APART = (
    "This copy on your home screen keeps its own work. What you did in Safari is still in Safari. "
    "To bring it, open the site there, choose Hand in from the ⋯ menu, and press Get my file. Then "
    "press Open my file here."
)
PACK, KEY = "mastermind-worksheets.zip", "mastermind-site-key.pdf"
ON_THE_KEY = (
    "Students can open this page, so the key is not here. The teacher's guide says where it is."
)
# Any browser can run this, even one that cannot read start.js.
UNSTARTED = """addEventListener("load", function () {
  if (document.body.hasAttribute("data-start")) return;
  var notice = document.getElementById("stopped");
  notice.querySelector("p").textContent = document.getElementById("end") ? %s : %s;
  notice.removeAttribute("hidden");
});"""
STORAGE = "entry.js", header.STATIC / "storage.js"


def _head(root: str, *more: h.Node) -> h.Node:
    start = lite.installed("voila/templates/mastermind-kit/head.html").read_text(encoding="utf-8")
    styles = header.STATIC / "page.css", *Path(intro.__file__).parents[1].glob("*/style.css")
    return h.head[
        Markup(start),
        h.link(rel="manifest", href=f"{root}mastermind.webmanifest"),
        h.link(rel="apple-touch-icon", href=f"{root}mastermind.png"),
        h.style[Markup(asset(*STYLES, *sorted(styles)))],
        more,
    ]


def _json(data: object, kind: str = "application/json", **more: str) -> h.Node:
    return h.script(type=kind, **more)[Markup(json.dumps(data))]


def _module(*names: str | Path) -> h.Node:
    return h.script(type="module")[Markup(asset(*names))]


def _starting(listing: dict[str, Any], page: h.Node, *scripts: str | Path) -> h.Node:
    """A page that needs Python, between the notice that its start may end in and its scripts."""
    again = h.button(".mm-primary", onclick="location.reload()")["Try again"]
    notice = h.h2["Mastermind could not start"], h.p, h.small, controls.row(again)
    causes = f"This browser is too old. The site needs {BROWSERS}.", "Only part of this page came."
    return (
        h.style[Markup(asset(STATIC / "start.css"))],
        h.div("#stopped.mm-kit", role="alert", hidden=True)[notice],
        h.script[Markup(UNSTARTED % tuple(map(json.dumps, causes)))],
        page,
        _json(listing, id="build"),
        _module(STATIC / "start.js", *scripts),
        h.span("#end"),
    )


def notebook(page: str) -> str:
    """JupyterLite's page for a notebook, with the kit's script added."""
    script = _module(*(STATIC / f"{name}.js" for name in ("python", "saving", "lesson")))
    return page.replace("</head>", f"{script}</head>")


def front(lessons: Sequence[Lesson]) -> h.Node:
    """One button to play, and the lessons."""
    stops = [
        (
            h.a(href=f"dashboard/index.html?lesson={quote(each.name)}"),
            [h.b[each.question], each.question != each.title and h.small[each.title]],
            False,
        )
        for each in lessons
    ]
    files = [h.a(href=f"notebooks/index.html?path={quote(e.path.name)}")[e.title] for e in lessons]
    python = html.bullets(files), h.p[NOTEBOOKS, h.a(href="tree/index.html")["your files"], "."]
    understood = h.button("#understood")["Got it"]
    body = h.main(".mm-kit.mm-prose", style="max-width:440px;margin:auto")[
        h.div(".mm-center")[h.h1["Mastermind"], html.code("RBYG", 1.8)],
        h.p(".mm-center")["Crack the hidden code, and learn to reason from clues."],
        h.div("#apart.mm-alert", hidden=True)[h.p[APART], controls.row(understood)],
        controls.row(h.a(".mm-button.mm-primary", href="dashboard/index.html")["Play"]),
        h.h2["Learn"],
        controls.path(stops, 0),
        controls.row(h.a(".mm-button", href="teacher/index.html")["For teachers"]),
        html.folded("The lessons as Python notebooks", python),
        h.p(".mm-small")[KEPT],
    ]
    settings = _json({}, id="jupyter-config-data", data_jupyter_lite_root=".")  # JupyterLite's
    page = h.body(data_dashboard="site")[body, _module(*STORAGE, STATIC / "front.js")]
    return h.html(lang="en")[_head("", settings), page]


def dashboard(lessons: Sequence[Lesson], made: Parts, listing: dict[str, Any]) -> h.Node:
    """Voila's page, with a kernel in a worker. Until that has started, a first screen stands in."""
    settings = {
        "kernelId": MODEL,
        "fullStaticUrl": f"../{made.folders['scripts'].name}",
        "fullLabextensionsUrl": f"../{made.folders['scripts'].name}",
        "fullMathjaxUrl": NO_MATHJAX,
        "federated_extensions": made.extensions,
        "disabledExtensions": [],
    }
    view = {"data": {WIDGET_VIEW: {"model_id": MODEL, "version_major": 2}}, "metadata": {}}
    page = (
        h.div("#rendered_cells"),
        h.main[
            h.div[_json(view, "application/vnd.voila.cell-output+json")],
            h.div("#first.mm-kit.mm-page.widget-box")[h.noscript["This page needs JavaScript."]],
        ],
        [h.template(data_first=name)[screen] for name, screen in _first_screens(lessons)],
    )
    scripts = *STORAGE, STATIC / "first-screen.js", STATIC / "dashboard.js"
    body = h.body(data_dashboard="site")[_starting(listing, page, *scripts)]
    return h.html(lang="en")[_head("../", _json(settings, id="jupyter-config-data")), body]


def _first_screens(lessons: Sequence[Lesson]) -> Iterator[tuple[str, h.Node]]:
    """What a newcomer sees at each of these addresses.

    A teacher's own code may show something else at each run, so of that there is only the prose.
    """
    queries = [*(f"game={name}" for name in PRESETS), "tab=practice", "tab=lessons"]
    for each in lessons:
        if each.digest in stock()["questions"]:
            queries.append(f"lesson={quote(each.name.lower())}")
            continue
        prose = h.h2[each.title], [Markup(cell.prose) for cell in each.sections[0].cells]
        screen: h.Node = h.div(".mm-lesson.widget-box")[h.div(".mm-prose")[prose]]
        yield f"lesson={each.name.lower()}", screen
    for query in queries:
        # With no kernel, a cell's result is printed.
        with serving(lessons[0].path.parent), redirect_stdout(io.StringIO()):
            screen = Dashboard().first_screen(query, "../notebooks/index.html?path=")
        yield unquote(query), screen


def teacher(lessons: Sequence[Lesson], listing: dict[str, Any]) -> h.Node:
    """A link's form, the worksheets, and a place to drop hand-ins."""
    chooser = h.input("#files", type="file", multiple=True)
    page = h.div(".sides")[
        h.div[links.form(lessons, "7")],
        h.div[
            h.h2["Worksheets"],
            h.p["Three versions and an easier one, blank boards and drills, in A4 and in letter."],
            controls.row(h.a(".mm-button", href=PACK, download=True)["Download the pack"]),
            h.p(".mm-small")[ON_THE_KEY],
            h.h2["The report"],
            h.p["These files are read on this computer. They are sent nowhere."],
            h.label("#drop")[h.p[h.b["Drop hand-ins or a zip here, or choose them."]], chooser],
            h.label[
                h.p["A class list shows who is missing: a CSV file, or one name a line."],
                h.input("#roster", type="file"),
            ],
            h.label(".mm-small")[
                h.p["Name columns, if the list is misread:"],
                h.input("#columns", placeholder="such as 2, 1", size=12),
            ],
            h.div("#result", role="status"),
            h.div("#outputs.mm-controls"),
        ],
    ]
    scripts = class_report.STATIC / "teacher.js", STATIC / "teacher-page.js"
    return class_report.document(
        "Mastermind: for teachers", _starting(listing, [page, unit.PLACE], *scripts)
    )


def draw_icon(path: Path) -> None:
    """Four pegs, for a phone's home screen."""
    figure = Figure(figsize=(1, 1), facecolor=CARD)
    ax = figure.add_axes((0.16, 0.16, 0.68, 0.68))
    for place, color in enumerate("YGRB"):
        center = 0.25 + place % 2 / 2, 0.25 + place // 2 / 2
        ax.add_patch(Circle(center, 0.22, color=look(color, CODE_BREAKER.palette)[0]))
    ax.set_axis_off()
    figure.savefig(path, dpi=512)
