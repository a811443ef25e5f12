"""Plots of the secrets that still fit the clues, and of how a guess would split them."""

import math
from collections.abc import Callable, Iterable
from itertools import accumulate

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, ListedColormap
from numpy.typing import NDArray

from mastermind_kit.deduction import candidates
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of, history
from mastermind_kit.deduction.fast.search import require_some
from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.colors import ACCENT, BLACK, CARD, INK, MUTED, PALE, WHITE
from mastermind_kit.plots.axes import SCALE, axes, down_the_side, dress, place, under_the_title
from mastermind_kit.rules.codes import CodeLike, read_guess
from mastermind_kit.rules.messages import MastermindError, counted, listed, require_list
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Response, all_responses, in_words, painted, read_response

FEW_ENOUGH_TO_POINT_AT = 24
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
    clues = {float(row): pegs.clue(clue) for row, clue in enumerate(left.clues, start=1)}
    down_the_side(ax, clues, SCALE * 4 / max(4, left.rules.pegs))
    ax.set_yticks([0], ["start"])
    ax.yaxis.labelpad = max(4, ax.yaxis.labelpad - 30)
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
    ax = axes(ax, (5.6, 3.7))
    shades = ListedColormap([(0, 0, 0, 0), ACCENT])
    ax.imshow(lit, cmap=shades, vmin=0, vmax=1, aspect="auto", interpolation="none")
    ax.fill_between([-0.5, columns - 0.5], -0.5, rows - 0.5, color=PALE, lw=0, zorder=-1)
    if max(lit.shape) <= 64:  # as shapes too, which a dark page can recolor
        for top, line in enumerate(lit):
            ax.broken_barh([(x - 0.5, 1) for x in line.nonzero()[0]], (top - 0.5, 1), fc=ACCENT)
        ax.hlines(np.arange(rows) - 0.5, -0.5, columns - 0.5, CARD, linewidth=0.6)
        ax.vlines(np.arange(columns) - 0.5, -0.5, rows - 0.5, CARD, linewidth=0.6)
    elif len(left) <= 2000:  # a cell is now about a pixel, so a few would be lost: enlarge them
        y, x = lit.nonzero()
        ax.scatter(x, y, s=24 if len(left) <= 50 else 4, c=ACCENT, marker="s", lw=0, clip_on=False)
    ax.set(xticks=[], yticks=[])
    if head:
        band = rows / colors
        ax.hlines(np.arange(1, colors) * band - 0.5, -0.5, columns - 0.5, CARD, linewidth=2)
        _colors_down_the_side(ax, rules, band)
    title = f"{len(left):,} of {rules.secret_count:,} secrets fit the clues"
    _name_the_cells(ax, left, lit)
    return dress(ax, title, "one cell a secret; colored cells fit", "first peg")


def _name_the_cells(ax: Axes, left: Candidates, lit: NDArray[np.bool_]) -> None:
    """Where there are few candidates, they go down the right-hand side, each with a line."""
    if not 0 < len(left) <= FEW_ENOUGH_TO_POINT_AT:
        return
    rows, columns = lit.shape
    ax.set_xlim(-0.5, 1.5 * columns)
    for i, (y, x, code) in enumerate(zip(*lit.nonzero(), left, strict=True)):
        beside = 1.05 * columns, (i + 0.5) * rows / len(left) - 0.5
        ax.plot([x, beside[0]], [y, beside[1]], color=MUTED, lw=0.5, scalex=False, scaley=False)
        place(
            ax, pegs.code(code), beside, (0, 0.5), scale=min(SCALE, 7.5 / len(left), 2 / len(code))
        )


def positions(left: Position, *, ax: Axes | None = None) -> Axes:
    """How likely each color is at each position."""
    left = candidates_of(left)
    rules = left.rules
    shares = np.array(candidates.color_counts(left)).T / max(1, len(left))
    ax = axes(ax, (5.2, 1.5 + 0.36 * len(rules.colors)))
    ax.imshow(shares, cmap=SHADES, vmin=0, vmax=1, aspect="auto")
    for (row, column), share in np.ndenumerate(shares):
        ink = WHITE if share > 0.7 else BLACK
        ax.text(column, row, _percent(share), color=ink, ha="center", va="center", size=9)
    ax.set_xticks(range(rules.pegs), [str(position + 1) for position in range(rules.pegs)])
    _colors_down_the_side(ax, rules, 1)
    color, position = divmod(int(shares.argmax()), rules.pegs)
    name, best = rules.palette.name_of(rules.colors[color]), shares.max()
    if not left:
        title = "No candidate is left"
    elif best == 1:
        title = f"Place {position + 1} is certainly {name}"
    elif best == shares.min():
        title = "Every color is equally likely everywhere"
    else:
        title = f"No bet beats {name} in place {position + 1}, at {_percent(best)}"
    return dress(ax, title, "place", "color")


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
    ax = axes(ax, (5.6, 1.2 + 0.23 * len(sizes)))
    heard = None if response is None else read_response(response, left.rules.pegs)
    marked = [heard] if heard else [each for each, size in parts.items() if size == worst]
    bars = ax.barh(rows, sizes, color=[INK if each in marked else ACCENT for each in responses])
    size = 9 if len(sizes) <= 14 else 7
    ax.bar_label(bars, [f"{n:,}" if n else "" for n in sizes], padding=2, fontsize=size)
    down_the_side(ax, {float(i): pegs.markers(r, len(code)) for i, r in enumerate(responses)}, 0.55)
    ax.set(xlim=(0, max(1, worst) * 1.25), ylim=(len(sizes) - 0.4, -0.6))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.locator_params(axis="x", nbins=4, integer=True)
    title = f"{code} leaves at most {worst:,} of {len(left):,}"
    if heard:
        title = f"{in_words(heard)} leaves {parts.get(heard, 0):,} of {len(left):,}"
    return under_the_title(dress(ax, title, "candidates", "response"), pegs.code(code))


