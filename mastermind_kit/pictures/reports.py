"""Tables and explanations as HTML."""

from collections.abc import Iterable
from html import escape

from mastermind_kit.pictures import html
from mastermind_kit.rules.responses import Response
from mastermind_kit.teaching.checking import Verdict
from mastermind_kit.teaching.evaluation import Evaluation
from mastermind_kit.teaching.ratings import Rating


def ratings(shown: Iterable[Rating]) -> str:
    """Guesses with their figures."""
    rows = [
        [
            html.code(rating.guess),
            *(f"{rating.worst:,}", f"{rating.average:,.1f}", str(rating.parts)),
            *(f"{rating.bits:.2f}", "yes" if rating.candidate else "no"),
        ]
        for rating in shown
    ]
    return html.table(["Guess", "At worst", "On average", "Parts", "Bits", "Candidate"], rows)


def standings(results: Iterable[Evaluation]) -> str:
    """Strategies with their totals, best first."""
    rows = [
        [escape(result.name), f"{result.total:,}", f"{result.mean:.3f}", str(result.worst)]
        for result in sorted(results, key=lambda result: result.total)
    ]
    return html.table(["Strategy", "Total", "Mean", "Worst"], rows)


def evaluation(result: Evaluation) -> str:
    """One strategy's figures, and how many secrets took each number of guesses."""
    summary = (
        f"{result.name} on all {result.rules.secret_count:,} secrets: {result.total:,} guesses in "
        f"total, {result.mean:.3f} on average, {result.worst} at worst."
    )
    secrets = [f"{count:,}" for count in result.distribution.values()]
    spread = html.table(["Guesses", *map(str, result.distribution)], [["Secrets", *secrets]])
    return html.paragraph(summary) + spread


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
