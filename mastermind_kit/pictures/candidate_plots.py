"""Plots of a set of candidates."""

import math
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, ListedColormap
from numpy.typing import NDArray

from mastermind_kit.deduction import candidates
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.deduction.fast.search import require_some
from mastermind_kit.pictures.axes import as_peg, axes, dress
from mastermind_kit.pictures.paints import ACCENT, INK, MUTED, PALE, WHITE
from mastermind_kit.rules.codes import CodeLike, read_guess
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.rules.palette import Palette
from mastermind_kit.rules.responses import all_responses, in_words, read_response

SMALLEST_TYPE = 5.5
FEW_ENOUGH_TO_POINT_AT = 20
GROUPED = "the secrets, grouped by their response"
SHADES = LinearSegmentedColormap.from_list("shares", [WHITE, "#79b8cd", "#124b60"])


def shrinking(left: Position, *, ax: Axes | None = None) -> Axes:
    """How many candidates were left after each clue."""
    left = candidates_of(left)
    counts = [len(stage) for stage in history(left)]
    ax = axes(ax, (6.4, 1.5 + 0.4 * len(counts)))
    rows = range(len(counts))
    bars = ax.barh(rows, counts, color=ACCENT, height=0.7)
    size = 10 if len(counts) <= 10 else 7
    ax.bar_label(bars, [f"{count:,}" for count in counts], padding=3, fontsize=size)
    clues = [f"{guess} ({exact}, {misplaced})" for guess, (exact, misplaced) in left.clues]
    ax.set_yticks(rows, ["start", *clues], fontsize=size - 1)
    ax.set(xlim=(0, counts[0] * 1.3), ylim=(len(counts) - 0.4, -0.6))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.locator_params(axis="x", nbins=4, integer=True)
    title = f"{counts[0]:,} candidates shrink to {counts[-1]:,}"
    if not left.clues:
        title = f"{counted(counts[0], 'candidate')} before any clue"
    return dress(ax, title, "candidates left", "clue")


