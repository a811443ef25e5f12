"""Playing a strategy against every secret, or against some."""

import math
import os
import statistics
import sysconfig
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from mastermind_kit import progress, strategies
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import CodeLike, read_guess, read_secret
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError, drawn_by, quoted, require_count
from mastermind_kit.rules.presets import CODE_BREAKER, MAX_GUESSES, Rules
from mastermind_kit.rules.responses import Code, respond
from mastermind_kit.strategies import Strategy

CACHE = "Try functools.cache(strategy) if the clues alone decide its guess."
SAMPLE = "Try a sample, as in sample=100."

READ_ONLY = (
    "A strategy is given Candidates, which can be read like a list but not changed. "
    "To get a list of your own, start with: codes = list(codes)"
)
LIBRARIES = f"{Path(__file__).parent}{os.sep}", *map(sysconfig.get_path, ("stdlib", "purelib"))


@dataclass(frozen=True)
class Evaluation:
    """`by_secret` maps each secret that was played to the guesses that its first game took."""

    name: str
    rules: Rules
    by_secret: dict[Code, int]
    sampled: bool = False  # the secrets were drawn at random, to stand for them all
    stateful: bool = False  # each game was played from its start, with no call shared
    repeats: tuple[tuple[Code, int], ...] = ()  # the further games of secrets given more than once

    @property
    def games(self) -> list[tuple[Code, int]]:
        """Each game's secret and guesses. A secret that was given twice is here twice."""
        return [*self.by_secret.items(), *self.repeats]

    @property
    def distribution(self) -> dict[int, int]:
        """How many games took each number of guesses."""
        return dict(sorted(Counter(guesses for _, guesses in self.games).items()))

    @property
    def total(self) -> int:
        """The guesses made over all the games, the winning ones included."""
        return sum(guesses for _, guesses in self.games)

    @property
    def mean(self) -> float:
        """The guesses that a game takes on average."""
        return self.total / len(self.games)

    @property
    def worst(self) -> int:
        """The guesses that the longest game took."""
        return max(self.distribution)

    @property
    def standard_error(self) -> float:
        """How far a sample's mean tends to be from that of all secrets. 0 if it is no sample."""
        games, unplayed = len(self.by_secret), 1 - len(self.by_secret) / self.rules.secret_count
        if not self.sampled or not unplayed:
            return 0.0
        if games == 1:
            return math.inf
        return statistics.stdev(self.by_secret.values()) * math.sqrt(unplayed / games)

    def __repr__(self) -> str:
        error = f" ± {self.standard_error:.3f}" if self.sampled else ""
        return f"<{self.name}: total {self.total}, mean {self.mean:.3f}{error}, worst {self.worst}>"

    _repr_html_ = drawn_by("pictures.coach_html.evaluation")


def require_strategy(strategy: object) -> None:
    """An error if it is no function."""
    if not callable(strategy):
        raise MastermindError(
            f"{quoted(strategy)} is not a strategy. Pass the function itself, without brackets."
        )


def ask(strategy: Strategy, left: Candidates) -> Code:
    """The strategy's guess, or an error that tells how the game came to this point."""
    if len(left.clues) >= MAX_GUESSES:
        raise MastermindError(
            f"The strategy never finishes: it has not won after {MAX_GUESSES} guesses. "
            f"A guess must narrow the candidates, or be the last of them. {_story(left)}"
        )
    try:
        guess = strategy(left)
    except (Exception, KeyboardInterrupt) as error:
        error.add_note(f"The strategy raised this error. {_story(left)}")
        # IPython shows this in place of the traceback.
        advice = [READ_ONLY] if "'Candidates' object" in str(error) else []
        lines = [f"The strategy {what_happened(error)} {_story(left)}", *advice]
        for each in advice:
            error.add_note(each)
        error._render_traceback_ = lambda: lines  # type: ignore[union-attr]
        raise
    try:
        return read_guess(guess, left.rules)
    except MastermindError as error:
        raise MastermindError(f"The strategy returned a bad code: {error} {_story(left)}") from None


