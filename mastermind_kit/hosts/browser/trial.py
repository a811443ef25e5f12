"""Run by a site's own Pyodide when the site is built, to see that its pages will start."""

from mastermind_kit import exercises, widgets
from mastermind_kit.app.dashboard import Dashboard
from mastermind_kit.app.tabs import TABS
from mastermind_kit.hosts.browser import kernel, teacher


def run() -> None:
    """Start both pages, and draw each tab. A library may put off an import until it is used."""
    kernel.start(lambda message: None)
    for name in TABS:
        Dashboard().first_screen(f"tab={name}", "")
    teacher.answer({"query": "", "base": ""})
    widgets.Predict("Is it $6^4$?", True)
    exercises.fits.hint()
