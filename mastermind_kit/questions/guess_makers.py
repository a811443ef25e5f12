"""Ways to make up a puzzle's next guess. Each tends to call for different steps."""

from collections.abc import Callable

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.dice import Dice

Maker = Callable[[str, Candidates, Dice], str]  # from the secret and the clues so far


def anything(secret: str, left: Candidates, dice: Dice) -> str:
    """Any code that could be a secret."""
    return dice.code(left.rules.repeats)


def two_colors(secret: str, left: Candidates, dice: Dice) -> str:
    """A color of the secret and any other, in a random pattern. It tells where that color is."""
    if not left.rules.guess_repeats:
        return anything(secret, left, dice)
    colors = [dice.pick(secret), dice.pick(left.rules.colors)]
    return "".join(dice.pick(colors) for _ in secret)


def few_colors(secret: str, left: Candidates, dice: Dice) -> str:
    """A guess of two or three colors tends to tell much by itself."""
    if not left.rules.guess_repeats:
        return telling(secret, left, dice)
    colors = dice.shuffled(left.rules.colors)[:3]
    return "".join(dice.pick(colors) for _ in secret)


def like_the_last(secret: str, left: Candidates, dice: Dice) -> str:
    """The last guess with one peg changed, which invites a comparison."""
    if not left.clues:
        return anything(secret, left, dice)
    last, position = left.clues[-1].guess, dice.pick(range(len(secret)))
    return last[:position] + dice.pick(left.rules.colors) + last[position + 1 :]


def telling(secret: str, left: Candidates, dice: Dice) -> str:
    """First a guess with no markers, if there is one. Then its colors, among the secret's."""
    rules = left.rules
    absent = dice.shuffled(color for color in rules.colors if color not in secret)
    if not absent:
        return dice.code(rules.guess_repeats)
    if left.clues:
        absent = dice.shuffled(color for color in absent if color in left.clues[0].guess) or absent
    guess = ""
    for position, color in enumerate(secret):
        filler = absent[position % len(absent)]
        guess += (
            dice.pick([color, color, filler, filler, dice.pick(secret)]) if left.clues else filler
        )
    return guess
