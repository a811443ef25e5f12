"""What a check found, as HTML."""

from html import escape

from mastermind_kit.exercises.judge import Verdict
from mastermind_kit.pictures import html
from mastermind_kit.rules.responses import Response


def verdict(shown: Verdict, more: str) -> str:
    """An exercise's result, with the failing case as pegs."""
    rows = [[escape(name), _argument(value, shown)] for name, value in shown.case.items()]
    parts = [
        html.paragraph(("✓ " if shown.passed else "") + shown.message, bold=True),
        html.table(["Argument", "Value"], rows) if rows else "",
        *(html.paragraph(words) for words in (shown.advice, more) if words),
    ]
    color = "#2e9e57" if shown.passed else "#d9822b" if rows else "#8a949e"
    return f'<div style="border-left:4px solid {color};padding-left:10px">{"".join(parts)}</div>'


def _argument(value: str | list[str] | tuple[int, int], shown: Verdict) -> str:
    if isinstance(value, tuple):
        return f"{html.markers(Response(*value), len(shown.case['guess']))} {value}"
    return html.code(value) if isinstance(value, str) else " &nbsp; ".join(map(html.code, value))
