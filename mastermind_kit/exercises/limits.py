"""Calling a learner's function so that an endless loop, or a flood of printing, does no harm."""

import contextlib
import io
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

SECONDS = 3.0  # for one call
MEGABYTES = 100
KEPT_OUTPUT = 200  # characters


class Runaway(BaseException):
    """The call ran too long or grew too large. `except Exception` does not catch this."""


class Output(io.StringIO):
    """Keeps only the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, KEPT_OUTPUT - self.tell())])
        return len(text)


@contextlib.contextmanager
def limited(output: Output) -> Iterator[None]:
    """Look at the clock and the memory before each line of Python that runs inside."""
    was_tracing, tracer = tracemalloc.is_tracing(), sys.gettrace()
    tracemalloc.start()
    deadline = time.monotonic() + SECONDS
    ceiling = tracemalloc.get_traced_memory()[0] + MEGABYTES * 10**6

    def watch(frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        if frame.f_code.co_filename in (__file__, contextlib.__file__):
            return None
        if time.monotonic() > deadline:
            raise Runaway(f"was still running after {SECONDS:.0f} seconds")
        if tracemalloc.get_traced_memory()[0] > ceiling:
            raise Runaway(f"had filled {MEGABYTES} MB of memory")
        return watch

    try:
        with contextlib.redirect_stdout(output):
            sys.settrace(watch)
            yield
    finally:
        sys.settrace(tracer)
        if not was_tracing:
            tracemalloc.stop()
