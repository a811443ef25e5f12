"""Checking a learner's function against a solution, smallest case first, within safe limits."""

import collections
import contextlib
import copy
import dis
import inspect
import io
import os
import sys
import tracemalloc
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from time import perf_counter, process_time
from types import FrameType
from typing import Any, NamedTuple

from mastermind_kit import progress
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.evaluation import READ_ONLY, what_happened
from mastermind_kit.rules.messages import counted, quoted
from mastermind_kit.rules.responses import Clue

# For one call: a step is a line of Python, a call or a return. Knuth's solver in plain Python takes
# up to half of these for a game.
STEPS = 200_000_000
MEGABYTES = 100
KEPT_OUTPUT = 200  # characters
# A loop whose steps are slow, as in sorting a growing list, would take hours to use them up.
# The clock stops it. A busy machine does not add to the processor's seconds.
LEAST_SECONDS, STEPS_A_SECOND = 5, 1_000_000
WAITING = 12  # times the processor's seconds
LOOK_SECONDS = 0.01  # between looks at the clocks and the memory: too short to fill much of it
LIBRARIES = f"{Path(__file__).parents[1]}{os.sep}", collections.__file__
SLOW = (
    "It is right so far, on the first {}, but too slow. "
    "Look for a loop inside a loop, or for one that never ends here."
)
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class Runaway(BaseException):
    """It names the limit that a call reached. `except Exception` does not catch this."""


