"""Checking a learner's function against a solution, on the smallest cases first."""

import contextlib
import copy
import inspect
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from mastermind_kit.rules.words import quoted

Function = Callable[..., Any]
Case = tuple[Any, ...]

LOOKS_LIKE = 0.85  # the share of cases on which an answer must match a mistake to be named as it


def _equal(case: Case, got: Any, expected: Any) -> bool:
    if isinstance(expected, tuple | list) and isinstance(got, Iterable):
        return not isinstance(got, str) and list(got) == list(expected)
    if isinstance(expected, dict) and isinstance(got, Mapping):
        return {key: size for key, size in got.items() if size} == expected
    return bool(got == expected)


class Task(NamedTuple):
    """An exercise: `cases` are smallest first, and `mistakes` maps a wrong function to advice."""

    solution: Function
    hint: str
    cases: Callable[[], Sequence[Case]]
    mistakes: Mapping[Function, str]
    accepts: Callable[[Case, Any, Any], bool] = _equal


class Verdict(NamedTuple):
    """What to tell the learner, with the arguments of the failing case, if there is one."""

    passed: bool
    message: str
    case: Mapping[str, Any] = {}
    advice: str = ""


def judge(task: Task, function: object) -> Verdict:
    """Try the function on every case. Whatever it does, the result is a Verdict."""
    name, cases = task.solution.__name__, task.cases()
    if not callable(function):
        return Verdict(False, f"Pass your function itself, without brackets: check({name}).")
    for case in cases:
        expected = task.solution(*case)
        shown = dict(zip(inspect.signature(task.solution).parameters, case, strict=True))
        try:
            got = _call(function, case)
            if got is not None and task.accepts(case, got, expected):
                continue
            if got is None and case is cases[0]:
                return Verdict(False, f"Not tried yet: {name} does not return anything.")
            message = f"Not yet. Here {name} returns {quoted(got)}, and should return {expected!r}."
            return Verdict(False, message, shown, _known_mistake(task, function, case))
        except KeyboardInterrupt:
            return Verdict(False, f"Stopped. Does a loop in {name} never end on this case?", shown)
        except (Exception, SystemExit) as error:
            advice = ""
            if "NoneType" in str(error):
                advice = "If it calls an earlier exercise, finish that one first."
            message = f"Not yet. Here {name} raises {type(error).__name__}: {error}"
            return Verdict(False, message, shown, advice)
    return Verdict(True, f"Correct! {name} passes all {len(cases):,} cases.")


def source(function: Function) -> str:
    """A solution's code without annotations, after what it calls, so that it runs when pasted."""
    _, *body = inspect.getsource(function).splitlines()
    called = dict.fromkeys(re.findall(r"(?<![.\w])(\w+)\(", "\n".join(body)))
    needs = [
        "from mastermind_kit import respond" if name == "respond" else source(earlier)
        for name in called
        if (earlier := function.__globals__.get(name))
    ]
    header = f"def {function.__name__}({', '.join(inspect.signature(function).parameters)}):"
    return "\n\n\n".join([*needs, "\n".join([header, *body])])


def _call(function: Function, case: Case) -> Any:
    """Call it on its own copy of the case, quietly: a print would run a thousand times."""
    with contextlib.redirect_stdout(io.StringIO()):
        return function(*map(copy.copy, case))


def _known_mistake(task: Task, function: Function, failing: Case) -> str:
    """The advice for the mistake that the function is most like, if it is like any."""

    def same(mistake: Function, case: Case) -> bool:
        with contextlib.suppress(Exception):
            return _equal(case, _call(function, case), mistake(*case))
        return False

    cases = task.cases()
    likeness = {
        advice: sum(same(mistake, case) for case in cases) / len(cases)
        for mistake, advice in task.mistakes.items()
        if same(mistake, failing)
    }
    best = max(likeness, key=likeness.__getitem__, default="")
    return best if best and likeness[best] >= LOOKS_LIKE else ""
