"""A crossing-out question: which of these codes fit both clues?"""

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code, respond

CODES = 12
TRIES = 100  # tiny rules may not have enough different codes


def crossing_out(rules: Rules, seed: int) -> tuple[Candidates, list[Code]]:
    """Two clues, as the candidates that they leave, and codes to test against them."""
    dice, left = Dice(seed, rules, "crossing out"), Candidates(rules)
    secret = dice.code(rules.repeats)
    for _ in range(TRIES):
        guess = dice.code(rules.repeats)
        narrower = left.after(guess, respond(guess, secret))
        if len(left.clues) < 2 and guess != secret and 1 < len(narrower) < len(left):
            left = narrower
    # Most random codes break both clues. Codes that fit just one make the learner test each.
    pools = [left, *(Candidates(rules, [clue]) for clue in left.clues), Candidates(rules)]
    codes = dict.fromkeys(dice.pick(pools[i % len(pools)]) for i in range(TRIES))
    return left, dice.shuffled(list(codes)[:CODES])
