"""Crossing out: which of these codes fit the clues, and what might someone who erred have done?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_kit.coach.mistakes import MISTAKES, REPEAT_MISTAKES
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import repeated_color
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.presets import REALLY_EASY, Rules
from mastermind_kit.rules.responses import Clue, Code, fits, respond

WORKSHEET_WALL = 3
FEWEST_LEFT = {1: 8, 2: 2}  # on each wall before that, how many codes at least must fit
WHOLE = 24  # up to here, a wall holds every secret
TRIES = 100  # tiny rules may not have enough different codes


class Wall(NamedTuple):
    """Some clues, as the candidates that they leave, and codes to test against them."""

    left: Candidates
    codes: list[Code]


def wall(rules: Rules, seed: int, number: int) -> Wall:
    """Walls grow: really easy with one clue and with two, the worksheet's, and then three clues."""
    if number < WORKSHEET_WALL:
        dice = Dice(seed, REALLY_EASY, f"wall {number}")
        left = _clues(REALLY_EASY, dice, count=number, fewest=FEWEST_LEFT[number])
        return Wall(left, list(Candidates(REALLY_EASY)))
    if number == WORKSHEET_WALL:
        return crossing_out(rules, seed)
    dice = Dice(seed, rules, f"wall {number}")
    left = _clues(rules, dice, 3)
    return Wall(left, dice.shuffled(_sample(left, dice, 16) + _with_repeats(left, dice)))


def crossing_out(rules: Rules, seed: int) -> Wall:
    """The worksheet's part 2: two clues, and twelve codes."""
    dice = Dice(seed, rules, "crossing out")
    left = _clues(rules, dice, 2)
    return Wall(left, dice.shuffled(_sample(left, dice, 12)))


def wall_for(left: Candidates, seed: int) -> Wall:
    """A wall for clues of one's own."""
    if left.rules.secret_count <= WHOLE:
        return Wall(left, list(Candidates(left.rules)))
    dice = Dice(seed, left.rules, "wall")
    return Wall(left, dice.shuffled(_sample(left, dice, 12)))


def broken_rows(code: str, clues: Sequence[Clue]) -> list[int]:
    """Every row that rules the code out, counted from 1."""
    return [row for row, clue in enumerate(clues, start=1) if not fits(code, clue)]


def why_kept(code: str, left: Candidates) -> list[str]:
    """The known mistakes that would keep a code that cannot be the secret."""
    broken = left.why_not(code) if left.rules.repeats or not repeated_color(code) else None
    if broken is None:
        return ["Guesses may repeat a color, but here the secret may not."]
    if all(_does_at_least_as_well(code, clue) for clue in broken):
        return ["Being closer to the guess does not save it: the response must be just the same."]
    return [
        f"Were you {mistake.name}? {mistake.advice}"
        for mistake in MISTAKES
        if all(mistake.respond(clue.guess, code) == clue.response for clue in broken)
    ]


def why_crossed(code: str, left: Candidates) -> list[str]:
    """The known mistakes that would cross out a code that could be the secret."""
    found = [
        f"Were you {mistake.name}? {mistake.advice}"
        for mistake in REPEAT_MISTAKES
        if any(mistake.respond(guess, code) != response for guess, response in left.clues)
    ][:1]
    if any(code[:exact] != guess[:exact] for guess, (exact, _) in left.clues):
        found.append("An exact marker is drawn first, but it can belong to any peg.")
    if repeated_color(code):
        found.append("In this game the secret may repeat a color.")
    return found


def _does_at_least_as_well(code: str, clue: Clue) -> bool:
    would = respond(clue.guess, code)
    return would.exact >= clue.response.exact and sum(would) >= sum(clue.response)


def _clues(rules: Rules, dice: Dice, count: int, fewest: int = 2) -> Candidates:
    left, secret = Candidates(rules), dice.code(rules.repeats)
    for _ in range(TRIES):
        guess = dice.code(rules.repeats)
        if len(left.clues) < count and guess != secret:
            narrower = left.after(guess, respond(guess, secret))
            left = narrower if fewest <= len(narrower) < len(left) else left
    return left


def _sample(left: Candidates, dice: Dice, count: int) -> list[Code]:
    """Most random codes break every clue. Codes that fit all but one make the learner test each."""
    rules, clues = left.rules, left.clues
    nearly = [Candidates(rules, clues[:i] + clues[i + 1 :]) for i in reversed(range(len(clues)))]
    pools = [pool for pool in (left, *nearly, Candidates(rules)) if pool]
    return list(dict.fromkeys(dice.pick(pools[i % len(pools)]) for i in range(TRIES)))[:count]


def _with_repeats(left: Candidates, dice: Dice) -> list[Code]:
    """Up to two codes that fit every clue, but break the rule against repeats."""
    if left.rules.repeats:
        return []
    loose = Candidates(replace(left.rules, repeats=True, guess_repeats=True), left.clues)
    picks = dict.fromkeys(dice.pick(loose) for _ in range(20))
    return [code for code in picks if repeated_color(code)][:2]
