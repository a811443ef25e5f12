"""How many? A count is built again: slot by slot, from the codes themselves, or by halving."""

import math
from functools import partial
from itertools import accumulate
from operator import mul

import htpy as h

from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.reasons.reason import Reason
from mastermind_kit.activities.predict.setting import Setting
from mastermind_kit.activities.predict.values import is_number, spelled_out
from mastermind_kit.deduction.candidates import Candidates, color_counts, history
from mastermind_kit.pictures import counting, html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.messages import counted, listed, spelled
from mastermind_kit.rules.responses import painted

FEW = 12  # codes, which are all drawn


def find(question: Question, setting: Setting) -> Reason | None:
    """For any number. One that the kit cannot build is shown beside the learner's."""
    if not is_number(answer := setting.answer):
        return None
    for left in filter(None, setting.positions):
        if answer == len(left):
            sizes = _slots_of(left)
            if sizes:
                return Reason(partial(_multiplied, left, sizes), keeps_back=True)
            return Reason(partial(_counted, left))
    for left in (each for each in setting.positions if each and each.clues):
        before = len(history(left)[-2])
        if math.isclose(answer, math.log2(before / len(left))):
            return Reason(partial(_halved, before, len(left)))
    return Reason(lambda value, is_told: not question.is_right(value) and _beside(value, answer))


def _beside(value: float, answer: float) -> h.Node:
    bars = {"you said": value, "the answer": answer}
    numbers = [(name, each, spelled_out(each)) for name, each in bars.items()]
    return min(value, answer) >= 0 and img(counting.bars(numbers))


def _colors_at(left: Candidates) -> list[str]:
    rules = left.rules
    held = (zip(rules.colors, counts, strict=True) for counts in color_counts(left))
    return [painted("".join(c for c, count in each if count), rules.palette) for each in held]


def _slots_of(left: Candidates) -> list[int]:
    """How many colors each slot can take, if the count is those multiplied."""
    sizes = list(map(len, places := _colors_at(left)))
    if not left.rules.repeats and len(set(places)) == 1:
        sizes = [size - used for used, size in enumerate(sizes)]
    return sizes if math.prod(sizes) == len(left) > 1 else []


def _multiplied(left: Candidates, sizes: list[int], value: float, is_told: bool) -> h.Node:
    places, rules = _colors_at(left), left.rules
    uses_up = sizes != list(map(len, places))
    gone = [rules.palette.name_of(c) for c in rules.colors if not any(c in p for p in places)]
    products = [f"{each:,}" for each in accumulate(sizes, mul)]
    why = [
        gone and f"No code that fits has {listed(gone, 'or')}. ",
        gone and len(set(places)) == 1 and f"That leaves {counted(len(places[0]), 'color')}. ",
        _slip(value, sizes),
        "With no repeats, each peg leaves one color fewer for the next slot. Then we multiply."
        if uses_up
        else "Each color can go with each color in the next slot, so we multiply.",
    ]
    # Until the answer is told, the last product is left for the learner.
    shown = products if is_told else [*products[:-1], "?"]
    slots = counting.slots(places[:1] if uses_up else places, sizes, shown)
    return h.p[why], img(slots), is_told and len(left) <= FEW and html.codes(left)


def _slip(value: float, sizes: list[int]) -> str:
    """What a wrong count may have come from."""
    products = list(accumulate(sizes, mul))
    if value == sum(sizes) != products[-1]:
        return f"{sum(sizes)} is only {' + '.join(map(str, sizes))}. "
    if value in products[1:-1] and value != products[-1]:
        return f"{value:,.0f} fills only {spelled(products.index(int(value)) + 1)} slots. "
    return ""


def _counted(left: Candidates, value: float, is_told: bool) -> h.Node:
    if len(left) <= html.SAMPLE:
        return h.p[f"Only {'these codes fit' if left[1:] else 'this code fits'}:"], html.codes(left)
    before, (guess, response) = history(left)[-2], left.clues[-1]
    return (
        h.p[
            f"We sort the {len(before):,} codes by the markers that they give to ", html.code(guess)
        ],
        img(pegs.piles(before.split(guess), len(guess), [response])),
        h.p["Only those that give ", html.markers(response, len(guess)), " fit."],
    )


def _halved(before: int, after: int, value: float, is_told: bool) -> h.Node:
    halvings = math.log2(before / after)
    steps = [("start", before, f"{before:,}")]
    for n in range(1, math.floor(halvings) + 1):
        steps.append((counted(n, "halving"), before / 2**n, spelled_out(before / 2**n)))
    words = f"The clue leaves {after:,} of {before:,}."
    if value == before / after and halvings.is_integer():
        twos = " × ".join("2" * int(halvings))
        words += f" That is {spelled_out(value)} times fewer. Each halving divides by 2, and "
        words += f"{spelled_out(value)} is {twos}."
    elif 0 <= value <= 60 and not math.isclose(value, halvings):
        would = spelled_out(before / 2**value)
        words += (
            f" Halving {spelled_out(value)} time{'' if value == 1 else 's'} would leave {would}."
        )
    return h.p[words], img(counting.bars(steps))
