"""Quiz questions: given this secret and this guess, what is the response?"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_kit.coach import mistakes
from mastermind_kit.rules.codes import repeated_color
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import counted, require_count
from mastermind_kit.rules.presets import Rules, require_rules
from mastermind_kit.rules.responses import Response, all_responses, in_words, respond

OPTIONS = 4
TRIES = 300  # for each question; small rules may have no pair that suits a stage


class QuizItem(NamedTuple):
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
        found = mistakes.mistakes_behind(pick, self.guess, self.secret)
        why = "Follow the lines: each pair earns one marker."
        if found:
            names = ", or from ".join(mistake.name for mistake in found)
            why = " ".join([f"That can come from {names}.", *(mistake.advice for mistake in found)])
        return f"Not quite: it is {in_words(self.answer)}. You picked {in_words(pick)}. {why}"


def what_to_work_on(asked: Sequence[QuizItem], picks: Sequence[Response]) -> list[str]:
    """Advice from a whole quiz. A mistake is named if it alone explains a pick, commonest first."""
    wrong = [(q, pick) for q, pick in zip(asked, picks, strict=True) if pick != q.answer]
    causes = [mistakes.mistakes_behind(pick, q.guess, q.secret) for q, pick in wrong]
    counts = Counter(cause[0] for cause in causes if len(cause) == 1)
    advice = [
        f"{counted(count, 'answer')} looked like {mistake.name}. Work on this: {mistake.advice}"
        for mistake, count in counts.most_common()
    ]
    if len(wrong) > counts.total():
        advice.append("Work on drawing the pairs: exact ones first, and no peg in two pairs.")
    return advice or ["No slips at all. Well done!"]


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


def questions(rules: Rules, seed: int | None, count: int = 10) -> list[QuizItem]:
    """Questions that grow harder. The same seed gives the same ones."""
    require_count(count, "count")
    dice = Dice(seed, require_rules(rules), "quiz")
    stages = 5 if rules.guess_repeats else 2
    pairs: list[tuple[str, str]] = []
    for number in range(count):
        pairs.append(_pair(dice, rules, number * stages // count, pairs))
    pairs.sort(key=lambda pair: stage_of(*pair))  # a stage may have had no pair to offer
    return [QuizItem(secret, guess, _options(guess, secret, dice)) for guess, secret in pairs]


def _pair(dice: Dice, rules: Rules, stage: int, used: list[tuple[str, str]]) -> tuple[str, str]:
    """A new guess and secret at this stage, or the nearest to that which the rules have."""
    repeats = stage >= 2 or len(rules.colors) < rules.pegs
    second_best = None
    for _ in range(TRIES):
        guess, secret = dice.code(repeats), dice.code(repeats and rules.repeats)
        worth_asking = guess != secret and any(respond(guess, secret))
        if worth_asking and stage_of(guess, secret) == stage and (guess, secret) not in used:
            if _tells_mistakes_apart(guess, secret):
                return guess, secret
            second_best = guess, secret
    return second_best or (guess, secret)


def _tells_mistakes_apart(guess: str, secret: str) -> bool:
    """Whether no two mistakes give the same wrong response, and those with repeats can be drawn."""
    drawable = all_responses(len(guess))
    if any(m.respond(guess, secret) not in drawable for m in mistakes.REPEAT_MISTAKES):
        return False
    return all(len(mistakes.mistakes_behind(each, guess, secret)) <= 1 for each in drawable)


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
