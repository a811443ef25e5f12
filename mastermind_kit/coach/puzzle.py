"""Making and grading puzzles: clues that leave just one secret, which reasoning can find."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from mastermind_kit import progress
from mastermind_kit.coach.argue import Argument, argue, solve
from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.explain import Explanation, explain
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.deduction import proving_rows
from mastermind_kit.deduction.candidates import Candidates, Position, candidates_of
from mastermind_kit.rules.codes import CodeLike, repeated_color
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError, drawn_by, quoted
from mastermind_kit.rules.presets import EASY, MAX_PEGS, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, respond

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


LEVELS = {
    0: "a few steps, one row at a time",
    1: "one row at a time",
    2: "compare two rows, or suppose once",
    3: "suppose two or three times",
}
SUPPOSITIONS = {0: 0, 1: 0, 2: 1, 3: 3}  # the most that each level allows
# The guesses that tend to give each level. A puzzle is made first, and graded afterward.
MAKERS: dict[int, list[Maker]] = {
    0: [telling],
    1: [two_colors, two_colors, few_colors],
    2: [anything, few_colors, like_the_last],
    3: [anything],
}
TRIES = 300  # a count and not a time, so that every machine agrees
MAX_STEPS = 5  # for each peg
MOST_TAPS = 35  # for a level 2 proof at four pegs


@dataclass(frozen=True)
class Puzzle:
    """`level` tells which kinds of step its argument needs: 0 is a starter."""

    rules: Rules
    clues: tuple[Clue, ...]
    level: int
    solution: Code = field(repr=False)

    def check(self, answer: CodeLike) -> Explanation:
        """Say that an answer is right, or which clue it breaks."""
        return explain(self, answer)

    @cached_property
    def hints(self) -> Argument:
        """The steps to the solution."""
        return argue(self)

    _repr_html_ = drawn_by("pictures.coach_html.puzzle")


@progress.working("Looking for a puzzle")
def puzzle(rules: Rules = EASY, *, seed: int | None = None, level: int | None = None) -> Puzzle:
    """A puzzle, at level 0, 1, 2 or 3 if you ask for one. The same seed gives the same puzzle."""
    if level is not None and (type(level) is not int or level not in LEVELS):
        raise MastermindError(f"level is {quoted(level)}. Give a whole number from 0 to 3.")
    if level is not None and level not in levels_of(rules):
        raise MastermindError(f"These rules are too small for level {level}. Ask for a lower one.")
    dice = Dice(seed, require_rules(rules), f"puzzle {level}")
    starter = None
    for _ in range(TRIES):
        aim = dice.pick(levels_of(rules)[1:]) if level is None else level
        left = _clues(rules, dice, MAKERS[aim])
        steps = solve(left, SUPPOSITIONS[aim]) if len(left) == 1 else []
        found = level_of(steps, rules)
        if found == 2 and _taps(steps) > MOST_TAPS * max(4, rules.pegs) / 4:
            continue
        if found is not None and (found == level or (level is None and found > 0)):
            return Puzzle(rules, left.clues, found, left[0])
        if found == 0:
            starter = Puzzle(rules, left.clues, 1, left[0])
    if starter and level in (None, 1):  # tiny rules have nothing longer, and it too is level 1
        return starter
    wanted = "puzzle" if level is None else f"level {level} puzzle"
    raise MastermindError(f"No {wanted} was found for these rules. Try another level or seed.")


@progress.working("Grading the puzzle")
def puzzle_of(position: Position) -> Puzzle:
    """Clues of one's own as a puzzle, or an error if they leave no code, or several."""
    if isinstance(position, Puzzle):
        return position
    left = candidates_of(position)
    if not left:
        why = diagnose(left).sentences[0]
        raise MastermindError(f"A puzzle's clues must leave just one code. {why}")
    if len(left) > 1:
        raise MastermindError(
            f"A puzzle's clues must leave just one code. These leave {len(left):,}, "
            f"such as {left[0]} and {left[-1]}: add a clue."
        )
    if len(left.clues) > proving_rows.MAX_ROWS:
        raise MastermindError(f"A puzzle may have up to {proving_rows.MAX_ROWS} clues.")
    level = level_of(solve(left, SUPPOSITIONS[3]), left.rules)
    return Puzzle(left.rules, left.clues, 3 if level is None else level, left[0])


def levels_of(rules: Rules) -> list[int]:
    """The levels that can be asked for. Really easy is too small to need two suppositions."""
    return [level for level in LEVELS if level < 3 or require_rules(rules).secret_count > 100]


def level_name(level: int) -> str:
    """A level as a heading shows it."""
    return f"Level {level}" if level else "Starter"


def level_of(steps: Sequence[Step], rules: Rules) -> int | None:
    """The level of a puzzle that these steps solve, or None if they are none, or too many."""
    suppositions = sum(step.kind == "suppose" for step in steps)
    if not 0 < len(steps) <= MAX_STEPS * rules.pegs or suppositions > SUPPOSITIONS[3]:
        return None
    if suppositions > 1:
        return 3
    if suppositions or any(len(step.rows) > 1 for step in steps):
        return 2
    return 0 if len(steps) <= (5 if rules.pegs <= 4 else 8) else 1


def _taps(steps: Sequence[Step]) -> int:
    """At most how many taps a proof takes: for each step a mark, its rows, and a press."""
    total = 0
    for step in steps:
        marks = [step.claims[0].opposite()] if step.broken else step.claims
        taps = {(0, 0): 1, (1, 1): 2, (1, MAX_PEGS): 2}  # a count takes a menu
        mark = min(taps.get((claim.least, claim.most), 3) for claim in marks)
        if step.kind in ("only place", "only color"):
            total += 1
        else:
            total += mark + len(step.focus) + 1 + (2 + _taps(step.steps) if step.broken else 0)
    return total


def try_a_clue(secret: str, left: Candidates, dice: Dice, makers: Sequence[Maker]) -> Candidates:
    """Add the clue for one maker's guess, unless that wins, is not allowed, or tells nothing."""
    guess = dice.pick(makers)(secret, left, dice)
    if guess == secret or (repeated_color(guess) and not left.rules.guess_repeats):
        return left
    narrower = left.after(guess, respond(guess, secret))
    return narrower if len(narrower) < len(left) else left


def _clues(rules: Rules, dice: Dice, makers: Sequence[Maker]) -> Candidates:
    """Add clues about a new secret until one candidate is left, then drop the spare ones."""
    secret, left = dice.code(rules.repeats), Candidates(rules)
    for _ in range(100):
        if len(left) == 1 or len(left.clues) == proving_rows.MAX_ROWS:
            break
        left = try_a_clue(secret, left, dice, makers)
    return Candidates(rules, [left.clues[i] for i in proving_rows.needed_rows(left.clues, rules)])
