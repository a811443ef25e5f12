"""An exercise, and what a learner or a grader can do with it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import htpy as h
from IPython.display import display

from mastermind_kit.exercises.judge import (
    STEPS,
    Accepts,
    Case,
    Function,
    Large,
    Specification,
    Verdict,
    equal,
    judge,
)
from mastermind_kit.exercises.source import source
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, quoted, require_count, require_list
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import Clue, Response


class Exercise:
    """A function to write. A learner's is right if it agrees with `solution` on all the `cases`.

    Each case is a tuple of arguments, or the only argument; put the smallest first. `cases` may be
    a function that makes them. `mistakes` maps a wrong function to the advice for it.
    `accepts(case, got, expected)` is for tasks with several right answers. One call may take so
    many `steps`, which are lines of Python, calls and returns.

    >>> def colors(code):
    ...     return len(set(code))
    >>> Exercise(colors, ["R", "RB", "RRB"]).check(len)
    Not yet. Here colors returns 3, and should return 2. code='RRB'
    """

    def __init__(
        self,
        solution: Function,
        cases: Iterable[Any] | Callable[[], Iterable[Any]],
        hint: str = "",
        mistakes: Mapping[Function, str] | None = None,
        accepts: Accepts = equal,
        steps: int = STEPS,
    ) -> None:
        if not (callable(solution) and hasattr(solution, "__name__")):
            raise MastermindError(f"{quoted(solution)} is not a function. Pass the solution first.")

        @cache
        def every_case() -> list[Case]:
            given = require_list(cases() if callable(cases) else cases, "cases", "['RB', 'RRB']")
            if not (made := [case if type(case) in (tuple, Large) else (case,) for case in given]):
                raise MastermindError("An exercise with no cases would pass anything. Give some.")
            return made

        self._task = Specification(
            solution,
            hint,
            every_case,
            mistakes or {},
            accepts,
            require_count(steps, "steps", 10**10),
        )
        if not callable(cases):
            every_case()

    def judge(self, function: object) -> Verdict:
        """What `check` shows, and `require` goes by."""
        return judge(self._task, function)

    def check(self, function: object = None) -> None:
        """Test your function. If it is wrong, show the smallest case that it fails."""
        verdict, more = self.judge(function), ""
        if not verdict.passed and self._task.hint:
            more = f"For a nudge, run {self._prefix}.hint()."
        if not verdict.passed and verdict.attempted:
            more += f" If you are stuck, {self._prefix}.solution() shows one way."
        _show(str(verdict), _drawn(verdict, more.strip()))

    def require(self, function: object) -> None:
        """As `check`, for a grader: it shows nothing, and raises AssertionError on a failure."""
        if not (verdict := self.judge(function)).passed:
            raise AssertionError(str(verdict))

    def hint(self) -> None:
        """Show a nudge."""
        words = f"Hint: {self._task.hint}" if self._task.hint else "This exercise has no hint."
        _show(words, html.paragraph(words))

    def solution(self) -> None:
        """Show one way to do it."""
        try:
            code = source(self._task.solution)
        except (OSError, TypeError, SyntaxError):
            code = "# The solution's source cannot be found."
        _show(code, h.pre[code])

    @property
    def _prefix(self) -> str:
        """What to write before .hint(). Only a teacher knows what their own exercise is called."""
        is_ours = type(self) is Exercise and self._task.solution.__module__.startswith(
            "mastermind_kit."
        )
        return repr(self) if is_ours else ""

    def __repr__(self) -> str:
        return f"exercises.{self._task.solution.__name__}"


class _Message:
    def __init__(self, text: str, markup: h.Renderable) -> None:
        self._text, self._markup = text, markup

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return str(self._markup)


def _show(text: str, markup: h.Renderable) -> None:
    display(_Message(text, markup))


MOST_CODES = 60


def _drawn(shown: Verdict, more: str) -> h.Renderable:
    """An exercise's result, with the failing case as pegs."""
    rows = [(name, _argument(value, shown)) for name, value in shown.case.items()]
    parts: list[h.Node] = [
        html.paragraph(("✓ " if shown.passed else "") + shown.message, bold=True),
        html.table(["What", "Value"], rows) if rows else "",
        *(html.paragraph(words) for words in (shown.advice, more) if words),
    ]
    color = "#2e9e57" if shown.passed else "#d9822b" if rows else "#8a949e"
    return h.div(style=f"border-left:4px solid {color};padding-left:10px")[parts]


def _argument(value: object, shown: Verdict) -> h.Node:
    if isinstance(value, Response) and _is_code(guess := shown.case.get("guess", "")):
        return html.markers(value, len(guess)), f" {tuple(value)}"
    if isinstance(value, tuple) and value and all(isinstance(each, Clue) for each in value):
        return html.numbered_clues(value)
    if _is_code(value):
        return html.code(str(value))
    if isinstance(value, Sequence) and 0 < len(value) <= MOST_CODES and all(map(_is_code, value)):
        return html.codes(value)
    return h.code[quoted(value, 200)]


def _is_code(value: object) -> bool:
    is_a_word = isinstance(value, str) and value.isalnum() and value == value.upper()
    return is_a_word and len(str(value)) <= MAX_PEGS
