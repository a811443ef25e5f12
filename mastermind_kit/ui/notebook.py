"""A widget in a notebook: its work goes in the notebook's metadata, and its picture in an output.

static/notebook.js is the other half. It offers each widget what the notebook holds for it.
"""

import json
import weakref
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import htpy as h
from IPython.core.getipython import get_ipython

from mastermind_kit.ui.controls import button
from mastermind_kit.work.state import DAMAGE, FORMAT, State, require, write

if TYPE_CHECKING:
    from mastermind_kit.ui.panel import Panel

S = TypeVar("S", bound=State)
KIT = "mastermind-kit"  # the kit's key in the metadata of a notebook, and of an output
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"  # a live widget, among a cell's outputs

NOTE = "A picture, until you choose Run > Run All Cells"

_made = Counter[tuple[str, str]]()  # how many widgets each run of a cell has made for each task
_latest = weakref.WeakValueDictionary[tuple[str, str, int], "Keeper[Any]"]()  # at each place


class Still:
    """Adds a picture to a widget's output, for viewers that have no running kernel."""

    model_id: str

    def still(self) -> h.Node:
        """The picture, with the learner's work in it."""
        raise NotImplementedError

    def still_html(self) -> str:
        """The picture as an output holds it."""
        return str(h.div(title=NOTE)[self.still()])

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        view = {"version_major": 2, "version_minor": 1, "model_id": self.model_id}
        data = {"text/plain": repr(self), "text/html": self.still_html(), WIDGET_VIEW: view}
        # anywidget's own metadata tells Colab how to draw the widget.
        theirs = super()._repr_mimebundle_(**kwargs)  # type: ignore[misc]
        return data, {**(theirs[1] if isinstance(theirs, tuple) else {}), KIT: view}

    def __repr__(self) -> str:
        return f"<Mastermind {type(self).__name__}>"


class Keeper(Generic[S]):
    """Brings a widget's work back in a new kernel. A cell that is run again only offers to."""

    def __init__(self, panel: "Panel[S]") -> None:
        kernel = getattr(get_ipython(), "kernel", None)
        request = kernel.get_parent() if kernel else {}
        cell = request.get("metadata", {}).get("cellId")  # None unless a notebook's cell is running
        run = request["header"]["msg_id"] if cell else "", panel.task
        _made[run] += 1
        self.place = {"task": panel.task, "cell": cell, "number": _made[run]} if cell else {}
        self._panel, self._key = panel, (panel.task, cell, _made[run])
        self._again, _latest[self._key] = self._key in _latest, self
        self._listening = False  # a notebook has made its offer
        self._worked = False  # the state holds work, and is to replace what the notebook has
        self._aside: S | None = None  # the work that starting over put away
        self._note = ""
        panel.observe(lambda _: self._send(), "state")

    def offered(self, kept: object) -> None:
        """A page has opened. `kept` is what its notebook holds for this place, if anything."""
        if not self.place or _latest.get(self._key) is not self:
            return
        if isinstance(kept, dict) and not (self._listening or self._worked):
            self._take_up(kept)
        self._listening = True
        self._send()

    def pressed(self) -> None:
        """From the first press on, the state is the learner's work."""
        if not self._worked:
            self._worked = True
            self._send()

    def footer(self, state: S) -> h.Node:
        """What has been brought back or put away, with the button that undoes that."""
        if self._aside is not None:
            label, act = "Bring back my earlier work", partial(self._swap, state, self._aside)
        elif self._note:
            label, act = "Start over", partial(self._start_over, state)
        else:
            return None
        return h.div(".mm-kit.mm-kept")[self._note, button(label, act, key=f"kept {label}")]

    def _take_up(self, kept: dict[str, Any]) -> None:
        panel = self._panel
        try:
            require(kept["format"] == FORMAT)
            state = panel.read(json.loads(kept["state"]), any_size=True)
            if state is not panel.state:
                self._note = "Your earlier work was brought back."
                panel.show(self._start_over(state) if self._again else state)
                self._worked = not self._again
        except DAMAGE:
            self._aside, self._note = None, "Your earlier work could not be read."
            panel.show(panel.started_over(panel.first_state))

    def _start_over(self, state: S) -> S:
        self._aside, self._note = state, ""
        return self._panel.started_over(state)

    def _swap(self, state: S, aside: S) -> S:
        """Work that was done since starting over goes aside in its turn."""
        self._aside = None if state == self._panel.started_over(aside) else state
        self._note = "Your earlier work was brought back."
        return aside

    def _send(self) -> None:
        if self._listening:
            # As text, since a browser would round a long seed.
            work = {"format": FORMAT, "state": json.dumps(write(self._panel.state))}
            still = self._panel.still_html()
            keep = work if self._worked else None
            self._panel.send({"id": self._panel.model_id, "still": still, "keep": keep})
