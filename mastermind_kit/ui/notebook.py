"""A widget in a notebook: its work goes in the notebook's metadata, and its picture in an output.

static/notebook.js is the other half. It offers each widget all that the notebook holds.
"""

import weakref
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import htpy as h
from IPython.core.getipython import get_ipython

from mastermind_kit.ui.controls import button
from mastermind_kit.work import upgrade
from mastermind_kit.work.record import Found, read_attempts
from mastermind_kit.work.state import State
from mastermind_kit.work.store import UNREAD, Store

if TYPE_CHECKING:
    from mastermind_kit.ui.panel import Panel

KIT = "mastermind-kit"  # the kit's key in the metadata of a notebook, and of an output
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"  # a live widget, among a cell's outputs
NOTE = "A picture, until you choose Run > Run All Cells"
BROUGHT_BACK = "Your earlier work was brought back."

_made = Counter[tuple[str, str]]()  # how many widgets each run of a cell has made for each task
_latest = weakref.WeakValueDictionary[tuple[str, str], "NotebookLink"]()  # by task and place
_heirs: dict[tuple[str, str], str] = {}  # the place that has taken over each one that is gone


def attempts_in(metadata: object, any_size: bool = False) -> Found:
    """The work in what a notebook's metadata holds under KIT."""
    held = metadata if isinstance(metadata, dict) else {}
    old = upgrade.from_a_notebook(held.get("work", []), any_size)
    texts = held.get("attempts", {})
    new = read_attempts(texts.values() if isinstance(texts, dict) else [None])
    return Found(old.attempts + new.attempts, old.unread + new.unread)


def patch(old: Sequence[str], new: Sequence[str]) -> list[str | int]:
    """The new chunks of HTML, with only a number for each that is among the old."""
    known = {chunk: i for i, chunk in enumerate(old)}
    return [known.get(chunk, chunk) for chunk in new]


class Snapshot:
    """Adds a picture to a widget's output, for viewers that have no running kernel."""

    model_id: str

    def snapshot(self) -> list[str]:
        """The picture, with the learner's work in it, as chunks of HTML."""
        raise NotImplementedError

    def snapshot_html(self) -> str:
        """The picture as an output holds it."""
        return "".join(self.framed())

    def framed(self) -> list[str]:
        return [str(h.div(title=NOTE)).removesuffix("</div>"), *self.snapshot(), "</div>"]

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        view = {"version_major": 2, "version_minor": 1, "model_id": self.model_id}
        data = {"text/plain": repr(self), "text/html": self.snapshot_html(), WIDGET_VIEW: view}
        # anywidget's own metadata tells Colab how to draw the widget.
        theirs = super()._repr_mimebundle_(**kwargs)  # type: ignore[misc]
        return data, {**(theirs[1] if isinstance(theirs, tuple) else {}), KIT: view}

    def __repr__(self) -> str:
        return f"<Mastermind {type(self).__name__}>"


class NotebookLink:
    """Brings a widget's work back whenever its cell runs, and keeps the file up to date.

    A `place` is a cell's id, and a count of the widgets with this task that the cell has made.
    """

    def __init__(self, panel: "Panel[Any]") -> None:
        kernel = getattr(get_ipython(), "kernel", None)
        request = kernel.get_parent() if kernel else {}
        cell = request.get("metadata", {}).get("cellId")  # None unless a notebook's cell is running
        self._panel, self.place, self._note = panel, "", ""
        if cell:
            run = request["header"]["msg_id"], panel.task.id
            _made[run] += 1
            self.place = f"{cell}/{_made[run]}"
            _latest[panel.task.id, self.place] = self
        self._store: Store | None = None  # once a notebook has made its offer
        self._aside: State | None = None  # the work that starting over put away
        self._snapshot: list[str] = []  # as the page has it

    def offered(self, metadata: object, cells: list[object]) -> None:
        """A page has opened, on a notebook with this metadata and these cells' ids."""
        panel, work = self._panel, self._panel.recorder.work
        if _latest.get((panel.task.id, self.place)) is not self:
            return
        found, is_first = attempts_in(metadata, any_size=True), self._store is None
        self._store, self._snapshot = Store(work, panel.send), []
        self._store.compare(found.attempts)
        if is_first:
            task = replace(panel.task, lesson=self._own_place(found, cells))
            if panel.keep_in(work, task, panel.formerly, any_size=True):
                self._note = BROUGHT_BACK
            elif found.unread or panel.unread:
                self._note = UNREAD
        panel.show(panel.state)

    def _own_place(self, found: Found, cells: list[object]) -> str:
        """Its own, or else the one that its task had in a cell that is gone."""
        ids = self._panel.task.id, *self._panel.formerly
        places = [each.task.lesson for each in found.attempts if each.task.id in ids]
        if self.place not in places:
            for place in places:
                is_gone = place.rpartition("/")[0] not in cells
                if is_gone and _heirs.setdefault((ids[0], place), self.place) == self.place:
                    return place
        return self.place

    def send_snapshot(self) -> None:
        """The file's output holds this in place of the live widget."""
        if self._store:
            panel, old, self._snapshot = self._panel, self._snapshot, self._panel.framed()
            change, worked = patch(old, self._snapshot), bool(panel.recorder.attempts)
            panel.send({"id": panel.model_id, "snapshot": change, "worked": worked})

    def footer(self, state: State) -> h.Node:
        """What has been brought back or put away, with the button that undoes that."""
        offer = None
        if self._aside:
            offer = button("Bring back my earlier work", self._bring_back, "mm-link")
        elif self._note == BROUGHT_BACK:
            offer = button("Start over", partial(self._start_over, state), "mm-link", "kept")
        return h.div(".mm-kit.mm-kept")[self._note, offer] if self._note or offer else None

    def _start_over(self, state: State) -> State:
        self._aside, self._note = state, ""
        fresh: State = self._panel.started_over()
        return fresh

    def _bring_back(self) -> State:
        aside, self._aside, self._note = self._aside, None, BROUGHT_BACK
        assert aside is not None
        return aside
