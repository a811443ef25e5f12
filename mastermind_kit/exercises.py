"""The lessons' exercises. Each has `check(your_function)`, `hint()` and `solution()`.

All three display a message, and never raise an error.
"""

from html import escape

from IPython.display import display

from mastermind_kit.pictures import html, reports
from mastermind_kit.teaching import checking, tasks

__all__ = [
    "careful",
    "count_exact",
    "count_shared",
    "fits",
    "keep_fitting",
    "respond",
    "split",
    "worst_case",
]


class _Exercise:
    def __init__(self, task: checking.Task) -> None:
        self._task = task

    def check(self, function: object = None) -> None:
        """Test your function. If it is wrong, show the smallest case that it fails."""
        verdict = checking.judge(self._task, function)
        words = " ".join([verdict.message, *(f"{k}={v!r}" for k, v in verdict.case.items())])
        more = "" if verdict.passed else f"Stuck? Try {self!r}.hint(), or {self!r}.solution()."
        _show(f"{words} {verdict.advice}".strip(), reports.verdict(verdict, more))

    def hint(self) -> None:
        """Show a nudge."""
        _show(f"Hint: {self._task.hint}", html.paragraph(f"Hint: {self._task.hint}"))

    def solution(self) -> None:
        """Show one way to do it."""
        code = checking.source(self._task.solution)
        _show(code, f"<pre>{escape(code)}</pre>")

    def __repr__(self) -> str:
        return f"exercises.{self._task.solution.__name__}"


class _Message:
    def __init__(self, text: str, markup: str) -> None:
        self._text, self._markup = text, markup

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return self._markup


def _show(text: str, markup: str) -> None:
    display(_Message(text, markup))


count_exact = _Exercise(tasks.COUNT_EXACT)
count_shared = _Exercise(tasks.COUNT_SHARED)
respond = _Exercise(tasks.RESPOND)
fits = _Exercise(tasks.FITS)
keep_fitting = _Exercise(tasks.KEEP_FITTING)
split = _Exercise(tasks.SPLIT)
worst_case = _Exercise(tasks.WORST_CASE)
careful = _Exercise(tasks.CAREFUL)
