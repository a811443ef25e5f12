"""Guesses' ratings and strategies' results as HTML."""

import math
from collections.abc import Iterable

import htpy as h
from htpy import Node, Renderable

from mastermind_kit.deduction.rating import Rating
from mastermind_kit.evaluation.result import Evaluation
from mastermind_kit.pictures import html


def ratings(shown: Iterable[Rating]) -> Renderable:
    """Guesses with their figures."""
    rows: list[list[Node]] = [
        [
            html.code(rating.guess),
            *(f"{rating.worst:,}", f"{rating.average:,.1f}", str(rating.parts)),
            *(f"{rating.bits:.2f}", "yes" if rating.candidate else "no"),
        ]
        for rating in shown
    ]
    return html.table(["Guess", "At worst", "On average", "Parts", "Bits", "Candidate"], rows)


def standings(results: Iterable[Evaluation]) -> Renderable:
    """Strategies with their totals, best first."""
    rows = [
        [result.name, f"{result.mean:.2f}", str(result.worst), f"{result.total:,}"]
        for result in sorted(results, key=lambda result: result.total)
    ]
    return html.table(["Strategy", "Guesses a game", "Most guesses", "Guesses in all"], rows)


def evaluation(result: Evaluation) -> Renderable:
    """One strategy's figures, and how many secrets took each number of guesses."""
    games, every = len(result.by_secret), result.rules.secret_count
    which = f"all {every:,}" if games == every else f"{games:,} of the {every:,}"
    summary = (
        f"{result.name} on {which} secrets: {result.total:,} guesses in total, "
        f"{result.mean:.3f} on average, {result.worst} at worst."
    )
    if 0 < result.standard_error < math.inf:
        summary += (
            f" The average over all is very likely within {2 * result.standard_error:.2f} of that."
        )
    if result.stateful:
        summary += " It may keep state or use chance, so another run may differ."
    secrets = [f"{count:,}" for count in result.distribution.values()]
    spread = html.table(["Guesses", *map(str, result.distribution)], [["Secrets", *secrets]])
    return h.fragment[html.paragraph(summary), spread]
