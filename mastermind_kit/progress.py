"""Saying that slow work is still going on. Work that ends within a second says nothing.

A call that may be slow is marked with `working`, and the loops under it call `pulse` or `each`.
"""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
QUIET_SECONDS = 1.0
LINES = r"([A-Za-z ]+\.\.\. \d+ s(, \d+% done)?|\s)*+"  # matches output that is only progress


@dataclass
class _Job:
    what: str
    show: Callable[[str], None]
    started: float
    shown: float | None = None  # when it last spoke
    share: float | None = None  # how much is done, while a loop knows that


_job: ContextVar[_Job | None] = ContextVar("job", default=None)


def _on_one_line(text: str) -> None:
    # A notebook would keep a red box for anything sent to stderr, even once it is wiped.
    in_notebook = hasattr(sys.stdout, "pub_thread") or sys.platform == "emscripten"
    stream = sys.stdout if in_notebook else sys.stderr
    print(f"\r{text:<60}", end="" if text else "\r", file=stream, flush=True)


@contextmanager
def working(what: str, show: Callable[[str], None] = _on_one_line) -> Iterator[None]:
    """Mark work that may be slow. `show` gets a line now and then, and "" to take it away.

    Work inside other work counts as part of it.
    """
    if _job.get():
        yield
        return
    job = _Job(what, show, time.monotonic())
    token = _job.set(job)
    try:
        yield
    finally:
        _job.reset(token)
        if job.shown is not None:
            show("")


def pulse() -> None:
    """Show the progress, if it is time to."""
    job, now = _job.get(), time.monotonic()
    if job and now >= (job.shown or job.started) + QUIET_SECONDS:
        job.shown = now
        done = "" if job.share is None else f", {job.share:.0%} done"
        job.show(f"{job.what}... {now - job.started:.0f} s{done}")


def each(items: Iterable[T], total: int) -> Iterator[T]:
    """The items in turn, with a pulse after each. The outermost such loop tells the share done."""
    job = _job.get()
    if job is None or job.share is not None:
        yield from items
        return
    job.share = 0
    try:
        for done, item in enumerate(items, start=1):
            yield item
            job.share = done / total
            pulse()
    finally:
        job.share = None
