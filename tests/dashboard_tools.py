"""Drive the dashboard as its header's script would, without a browser."""

from base64 import b64encode

from widget_tools import click, markup, send, words

from mastermind_kit.app.dashboard import Dashboard
from mastermind_kit.widgets import Predict


def arrive(stored="", query="?game=easy&seed=7"):
    dashboard = Dashboard()
    dashboard.query = query
    send(dashboard._header, {"address": query, "stored": stored})
    return dashboard


def tab(dashboard, name):
    send(dashboard._header, {"address": f"{dashboard.query}&tab={name}"})
    return dashboard._pages.get(name)


def section(dashboard, lesson, heading=""):
    """Open a section, and give its questions."""
    send(dashboard._header, {"address": f"{dashboard.query}&lesson={lesson}&section={heading}"})
    return [each for each in dashboard.children if isinstance(each, Predict)]


def page_text(dashboard):
    shown = [markup(w) if hasattr(w, "state") else str(w.value) for w in dashboard.children]
    return words(" ".join(shown))


def hand_in(dashboard, name):
    answers = click(tab(dashboard, "hand-in"), "Get my file", name)
    return next(each["file"] for each in answers if "file" in each)


def open_file(dashboard, text):
    send(
        tab(dashboard, "hand-in"), {"action": "upload", "value": b64encode(text.encode()).decode()}
    )
