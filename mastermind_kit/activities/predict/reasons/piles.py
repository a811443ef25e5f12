"""Which guess is better, or how good is it? Its piles are drawn, with the figure that they give."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import htpy as h

from mastermind_kit.activities.predict.kinds.hunt import Hunt
from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.reasons.reason import Reason
from mastermind_kit.activities.predict.setting import Setting
from mastermind_kit.activities.predict.values import is_number, is_sizes, spelled_out
from mastermind_kit.deduction import rating
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import counting, html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.responses import Code, Response, all_responses
from mastermind_kit.strategies import minimax

FEW, DOTS = 9, 14  # so many codes are all drawn, and so many are drawn as numbered dots
MOST_SPLITS = 2000  # that one reply works out
Sizes = Sequence[int]


def _worst_words(sizes: Sizes) -> h.Node:
    if sum(sizes) > FEW:
        return "Its largest pile has ", h.b[f"{max(sizes):,}"], "."
    if max(sizes) == 1:
        return "Each gives different markers, so just ", h.b[1], " will be left."
    return h.b[max(sizes)], " codes give the same markers. If you get those, they are all left."


def _average_words(sizes: Sizes) -> h.Node:
    total, average = rating.sum_of_squares(sizes), h.b[spelled_out(rating.average(sizes))]
    return f"{total:,} ÷ {sum(sizes):,} secrets is ", average, " on average."


class Judging(NamedTuple):
    """A way to judge piles: a cost that is smaller for better ones, a figure, and that in words."""

    cost: rating.Measure
    figure: Callable[[Sizes], float]
    words: Callable[[Sizes], h.Node]


WORST = Judging(rating.largest_part, max, _worst_words)
AVERAGE = Judging(rating.sum_of_squares, rating.average, _average_words)
WAYS = (
    WORST,
    AVERAGE,
    Judging(
        rating.product_of_powers, rating.bits, lambda s: f"It gives {rating.bits(s):.2f} bits."
    ),
    Judging(rating.minus_part_count, len, lambda s: f"It makes {counted(len(s), 'pile')}."),
)


def find(question: Question, setting: Setting) -> Reason | None:
    """For a question with `splits`, or whose choices are the sizes of piles."""
    left, guess, answer = setting.splits, setting.guess, setting.answer
    if question.choices and all(map(is_sizes, question.choices)):
        return Reason(partial(_compared, question, None))
    if not left:
        return None
    if guess and isinstance(answer, Response):
        return Reason(partial(_kept, left, guess, answer))
    if guess and is_number(answer):
        sizes = _sizes(left, guess)
        way = next((way for way in WAYS if math.isclose(way.figure(sizes), answer)), None)
        return way and Reason(partial(_figure, left, guess, way))
    are_codes = question.choices and all(isinstance(each, Code) for each in question.choices)
    if are_codes or isinstance(question, Hunt):
        played = {each.guess: each.response for each in setting.clues if each not in left.clues}
        return Reason(partial(_judged, question, left, played))
    return None


def _sizes(left: Candidates | None, guess: Any) -> Sizes:
    return sorted(guess if left is None else left.split(guess).values(), reverse=True)


def _judged(
    question: Question, left: Candidates, played: Mapping[str, Response], value: Any, is_told: bool
) -> h.Node:
    """A worse guess may be shown with markers that made it look good."""
    luck = None
    if value and value in played and not question.is_right(value):
        piles = left.split(value)
        size = piles.get(played[value], 0)
        if 0 < size < min(max(piles.values()) / 2, len(left) / 4):
            few = f"just {size:,} of the {len(left):,} are in that pile"
            luck = h.p[f"It left only {size:,}, but by luck: {few}."]
    return luck, _compared(question, left, value, is_told)


def _compared(question: Question, left: Candidates | None, value: Any, is_told: bool) -> h.Node:
    """The learner's guess, and then the better one if that may be shown."""
    if not value:  # the learner says that there is none
        best = left and not question.right and minimax(left)
        return best and (_too_many(left), _split(left, best, WORST, "The best there is:"))
    best = question.read(str(question.right[0])) if question.right else value

    wrong = [each for each in question.choices or [value] if not question.is_right(each)]

    def is_best_by(way: Judging) -> bool:
        return all(way.cost(_sizes(left, best)) < way.cost(_sizes(left, each)) for each in wrong)

    way = next(filter(is_best_by, WAYS), WORST)
    how = way is AVERAGE and _how_to_average(_sizes(left, value))
    if question.is_right(value):
        return how, _split(left, value, way, "")
    if not is_told:
        return how, _split(left, value, way, ""), way is WORST and _aim(question, left, value)
    return how, _split(left, value, way, "Yours:"), _split(left, best, way, "The answer:")


