"""Guesses' ratings and strategies' results as HTML."""

from collections.abc import Iterable
from html import escape

from mastermind_kit.deduction.rating import Rating
from mastermind_kit.evaluation import Evaluation
from mastermind_kit.pictures import html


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
