"""Plots of what a guess is worth on average. Each part of its split is as wide as it is likely."""

import math
from collections.abc import Callable
from itertools import accumulate

from matplotlib.axes import Axes

from mastermind_kit.deduction.candidates import Position, candidates_of
from mastermind_kit.deduction.fast.search import require_some
from mastermind_kit.pictures.axes import axes, dress
from mastermind_kit.pictures.paints import ACCENT, INK, WHITE
from mastermind_kit.rules.codes import CodeLike, read_guess


def average(left: Position, guess: CodeLike, *, ax: Axes | None = None) -> Axes:
    """How many candidates each secret would leave, and the average of that."""
    ax, code, mean = _skyline(left, guess, ax, lambda size, total: size, "{:,.0f}")
    title = f"{code} leaves {mean:,.1f} candidates on average"
    return dress(ax, title, "the secrets, grouped by their response", "candidates left")


def bits(left: Position, guess: CodeLike, *, ax: Axes | None = None) -> Axes:
    """How many times each secret's response would halve the candidates, and the average of that."""
    ax, code, mean = _skyline(
        left, guess, ax, lambda size, total: math.log2(total / size), "{:.1f}"
    )
    title = f"{code} gives {mean:.2f} bits on average"
    return dress(
        ax, title, "the secrets, grouped by their response", "bits: halvings of the candidates"
    )


def _skyline(
    position: Position,
    guess: CodeLike,
    ax: Axes | None,
    height: Callable[[int, int], float],
    spell: str,
) -> tuple[Axes, str, float]:
    left = require_some(candidates_of(position))
    code, total = read_guess(guess, left.rules), len(left)
    sizes = sorted(left.split(code).values(), reverse=True)
    heights = [height(size, total) for size in sizes]
    mean = sum(size * each for size, each in zip(sizes, heights, strict=True)) / total
    ax, starts = axes(ax, (5.6, 3.2)), [0, *accumulate(sizes[:-1])]
    bars = ax.bar(starts, heights, sizes, align="edge", color=ACCENT, ec=WHITE, lw=0.6)
    labels = [
        spell.format(h) if n > total / 16 else "" for n, h in zip(sizes, heights, strict=True)
    ]
    ax.bar_label(bars, labels, label_type="center", color=WHITE, fontsize=9)
    ax.axhline(mean, color=INK, linestyle="--", linewidth=1.2, label="average")
    ax.legend(loc="upper center", fontsize=9, frameon=False)
    ax.set(xlim=(0, total * 1.01), ylim=(0, 1.2 * max(*heights, 1)))
    return ax, code, mean