def _aim(question: Question, left: Candidates | None, guess: Code) -> h.Node:
    """How small the largest pile can be, where that is what tells a right guess from this."""
    if not question.right:
        return _too_many(left)
    if len(question.right) > MOST_SPLITS:
        return None
    worst = [_sizes(left, each)[0] for each in question.right]
    aim = f"Some guesses get that down to {min(worst):,}."
    aim = aim if max(worst) > 1 else "Each code must give different markers."
    return _sizes(left, guess)[0] > max(worst) and h.p[aim]


def _too_many(left: Candidates | None) -> h.Node:
    if not left or len(left) <= (count := len(all_responses(left.rules.pegs))):
        return None
    return h.p[f"{len(left):,} codes must share {count} responses, so some pile has more than one."]


def _how_to_average(sizes: Sizes) -> h.Node:
    if sum(sizes) <= DOTS:
        return h.p["Each dot is a secret, and says how many codes it leaves. Add them up."]
    most = f"{sizes[0]:,}"
    each = f"In a pile of {most}, each of the {most} secrets leaves {most} codes."
    return h.p[f"{each} So we add up {most} × {most}, and the same for each other pile."]


def _split(left: Candidates | None, guess: Any, way: Judging, name: str) -> h.Node:
    sizes = _sizes(left, guess)
    if left is None or (way is AVERAGE and sum(sizes) <= DOTS):
        drawn: h.Node = img(counting.dots(sizes)) if sum(sizes) <= DOTS else None
    else:
        piles = left.split(guess)
        largest = [response for response, size in piles.items() if size == sizes[0]]
        drawn = _piles(left, guess, largest if way is WORST else list(piles))
    name = name or ("The piles:" if left is None else "The guess:")
    title = h.b[name], " ", spelled_out(guess) if left is None else html.code(guess, 0.85)
    return h.div(".mm-card")[h.div[title], drawn, h.p[way.words(sizes)]]


def _piles(left: Candidates, guess: Code, marked: Sequence[Response]) -> h.Node:
    """The codes themselves beside their markers, or else a bar for each pile."""
    piles = left.split(guess)
    if len(left) > FEW:
        return img(pegs.piles(piles, len(guess), marked))
    lines = img(counting.sorted_codes({r: list(left.after(guess, r)) for r in piles}))
    return h.p(".mm-small")["Each possible secret, by the markers that it gives:"], lines


def _figure(left: Candidates, guess: Code, way: Judging, value: float, is_told: bool) -> h.Node:
    sizes = _sizes(left, guess)
    if way is not AVERAGE:
        return _split(left, guess, way, "")
    squares = " + ".join(f"{n:,} × {n:,}" for n in sizes[:5]) + (" + …" if sizes[5:] else "")
    plain = sum(sizes) / len(sizes)
    is_plain = abs(value - plain) < min(0.1 * plain, abs(value - rating.average(sizes)))
    return (
        is_plain
        and h.p["That is the size of an average pile. But more secrets are in large ones."],
        _how_to_average(sizes),
        _split(left, guess, way, "")
        if sum(sizes) <= DOTS
        else (h.p[f"{squares} = {rating.sum_of_squares(sizes):,}."], h.p[way.words(sizes)]),
    )


def _kept(
    left: Candidates, guess: Code, answer: Response, value: Response, is_told: bool
) -> h.Node:
    piles, keeps = left.split(guess), list[h.Node]()
    for response in dict.fromkeys([value, answer]):
        count = counted(piles.get(response, 0), "code")
        keeps += [html.markers(response, len(guess)), f" keeps {count}. "]
    return _piles(left, guess, [value]), h.p[keeps]
