"""The worked examples."""

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.presets import EASY, MEDIUM, Rules
from mastermind_kit.rules.responses import respond

# Each is a title, a guess and a secret.
EXAMPLES = (
    ("Two kinds of marker", "YBOW", "RGBW"),
    ("Every pair is misplaced", "WBOR", "RGBW"),
    ("A color repeats in the guess", "GGOO", "GOYP"),
    ("Exact pegs pair first", "PPBB", "YPOG"),
    ("A color repeats in both", "YBYO", "BYGY"),
)
WORKED_CLUES = (("YBOW", (1, 1)), ("WBOR", (0, 3)))


def example_position(rules: Rules) -> Candidates:
    """The worked example's clues. Rules that it does not suit get a game of their own."""
    if rules in (EASY, MEDIUM):
        return Candidates(rules, WORKED_CLUES)
    dice, left = Dice(0, rules, "example"), Candidates(rules)
    secret = dice.code(rules.repeats)
    while len(left) > 12:
        guess = dice.pick(left)
        left = left.after(guess, respond(guess, secret)) if guess != secret else left
    return left
