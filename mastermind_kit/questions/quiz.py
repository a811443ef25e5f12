"""Quiz questions: given this secret and this guess, what is the response?"""

from typing import NamedTuple

from mastermind_kit.questions import mistakes
from mastermind_kit.rules.codes import repeated_color
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.presets import Rules, require_rules
from mastermind_kit.rules.responses import Response, all_responses, in_words, respond
from mastermind_kit.rules.words import require_count

OPTIONS = 4
TRIES = 300  # for each question; small rules may have no pair that suits a stage


class Question(NamedTuple):
    """A secret, a guess, and the responses to choose from."""

    secret: str
    guess: str
    options: tuple[Response, ...]

    @property
    def answer(self) -> Response:
        """The right option."""
        return respond(self.guess, self.secret)

    def feedback(self, pick: Response) -> str:
        """What to tell someone who picked this option."""
        if pick == self.answer:
            return f"Right: {in_words(pick)}."
        mistake = mistakes.mistake_behind(pick, self.guess, self.secret)
        why = mistake.explanation if mistake else "Follow the lines: each pair earns one marker."
        return f"Not quite: it is {in_words(self.answer)}. You picked {in_words(pick)}. {why}"


def stage_of(guess: str, secret: str) -> int:
    """How hard a pair is to respond to, from 0 to 4.

    0: one kind of marker. 1: both kinds. 2: a color repeats. 3: a guessed peg finds its color
    used up, or a color pairs twice. 4: going left to right would spend an exact peg.
    """
    answer = respond(guess, secret)
    if not repeated_color(guess) and not repeated_color(secret):
        return int(answer.exact > 0 and answer.misplaced > 0)
    if mistakes.one_pass(guess, secret) != answer:
        return 4
    traps = mistakes.every_peg_earns, mistakes.one_marker_a_color
    return 3 if any(trap(guess, secret) != answer for trap in traps) else 2


def questions(rules: Rules, seed: int | None, count: int = 10) -> list[Question]:
    """Questions that grow harder. The same seed gives the same ones."""
    require_count(count, "count")
    dice = Dice(seed, require_rules(rules), "quiz")
    stages = 5 if rules.guess_repeats else 2
    pairs: list[tuple[str, str]] = []
    for number in range(count):
        pairs.append(_pair(dice, rules, number * stages // count, pairs))
    pairs.sort(key=lambda pair: stage_of(*pair))  # a stage may have had no pair to offer
    return [Question(secret, guess, _options(guess, secret, dice)) for guess, secret in pairs]


def _pair(dice: Dice, rules: Rules, stage: int, used: list[tuple[str, str]]) -> tuple[str, str]:
    """A new guess and secret at this stage, or the last one tried if the rules have none."""
    repeats = stage >= 2 or len(rules.colors) < rules.pegs
    for _ in range(TRIES):
        guess, secret = dice.code(repeats), dice.code(repeats and rules.repeats)
        worth_asking = guess != secret and any(respond(guess, secret))
        if worth_asking and stage_of(guess, secret) == stage and (guess, secret) not in used:
            break
    return guess, secret


def _options(guess: str, secret: str, dice: Dice) -> tuple[Response, ...]:
    """The answer, what the known mistakes would give, then nearby responses to fill up."""
    answer, drawable = respond(guess, secret), all_responses(len(guess))
    slips = [mistake.respond(guess, secret) for mistake in mistakes.MISTAKES]
    nearby = sorted(
        dice.shuffled(drawable),
        key=lambda r: abs(r.exact - answer.exact) + abs(r.misplaced - answer.misplaced),
    )
    options = dict.fromkeys(r for r in [answer, *slips, *nearby] if r in drawable)
    return tuple(dice.shuffled(list(options)[:OPTIONS]))
