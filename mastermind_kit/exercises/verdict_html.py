"""What a check found, as HTML."""

from collections.abc import Sequence
from html import escape

from mastermind_kit.exercises.judge import Verdict, short
from mastermind_kit.pictures import html
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import Response

MOST_CODES = 60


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


def _argument(value: object, shown: Verdict) -> str:
    if isinstance(value, Response) and _is_code(guess := shown.case.get("guess", "")):
        return f"{html.markers(value, len(guess))} {tuple(value)}"
    if _is_code(value):
        return html.code(str(value))
    if isinstance(value, Sequence) and 0 < len(value) <= MOST_CODES and all(map(_is_code, value)):
        return html.codes(value)
    return f"<code>{escape(short(value))}</code>"


def _is_code(value: object) -> bool:
    return (
        isinstance(value, str)
        and value.isalnum()
        and value == value.upper()
        and len(value) <= MAX_PEGS
    )
