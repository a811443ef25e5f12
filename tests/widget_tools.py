"""Drive widgets as a browser would, without one."""

import html
import re


def send(widget, message):
    """Deliver a message from the browser, and return the widget's answers."""
    answers = []
    widget.send = answers.append
    widget._handle_msg(
        {"content": {"data": {"method": "custom", "content": message}}, "buffers": []}
    )
    return answers


def walk(widget):
    yield widget
    for child in getattr(widget, "children", []):
        yield from walk(child)


def markup(widget):
    return "".join(part for each in walk(widget) for part in getattr(each, "_parts", []))


def words(source):
    """The text of some HTML, with each picture replaced by its alt text."""
    source = re.sub(r'<img [^>]*?alt="([^"]*)"[^>]*>', r" \1 ", source)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", source)).split())


def text(widget):
    return words(markup(widget))


def control(widget, label):
    return next(each for each in walk(widget) if getattr(each, "description", "") == label)


def enter(widget, label, code):
    (entry,) = [each for each in walk(widget) if getattr(each, "_view", {}).get("label") == label]
    send(entry, {"text": code})


def click(widget, label):
    """Click a stock button or a panel's button."""
    for each in walk(widget):
        for action, inner in re.findall(
            r'data-action="(\d+)">(.*?)</button>', "".join(getattr(each, "_parts", []))
        ):
            if words(inner) == label:
                return send(each, {"action": action})
    return control(widget, label).click()
