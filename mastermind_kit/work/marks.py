"""How a question went, by rules that hold however a learner's devices and files are merged.

The screen, the hand-in, the live page and `collect` all ask this file.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_kit.work.state import Summary


class Mark(NamedTuple):
    """A first answer, which is a wrong one if any was, and the answer that the learner ended on."""

    first: Summary
    last: Summary

    @property
    def right_at_first(self) -> bool | None:
        """No device's first answer was wrong. It is None for a question that is not marked."""
        return self.first.right

    @property
    def got_there(self) -> bool | None:
        """Some try was right, before the answer was shown."""
        return self.last.right


def have_told(answers: Sequence[Summary]) -> bool:
    """Whether the reply to any of these gave the right answer away."""
    return any(each.solution or each.right for each in answers)


def in_turn(answers: Sequence[Summary]) -> list[Summary]:
    """A question's answers in order, each with its turn, and whether it came after the telling.

    An earlier release did not note those, so its answers must be given in the order of their times.
    """
    if all(each.right is None for each in answers):  # sentences, of which the latest stands
        return list(answers)
    noted = [each for each in answers if each.turn is not None]
    earlier = [each for each in answers if each.turn is None]
    for turn, each in enumerate(earlier):
        noted.append(replace(each, turn=turn, was_told=have_told(earlier[:turn])))
    return sorted(noted, key=lambda each: (each.turn, bool(each.right), each.said))


def mark(answers: Sequence[Summary]) -> Mark:
    """What one or more answers to a question add up to. A look at another choice is no try."""
    first, *others = in_turn(answers)
    tries = [first, *(each for each in others if each.right is None or not each.was_told)]
    return Mark(first, next((each for each in tries if each.right), tries[-1]))
