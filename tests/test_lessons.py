"""The kit's own lessons: how long they are, and what their pages show."""

import ast
import json
import re
import statistics
from functools import cache

import pytest
from dashboard_tools import arrive, page_text, section
from widget_tools import markup, send, words

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_runner import stock
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.widgets import Predict

# Lessons 4 to 7 may have two thirds of their third edition's words, counted in the same way.
BUDGETS = {"01": 300, "02": 600, "03": 550, "04": 464, "05": 444, "06": 460, "07": 490}
PAGES = pytest.mark.parametrize("path", lessons()[:7], ids=lambda path: path.stem)


def seen(source):
    """The words on a screen: not those in a picture, or a fold, or for a screen reader."""
    hidden = r'<details.*?</details>|<span class="mm-unseen">.*?</span>|<img[^>]*>'
    return re.findall(r"[^\W\d_]{2,}\S*|\b[aAI]\b", words(re.sub(hidden, "", source, flags=re.S)))


@cache
def screens(path):
    """Each section's prose, and its questions before and after a wrong answer."""
    dashboard, found = arrive(), []
    for number, (heading, cells) in enumerate(read_lesson(path).sections, start=1):
        questions = section(dashboard, path.stem, number)
        assert not re.search(r"Run All|Shift\+|mm\.|def |<code|<pre", page_text(dashboard))
        prose = re.sub("</?details>", "", " ".join([heading, *(cell.prose for cell in cells)]))
        found.append((prose, dashboard.course.shown, list(map(answered, questions))))
    return found


def answered(question):
    asked = question._asked
    wrong = [i for i, choice in enumerate(asked.choices) if not asked.is_right(choice)]
    ways = [*map(str, wrong), "I give up", "send number", "send sentence"]
    key = next((each for each in ways if each in question._actions), None)
    send(question, {"action": key or next(iter(question._actions)), "value": "1"})
    assert question.state.answer
    return markup(question)


@PAGES
def test_a_lesson_keeps_to_its_words(path):
    count = sum(len(seen(" ".join([prose, *replies]))) for prose, _, replies in screens(path))
    assert 100 < count <= BUDGETS[path.name[:2]]


@PAGES
def test_a_screen_has_one_question_after_at_most_50_words(path):
    for prose, panels, _ in screens(path):
        assert len(panels) <= 1
        assert not panels or len(seen(prose)) <= 50


def test_a_question_is_one_short_call_with_an_id():
    lengths = []
    for path in lessons():
        for cell in read_lesson(path).code:
            if "Predict" in cell.code:
                (call,) = ast.parse(cell.code).body
                assert "id" in [each.arg for each in call.value.keywords]
                assert "lambda" not in cell.code
                lengths.append(len(cell.code.splitlines()))
    assert (statistics.median(lengths) <= 4, max(lengths) <= 8, len(lengths) > 30) == (True,) * 3


@PAGES
def test_the_stored_questions_and_plots_are_those_of_the_lesson_as_it_is(path):
    lesson = read_lesson(path)
    asked = [p for _, panels, _ in screens(path) for p in panels if isinstance(p, Predict)]
    stored = [each[0] for each in stock()["questions"][lesson.digest]]
    assert [(t["id"], t["words"]) for t in stored] == [(q.task.id, q.task.words) for q in asked]
    assert all(c.digest in stock()["plots"] for c in lesson.code if c.code.startswith("plots."))


def test_lesson_3_shows_its_shrinking_on_a_page_and_in_its_file():
    path = lessons()[2]
    plots = words(" ".join(stock()["plots"].get(c.digest, "") for c in read_lesson(path).code))
    assert re.findall(r"(\d+) of 1,296 secrets fit", plots) == ["256", "44", "7"]
    assert "1,296 candidates shrink to 1" in plots
    assert path.read_text("utf-8").count('"image/png"') == 4


def test_lesson_8_reproduces_the_published_figures_in_about_60_lines():
    cells = [c for c in json.loads(lessons()[7].read_bytes())["cells"] if "outputs" in c]
    shown = json.dumps([cell["outputs"] for cell in cells])  # nbval checks that these are current
    assert "{'worst': 5, 'total': 5801}" in shown
    assert "{'worst': 6, 'total': 5722}" in shown
    assert 50 <= sum(bool(line.strip()) for cell in cells for line in cell["source"]) <= 70
