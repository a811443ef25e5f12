"""Calling a learner's function so that an endless loop, or a flood of printing, does no harm."""

import contextlib
import dis
import io
import os
import sys
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from time import perf_counter, process_time
from types import FrameType
from typing import Any

if sys.platform != "emscripten":
    import psutil

STEPS = 2_000_000  # for one call: a step is a line of Python, a call or a return
MEGABYTES = 100
KEPT_OUTPUT = 200  # characters
# A loop whose steps are slow, as in sorting a growing list, would take hours to use them up.
# These two stop it. A busy machine does not add to the processor's seconds.
PROCESSOR_SECONDS = 5
WAITING_SECONDS = 60
LOOK_SECONDS = 0.01  # between looks at the clocks and the memory: too short to fill much of it
KIT = f"{Path(__file__).parents[1]}{os.sep}"
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class Runaway(BaseException):
    """The call ran too long or grew too large. `except Exception` does not catch this."""


class Output(io.StringIO):
    """Keeps only the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, KEPT_OUTPUT - self.tell())])
        return len(text)


def limited(call: Callable[[], Any], output: Output) -> Any:
    """What the call returns, unless it runs away. What it prints goes to `output`."""
    was_tracing, tracer = tracemalloc.is_tracing(), sys.gettrace()
    steps, started, processor_started = 0, perf_counter(), process_time()
    next_look, least_memory = started + LOOK_SECONDS, sys.maxsize

    def look() -> None:
        nonlocal next_look, least_memory
        memory = _memory()
        least_memory = min(least_memory, memory)
        if memory - least_memory > MEGABYTES * 10**6:
            raise Runaway(f"had filled {MEGABYTES} MB of memory")
        if process_time() - processor_started > PROCESSOR_SECONDS:
            raise Runaway(f"was still running after {PROCESSOR_SECONDS} seconds")
        if perf_counter() - started > WAITING_SECONDS:
            raise Runaway(f"was still running after {WAITING_SECONDS} seconds")
        next_look = perf_counter() + LOOK_SECONDS

    def step(frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        nonlocal steps
        steps += 1
        if steps > STEPS:
            raise Runaway(f"was still running after {STEPS:,} steps")
        if perf_counter() > next_look:
            look()
        if event == "call":
            if frame.f_code.co_filename.startswith(KIT):
                return None  # the kit's own loops end, so their lines go uncounted
            if sys.version_info < (3, 12) and JUMP_TO_ITSELF in frame.f_code.co_code:
                frame.f_trace_opcodes = True  # 3.11 reports no lines from `while True: pass`
        return step

    with contextlib.redirect_stdout(output):
        sys.settrace(step)
        try:
            return call()
        finally:
            sys.settrace(tracer)
            if not was_tracing:
                tracemalloc.stop()


def _memory() -> int:
    """The bytes in use. A browser does not tell, so there Python must count them, which is slow."""
    if sys.platform == "emscripten":
        tracemalloc.start()
        return tracemalloc.get_traced_memory()[0]
    return int(psutil.Process().memory_info().rss)
