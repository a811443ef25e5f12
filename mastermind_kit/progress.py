"""Progress lines for slow work, such as "Checking... 3 s". The first second shows nothing.

A call that may be slow is marked with `working`, and the loops under it call `pulse` or `each`.
"""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
Answer = TypeVar("Answer")
QUIET_SECONDS = 1.0
STUCK_SECONDS = 5.0
LONG_SECONDS = 10.0
# Matches output that is only progress.
LINES = r"([A-Za-z ]+\.\.\. \d+ s(, \d+% done(, about [^\r]*)?)?|Try [^\r]*|\s)*+"


@dataclass
class _Job:
    what: str
    show: Callable[[str], None]
    started: float
    shown: float | None = None  # when it last spoke
    share: float | None = None  # how much is done, while a loop knows that
    paced_from: tuple[float, float] | None = None  # the time and the share after a first item
    advice: str = ""  # on how to make long work quick
    asked: float | None = None  # when a watched strategy was called, until it answers
    inner: float | None = None  # when the work inside this work began, while there is some

    def line(self, now: float) -> str:
        in_slow_search = now - (self.inner or now) >= QUIET_SECONDS
        waited = now - (self.asked or now)
        if waited >= STUCK_SECONDS and not in_slow_search:
            how = "press the stop button, ■" if _in_a_notebook() else "press Ctrl-C"
            how = "use Kernel > Restart Kernel" if sys.platform == "emscripten" else how
            return f"One guess has taken {waited:.0f} s. Endless loop? To stop, {how}."
        done = "" if self.share is None else f", {self.share:.0%} done"
        return f"{self.what}... {now - self.started:.0f} s{done}{self._to_go(now)}"

    def _to_go(self, now: float) -> str:
        """The first item may fill a cache, so the pace is that of the others."""
        if not (self.share and self.paced_from and self.share > self.paced_from[1]):
            return ""
        then, share_then = self.paced_from
        seconds = (now - then) * (1 - self.share) / (self.share - share_then)
        time_left = f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:,.0f} minutes"
        return f", about {time_left} to go" if seconds > LONG_SECONDS else ""


_job: ContextVar[_Job | None] = ContextVar("job", default=None)


def _in_a_notebook() -> bool:
    return hasattr(sys.stdout, "pub_thread") or sys.platform == "emscripten"


def _on_one_line(text: str) -> None:
    # A notebook would keep a red box for anything sent to stderr, even once it is wiped.
    stream = sys.stdout if _in_a_notebook() else sys.stderr
    print(f"\r{text:<79}", end="" if text else "\r", file=stream, flush=True)


@contextmanager
def working(what: str, show: Callable[[str], None] = _on_one_line) -> Iterator[None]:
    """Mark work that may be slow. `show` gets a line now and then, and "" to take it away.

    Work inside other work counts as part of it.
    """
    if job := _job.get():
        earlier = job.inner
        job.inner = earlier or time.monotonic()
        try:
            yield
        finally:
            job.inner = earlier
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
        line = job.line(now)
        if job.advice and line.endswith("to go"):  # said once, on a line that stays
            job.show(f"{job.advice:<79}\n")
            job.advice = ""
        job.show(line)


def advise(advice: str) -> None:
    """Say this once, if the work turns out to be long."""
    if job := _job.get():
        job.advice = advice


def announce(what: str) -> None:
    """Say at once what is about to take long, where no pulse can come until it is over."""
    if job := _job.get():
        job.shown = time.monotonic()
        job.show(f"{what}... {job.shown - job.started:.0f} s")


@contextmanager
def watching(strategy: Callable[[T], Answer]) -> Iterator[Callable[[T], Answer]]:
    """Within `working`, the same strategy, but a call that takes long says how to stop it."""
    job, over = _job.get(), threading.Event()
    assert job is not None

    def watched(position: T) -> Answer:
        job.asked = time.monotonic()
        try:
            return strategy(position)
        finally:
            job.asked = None

    def keep_pulsing() -> None:
        while not over.wait(QUIET_SECONDS):
            pulse()

    if sys.platform == "emscripten":  # no threads, so only a loop that calls the kit can pulse
        yield watched
        return
    thread = threading.Thread(target=copy_context().run, args=[keep_pulsing], daemon=True)
    thread.start()
    try:
        yield watched
    finally:
        over.set()
        thread.join()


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
            if done == 1:
                job.paced_from = time.monotonic(), job.share
            pulse()
    finally:
        job.share = job.paced_from = None
