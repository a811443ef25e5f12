"""What every widget is: a state, a screen drawn from it, and taps that give the next state."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

import htpy as h
import ipywidgets
import traitlets

from mastermind_kit.pictures.colors import THEME
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.controls import Act, Drawing, InLesson, drawing
from mastermind_kit.ui.notebook import NotebookLink, Snapshot
from mastermind_kit.ui.wire import Wire, is_held_back
from mastermind_kit.work import pictures
from mastermind_kit.work.record import Attempt, Task, Work
from mastermind_kit.work.recorder import Recorder
from mastermind_kit.work.state import DAMAGE, State, digest

S = TypeVar("S", bound=State)
T = TypeVar("T")
PARTS = "patch", "entry", "notebook", "give", "line", "attention", "presses", "panel"
SCRIPTS = tuple(f"{name}.js" for name in PARTS)
STYLES = THEME, "kit.css", "screen.css"


def asset(*names: str | Path) -> str:
    """These files as one, in which none needs to import another. A bare name is in `static`."""
    folder = Path(__file__).with_name("static")
    text = "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
    return re.sub(r"(?m)^import .*\n", "", text)


def styled(*beside: str) -> str:
    """The style that all panels share, and then that of each activity whose file is named."""
    return asset(*STYLES, *(Path(each).with_name("style.css") for each in beside))


class Panel(Snapshot, Wire, ipywidgets.ValueWidget, Generic[S]):
    """A subclass writes `draw`, and perhaps `value_of`. Each press's state goes in the record.

    A control works for as long as it is on the screen, so a press on one that has gone is lost.
    """

    _esm = asset(*SCRIPTS) + "export default panel;"
    _css = asset(*STYLES)
    _in_a_cell = traitlets.Bool().tag(sync=True)
    _task = traitlets.Unicode().tag(sync=True)  # a name for the browser to keep unsent text under
    state = cast(S, traitlets.Any())
    value = traitlets.Any(read_only=True)
    place = traitlets.Dict(read_only=True)  # its part of a page's address
    in_a_lesson: InLesson | None = None  # on a lesson's page, where its bar has the way on
    formerly: Sequence[str] = ()  # other ids that work on this task may have been kept under
    unread = False  # its latest attempt is damaged

    def __init__(self, state: S, task: str | Task, options: dict[str, Any]) -> None:
        """A task's id tells it from others, in words that a later release must not change."""
        if unknown := sorted(options.keys() - self.trait_names()):
            raise TypeError(f"{type(self).__name__}() has no argument {unknown[0]!r}.")
        self.task = Task(task) if isinstance(task, str) else task
        self.first_state, self.recorder = state, Recorder(Work(), self.task, any_size=True)
        self._results: dict[Callable[..., Any], tuple[Any, Any]] = {}
        self._put_off: list[Callable[[], object]] = []
        self._actions: dict[str, Act[str]] = {}
        self._notebook = NotebookLink(self)
        self.connect()
        self.show(state)
        super().__init__(_in_a_cell=bool(self._notebook.place), **options)

    def draw(self, state: S) -> h.Node:
        """The screen, as one element."""
        raise NotImplementedError

    def value_of(self, state: S) -> object:
        """What the `value` trait holds."""
        return None

    def views(self, state: S) -> Mapping[str, str]:
        """The title of each other screen that the state has. A view "a-b" lies under "a"."""
        return {}

    def place_of(self, state: S) -> dict[str, str]:
        """What the `place` trait holds."""
        return {"view": state.view}

    def is_under_way(self) -> bool:
        """Whether a lesson's instructions can now give up their room."""
        return False

    def show(self, state: S) -> None:
        """Draw this state, and tell whoever observes it. A slow picture comes after both."""
        self._put_up(state, is_answer=False)

    def _put_up(self, state: S, is_answer: bool) -> None:
        if state.view and state.view not in self.views(state):
            state = replace(state, view="")
        self._redraw(state, is_answer)
        if is_answer or self.recorder.copy_of(state):
            self.recorder.keep(state)
        self.state = state
        self._notebook.send_snapshot()
        self.set_trait("value", self.value_of(state))
        self.set_trait("place", self.place_of(state))
        while self._put_off:
            self._put_off.pop()()
            self._redraw(self.state, is_answer)

    # The learner's work

    def keep_in(
        self, work: Work, task: Task, formerly: Sequence[str] = (), any_size: bool = False
    ) -> bool:
        """Keep the work in this record from now on. Whether there was any to go on from."""
        self.recorder, self._task = Recorder(work, task, any_size), digest(task.key)
        for attempt in (a for name in formerly for a in work.record(replace(task, id=name))):
            with suppress(*DAMAGE):
                if self.can_open(state := self.recorder.open(attempt)):
                    self.recorder.keep(state)
        return self.catch_up()

    def catch_up(self) -> bool:
        """Go to where the record says that the learner is. Whether that was somewhere else."""
        latest, before = self.recorder.attempts[-1:], self.state
        if not latest or latest[0] == self.recorder.copy_of(before):
            return False
        try:
            if opens := self.can_open(state := self.recorder.open(latest[0])):
                self.show(replace(state, view=before.view))
            return opens
        except DAMAGE:
            self.unread = True
            self.show(before.anew())
            return False

    def can_open(self, state: S) -> bool:
        """Whether an attempt from the record suits this widget as it is now."""
        return True

    def reopened(self, attempt: Attempt) -> S:
        """For a press that goes back to an earlier attempt."""
        try:
            return cast(S, self.recorder.open(attempt))
        except DAMAGE:
            raise MastermindError("Your work there could not be read.") from None

    def arriving(self) -> S:
        """The state to show someone who comes back to this screen from another."""
        return self.state

    def started_over(self) -> S:
        """The start of another attempt."""
        return self.first_state.anew()

    def snapshot(self) -> list[str]:
        """Every attempt, and the one on the screen even if nothing has been done in it."""
        recorder, state = self.recorder, self.state
        is_among_them = recorder.copy_of(state) and state.summary().begun
        now = None if is_among_them else state.picture()
        return [*pictures.answered(recorder.attempts, any_size=True), str(h.fragment[now])]

    def snapshot_html(self) -> str:
        """A page always has a kernel, and its outputs must hold no answer."""
        return "" if is_held_back() else super().snapshot_html()

    # For `draw` to call

    def once(self, work: Callable[..., T], *args: object) -> T:
        """`work(*args)`, which is not done again at each redraw."""
        if work not in self._results or self._results[work][0] != args:
            self._results[work] = args, work(*args)
        return cast(T, self._results[work][1])

    def later(self, work: Callable[..., h.Node], *args: object) -> h.Node:
        """As `once`, for a slow picture: the rest of the screen goes ahead of it."""
        done_for, picture = self._results.get(work, (None, None))
        if done_for != args:
            self._put_off.append(lambda: self.once(work, *args))
        return cast(h.Node, picture)

    # The browser

    def _redraw(self, state: S, is_answer: bool) -> None:
        self._put_off, drawn = [], Drawing(state, {}, self.in_a_lesson)
        token = drawing.set(drawn)
        try:
            markup = str(h.fragment[self.draw(state), self._notebook.footer(state)])
        finally:
            drawing.reset(token)
        self._actions = drawn.actions
        self.send_screen(markup, is_last=is_answer and not self._put_off)

    def receive(self, message: object) -> None:
        match message:
            case {"action": str(key), "value": str(value)} if key in self._actions:
                self._press(self._actions[key], value)
            case {"kept": metadata, "cells": list(cells)}:
                self._notebook.offered(metadata, cells)
            case _:
                super().receive(message)

    def _press(self, act: Act[str], value: str) -> None:
        before = self.state
        if not self.recorder.copy_of(before):
            self.recorder.keep(before)  # so that a press that leaves it can come back to it
        try:
            self._put_up(replace(cast(S, act(value)), problem=""), is_answer=True)
        except MastermindError as error:
            if self.state is not before:  # so the error is an observer's own
                raise
            self._put_up(replace(before, problem=str(error)), is_answer=True)
