"""The field: a count, a dot for each possible secret, and the piles that a guess makes.

Codes are sent only where they may be read.
"""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import htpy as h

from mastermind_kit.coach.explain import explain
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.rules.responses import Code, Response, in_words
from mastermind_kit.ui import controls
from mastermind_kit.work.state import State

MAX_DOTS = 1700  # so that medium has one for each code
WIDE = 5.5  # the field's width over its height
READABLE = 48  # so many codes are all shown, and of more there is a sample
SAMPLE = 12
TRIED = 3


class Look(NamedTuple):
    """The `row` that is shown, or else the last, and the pile or the code that was tapped."""

    row: int | None = None
    pile: Response | None = None
    code: str = ""


LATEST = Look()


def counter(
    stages: Sequence[Candidates], trying: Code | None = None, beside: h.Node = None
) -> h.Node:
    """What the last row left, or else what the guess that the learner is `trying` would leave."""
    left, before = len(stages[-1]), len(stages[-2:][0])
    words = f"{'secret' if left == 1 else 'secrets'} left"
    words += f" of {before:,}" if before > left else ""
    if len(stages) == 1:
        words = "possible secrets"
    if trying and left:
        left, words = _worst(stages[-1], trying), "left at worst"
    falling: dict[str, h.Attribute] = {
        "data-count": not trying and left,
        "data-from": before,
        "translate": "no",
    }
    number = h.b(falling, class_={"mm-large": left >= 10_000})[f"{left:,}"]
    return h.div(".mm-count")[number, " ", h.small[words], beside]


def picture(
    stages: Sequence[Candidates], trying: Code | None = None, square: bool = False
) -> h.Node:
    """The dots, or that guess's piles. They make a strip, unless they are to fill a `square`."""
    if trying and stages[-1]:
        return _bars(sorted(stages[-1].split(trying).values(), reverse=True))
    return _dots(len(stages[-1]), len(stages[-2:][0]), square)


def meter(stages: Sequence[Candidates], trying: Code | None = None) -> h.Node:
    """The count, over its picture."""
    scale = scale_of(len(stages[-2:][0]))
    key = scale > 1 and not trying and h.p(".mm-small")[f"One dot is {scale} secrets."]
    return counter(stages, trying), picture(stages, trying), key


def scale_of(count: int) -> int:
    """How many codes a dot stands for: the least round number that will do.

    >>> scale_of(1296), scale_of(20160), scale_of(262144)
    (1, 20, 200)
    """
    round_numbers = (digit * int(10**power) for power in range(7) for digit in (1, 2, 5))
    return next(each for each in round_numbers if count <= each * MAX_DOTS)


def _dots(left: int, before: int, square: bool) -> h.Node:
    """Which dots stay is fixed by the counts alone, so it gives no code away."""
    staying, every = (math.ceil(each / scale_of(before)) for each in (left, before))
    rows = max(2, round(math.sqrt(every / WIDE)))
    across = max(7, math.ceil(math.sqrt(every))) if square else max(11, math.ceil(every / rows))
    # Each line is dashed into dots, so that a thousand of them take a few bytes.
    lines = "".join(
        f"M0 {y}h{min(across, every - y * across) - 0.5}" for y in range(math.ceil(every / across))
    )
    chosen = random.Random(every).sample(range(every), staying) if staying < every else []
    stay = "".join(f"M{i % across} {i // across}h.01" for i in chosen)
    box = f"-.5 -.5 {across} {math.ceil(every / across) or 1}"
    pen = {"stroke-width": "0.8", "stroke-linecap": "round", "data-key": f"{left} of {before}"}
    fit = "xMinYMin" if square else "xMidYMid"
    return h.svg(".mm-dots", pen, viewBox=box, preserveAspectRatio=fit, aria_hidden="true")[
        h.path(class_={"mm-gone": staying < every}, d=lines, stroke_dasharray="0 1"), h.path(d=stay)
    ]


def _bars(sizes: Sequence[int]) -> h.Node:
    bars = "".join(f"M{i} 100v{-max(2, 100 * n / sizes[0]):.0f}" for i, n in enumerate(sizes))
    box = f"-.5 0 {max(14, len(sizes))} 100"
    fit = {"preserveAspectRatio": "none", "stroke-width": "0.85", "data-key": "bars"}
    return h.svg(".mm-dots", fit, viewBox=box, aria_hidden="true")[h.path(d=bars)]


def row_of(stages: Sequence[Candidates], at: Look) -> int:
    """The row that is being looked at."""
    return len(stages) - 1 if at.row is None else at.row


def pager(stages: Sequence[Candidates], at: Look, go: Callable[[Look], State]) -> h.Node:
    """Buttons that go from row to row."""
    last = len(stages) - 1

    def turn_to(row: int) -> State:
        return go(Look(row if row < last else None))

    return last > 0 and controls.pager("row", row_of(stages, at), last, turn_to, first=0)


