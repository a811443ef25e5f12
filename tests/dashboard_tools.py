"""Drive the dashboard as its header's script would, without a browser."""

from base64 import b64encode
from dataclasses import dataclass, field

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from widget_tools import click, key_of, markup, words

from mastermind_kit.app.dashboard import Dashboard
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.widgets import Predict

IMPORTS = "import mastermind_kit as mm\nfrom mastermind_kit import widgets"


@dataclass
class Device:
    """A browser's storage. `reports` is what its pages have sent a class's live page."""

    attempts: dict = field(default_factory=dict)
    earlier: dict = field(default_factory=dict)
    learner: str = "first"
    reports: list = field(default_factory=list)

    def hear(self, message):
        self.attempts |= message.get("put", {})
        for key in message.get("drop", ()):
            self.attempts.pop(key, None)
        if "report" in message:
            self.reports.append(message["report"])


def arrive(device=None, query="?game=easy&seed=7"):
    """A new kernel, on this device or on a new one."""
    dashboard = Dashboard()
    dashboard.device, dashboard.query = device or Device(), query
    dashboard.history = [""]  # the places that its address has had

    def hear(message):
        dashboard.device.hear(message)
        if "place" in message:
            dashboard.history.append(message["place"])

    dashboard._header.send = hear
    return reload(dashboard)


def reload(dashboard, **more):
    """The same kernel, as after a reload."""
    device = dashboard.device
    stored = {"attempts": list(device.attempts.values()), "earlier": device.earlier}
    stored |= {"learner": device.learner, "reports": True, **more}
    dashboard._header.receive({"address": dashboard.query + _board(dashboard), "stored": stored})
    return dashboard


def _board(dashboard):
    """The part of the address that stays through a move."""
    return "".join(f"&{each}" for each in dashboard.history[-1].split("&") if "board=" in each)


def catch_up(dashboard):
    """What a page does when another tab has written."""
    dashboard._header.receive({"elsewhere": list(dashboard.device.attempts.values())})


def tab(dashboard, name):
    dashboard._header.receive({"address": f"{dashboard.query}{_board(dashboard)}&tab={name}"})
    return dashboard.children[1]


def section(dashboard, lesson, heading=""):
    """Open a section, and give its questions."""
    dashboard._header.receive({"address": f"{dashboard.query}&lesson={lesson}&section={heading}"})
    return [each for each in dashboard.router.course.shown if isinstance(each, Predict)]


def page_text(dashboard):
    """The prose, and then the kit's widgets. Only a kernel fills the Outputs between them."""

    def shown(widget):
        if hasattr(widget, "state"):
            return markup(widget)
        return " ".join(map(shown, getattr(widget, "children", ()))) + getattr(widget, "value", "")

    in_a_lesson = dashboard.router.course.shown if dashboard._header.lesson else []
    return words(" ".join(map(shown, [*dashboard.children, *in_a_lesson])))


def listing(dashboard):
    tab(dashboard, "lessons")
    return page_text(dashboard)


def header_click(dashboard, label):
    dashboard._header.receive({"action": key_of(markup(dashboard._header), label), "value": ""})


def hand_in(dashboard, name):
    answers = click(tab(dashboard, "hand-in"), "Get my file", name)
    return next(each["file"] for each in answers if "file" in each)


def readable(file):
    """What a teacher sees who opens a hand-in."""
    return words(file.split("<body>")[1])


def open_file(dashboard, text):
    upload = {"action": "upload", "value": b64encode(text.encode()).decode()}
    tab(dashboard, "hand-in").receive(upload)


def write_lesson(path, *sources, prose="# Mine"):
    """A source that starts with ## is a heading, and any other is code."""
    cells = [(new_markdown_cell if s.startswith("##") else new_code_cell)(s) for s in sources]
    cells = [new_markdown_cell(prose), new_code_cell(IMPORTS), *cells]
    nbformat.write(new_notebook(cells=cells), path)
    read_lesson.cache_clear()


def places(value):
    """Every place in some JSON, as what holds it and its key there."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])
