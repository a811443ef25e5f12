"""The site's own pages: the front page, the dashboard with its first screens, and the teacher's."""

import io
import json
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any
from urllib.parse import quote

import htpy as h
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from mastermind_kit.activities.play import intro
from mastermind_kit.app import header, lesson_files
from mastermind_kit.app.dashboard import Dashboard
from mastermind_kit.app.lesson_sections import Lesson, read_lesson
from mastermind_kit.hosts.browser.kernel import MODEL
from mastermind_kit.hosts.site import lite
from mastermind_kit.hosts.site.app_folder import UNPACKED
from mastermind_kit.pictures import html
from mastermind_kit.pictures.colors import ACCENT, CARD, look
from mastermind_kit.rules.presets import CODE_BREAKER, PRESETS
from mastermind_kit.teach import class_report, links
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
ALONG = """for (const link of document.querySelectorAll('a[href^="dashboard/"]')) {
  // The teacher's game and seed go along, or else those of the last visit.
  const key = `mastermind-kit ${encodeURI(link.pathname.replace("index.html", ""))} link`;
  const choices = new URLSearchParams(location.search || localStorage[key]);
  for (const name of link.search ? ["tab", "lesson", "section"] : []) choices.delete(name);
  for (const [name, value] of new URLSearchParams(link.search)) choices.set(name, value);
  link.search = choices;
}"""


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
    body = h.main(".mm-kit.mm-prose", style="max-width:440px;margin:auto")[
        h.div(".mm-center")[h.h1["Mastermind"], html.code("RBYG", 1.8)],
        h.p(".mm-center")["Crack the hidden code, and learn to reason from clues."],
        controls.row(h.a(".mm-button.mm-primary", href="dashboard/index.html")["Play"]),
        h.h2["Learn"],
        controls.path(stops, 0),
        controls.row(h.a(".mm-button", href="teacher/index.html")["For teachers"]),
        html.folded("The lessons as Python notebooks", python),
        h.p(".mm-small")[KEPT],
    ]
    settings = _json({}, id="jupyter-config-data", data_jupyter_lite_root=".")  # JupyterLite's
    page = h.body(data_dashboard="site")[body, h.script[Markup(ALONG)]]
    return h.html(lang="en")[_head("", settings), page]


def dashboard(lessons: Sequence[Lesson], app: str, extensions: Any) -> h.Node:
    """Voila's page, with a kernel in a worker. Until that has started, a first screen stands in."""
    settings = {
        "kernelId": MODEL,
        "fullStaticUrl": f"../{app}",
        "fullLabextensionsUrl": f"../{app}",
        "fullMathjaxUrl": NO_MATHJAX,
        "federated_extensions": extensions,
        "disabledExtensions": [],
    }
    view = {"data": {WIDGET_VIEW: {"model_id": MODEL, "version_major": 2}}, "metadata": {}}
    scripts = (
        h.script(type="module", src=f"../{app}/dashboard.js"),
        [h.script(defer=True, src=f"../{app}/{name}.js") for name in ("chunks", "voila")],
    )
    body = h.body(data_dashboard="site", data_packages=" ".join(UNPACKED))[
        h.div("#rendered_cells"),
        h.main[
            h.div[_json(view, "application/vnd.voila.cell-output+json")],
            h.div("#first.mm-kit.mm-page.widget-box")[h.noscript["This page needs JavaScript."]],
        ],
        [h.template(data_first=name)[screen] for name, screen in _first_screens(lessons)],
    ]
    return h.html(lang="en")[_head("../", _json(settings, id="jupyter-config-data"), scripts), body]


def _first_screens(lessons: Sequence[Lesson]) -> Iterator[tuple[str, h.Node]]:
    """What a newcomer sees at each of these addresses. Of a teacher's lesson, that is its prose."""
    ours = [read_lesson(path) for path in lesson_files.lessons()]
    queries = [*(f"game={name}" for name in PRESETS), "tab=practice"]
    if [each[1:] for each in ours] == [each[1:] for each in lessons]:
        queries += ["tab=lessons", *(f"lesson={each.name}" for each in ours)]
    else:
        for each in lessons:
            prose = h.h2[each.title], [Markup(cell.prose) for cell in each.sections[0].cells]
            yield (
                f"lesson={each.name.lower()}",
                h.div(".mm-lesson.widget-box")[h.div(".mm-prose")[prose]],
            )
    for query in queries:
        with redirect_stdout(io.StringIO()):  # with no kernel, a cell's result is printed
            screen = Dashboard().first_screen(query, "../notebooks/index.html?path=")
        yield query, screen


def teacher(lessons: Sequence[Lesson], app: str, pack: str) -> h.Node:
    """A link's form, the worksheets, and a place to drop hand-ins."""
    chooser = h.input("#files", type="file", multiple=True)
    return class_report.document(
        "Mastermind: for teachers",
        h.div(".sides", data_packages=" ".join(UNPACKED))[
            h.div[links.form(lessons, "7")],
            h.div[
                h.h2["Worksheets"],
                h.p["Three versions at easy, blank boards, the drills, and the answer key."],
                controls.row(h.a(".mm-button", href=f"../{app}/{pack}")["Download the pack"]),
                h.h2["The report"],
                h.p["These files are read on this computer. They are sent nowhere."],
                h.label("#drop")[h.p[h.b["Drop hand-ins or a zip here, or choose them."]], chooser],
                h.label[
                    h.p["A class list shows who is missing: a CSV file, or one name a line."],
                    h.input("#roster", type="file"),
                ],
                h.div("#result", role="status"),
                h.div("#outputs.mm-controls"),
            ],
        ],
        h.script(type="module", src=f"../{app}/teacher.js"),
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
