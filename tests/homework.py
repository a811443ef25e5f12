"""Students' work, for the tests of what a teacher is told."""

import json
import re
from functools import cache

from dashboard_tools import arrive, section, tab
from widget_tools import click

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.ui.notebook import KIT
from mastermind_kit.widgets import Predict

REDS = "02-responses", "Too many reds"  # its answer is 1 exact, 1 misplaced


def student(*answers, at=("03-deduction", "Pretend again"), dashboard=None):
    dashboard = dashboard or arrive()
    for answer in answers:
        click(section(dashboard, *at)[0], answer)
    return dashboard


@cache
def blank(number):
    lesson = json.loads(lessons()[number - 1].read_bytes())
    return lesson | {"cells": [*lesson["cells"][:1], {"cell_type": "code", "source": "1 / 0"}]}


def notebook(name):
    """The lesson whose number is in this file's name, with one answer."""
    click(question := Predict("Is it?", True), "yes")
    attempts = {each.key: each.text for each in question.recorder.attempts}
    lesson = blank(int(re.search(r"0(\d)-", name)[1]))
    return json.dumps(lesson | {"metadata": {KIT: {"attempts": attempts}}})


def handed_as(dashboard, name):
    """A hand-in under this name, even on a device that has had another."""
    page = tab(dashboard, "hand-in")
    answers = click(page, "Get my file", name)
    answers = click(page, "It is all mine") if page.state.doubted else answers
    return next(each["file"] for each in answers if "file" in each)
