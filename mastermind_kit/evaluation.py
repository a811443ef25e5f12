"""Playing a strategy against every secret, or against some."""

import heapq
import math
import random
import statistics
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter

from mastermind_kit import progress
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import CodeLike, read_guess, read_secret
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError, drawn_by, quoted, require_count
from mastermind_kit.rules.presets import CODE_BREAKER, MAX_GUESSES, Rules
from mastermind_kit.rules.responses import Clue, Code, respond

Strategy = Callable[[Candidates], CodeLike]


@dataclass(frozen=True)
class Evaluation:
    """`by_secret` maps each secret that was played to the guesses that its first game took."""

    name: str
    rules: Rules
    by_secret: dict[Code, int]
    sampled: bool = False  # the secrets were drawn at random, to stand for them all
    stateful: bool = False  # the strategy may keep state or use chance, so another run may differ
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
        lines = [f"{_what_happened(error)} {_story(left)}"]
        error._render_traceback_ = lambda: lines  # type: ignore[union-attr]
        raise
    try:
        return read_guess(guess, left.rules)
    except MastermindError as error:
        raise MastermindError(f"The strategy returned a bad code: {error} {_story(left)}") from None


def _what_happened(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if "mastermind_kit" not in frame.filename and frame.line]
    where = f" at `{own[-1].line}`" if own else ""
    if isinstance(error, KeyboardInterrupt):
        return f"The strategy was stopped{where}."
    return f"The strategy failed{where}, with {type(error).__name__}: {str(error).rstrip('.')}."


def _story(left: Candidates) -> str:
    clues = [f"{guess} ({exact}, {misplaced})" for guess, (exact, misplaced) in left.clues]
    if len(clues) > 6:
        clues[4:-1] = ["..."]
    return f"The clues were: {', '.join(clues)}." if clues else "There were no clues yet."


Player = Callable[[Candidates], Code]
Misses = tuple[Clue, ...]  # a game's clues before its winning guess

FIRST_GAMES = 100
# The first guess is often most of a strategy's work, and every whole game asks for it again.
QUICK_GAME, SLOW_GAME = 0.0015, 0.1  # seconds


@progress.working("Playing the secrets")
def evaluate(
    strategy: Strategy,
    rules: Rules = CODE_BREAKER,
    *,
    name: str | None = None,
    secrets: Iterable[CodeLike] | None = None,
    sample: int | None = None,
    seed: int | None = None,
    stateful: bool = False,
) -> Evaluation:
    """Play every secret, or these `secrets`, or a `sample` of so many, each to its end.

    Games with the same clues so far share one call of the strategy, and a few whole games check
    that this is fair. If it is not, or with `stateful=True` for a strategy that keeps state or uses
    chance, each game is played from its start, which is slower.

    >>> evaluate(lambda left: left[0]).total
    7471
    >>> evaluate(lambda left: left[0], secrets=["RRRR", "RRRB"]).by_secret
    {'RRRR': 1, 'RRRB': 2}
    """
    require_strategy(strategy)
    start = Candidates(rules)
    chosen = _chosen(start, secrets, sample, seed)
    with progress.watching(strategy) as watched:
        games, stateful = _games(watched, start, chosen, stateful)
    by_secret, repeats = dict[Code, int](), []
    for secret, misses in games:
        guesses = len(misses) + 1
        if secret in by_secret:
            repeats.append((secret, guesses))
        else:
            by_secret[secret] = guesses
    name = name or getattr(getattr(strategy, "func", strategy), "__name__", "").strip("<>")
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


class _Witness:
    """Asks a strategy for its guesses, and notices if they depend on more than the clues."""

    def __init__(self, strategy: Strategy, start: Candidates, stateful: bool) -> None:
        self.strategy, self.stateful, self.last_asked = strategy, stateful, start
        self.guesses: dict[Misses, Code] = {}
        self.chance = random.getstate()

    def ask(self, left: Candidates) -> Code:
        self.last_asked = left
        guess = ask(self.strategy, left)
        if self.guesses.setdefault(left.clues, guess) != guess:
            self.stateful = True
        return guess

    def recall(self, left: Candidates) -> Code:
        return self.guesses.get(left.clues) or self.ask(left)

    def has_seen_state(self) -> bool:
        """A draw from `random` counts, since chance may change a guess too rarely to be seen."""
        return self.stateful or random.getstate() != self.chance


def _games(
    strategy: Strategy, start: Candidates, secrets: Sequence[Code], stateful: bool
) -> tuple[list[tuple[Code, Misses]], bool]:
    """Each secret with its game, and whether the strategy keeps state or uses chance."""
    witness = _Witness(strategy, start, stateful)
    # Real games come first, so state that shows in them, such as a seeded generator, is intact.
    games = [play(witness.ask, start, s) for s in _affordable(secrets[:FIRST_GAMES])]
    if not witness.has_seen_state() and (shared := _shared(witness, start, secrets)):
        return [(secret, shared[secret]) for secret in secrets], False
    rest = secrets[len(games) :]
    games += [play(partial(ask, strategy), start, s) for s in progress.each(rest, len(rest))]
    return list(zip(secrets, games, strict=True)), True


def _shared(
    witness: _Witness, start: Candidates, secrets: Sequence[Code]
) -> dict[Code, Misses] | None:
    """The games with one call for each position, or None if whole games go differently."""
    if secrets is start:
        walk = _whole_tree(witness.recall, start)
    else:
        walk = ((secret, play(witness.recall, start, secret)) for secret in secrets)
    try:
        games = dict(progress.each(walk, len(secrets)))
    except Exception:
        games = None
    if games is None:
        # If the fault is the strategy's, and not that of calling it out of turn, this raises it.
        play(witness.ask, start, next(s for s in secrets if s in witness.last_asked))
        return None
    for secret in _affordable(_worth_replaying(games)):
        play(witness.ask, start, secret)
    return None if witness.has_seen_state() else games


def _worth_replaying(games: dict[Code, Misses]) -> list[Code]:
    """The secret of the longest game after each first clue, and then after each first two.

    A long game reaches deep, and has a real choice at each turn but the last. Ties go to the game
    that was found last, since the most calls out of turn came before it.
    """
    longest_first = sorted(games, key=lambda secret: len(games[secret]))[::-1]
    picks: dict[Misses, Code] = {}
    for clues in 1, 2:
        for secret in longest_first:
            picks.setdefault(games[secret][:clues], secret)
    return list(dict.fromkeys(picks.values()))


def _affordable(secrets: Iterable[Code]) -> Iterator[Code]:
    """All of the secrets if the caller plays them quickly, one if slowly, and otherwise two."""
    fastest = math.inf
    for played, secret in enumerate(secrets, start=1):
        started = perf_counter()
        yield secret
        fastest = min(fastest, perf_counter() - started)
        if fastest > SLOW_GAME or (fastest > QUICK_GAME and played >= 2):
            return


def play(player: Player, left: Candidates, secret: Code) -> Misses:
    """One whole game."""
    while (guess := player(left)) != secret:
        left = left.after(guess, respond(guess, secret))
    return left.clues


def _whole_tree(player: Player, start: Candidates) -> Iterator[tuple[Code, Misses]]:
    """Positions come in the order in which playing each secret in turn would first reach them.

    So a strategy that remembers its first answer to something remembers the same one.
    """
    waiting = [(0, start)]
    while waiting:
        _, left = heapq.heappop(waiting)
        guess = player(left)
        parts = left.parts(guess)
        for part in parts:
            heapq.heappush(waiting, (part.numbers.item(0), part))
        if sum(map(len, parts)) < len(left):
            yield guess, left.clues
