"""Playing a strategy against every secret, or against some."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial

from mastermind_kit import progress
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.evaluation.ask import Strategy, ask
from mastermind_kit.evaluation.result import Evaluation
from mastermind_kit.evaluation.state import snapshot
from mastermind_kit.rules.codes import CodeLike, read_secret
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import CODE_BREAKER, Rules
from mastermind_kit.rules.responses import Code, respond
from mastermind_kit.rules.words import quoted, require_count

Player = Callable[[Candidates], Code]


class _KeepsStateError(Exception):
    """The strategy has changed something that it can reach, so games cannot share its calls."""


@progress.working("Playing the secrets")
def evaluate(
    strategy: Strategy,
    rules: Rules = CODE_BREAKER,
    *,
    name: str | None = None,
    secrets: Iterable[CodeLike] | None = None,
    sample: int | None = None,
    seed: int | None = None,
) -> Evaluation:
    """Play every secret, or these `secrets`, or a `sample` of so many, each to its end.

    Games with the same clues so far share one call of the strategy. A strategy that keeps state or
    uses chance plays each game from its start instead, which is slower.

    >>> evaluate(lambda left: left[0]).total
    7471
    >>> evaluate(lambda left: left[0], secrets=["RRRR", "RRRB"]).by_secret
    {'RRRR': 1, 'RRRB': 2}
    """
    if not callable(strategy):
        raise MastermindError(
            f"{quoted(strategy)} is not a strategy. Pass the function itself, without brackets."
        )
    start = Candidates(rules)
    chosen = _chosen(start, secrets, sample, seed)
    results, stateful = _results(strategy, start, chosen)
    name = name or getattr(getattr(strategy, "func", strategy), "__name__", "").strip("<>")
    by_secret = {secret: results[secret] for secret in chosen}
    return Evaluation(name or "strategy", rules, by_secret, sample is not None, stateful)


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
    if (
        isinstance(secrets, str)
        or not isinstance(secrets, Iterable)
        or not (given := list(secrets))
    ):
        raise MastermindError(f"secrets is {quoted(secrets)}. Give a list of one or more codes.")
    return list(dict.fromkeys(read_secret(secret, start.rules) for secret in given))


def _results(
    strategy: Strategy, start: Candidates, secrets: Sequence[Code]
) -> tuple[dict[Code, int], bool]:
    """Each secret's number of guesses, and whether the games had to be played one by one."""
    before, first_game = snapshot(strategy), dict[Candidates, Code]()
    changed = before is None

    def watched(left: Candidates) -> Code:
        nonlocal changed
        first_game[left] = ask(strategy, left)
        changed = changed or snapshot(strategy) != before
        return first_game[left]

    # The first game is a real one in any case, so looking for state disturbs none.
    results = {secrets[0]: _play(watched, start, secrets[0])}
    if not changed:
        try:
            return _shared(strategy, start, secrets, first_game, before), False
        except _KeepsStateError:
            results = {}
    for secret in progress.each(secrets, len(secrets)):
        if secret not in results:
            results[secret] = _play(partial(ask, strategy), start, secret)
    return results, True


def _shared(
    strategy: Strategy,
    start: Candidates,
    secrets: Sequence[Code],
    known: dict[Candidates, Code],
    before: object,
) -> dict[Code, int]:
    """The results with one call for each position, as long as the strategy stays as it was."""
    calls = 0

    def player(left: Candidates) -> Code:
        nonlocal calls
        calls += 1
        if calls % 100 == 0 and snapshot(strategy) != before:
            raise _KeepsStateError
        return known.get(left) or ask(strategy, left)

    try:
        if secrets is start:
            results = dict(progress.each(_whole_tree(player, start), len(start)))
        else:
            remembering = cache(player)
            results = {
                s: _play(remembering, start, s) for s in progress.each(secrets, len(secrets))
            }
    except Exception:
        if snapshot(strategy) == before:
            raise
        raise _KeepsStateError from None
    if snapshot(strategy) != before:
        raise _KeepsStateError
    return results


def _play(player: Player, left: Candidates, secret: Code) -> int:
    while (guess := player(left)) != secret:
        left = left.after(guess, respond(guess, secret))
    return len(left.clues) + 1


def _whole_tree(player: Player, start: Candidates) -> Iterator[tuple[Code, int]]:
    waiting = [start]
    while waiting:
        left = waiting.pop()
        guess = player(left)
        parts = left.parts(guess)
        waiting += parts
        if sum(map(len, parts)) < len(left):
            yield guess, len(left.clues) + 1