def splits(left: Position, guesses: Iterable[CodeLike], *, ax: Axes | None = None) -> Axes:
    """Several guesses' piles, largest first. A line marks the smallest of the largest piles."""
    left = candidates_of(left)
    codes = [
        read_guess(guess, left.rules) for guess in require_list(guesses, "guesses", "['RRBB']")
    ]
    if not codes:
        raise MastermindError("There are no guesses to compare. Pass a list of codes.")
    ax, worst = axes(ax, (5.6, 1.4 + 0.62 * len(codes))), {}
    for row, code in enumerate(codes):
        parts = left.split(code) or {Response(0, 0): 0}
        largest, *others = sorted(parts, key=lambda response: -parts[response])
        worst[code], step = parts[largest], 0.5 / max(13, len(others))
        bar = ax.barh(row - 0.26, worst[code], 0.3, color=INK)
        ax.bar_label(bar, [f"{worst[code]:,}"], padding=3, weight="bold")
        heights = [row - 0.07 + i * step for i in range(len(others))]
        ax.barh(heights, [parts[each] for each in others], 0.75 * step, color=ACCENT)
        at = (-0.015, row + 0.2), (1, 0.5), ("axes fraction", "data")
        place(ax, pegs.markers(largest, len(code)), *at, 0.5)
    down_the_side(ax, {row - 0.22: pegs.code(code) for row, code in enumerate(codes)})
    least = min(worst.values())
    ax.axvline(least, color=MUTED, linestyle="--", linewidth=0.8, zorder=0)
    ax.set(xlim=(0, 1.25 * max(1, *worst.values())), ylim=(len(codes) - 0.5, -0.5))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.locator_params(axis="x", nbins=4, integer=True)
    best = [code for code in worst if worst[code] == least]
    verb = "has" if len(best) == 1 else "share"
    title = f"Of these, {listed(best)} {verb} the smallest worst case: {least:,}"
    return dress(ax, title, "codes in each pile", "guess, and its largest pile's response")


def _percent(share: float) -> str:
    """A share that rounds to 0% or 100% without being so must not look certain."""
    if share == 0:
        return "–"
    return "<1%" if share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _colors_down_the_side(ax: Axes, rules: Rules, band: float) -> None:
    each = [pegs.code(painted(color, rules.palette)) for color in rules.colors]
    down_the_side(ax, {(i + 0.5) * band - 0.5: peg for i, peg in enumerate(each)}, 0.6)


def average(left: Position, guess: CodeLike, *, ax: Axes | None = None) -> Axes:
    """How many candidates each secret would leave, and the average of that."""
    ax, code, mean = _skyline(left, guess, ax, lambda size, total: size, "{:,.0f}")
    title = f"{code} leaves {mean:,.1f} candidates on average".replace(".0 ", " ")
    return under_the_title(dress(ax, title, GROUPED, "candidates left"), pegs.code(code))


def bits(left: Position, guess: CodeLike, *, ax: Axes | None = None) -> Axes:
    """How many times each secret's response would halve the candidates, and the average of that."""
    ax, code, mean = _skyline(left, guess, ax, lambda n, total: math.log2(total / n), "{:.1f}")
    title = f"{code} gives {mean:.2f} bits on average"
    dress(ax, title, GROUPED, "bits: halvings of the candidates")
    return under_the_title(ax, pegs.code(code))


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
    bars = ax.bar(starts, heights, sizes, align="edge", color=ACCENT, ec=CARD, lw=0.6)
    labels = [
        spell.format(h) if n > total / 16 else "" for n, h in zip(sizes, heights, strict=True)
    ]
    ax.bar_label(bars, labels, label_type="center", color=CARD, fontsize=9)
    ax.axhline(mean, color=INK, linestyle="--", linewidth=1.2, label="average")
    ax.legend(loc="upper center", fontsize=9, frameon=False)
    ax.set(xlim=(0, total * 1.01), ylim=(0, 1.2 * max(*heights, 1)))
    return ax, code, mean