def what_happened(error: BaseException) -> str:
    """The rest of a sentence about a learner's function, which quotes their own line."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if not each.filename.startswith(LIBRARIES) and each.line]
    where = f" at `{own[-1].line}`" if own else ""
    if isinstance(error, KeyboardInterrupt):
        return f"was stopped{where}."
    return f"failed{where}, with {type(error).__name__}: {str(error)[:200].rstrip('.')}."


def _story(left: Candidates) -> str:
    clues = [f"{guess} ({exact}, {misplaced})" for guess, (exact, misplaced) in left.clues]
    if len(clues) > 6:
        clues[4:-1] = ["..."]
    return f"The clues were: {', '.join(clues)}." if clues else "There were no clues yet."


@progress.working("Playing the secrets")
def evaluate(
    strategy: Strategy,
    rules: Rules = CODE_BREAKER,
    *,
    name: str | None = None,
    secrets: Iterable[CodeLike] | None = None,
    sample: int | None = None,
    seed: int | None = None,
    stateful: bool | None = None,
) -> Evaluation:
    """Play every secret, or these `secrets`, or a `sample` of so many, each to its end.

    Each game is played from its start. Games with the same clues so far share one call only for the
    kit's own strategies, or if `stateful=False` promises that the clues alone decide each guess.

    >>> evaluate(strategies.simple).total
    7471
    >>> evaluate(lambda left: left[0], secrets=["RRRR", "RRRB"]).by_secret
    {'RRRR': 1, 'RRRB': 2}
    """
    require_strategy(strategy)
    start = Candidates(rules)
    chosen = _chosen(start, secrets, sample, seed)
    function = strategy.func if type(strategy) is partial else strategy
    if stateful is None:
        stateful = not any(function is own for own in strategies.OWN)
    progress.advise(CACHE if stateful and not hasattr(strategy, "cache_info") else SAMPLE)
    with progress.watching(strategy) as watched:
        player = partial(ask, watched) if stateful else cache(partial(ask, watched))
        if chosen is start and not stateful:
            found = dict(progress.each(_all_at_once(partial(ask, watched), start), len(start)))
            games = [(secret, found[secret]) for secret in start]
        else:
            games = [(s, _played(player, start, s)) for s in progress.each(chosen, len(chosen))]
    by_secret, repeats = dict[Code, int](), []
    for secret, guesses in games:
        if secret in by_secret:
            repeats.append((secret, guesses))
        else:
            by_secret[secret] = guesses
    name = name or getattr(function, "__name__", "").strip("<>")
    sampled = sample is not None
    return Evaluation(name or "strategy", rules, by_secret, sampled, stateful, tuple(repeats))


def _chosen(
    start: Candidates, secrets: Iterable[CodeLike] | None, sample: int | None, seed: int | None
) -> Sequence[Code]:
    if secrets is not None and sample is not None:
        raise MastermindError("Both secrets and a sample were given. Give only one.")
    if sample is not None:
        dice, places = Dice(seed, start.rules, "sample"), set[int]()
        # Floyd's way to draw without replacement: one pick for each secret that is wanted.
        for last in range(len(start) - require_count(sample, "sample", len(start)), len(start)):
            pick = dice.pick(range(last + 1))
            places.add(last if pick in places else pick)
        return [start[place] for place in sorted(places)]
    if seed is not None:
        raise MastermindError("A seed picks a sample. Give its size too, as in sample=200.")
    if secrets is None:
        return start
    is_a_list = isinstance(secrets, Iterable) and not isinstance(secrets, str)
    if not (is_a_list and (given := list(secrets))):
        raise MastermindError(f"secrets is {quoted(secrets)}. Give a list of one or more codes.")
    return [read_secret(secret, start.rules) for secret in given]


def _played(player: Callable[[Candidates], Code], left: Candidates, secret: Code) -> int:
    """How many guesses one whole game takes."""
    while (guess := player(left)) != secret:
        left = left.after(guess, respond(guess, secret))
    return len(left.clues) + 1


def _all_at_once(
    player: Callable[[Candidates], Code], start: Candidates
) -> Iterator[tuple[Code, int]]:
    """Each secret with its number of guesses, from one call for each position."""
    waiting = [start]
    while waiting:
        guess = player(left := waiting.pop())
        waiting += (parts := left.parts(guess))
        if sum(map(len, parts)) < len(left):
            yield guess, len(left.clues) + 1
