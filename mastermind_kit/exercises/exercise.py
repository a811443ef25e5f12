"""What a learner can do with an exercise."""

from html import escape

from IPython.display import display

from mastermind_kit.exercises import judge, verdict_html
from mastermind_kit.pictures import html


class Exercise:
    def __init__(self, task: judge.Task) -> None:
        self._task = task

    def check(self, function: object = None) -> None:
        """Test your function. If it is wrong, show the smallest case that it fails."""
        verdict = judge.judge(self._task, function)
        words = " ".join([verdict.message, *(f"{k}={v!r}" for k, v in verdict.case.items())])
        more = "" if verdict.passed else f"Stuck? Try {self!r}.hint(), or {self!r}.solution()."
        _show(f"{words} {verdict.advice}".strip(), verdict_html.verdict(verdict, more))

    def hint(self) -> None:
        """Show a nudge."""
        _show(f"Hint: {self._task.hint}", html.paragraph(f"Hint: {self._task.hint}"))

    def solution(self) -> None:
        """Show one way to do it."""
        code = judge.source(self._task.solution)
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
