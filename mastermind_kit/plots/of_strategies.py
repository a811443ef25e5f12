"""Plots that compare strategies, show one's first two guesses, or review a played game."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, count

from matplotlib.axes import Axes

from mastermind_kit import progress
from mastermind_kit.coach.review import Review
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.evaluation import Evaluation, ask, require_strategy
from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.colors import ACCENT, CARD, INK, MUTED, RED
from mastermind_kit.plots.axes import as_text, axes, down_the_side, dress, place, under_the_title
from mastermind_kit.rules.messages import MastermindError, listed, quoted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.strategies import Strategy


def distributions(results: Evaluation | Iterable[Evaluation], *, ax: Axes | None = None) -> Axes:
    """How many secrets took each number of guesses, with a row of bars for each strategy."""
    ranked = _ranked(results)
    ax = axes(ax, (6.4, 1.6 + 0.7 * len(ranked)))
    tallest = max(max(result.distribution.values()) for result in ranked)
    for row, result in enumerate(reversed(ranked)):
        secrets = result.distribution.values()
        heights = [0.65 * n / tallest for n in secrets]
        bars = ax.bar(list(result.distribution), heights, bottom=row, color=ACCENT)
        ax.bar_label(bars, [f"{n:,}" for n in secrets], fontsize=8, padding=1)
        ax.axhline(row, color=MUTED, linewidth=0.5)
    names = [as_text(textwrap.fill(r.name, 14, break_long_words=False)) for r in reversed(ranked)]
    if len(ranked) > 1:
        names = [f"{n}\n({r.mean:.3f})" for n, r in zip(names, reversed(ranked), strict=True)]
    rows = range(len(ranked) if len(ranked) > 1 else 0)  # the title names a strategy that is alone
    ax.set_yticks([row + 0.3 for row in rows], names[: len(rows)], fontsize=9)
    ax.set_ylim(0, len(ranked))
    ax.locator_params(axis="x", integer=True, nbins=12)
    best = ranked[0]
    name = f'"{best.name}"' if " " in best.name else best.name
    title = f"{as_text(name)} needs {best.mean:.3f} guesses on average, and {best.worst} at worst"
    return dress(
        ax, title, "guesses needed", "secrets" + (" (and the average)" if ranked[1:] else "")
    )


def tournament(
    results: Evaluation | Iterable[Evaluation],
    published: Mapping[str, int] | None = None,
    *,
    ax: Axes | None = None,
) -> Axes:
    """Each strategy's total of guesses. `published` adds a ring for each known total, by name."""
    if published is not None and not hasattr(published, "keys"):
        raise MastermindError(f"published is {quoted(published)}. Give a dict of totals by name.")
    ranked, known = _ranked(results), dict(published or {})
    games = {_size(result.rules): result.rules.name for result in ranked}
    if len(games) == 1:
        _require_the_same_games(ranked, bool(known))
    totals = {result.name: result.total for result in ranked}
    rows = sorted({**known, **totals}.items(), key=lambda row: row[1])
    names = [name for name, _ in rows]
    ax = axes(ax, (6.4, 1.7 + 0.35 * len(rows)))
    ax.plot(list(totals.values()), [*map(names.index, totals)], "o", c=ACCENT, label="played here")
    if known:
        places = [*map(names.index, known)]
        ax.plot(list(known.values()), places, "o", ms=12, mfc="none", mec=INK, label="published")
        ax.legend(loc="upper right", fontsize=9)
    ax.axvline(rows[0][1], color=MUTED, linestyle="--", linewidth=0.8)
    for row, (_, total) in enumerate(rows):
        ax.annotate(f"{total:,}", (total, row), (10, 0), textcoords="offset points", va="center")
    ax.set_yticks(range(len(rows)), list(map(as_text, names)))
    ax.set_ylim(len(rows) - 0.4, -0.6)
    ax.margins(x=0.15)
    best = [as_text(name) for name, total in rows if total == rows[0][1]]
    verb = "needs" if len(best) == 1 else "tie for"
    title = f"Of these, {listed(best)} {verb} the fewest guesses: {rows[0][1]:,}"
    if len(games) > 1:
        title = f"These totals are from different games: {listed(games.values())}"
        return dress(ax, title, "guesses in all", "strategy")
    return dress(ax, title, f"guesses over {len(ranked[0].games):,} secrets", "strategy")