class Output(io.StringIO):
    """Keeps only the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, KEPT_OUTPUT - self.tell())])
        return len(text)


def limited(
    call: Callable[[], Any], output: Output, most_steps: int, megabytes: int = MEGABYTES
) -> Any:
    """What the call returns, unless it runs away. What it prints goes to `output`."""
    was_tracing, tracer, screen = tracemalloc.is_tracing(), sys.gettrace(), sys.stdout
    steps, started, processor_started = 0, perf_counter(), process_time()
    seconds = max(LEAST_SECONDS, most_steps // STEPS_A_SECOND)
    next_look, least_memory = started + LOOK_SECONDS, sys.maxsize

    def look() -> None:
        nonlocal next_look, least_memory
        memory = _memory()
        least_memory = min(least_memory, memory)
        if memory - least_memory > megabytes * 10**6:
            raise Runaway(f"{megabytes:,} MB of memory")
        if process_time() - processor_started > seconds:
            raise Runaway(f"{seconds} seconds of processor time")
        if perf_counter() - started > WAITING * seconds:
            raise Runaway(f"{WAITING * seconds} seconds")
        with contextlib.redirect_stdout(screen):
            progress.pulse()
        next_look = perf_counter() + LOOK_SECONDS

    def step(frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        nonlocal steps
        steps += 1
        if steps > most_steps:
            raise Runaway(f"{most_steps:,} steps")
        if perf_counter() > next_look:
            look()
        if event == "call":
            if frame.f_code.co_filename.startswith(LIBRARIES):
                return None  # the kit's loops end, as do Counter's, so their lines go uncounted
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
    import psutil

    return int(psutil.Process().memory_info().rss)


Function = Callable[..., Any]
Case = tuple[Any, ...]
Accepts = Callable[[Case, Any, Any], bool]  # from the case, the learner's answer and the right one


class Large(tuple[Any, ...]):
    """A case that can only show an answer to be wrong: a slow but right one may not finish it."""


LONGEST = 200  # characters of a value in a message
short = partial(quoted, longest=LONGEST)


def equal(case: Case, got: Any, expected: Any) -> bool:
    """Any sequence will do for a list or a tuple, and a count of 0 is the same as no entry."""
    if isinstance(expected, tuple | list) and isinstance(got, Iterable):
        return not isinstance(got, str) and list(got) == list(expected)
    if isinstance(expected, dict) and isinstance(got, Mapping):
        return not _differing_keys(got, expected)
    return bool(got == expected)


class Specification(NamedTuple):
    """An exercise: `cases` are smallest first, and `mistakes` maps a wrong function to advice."""

    solution: Function
    hint: str
    cases: Callable[[], Sequence[Case]]
    mistakes: Mapping[Function, str]
    accepts: Accepts = equal
    steps: int = STEPS


class Verdict(NamedTuple):
    """What to tell the learner, with the arguments of the failing case, if there is one."""

    passed: bool
    message: str
    case: Mapping[str, Any] = {}
    advice: str = ""
    attempted: bool = True

    def __str__(self) -> str:
        arguments = [f"{name}={_plain(value)}" for name, value in self.case.items()]
        return " ".join([self.message, *arguments, self.advice]).strip()


def _plain(value: Any) -> str:
    if isinstance(value, tuple) and value and all(isinstance(each, Clue) for each in value):
        return ", ".join(f"{guess} {tuple(response)}" for guess, response in value)
    return short(value)


@progress.working("Checking")
def judge(task: Specification, function: object) -> Verdict:
    """Try the function on every case. Whatever it does, the result is a Verdict."""
    name, cases = task.solution.__name__, task.cases()
    if not callable(function):
        words = f"Pass your function itself, without brackets: check({name})."
        return Verdict(False, words, attempted=False)
    for passed, case in progress.each(enumerate(cases), len(cases)):
        if verdict := _failure(task, function, case, passed):
            return verdict
    count = sum(not isinstance(case, Large) for case in cases)
    return Verdict(True, f"Correct! {name} passes all {count:,} cases.")


def _returns_nothing(task: Specification, function: Function) -> bool:
    """Whether it returns nothing on any case, as a stub would."""
    with contextlib.suppress(Exception, SystemExit, Runaway):
        return all(_call(task, function, case, Output()) is None for case in task.cases())
    return False


def _failure(task: Specification, function: Function, case: Case, passed: int) -> Verdict | None:
    """`passed` is how many smaller cases it has got right."""
    name, expected, output = task.solution.__name__, task.solution(*copy.deepcopy(case)), Output()
    shown = inspect.signature(task.solution).bind(*case).arguments
    try:
        got = _call(task, function, case, output)
        if (got is not None or expected is None) and task.accepts(case, got, expected):
            return None
    except (Runaway, KeyboardInterrupt) as error:
        if isinstance(case, Large) and isinstance(error, Runaway):
            return None
        why = f"reached the limit of {error}" if isinstance(error, Runaway) else "was interrupted"
        advice = (
            SLOW.format(counted(passed, "case")) if passed and isinstance(error, Runaway) else ""
        )
        return Verdict(False, f"Stopped: on this case, {name} {why}.", shown, advice)
    except (Exception, SystemExit) as error:
        message = f"Not yet. Here {name} {what_happened(error)}"
        return Verdict(False, message, shown, _advice_on(error, case) or _on_length(task, function))
    if got is None and (printed := output.getvalue().strip()):
        message = f"Not yet. Here {name} prints {printed!r}, but returns nothing."
        return Verdict(False, message, shown, "To hand the answer back, use return, not print.")
    if got is None and _returns_nothing(task, function):
        return Verdict(False, f"Not tried yet: {name} does not return anything.", attempted=False)
    message = f"Not yet. Here {name} {_difference(got, expected, task.accepts is equal)}."
    return Verdict(False, message, shown, _known_mistake(task, function))


def _call(task: Specification, function: Function, case: Case, output: Output) -> Any:
    """Call it on its own copy of the case, quietly: a print would run a thousand times."""
    arguments = [each if isinstance(each, Candidates) else copy.deepcopy(each) for each in case]

    def answer() -> Any:
        got = function(*arguments)
        return list(got) if isinstance(got, Iterator) else got

    return limited(answer, output, task.steps)


def _differing_keys(got: Mapping[Any, Any], expected: Mapping[Any, Any]) -> list[Any]:
    return [key for key in {**expected, **got} if (got.get(key) or 0) != (expected.get(key) or 0)]


def _difference(got: Any, expected: Any, must_be_equal: bool) -> str:
    if isinstance(got, Mapping) and isinstance(expected, dict) and _differing_keys(got, expected):
        key = _differing_keys(got, expected)[0]
        has, needs = (short(each[key]) if key in each else "no entry" for each in (got, expected))
        key = tuple(key) if isinstance(key, tuple) else key
        return f"returns a dict with {has} for {short(key)}, where it should have {needs}"
    if short(got) != short(expected):
        wanted = "should return" if must_be_equal else "that is not accepted. One right answer is"
        return f"returns {short(got)}, and {wanted} {short(expected)}"
    if isinstance(got, Sequence) and isinstance(expected, Sequence) and list(got) != list(expected):
        place = next(i for i, (a, b) in enumerate(zip_longest(got, expected)) if a != b)
        return f"returns {len(got):,} items, which first differ from the right ones at {place}"
    why = (
        "a value that only looks like the solution's"
        if must_be_equal
        else "what the solution does, but the exercise's own accepts= refuses it"
    )
    return f"returns {why}: {short(got)}"


def _advice_on(error: BaseException, case: Case) -> str:
    if any(isinstance(each, Candidates) for each in case):
        return READ_ONLY
    if isinstance(error, NameError):
        return "Check its spelling. If an earlier cell defines it, run that cell first."
    unfinished = "NoneType" in str(error)
    return "If it calls an earlier exercise, finish that one first." if unfinished else ""


def _on_length(task: Specification, function: Function) -> str:
    """Advice for a function that raises an error, but is right for all codes of four pegs."""
    fours = [case for case in task.cases() if any(type(a) is str and len(a) == 4 for a in case)]
    with contextlib.suppress(Exception, SystemExit, Runaway):
        results = ((case, _call(task, function, case, Output())) for case in fours)
        if fours and all(task.accepts(case, got, task.solution(*case)) for case, got in results):
            return "It assumes four pegs, but a code can have any number. Use len() in place of 4."
    return ""


def _known_mistake(task: Specification, function: Function) -> str:
    """The advice for a mistake that gives the same answer as the function on every case."""
    for mistake, advice in task.mistakes.items():
        with contextlib.suppress(Exception, SystemExit, Runaway):
            if all(
                equal(case, _call(task, function, case, Output()), mistake(*copy.deepcopy(case)))
                for case in task.cases()
                if not isinstance(case, Large)
            ):
                return advice
    return ""