def draw(
    stages: Sequence[Candidates],
    at: Look,
    go: Callable[[Look], State],
    readable: bool = True,
    trying: Code | None = None,
    red_and_white: bool = False,
) -> h.Node:
    """The piles of one row, or of the guess that the learner is `trying`, and the codes in one."""
    row = len(stages) - 1 if trying else row_of(stages, at)
    left = stages[row]
    before = left if trying or not row else stages[row - 1]
    guess, heard = (trying, None) if trying or not row else left.clues[-1]
    sizes = before.split(guess) if guess else {}
    largest, buttons = max(sizes.values(), default=0), []
    for response, count in sizes.items():
        mark = "stays" if response == heard else "largest" if trying and count == largest else None
        name = f"{in_words(response)}: {count:,}" + (f", {mark}" if mark else "")
        label = html.markers(response, left.rules.pegs, red_and_white), f"{count:,}"
        tap = partial(go, Look(at.row, None if response == at.pile else response))
        more = {"aria_label": name, "data_mark": mark, "style": f"--share:{count / largest:.0%}"}
        kind = "mm-lit" if response == at.pile else ""
        buttons.append(
            controls.button(
                label, tap, kind, f"pile {response}", data_reply=mark == "stays", **more
            )
        )
    shown, reply = left, list[h.Node]()
    if guess and at.pile is not None and at.pile in sizes:
        shown = before.after(guess, at.pile)
        reply.append(h.p[_about_a_pile(len(shown), at.pile, heard, row)])
    if at.code and readable:
        reply = [coach_html.explanation(explain(stages[-1], at.code), red_and_white)]
    return (
        h.p(".mm-small")[
            controls.unseen(would_do(left, trying) if trying else sentence(stages[: row + 1])),
            sizes and " Each pile holds the secrets that give these markers.",
        ],
        h.div(
            ".mm-piles",
            style=f"--digits:{len(f'{largest:,}')}",
            role="group",
            aria_label="Piles",
            data_arrows=True,
        )[buttons],
        h.div(aria_live="polite", data_reply=bool(reply))[reply],
        readable and codes(shown, lambda code: go(at._replace(code=code)), shown is not left),
    )


def codes(left: Candidates, chosen: Callable[[str], State], or_a_sample: bool = False) -> h.Node:
    """A button for each code, if there are few."""
    if len(left) > READABLE and not or_a_sample:
        return None
    shown = list(left) if len(left) <= READABLE else html.spread(left, SAMPLE)
    buttons = [controls.button(html.code(c), partial(chosen, c), key=f"code {c}") for c in shown]
    some = len(shown) < len(left) and h.p(".mm-small")[f"Here are {SAMPLE} of them."]
    return some, h.div(".mm-codes", style=f"--pegs:{left.rules.pegs}", data_arrows=True)[buttons]


def sentence(stages: Sequence[Candidates]) -> str:
    """What the last of these stages' rows did."""
    row, left = len(stages) - 1, len(stages[-1])
    if row == 0:
        return f"Before any clue: {counted(left, 'possible secret')}."
    if not (before := len(stages[-2])):
        return f"No code was left before row {row}."
    if before == left:
        return f"Row {row} rules out nothing: {left:,} {'is' if left == 1 else 'are'} still left."
    return f"Row {row} rules out {before - left:,} of {before:,}, and leaves {left:,}."


def would_do(left: Candidates, guess: str) -> str:
    """What a guess would do at worst."""
    return f"{guess} would leave at most {_worst(left, guess):,} of {len(left):,}."


def complete(draft: str, left: Candidates) -> Code | None:
    """What has been entered, once it is a whole guess."""
    with suppress(MastermindError):
        return read_guess(draft, left.rules)
    return None


def with_try(tried: Sequence[str], guess: str, left: Candidates) -> tuple[str, ...]:
    """The best few of the guesses that have been tried, with this one among them if it is."""
    ranked = sorted(dict.fromkeys([*tried, guess]), key=partial(_worst, left))
    return tuple(ranked[:TRIED])


def best_tries(tried: Sequence[str], left: Candidates, again: Callable[[str], State]) -> h.Node:
    """Those guesses, each with its largest pile."""
    buttons = []
    for guess in (read_guess(each, left.rules) for each in tried):
        label = html.code(guess), f"{_worst(left, guess):,}"
        buttons.append(controls.button(label, partial(again, guess), key=f"tried {guess}"))
    heading = h.p(".mm-small")["Your best tries, each with its largest pile:"]
    return buttons and [heading, h.div(".mm-codes", style=f"--pegs:{left.rules.pegs}")[buttons]]


def _worst(left: Candidates, guess: str) -> int:
    return max(left.split(guess).values(), default=0)


def _about_a_pile(count: int, response: Response, heard: Response | None, row: int) -> str:
    these = "This secret gives" if count == 1 else f"These {count:,} secrets give"
    would = f"{these} {in_words(response)}."
    if heard is None:
        return would
    if response == heard:
        return f"{would} So does row {row}, so this pile stays."
    return f"{would} Row {row} has {in_words(heard)}, so this pile is out."