@progress.working("Drawing the tree")
def tree(strategy: Strategy, rules: Rules = CODE_BREAKER, *, ax: Axes | None = None) -> Axes:
    """A strategy's first guess, its second after each response, and how that one splits."""
    require_strategy(strategy)
    start = Candidates(rules)
    opening = ask(strategy, start)
    parts = start.parts(opening)
    ax, unit, worst = axes(ax, (6.4, 1.7 + 0.28 * len(parts))), max(map(len, parts), default=1), 0
    for row, part in enumerate(parts):
        guess = ask(strategy, part)
        sizes = sorted(part.split(guess).values(), reverse=True)
        worst = max(worst, sizes[0])
        colors = [INK] + [ACCENT] * (len(sizes) - 1)
        ax.barh(row, sizes, 0.6, [0, *accumulate(sizes[:-1])], color=colors, ec=CARD, lw=0.6)
        ax.text(len(part) + unit / 40, row, f"{sizes[0]:,}", size=9, va="center")
        place(ax, pegs.code(guess), (-0.015, row), (1, 0.5), ("axes fraction", "data"))
    heard = [pegs.markers(part.clues[-1].response, rules.pegs) for part in parts]
    room = pegs.code(opening).width * 1.05
    down_the_side(
        ax, {i: each._replace(width=each.width + room) for i, each in enumerate(heard)}, 0.5
    )
    ax.set(xlim=(0, 1.2 * unit), ylim=(len(parts) - 0.4, -0.6))
    ax.locator_params(axis="x", nbins=4, integer=True)
    title = f"{opening} and one more guess leave at most {worst:,} of {len(start):,}"
    xlabel = "its piles, end to end;\nthe largest is numbered"
    dress(ax, title, xlabel, "response, and the second guess")
    return under_the_title(ax, pegs.code(opening))


def _ranked(results: Evaluation | Iterable[Evaluation]) -> list[Evaluation]:
    every = list(results) if isinstance(results, Iterable) else [results]
    if not every or not all(isinstance(each, Evaluation) for each in every):
        raise MastermindError("Pass one or more results of mm.evaluate(strategy, rules).")
    named: dict[str, Evaluation] = {}
    for result in every:  # results that share a name are numbered, in the order given
        names = (f"{result.name} ({n})" if n > 1 else result.name for n in count(1))
        name = next(each for each in names if each not in named)
        named[name] = replace(result, name=name)
    return sorted(named.values(), key=lambda result: result.mean)


def _require_the_same_games(results: Sequence[Evaluation], published: bool) -> None:
    first = results[0]
    for other in results:
        if sorted(s for s, _ in other.games) != sorted(s for s, _ in first.games):
            raise MastermindError(
                f"{first.name} and {other.name} played different secrets. "
                "Give them the same secrets=, or the same sample= and seed=."
            )
    if published and (first.repeats or len(first.by_secret) < first.rules.secret_count):
        raise MastermindError("Published totals are over all secrets. Play them all to compare.")


def _size(rules: Rules) -> tuple[object, ...]:
    """All that matters to a strategy, which plays on past the last guess."""
    return rules.pegs, rules.colors, rules.repeats, rules.guess_repeats


def growth(results: Evaluation | Iterable[Evaluation], *, ax: Axes | None = None) -> Axes:
    """The mean number of guesses against the size of each game, with each sample's uncertainty."""
    games, ax = sorted(_ranked(results), key=lambda result: result.rules.secret_count), axes(ax)
    sizes, means = [game.rules.secret_count for game in games], [game.mean for game in games]
    errors = [2 * game.standard_error for game in games]
    ax.errorbar(sizes, means, errors, fmt="o", c=ACCENT, capsize=4)
    for game, size, error in zip(games, sizes, errors, strict=True):
        label = f"{game.rules.name}\n{game.mean:.1f}" + (f" ± {error:.1f}" if error else "")
        foot = game.mean - error
        ax.annotate(
            label, (size, foot), (0, -8), textcoords="offset points", ha="center", va="top", size=9
        )
    ax.set(xscale="log", xlim=(sizes[0] / 3, sizes[-1] * 3), ylim=(0, 1.25 * max(means)))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    title = f"{sizes[0]:,} secrets take {means[0]:.1f} guesses; {sizes[-1]:,} take {means[-1]:.1f}"
    return dress(ax, title, "secrets (each step is ten times the last)", "guesses on average")


def review(review: Review, *, ax: Axes | None = None) -> Axes:
    """For each row: what the best guess leaves on average, what yours does, and what it did."""
    if not isinstance(review, Review):
        raise MastermindError(f"{quoted(review)} is not a review. Pass mm.review(game).")
    moves, ax = review.moves, axes(ax)
    rows = range(1, len(moves) + 1)
    best, mine = [move.best_expected for move in moves], [move.expected for move in moves]
    ax.plot(rows, best, "_", ms=16, mew=2, c=INK, label=f"best guess, {moves[0].measure}")
    ax.plot(rows, mine, "o", ms=10, mfc="none", mec=INK, label=f"your guess, {moves[0].measure}")
    ax.plot(rows, [move.after for move in moves], "o-", ms=5, c=ACCENT, label="what it left")
    wasted = [row for row, move in enumerate(moves, 1) if move.before == 1 and not move.candidate]
    if wasted:
        ax.plot(wasted, [1] * len(wasted), "x", ms=13, c=RED, label="the secret was already proved")
    ax.set(yscale="log", xlim=(0.5, len(moves) + 0.5), ylim=(0.7, 8 * max(*mine, moves[0].after)))
    ax.yaxis.set_major_formatter("{x:,.0f}")
    ax.minorticks_off()
    ax.locator_params(axis="x", integer=True, min_n_ticks=1)
    ax.legend(fontsize=8, loc="upper right")
    good = f"{sum(move.good for move in moves)} of {len(moves)} guesses were close to the best"
    return dress(ax, good, "row", "candidates left")
