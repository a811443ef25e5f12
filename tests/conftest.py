import os
import re
from unittest import mock

import pytest
from hypothesis import settings
from nbval.plugin import IPyNbCell

from mastermind_kit import progress

settings.register_profile(
    "kit",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    report_multiple_bugs=False,
)
settings.load_profile("kit")

# The Makefile runs the last two by name. To import run_notebooks.py would rewrite the lessons.
collect_ignore = ["samples", "integration", "run_notebooks.py"]


def without_progress(cell, fresh, stored, compare=IPyNbCell.compare_outputs):
    """A slow machine prints progress where a quick one does not. Any other warning still fails."""

    def is_progress(output):
        return "text" in output and re.fullmatch(progress.LINES, output.text)

    return compare(cell, [output for output in fresh if not is_progress(output)], stored)


IPyNbCell.compare_outputs = without_progress


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """No test hands its environment on to the kernels of later ones.

    A kernel that inherits MPLBACKEND, for one, shows no plot from pyplot.
    """
    with mock.patch.dict(os.environ):
        return (yield)
