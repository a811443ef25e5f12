"""Loading matplotlib when the first plot is wanted, and what stands in for a plot without it."""

import importlib
import sys
from functools import cache

from mastermind_kit.pictures import html

NO_PLOT = (
    "A plot belongs here, but matplotlib, which draws it, could not be loaded. The rest works."
)


@cache
def can_plot() -> bool:
    """Whether matplotlib can be had. In a browser it has to be downloaded first."""
    try:
        if sys.platform == "emscripten":
            from mastermind_kit.pictures import browser_packages

            browser_packages.fetch("matplotlib")
        importlib.import_module("matplotlib.figure")
    except ImportError:
        return False
    return True


class NoPlot:
    """Takes any plot's arguments. Like a figure, it shows at the end of its cell, if not before."""

    def __init__(self, *args: object, **options: object) -> None:
        from IPython.core.getipython import get_ipython
        from IPython.display import display

        self._shown = False
        if (shell := get_ipython()) is None:
            return

        def show_once() -> None:
            shell.events.unregister("post_execute", show_once)
            if not self._shown:
                display(self)

        shell.events.register("post_execute", show_once)

    def _repr_html_(self) -> str:
        self._shown = True
        return f'<div class="mm-no-plot"><i>{html.paragraph(NO_PLOT)}</i></div>'

    def __repr__(self) -> str:
        return NO_PLOT
