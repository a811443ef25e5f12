"""Drive widgets as a browser would, without one."""

import html
import re

from mastermind_kit.work.record import Work, read_attempts


def send(widget, message):
    """Deliver a message from the browser, and return the widget's answers."""
    answers = []
    widget.send = answers.append
    widget._hear(widget, message, [])  # not through ipywidgets, which would swallow an error
    return answers


def markup(panel):
    return "".join(panel._screen["chunks"])


def words(source):
    """The text of some HTML, with each picture replaced by its alt text."""
    source = re.sub(r'<img [^>]*?alt="([^"]*)"[^>]*>', r" \1 ", str(source))
    spaced = " ".join(html.unescape(re.sub(r"<[^>]+>", " ", source)).split())
    return re.sub(r" ([.,])(?= |$)", r"\1", spaced)


def text(widget):
    return words(markup(widget))


def key_of(source, label):
    """The action of the button with this name, or else these words."""
    for tag, inner in re.findall(r"<button([^>]*)>(.*?)</button>", source):
        name = re.search(r'aria-label="([^"]*)"', tag)
        if (html.unescape(name[1]) if name else words(inner)) == label and "data-action" in tag:
            return html.unescape(re.search('data-action="(.*?)"', tag)[1])
    raise AssertionError(f"There is no button {label!r} in: {words(source)}")


def click(panel, label, value=""):
    return send(panel, {"action": key_of(markup(panel), label), "value": value})


def choose(panel, label, option):
    options = re.search(rf'<select [^>]*aria-label="{label}">(.*?)</select>', markup(panel))[1]
    value = re.search(rf'value="([^"]*)"[^>]*>{option}<', options)[1]
    send(panel, {"action": f"menu {label}", "value": value})


def pick(board, name):
    """Choose the first game whose words begin so, new or earlier, or else the day's of a date."""
    click(board, "Choose a game")
    if name.isdigit():
        return send(board, {"action": "today", "value": name})
    labels = map(words, re.findall(r"<button[^>]*mm-choice.*?</button>", markup(board)))
    return click(board, next(label for label in labels if label.startswith(name)))


def tick(board, name, on=True):
    return send(board, {"action": name, "value": "on" if on else ""})


def guess(board, code):
    return send(board, {"action": f"send {board.state.turn}", "value": code})


def rows(source):
    """A board's played rows, in words."""
    played = re.findall(r'mm-played.*?aria-label="(.*?)".*?alt="(.*?)"', source)
    return [": ".join(row) for row in played]


def carried(widget, new):
    """The new widget, with the other's work as it comes back from a store."""
    attempts, unread = read_attempts(each.text for each in widget.recorder.work)
    assert not unread
    new.keep_in(Work().merge(attempts), widget.recorder.task, any_size=True)
    return new
