"""Ways to choose a guess. A strategy is any function from Candidates to a code.

Among equally good guesses, these prefer a candidate, and then the first in palette order.
With `candidates_only=True`, they guess only codes that could be the secret.

>>> import mastermind_kit as mm
>>> minimax(mm.Candidates(mm.CODE_BREAKER))
'RRBB'
"""

from collections.abc import Callable

from mastermind_kit.deduction import rating
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.deduction.fast.optimum import optimal_guess
from mastermind_kit.deduction.fast.search import best_few, best_guess, require_some
from mastermind_kit.deduction.rating import Ratings, rate
from mastermind_kit.rules.codes import CodeLike
from mastermind_kit.rules.messages import MastermindError, listed, require_count
from mastermind_kit.rules.responses import Code

__all__ = [
    "PUBLISHED",
    "best_guesses",
    "compare",
    "entropy",
    "expected_size",
    "minimax",
    "most_parts",
    "optimal",
    "simple",
]

Strategy = Callable[[Candidates], CodeLike]

# Each strategy's published total of guesses over Code Breaker's 1,296 secrets.
PUBLISHED = {
    "simple": 7471,
    "minimax": 5801,
    "expected_size": 5696,
    "entropy": 5722,
    "most_parts": 5668,
    "optimal": 5625,
}


def simple(left: Candidates) -> Code:
    """The first candidate (Shapiro 1983)."""
    return require_some(left)[0]


def minimax(left: Candidates, *, candidates_only: bool = False) -> Code:
    """The guess whose largest part is smallest (Knuth 1977)."""
    return best_guess(left, rating.largest_part, candidates_only)


def expected_size(left: Candidates, *, candidates_only: bool = False) -> Code:
    """The guess that leaves the fewest candidates on average (Irving 1978)."""
    return best_guess(left, rating.sum_of_squares, candidates_only)


def entropy(left: Candidates, *, candidates_only: bool = False) -> Code:
    """The guess whose response carries the most information (Neuwirth 1982)."""
    return best_guess(left, rating.product_of_powers, candidates_only)


def most_parts(left: Candidates, *, candidates_only: bool = False) -> Code:
    """The guess that can get the most different responses (Kooi 2005)."""
    return best_guess(left, rating.minus_part_count, candidates_only)


def optimal(left: Candidates, *, within: int | None = None) -> Code:
    """The guess that leads to the fewest guesses in total (Koyama and Lai 1993).

    It refuses a search much larger than Code Breaker's. With `within=5`, it considers only plans
    that win every game by guess 5.
    """
    if within is None:
        return optimal_guess(require_some(left))
    return optimal_guess(require_some(left), require_count(within, "within") - len(left.clues))


_MEASURES: dict[Strategy, rating.Measure] = {
    minimax: rating.largest_part,
    expected_size: rating.sum_of_squares,
    entropy: rating.product_of_powers,
    most_parts: rating.minus_part_count,
}
OWN = simple, optimal, *_MEASURES  # the clues alone decide each of their guesses


def best_guesses(
    left: Candidates, by: Strategy = minimax, *, count: int = 5, candidates_only: bool = False
) -> Ratings:
    """The guesses that a strategy likes best, with their figures.

    Of guesses that split the candidates in just the same way, only the first is listed.
    """
    if by not in _MEASURES:
        names = listed((f"strategies.{each.__name__}" for each in _MEASURES), "or")
        raise MastermindError(f"That strategy does not rank guesses. Pass {names}.")
    count = require_count(count, "count")
    return compare(left, *best_few(left, _MEASURES[by], count, candidates_only))


def compare(left: Candidates, *guesses: CodeLike) -> Ratings:
    """The figures for guesses of your choice.

    >>> import mastermind_kit as mm
    >>> [rating.worst for rating in compare(mm.Candidates(mm.CODE_BREAKER), "RRBB", "RBGY")]
    [256, 312]
    """
    return Ratings(rate(require_some(left), guess) for guess in guesses)
