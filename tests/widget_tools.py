"""Drive widgets as a browser would, without one."""

import html
import re


def send(widget, message):
    """Deliver a message from the browser, and return the widget's answers."""
    answers = []
    widget.send = answers.append
    widget._hear(widget, message, [])  # not through ipywidgets, which would swallow an error
    return answers


def markup(panel):
    return "".join(panel._parts.values())


def words(source):
    """The text of some HTML, with each picture replaced by its alt text."""
    source = re.sub(r'<img [^>]*?alt="([^"]*)"[^>]*>', r" \1 ", source)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", source)).split())


def text(widget):
    return words(markup(widget))


def click(panel, label, value=""):
    """Press the button with this name, or else these words."""
    for tag, inner in re.findall(r"<button([^>]*)>(.*?)</button>", markup(panel)):
        name = re.search(r'aria-label="([^"]*)"', tag)
        if (html.unescape(name[1]) if name else words(inner)) == label and "data-action" in tag:
            return send(panel, {"action": re.search('data-action="(.*?)"', tag)[1], "value": value})
    raise AssertionError(f"There is no button {label!r} in: {text(panel)}")


def choose(panel, label, option):
    key, options = re.search(
        rf'<select aria-label="{label}" data-action="(.*?)">(.*?)</select>', markup(panel)
    ).groups()
    send(panel, {"action": key, "value": re.search(rf'value="(\d+)"[^>]*>{option}<', options)[1]})
