"""Lesson 2's exercises. Learners are shown each solution, so it is written for beginners."""

from mastermind_kit.coach import mistakes
from mastermind_kit.exercises.cases import FEW_STEPS, pairs
from mastermind_kit.exercises.exercise import Exercise
from mastermind_kit.exercises.judge import Function

ADVICE: dict[Function, str] = {each.respond: each.explanation for each in mistakes.MISTAKES}
ONLY_ONCE = (
    "That counts every peg of the secret whose color was guessed. "
    "Each peg of the guess pairs only once."
)


def count_exact(guess: str, secret: str) -> int:
    total = 0
    for i in range(len(guess)):
        if guess[i] == secret[i]:
            total += 1
    return total


COUNT_EXACT = Exercise(
    count_exact,
    pairs,
    "Go through the positions with range(len(guess)), and compare guess[i] with secret[i].",
    {
        lambda g, s: sum(peg in s for peg in g): (
            "That counts a peg whose color is anywhere in the secret. Compare the same position."
        ),
        lambda g, s: int(g[0] == s[0]): (
            "That looks at the first position only. Is your return inside the loop?"
        ),
    },
    steps=FEW_STEPS,
)


def count_shared(guess: str, secret: str) -> int:
    total = 0
    for color in set(guess):
        total += min(guess.count(color), secret.count(color))
    return total


COUNT_SHARED = Exercise(
    count_shared,
    pairs,
    "For each color in set(guess), add the min of guess.count(color) and secret.count(color).",
    {
        lambda g, s: sum(peg in s for peg in g): ADVICE[mistakes.every_peg_earns],
        lambda g, s: sum(peg in g for peg in s): ONLY_ONCE,
        lambda g, s: len(set(g) & set(s)): ADVICE[mistakes.one_marker_a_color],
        lambda g, s: sum(min(g.count(peg), s.count(peg)) for peg in g): (
            "That counts a color again each time it repeats. Loop over set(guess)."
        ),
    },
    steps=FEW_STEPS,
)


def respond(guess: str, secret: str) -> tuple[int, int]:
    exact = count_exact(guess, secret)
    return exact, count_shared(guess, secret) - exact


def _by_the_secrets_pegs(guess: str, secret: str, guessed: str) -> tuple[int, int]:
    others = [s for g, s in zip(guess, secret, strict=True) if g != s]
    return len(guess) - len(others), sum(peg in guessed for peg in others)


def _not_exact(guess: str, secret: str) -> str:
    return "".join(g for g, s in zip(guess, secret, strict=True) if g != s)


RESPOND = Exercise(
    respond,
    pairs,
    "Call your two functions. The shared pegs that are not exact are misplaced.",
    {
        **ADVICE,
        lambda g, s: _by_the_secrets_pegs(g, s, g): ONLY_ONCE,
        lambda g, s: _by_the_secrets_pegs(g, s, _not_exact(g, s)): ONLY_ONCE,
    },
    steps=FEW_STEPS,
)