def grid(left: Position, *, ax: Axes | None = None) -> Axes:
    """Every secret as a cell, with the candidates lit. A row shares its first pegs."""
    left = candidates_of(left)
    rules, lit = left.rules, np.isin(Candidates(left.rules).numbers, left.numbers, kind="table")
    head = rules.pegs // 2
    colors = len(rules.colors)
    lit = lit.reshape(colors**head if rules.repeats else math.perm(colors, head), -1)
    rows, columns = lit.shape
    ax = axes(ax, (5.6, 4.4))
    shades = ListedColormap([PALE, ACCENT])
    ax.imshow(lit, cmap=shades, vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    if max(lit.shape) <= 64:
        ax.hlines(np.arange(rows) - 0.5, -0.5, columns - 0.5, WHITE, linewidth=0.6)
        ax.vlines(np.arange(columns) - 0.5, -0.5, rows - 0.5, WHITE, linewidth=0.6)
    elif len(left) <= 2000:  # a cell is now about a pixel, so a few would be lost: enlarge them
        y, x = lit.nonzero()
        ax.scatter(x, y, s=24 if len(left) <= 50 else 4, c=ACCENT, marker="s", lw=0, clip_on=False)
    ax.set(xticks=[], yticks=[])
    if head:
        band = rows / colors
        ax.hlines(np.arange(1, colors) * band - 0.5, -0.5, columns - 0.5, WHITE, linewidth=2)
        _pegs_down_the_side(ax, (np.arange(colors) + 0.5) * band - 0.5, rules.palette)
    title = f"{len(left):,} of {rules.secret_count:,} secrets fit the clues"
    _name_the_cells(ax, left, lit)
    return dress(ax, title, "one cell a secret; dark cells fit", "first peg")


def _name_the_cells(ax: Axes, left: Candidates, lit: NDArray[np.bool_]) -> None:
    """Write each candidate in its cell if it fits there, or beside it if there are few."""
    (rows, columns), pegs = lit.shape, left.rules.pegs
    width, height = (72 * pixels / ax.figure.dpi for pixels in ax.bbox.size)  # in points
    size = min(12, 0.95 * height / rows, width / columns / (0.62 * pegs))
    cells = zip(*lit.nonzero(), left, strict=True)
    if size >= SMALLEST_TYPE:
        style: dict[str, Any] = {"size": size, "c": WHITE, "family": "monospace"}
        for y, x, code in cells:
            ax.text(x, y, code, ha="center", va="center_baseline", **style)
    elif len(left) <= FEW_ENOUGH_TO_POINT_AT:
        # The names go down the right-hand side in order, so that none covers another.
        ax.set_xlim(-0.5, 1.3 * columns)
        for i, (y, x, code) in enumerate(cells):
            beside = 1.1 * columns, (i + 0.5) * rows / len(left)
            line = {"arrowstyle": "-", "lw": 0.5, "color": MUTED, "relpos": (0, 0.5)}
            ax.annotate(
                code, (x, y), beside, size=8, family="monospace", va="center", arrowprops=line
            )


def positions(left: Position, *, ax: Axes | None = None) -> Axes:
    """How likely each color is at each position."""
    left = candidates_of(left)
    rules = left.rules
    shares = np.array(candidates.color_counts(left)).T / max(1, len(left))
    ax = axes(ax, (5.2, 1.5 + 0.36 * len(rules.colors)))
    _shaded_table(ax, shares, 1, _percent)
    ax.set_xticks(range(rules.pegs), [str(position + 1) for position in range(rules.pegs)])
    _pegs_down_the_side(ax, np.arange(len(rules.colors)), rules.palette)
    color, position = divmod(int(shares.argmax()), rules.pegs)
    name, best = rules.palette.name_of(rules.colors[color]), shares.max()
    if not left:
        title = "No candidate is left"
    elif best == 1:
        title = f"Position {position + 1} is certainly {name}"
    elif best == shares.min():
        title = "Every color is equally likely everywhere"
    else:
        title = f"Best bet: {name} in position {position + 1}, at {_percent(best)}"
    return dress(ax, title, "position", "color")


def split(
    left: Position,
    guess: CodeLike,
    *,
    response: Iterable[int] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """How many candidates would give each response to a guess.

    The largest part stands out, or else that of the `response`.
    """
    left = candidates_of(left)
    code = read_guess(guess, left.rules)
    parts, responses = left.split(code), all_responses(left.rules.pegs)
    sizes = [parts.get(response, 0) for response in responses]
    worst, rows = max(sizes), range(len(sizes))
    ax = axes(ax, (5.6, 1.3 + 0.2 * len(sizes)))
    heard = None if response is None else read_response(response, left.rules.pegs)
    marked = [heard] if heard else [each for each, size in parts.items() if size == worst]
    bars = ax.barh(rows, sizes, color=[INK if each in marked else ACCENT for each in responses])
    size = 9 if len(sizes) <= 14 else 7
    ax.bar_label(bars, [f"{n:,}" if n else "" for n in sizes], padding=2, fontsize=size)
    ax.set_yticks(rows, [f"{exact}, {misplaced}" for exact, misplaced in responses], fontsize=size)
    ax.set(xlim=(0, max(1, worst) * 1.25), ylim=(len(sizes) - 0.4, -0.6))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.locator_params(axis="x", nbins=4, integer=True)
    title = f"{code} leaves at most {worst:,} of {len(left):,}"
    if heard:
        title = f"{in_words(heard)} leaves {parts.get(heard, 0):,} of {len(left):,}"
    return dress(ax, title, "candidates", "response: exact, misplaced")


def splits(left: Position, guesses: Iterable[CodeLike], *, ax: Axes | None = None) -> Axes:
    """Several guesses' splits, side by side."""
    left = candidates_of(left)
    codes = [read_guess(guess, left.rules) for guess in guesses]
    if not codes:
        raise MastermindError("There are no guesses to compare. Pass a list of codes.")
    parts, responses = [left.split(code) for code in codes], all_responses(left.rules.pegs)
    sizes = np.array([[each.get(response, 0) for each in parts] for response in responses])
    ax = axes(ax, (1.6 + 0.9 * len(codes), 1.3 + 0.25 * len(responses)))
    _shaded_table(ax, sizes, max(1, sizes.max()), lambda size: f"{size:,}" if size else "–")
    ax.set_xticks(range(len(codes)), codes)
    ax.set_yticks(range(len(responses)), [f"{e}, {m}" for e, m in responses], fontsize=9)
    worst = sizes.max(axis=0)
    title = f"{codes[worst.argmin()]} has the smallest worst case: {worst.min():,}"
    return dress(ax, title, "guess", "response: exact, misplaced")


def _shaded_table(ax: Axes, values: NDArray[Any], top: float, spell: Callable[[Any], str]) -> None:
    ax.imshow(values, cmap=SHADES, vmin=0, vmax=top, aspect="auto")
    for (row, column), value in np.ndenumerate(values):
        ink = WHITE if value > 0.7 * top else INK
        ax.text(column, row, spell(value), color=ink, ha="center", va="center", size=9)


def _percent(share: float) -> str:
    """A share that rounds to 0% or 100% without being so must not look certain."""
    if share == 0:
        return "–"
    return "<1%" if share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _pegs_down_the_side(ax: Axes, places: np.typing.ArrayLike, colors: Palette) -> None:
    ax.set_yticks(places, list(colors))
    ax.tick_params(axis="y", length=0, pad=9)
    ax.yaxis.labelpad = 9
    for label in ax.get_yticklabels():
        as_peg(label, colors)


def average(left: Position, guess: CodeLike, *, ax: Axes | None = None) -> Axes:
    """How many candidates each secret would leave, and the average of that."""
    ax, code, mean = _skyline(left, guess, ax, lambda size, total: size, "{:,.0f}")
    title = f"{code} leaves {mean:,.1f} candidates on average"
    return dress(ax, title, GROUPED, "candidates left")


def bits(left: Position, guess: CodeLike, *, ax: Axes | None = None) -> Axes:
    """How many times each secret's response would halve the candidates, and the average of that."""
    ax, code, mean = _skyline(left, guess, ax, lambda n, total: math.log2(total / n), "{:.1f}")
    title = f"{code} gives {mean:.2f} bits on average"
    return dress(ax, title, GROUPED, "bits: halvings of the candidates")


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
