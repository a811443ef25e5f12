"""The kit's own lessons: what their pages show, and how their notebooks read."""

import json
import re
from functools import cache

import pytest
from dashboard_tools import arrive, page_text, section
from widget_tools import words

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_runner import stock
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.widgets import Predict

PAGES = pytest.mark.parametrize("path", lessons()[:7], ids=lambda path: path.stem)


def seen(source):
    """The words on a screen: not those in a picture, or a fold, or for a screen reader."""
    hidden = r'<details.*?</details>|<span class="mm-unseen">.*?</span>|<img[^>]*>'
    return re.findall(r"[^\W\d_]{2,}\S*|\b[aAI]\b", words(re.sub(hidden, "", source, flags=re.S)))


@cache
def screens(path):
    """Each section's prose, and its widgets."""
    dashboard, found = arrive(), []
    for number, (heading, cells) in enumerate(read_lesson(path).sections, start=1):
        section(dashboard, path.stem, number)
        assert not re.search(r"Run All|Shift\+|mm\.|def |<code|<pre", page_text(dashboard))
        prose = re.sub("</?details>", "", " ".join([heading, *(cell.prose for cell in cells)]))
        found.append((prose, dashboard.router.course.shown))
    return found


@PAGES
def test_a_screen_has_one_question_after_at_most_50_words(path):
    for prose, panels in screens(path):
        assert len(panels) <= 1
        assert not panels or len(seen(prose)) <= 50, prose


@PAGES
def test_each_question_has_an_id_that_the_page_can_read_without_running_it(path):
    asked = [p for _, panels in screens(path) for p in panels if isinstance(p, Predict)]
    assert tuple(each.task.name for each in asked) == read_lesson(path).questions
    assert all(re.fullmatch(r"[a-z\d-]+", each.task.name) for each in asked)


@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_each_call_of_the_kit_is_explained_where_it_first_appears(path):
    """It is named in the prose before its cell, or just after."""
    cells, named = json.loads(path.read_bytes())["cells"], set()
    for cell, following in zip(cells, [*cells[1:], cells[-1]], strict=True):
        for each in (e for e in (cell, following) if e["cell_type"] == "markdown"):
            named |= set(
                re.findall(r"\w+", " ".join(re.findall("`(.*?)`", "".join(each["source"]))))
            )
        if cell["cell_type"] == "code":
            calls = r"(?:mm|widgets|plots)\.(\w+)|\.(after|split|check)\((?!\))"
            assert {"".join(e) for e in re.findall(calls, "".join(cell["source"]))} <= named


@PAGES
def test_the_stored_questions_and_plots_are_those_of_the_lesson_as_it_is(path):
    lesson = read_lesson(path)
    asked = [p for _, panels in screens(path) for p in panels if isinstance(p, Predict)]
    stored = [each[0] for each in stock()["questions"][lesson.digest]]
    assert [(t["id"], t["words"]) for t in stored] == [(q.task.id, q.task.words) for q in asked]
    assert all(c.digest in stock()["plots"] for c in lesson.code if c.code.startswith("plots."))


def test_lesson_3_shows_its_shrinking_on_a_page_and_in_its_file():
    path = lessons()[2]
    plots = " ".join(stock()["plots"].get(c.digest, "") for c in read_lesson(path).code)
    assert re.findall(r'alt="(\d+) of 1,296 secrets fit', plots) == ["256", "44", "7"]
    assert "1,296 candidates shrink to 1" in plots
    assert len(read_lesson(path).sections) <= 17
    source = path.read_text("utf-8")
    assert source.count('"image/png"') == 6
    assert source.index("plt.barh") < source.index("plots.shrinking(")


def test_lesson_8_reproduces_the_published_figures():
    cells = [c for c in json.loads(lessons()[7].read_bytes())["cells"] if "outputs" in c]
    shown = json.dumps([cell["outputs"] for cell in cells])  # nbval checks that these are current
    assert "{'worst': 5, 'total': 5801, 'mean': 4.476}" in shown
    assert "{'worst': 6, 'total': 5722, 'mean': 4.415}" in shown
