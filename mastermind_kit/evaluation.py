"""Playing a strategy against every secret."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from mastermind_kit import progress
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import CodeLike, read_guess
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import CODE_BREAKER, MAX_GUESSES, Rules
from mastermind_kit.rules.responses import Code
from mastermind_kit.rules.words import quoted

Strategy = Callable[[Candidates], CodeLike]


@dataclass(frozen=True)
class Evaluation:
    """How a strategy did. `distribution[n]` is how many secrets took n guesses."""

    name: str
    rules: Rules
    distribution: dict[int, int]

    @property
    def total(self) -> int:
        """The guesses made over all secrets, the winning ones included."""
        return sum(guesses * secrets for guesses, secrets in self.distribution.items())

    @property
    def mean(self) -> float:
        """The guesses that a game takes on average."""
        return self.total / sum(self.distribution.values())

    @property
    def worst(self) -> int:
        """The guesses that the longest game took."""
        return max(self.distribution)

    def __repr__(self) -> str:
        return f"<{self.name}: total {self.total}, mean {self.mean:.3f}, worst {self.worst}>"

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import strategy_html

        return strategy_html.evaluation(self)


@progress.working("Playing every secret")
def evaluate(
    strategy: Strategy, rules: Rules = CODE_BREAKER, *, name: str | None = None
) -> Evaluation:
    """Play every secret to the end, even past the rules' last guess.

    Games with the same clues so far share one call of the strategy. A long run shows its progress,
    and can be interrupted.

    >>> evaluate(lambda left: left[0]).total
    7471
    """
    if not callable(strategy):
        raise MastermindError(
            f"{quoted(strategy)} is not a strategy. Pass the function itself, without brackets."
        )
    start = Candidates(rules)
    lengths = Counter(progress.each(_game_lengths(strategy, start), len(start)))
    name = name or getattr(getattr(strategy, "func", strategy), "__name__", "").strip("<>")
    return Evaluation(name or "strategy", rules, dict(sorted(lengths.items())))


def ask(strategy: Strategy, left: Candidates) -> Code:
    """The strategy's guess, or an error that tells how the game came to this point."""
    if len(left.clues) >= MAX_GUESSES:
        raise MastermindError(
            f"The strategy never finishes: it has not won after {MAX_GUESSES} guesses. "
            f"A guess must narrow the candidates, or be the last of them. {_story(left)}"
        )
    try:
        guess = strategy(left)
    except Exception as error:
        error.add_note(f"The strategy raised this error. {_story(left)}")
        raise
    try:
        return read_guess(guess, left.rules)
    except MastermindError as error:
        raise MastermindError(f"The strategy returned a bad code: {error} {_story(left)}") from None


def _game_lengths(strategy: Strategy, start: Candidates) -> Iterator[int]:
    waiting = [start]
    while waiting:
        left = waiting.pop()
        guess = ask(strategy, left)
        parts = left.parts(guess)
        waiting += parts
        if sum(map(len, parts)) < len(left):
            yield len(left.clues) + 1


def _story(left: Candidates) -> str:
    clues = [f"{guess} ({exact}, {misplaced})" for guess, (exact, misplaced) in left.clues]
    if len(clues) > 12:
        clues[10:-1] = ["..."]
    return f"The clues were: {', '.join(clues)}." if clues else "There were no clues yet."
