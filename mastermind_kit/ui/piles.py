"""The field: every possible secret as a tile, and the piles that a guess sorts them into.

Python counts, and static/field.js moves the tiles. Codes are sent only where they may be read.
"""

import json
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import htpy as h

from mastermind_kit.coach.explain import explain
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.pictures.colors import look
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.rules.responses import Code, Response, in_words
from mastermind_kit.ui import controls
from mastermind_kit.work.state import State

MAX_TILES = 1700  # so that medium has a tile for each code
READABLE_PEGS = 192  # codes with no more pegs than this between them are drawn in full
SAMPLE = 12
TRIED = 3


class Look(NamedTuple):
    """The `row` that is shown, or else the last, and the pile or the code that was tapped."""

    row: int | None = None
    pile: Response | None = None
    code: str = ""


LATEST = Look()


def draw(
    stages: Sequence[Candidates],
    at: Look,
    go: Callable[[Look], State],
    readable: bool = True,
    trying: Code | None = None,
    red_and_white: bool = False,
) -> h.Node:
    """What one row did, or else what the guess that the learner is `trying` would do."""
    last = len(stages) - 1
    row = last if at.row is None or trying else at.row
    left = stages[row]
    before = left if trying or not row else stages[row - 1]
    guess, heard = (trying, None) if trying or not row else left.clues[-1]
    piles = before.split(guess) if guess else {}

    def chosen(code: str) -> State:
        return go(at._replace(code=code))

    def pile(response: Response) -> Candidates:
        return before.after(str(guess), response)

    scale, largest, buttons = _scale(len(before)), max(piles.values(), default=0), []
    for response, count in piles.items():
        name = f"{in_words(response)}: {count:,}"
        mark = "stays" if response == heard else "largest" if trying and count == largest else ""
        codes = pile(response) if readable and scale == 1 else ()
        heap = h.span(".mm-heap", _tiles(count, scale, codes))
        label = heap, html.markers(response, left.rules.pegs, red_and_white), h.span[f"{count:,}"]
        tap = partial(go, Look(at.row, None if response == at.pile else response))
        more = {"aria_label": f"{name}, {mark}" if mark else name, "data_mark": mark}
        kind = "mm-asked" if response == at.pile else ""
        buttons.append(controls.button(label, tap, kind, f"pile {response}", **more))
    reply: list[h.Node] = []
    if at.pile is not None and at.pile in piles:
        reply.append(h.p[_about_a_pile(piles[at.pile], at.pile, heard, row)])
        reply.append(readable and _sample(pile(at.pile), chosen))
    if at.code and readable:
        reply.append(coach_html.explanation(explain(stages[-1], at.code)))
    colors = {color: look(color, left.rules.palette).fill for color in left.rules.colors}
    scene = {"data-clue": f"{row} {left.clues[-1:]} {len(left)}", "data-trying": trying or ""}
    pager = controls.pager("row", row, last, lambda n: go(Look(n if n < last else None)), first=0)
    return h.div(".mm-candidates", scene, data_colors=json.dumps(colors), data_glimpse=True)[
        h.div(".mm-caption")[
            h.p(aria_live="polite")[
                would_do(left, trying) if trying else sentence(stages[: row + 1])
            ],
            last > 0 and not trying and pager,
        ],
        _stage(left, readable, None if trying else chosen),
        h.div(".mm-piles", role="group", aria_label="Piles", data_arrows=True)[buttons],
        h.p(".mm-small")[_legend(left, before, bool(piles), readable)],
        h.div(".mm-answer", aria_live="polite", data_reply=bool(reply))[reply],
        h.canvas(aria_hidden="true"),
    ]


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
    return buttons and h.div(".mm-tries")[heading, h.div[buttons]]


def _worst(left: Candidates, guess: str) -> int:
    return max(left.split(guess).values(), default=0)


def _scale(count: int) -> int:
    """How many codes a tile stands for: the least round number that will do.

    >>> _scale(1296), _scale(20160), _scale(262144)
    (1, 20, 200)
    """
    round_numbers = (digit * int(10**power) for power in range(7) for digit in (1, 2, 5))
    return next(each for each in round_numbers if count <= each * MAX_TILES)


def _tiles(count: int, scale: int, codes: Sequence[Code]) -> dict[str, h.Attribute]:
    return {"data-tiles": math.ceil(count / scale), "data-codes": " ".join(sorted(codes))}


def _stage(left: Candidates, readable: bool, chosen: Callable[[str], State] | None) -> h.Node:
    """The codes that are left. With none to be `chosen`, they stay small, above the piles."""
    scale = _scale(len(left))
    stage = h.div(".mm-stage", _tiles(len(left), scale, left if readable and scale == 1 else ()))
    few = readable and 0 < len(left) * left.rules.pegs <= READABLE_PEGS
    return stage[few and chosen and _codes(sorted(left), left, chosen, "left")]


def _sample(pile: Candidates, chosen: Callable[[str], State]) -> h.Node:
    codes = html.spread(pile, min(len(pile), SAMPLE))
    which = "Tap a code." if len(codes) == len(pile) else f"Here are {len(codes)}. Tap one."
    return h.p(".mm-small")[which], _codes(codes, pile, chosen, "piled")


def _codes(
    codes: Sequence[Code], among: Candidates, chosen: Callable[[str], State], key: str
) -> h.Node:
    buttons = []
    for code in codes:
        pegs = [controls.peg(color, among.rules) for color in code]
        tap = partial(chosen, code)
        buttons.append(controls.button(pegs, tap, key=f"{key} {code}", aria_label=code))
    size = 20 if len(codes) > 8 else 30
    return h.div(".mm-codes", style=f"--cell:{size}px", data_arrows=True)[buttons]


def _about_a_pile(count: int, response: Response, heard: Response | None, row: int) -> str:
    these = "this code" if count == 1 else f"one of these {count:,} codes"
    who = "your guess would get" if heard is None else f"row {row} would have had"
    would = f"If the secret were {these}, {who} {in_words(response)}."
    if heard is None:
        return would
    if response == heard:
        return f"{would} It did, so this pile stays."
    return f"{would} It had {in_words(heard)}, so this pile is out."


def _legend(left: Candidates, before: Candidates, piled: bool, readable: bool) -> str:
    above, below = _scale(len(left)), _scale(len(before))
    one = "Each little row of colors is one code." if readable else "One tile is one code."
    words = f"One tile stands for up to {above:,} codes." if above > 1 else one
    if below != above:
        return f"{words} Those in the piles stand for up to {below:,}. Tap a pile."
    return f"{words} Tap a pile." if piled else words
