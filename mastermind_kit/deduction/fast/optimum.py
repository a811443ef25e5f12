"""Fast code: the guess that starts the plan with the fewest guesses, by branch and bound."""

from functools import lru_cache

import numpy as np

from mastermind_kit import progress
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.deduction.fast.counting import key_table, part_sizes
from mastermind_kit.deduction.fast.scoring import Numbers, all_numbers, code_of
from mastermind_kit.deduction.fast.symmetry import distinct_guesses
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code

MAX_CODES = 4096  # every pair's response is kept in a table
MAX_PAIRS = 1296**2  # of a candidate and a code, at the start
MAX_WORK = 30_000_000_000  # such pairs looked at in one search: thirty times Code Breaker's
STEP_WORK = 40_000  # what one look costs besides its pairs
UNLIMITED = 99  # turns left, when there is no limit; it is never counted down
HOPELESS = 100_000  # more than any total
MAX_REMEMBERED = 200_000
ADVICE = "Try it after another clue, or on a smaller game, or use most_parts."

Played = tuple[str, ...]


def covers(left: Candidates) -> bool:
    """Whether the search is worth starting."""
    codes = len(left.rules.colors) ** left.rules.pegs
    return bool(codes <= MAX_CODES and len(left) * codes <= MAX_PAIRS)


@progress.working("Searching every plan")
def optimal_guess(left: Candidates, turns: int = UNLIMITED) -> Code:
    """The first guess, in the order of the tie-break, that starts a plan with the least total."""
    rules = left.rules
    if not covers(left):
        raise MastermindError(
            f"The optimal strategy would not finish for {len(left):,} candidates among "
            f"{len(rules.colors) ** rules.pegs:,} codes. It takes up to {MAX_CODES:,} codes, and "
            f"{MAX_PAIRS:,} pairs of a candidate and a code. {ADVICE}"
        )
    search, played = _search(rules), tuple(clue.guess for clue in left.clues)
    search.work = 0
    total, guess = search.solve(left.numbers, played, min(turns, UNLIMITED), HOPELESS, True)
    if total >= HOPELESS:
        raise MastermindError(f"No plan finds all {len(left):,} candidates in the guesses left.")
    return code_of(guess, rules)


class Search:
    """The tables for one set of rules, and what has been proved about sets of candidates."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.keys = key_table(rules.pegs, len(rules.colors))
        self.guesses = all_numbers(rules.pegs, len(rules.colors), rules.guess_repeats)
        responses = np.flatnonzero(np.bincount(self.keys.ravel()))  # few colors give few of them
        self.win, self.branches = int(responses[-1]), len(responses) - 1
        # One bit for each response, and two for the win. See `quick_floor`.
        bit = np.zeros(self.win + 1, dtype=np.min_scalar_type(2 ** (len(responses) + 1) - 1))
        bit[responses] = 1 << np.arange(len(responses))
        bit[self.win] *= 3
        self.bits = bit[self.keys[:, self.guesses]].copy(order="C")
        self.known: dict[tuple[bytes, int], tuple[int, bool]] = {}  # a floor; whether it is exact
        self.work = 0
        self.distinct = lru_cache(maxsize=64)(lambda played: distinct_guesses(played, rules))

    def spend(self, secrets: int) -> None:
        """Count a look at these secrets, and give up when the search has had its share."""
        progress.pulse()
        self.work += secrets * len(self.guesses) + STEP_WORK
        if self.work > MAX_WORK:
            raise MastermindError(f"The optimal strategy gave up after a long search. {ADVICE}")

    def total(self, secrets: Numbers, played: Played, turns: int, bar: int) -> int:
        """The least total if that is below `bar`. Otherwise, some floor that is `bar` or more."""
        name = secrets.tobytes(), turns
        floor, exact = self.known.get(name, (0, False))
        if not exact and floor < bar:
            floor = self.solve(secrets, played, turns, bar, False)[0]
            if len(self.known) > MAX_REMEMBERED:
                self.known.clear()
            self.known[name] = floor, floor < bar
        return floor

    def solve(
        self, secrets: Numbers, played: Played, turns: int, bar: int, break_ties: bool
    ) -> tuple[int, int]:
        """As `total`, with the guess. Guesses are tried from the lowest floor up."""
        count = len(secrets)
        if count <= 2:
            return (2 * count - 1 if turns >= count else HOPELESS), int(secrets[0])
        self.spend(count)
        later = turns if turns == UNLIMITED else max(0, turns - 1)
        guesses = self.distinct(played) if count > 60 else self.guesses
        sizes = part_sizes(guesses, secrets, self.rules)
        largest = sizes[:-1].max(axis=0)
        floors = count + _least_totals(self.branches, later).take(sizes[:-1]).sum(axis=0)
        floors[largest == count] = HOPELESS  # such a guess tells nothing
        ranks = guesses + len(self.keys) * (sizes[-1] == 0)
        best, best_rank, tried = bar, -1, set()
        for i in _by_floor(floors, ranks, bar):
            # A guess that would win the tie-break only has to equal the best so far.
            limit = best + int(break_ties and ranks[i] < best_rank)
            if floors[i] > best or (floors[i] == best and not break_ties):
                break
            keys = self.keys[guesses[i]].take(secrets)
            if floors[i] >= limit or keys.tobytes() in tried:
                continue
            tried.add(keys.tobytes())
            total = int(floors[i])
            if largest[i] > 2:  # or else the floor is the total
                more = (*played, code_of(int(guesses[i]), self.rules)) if count > 60 else played
                total = self.total_after(secrets, keys, more, later, limit)
            if total < limit:
                best, best_rank = total, int(ranks[i])
        return best, best_rank % len(self.keys)

    def total_after(
        self,
        secrets: Numbers,
        keys: np.typing.NDArray[np.uint8],
        played: Played,
        turns: int,
        bar: int,
    ) -> int:
        """As `total`, for one guess. Its parts' floors are raised until their sum reaches `bar`."""
        least = _least_totals(self.branches, turns)
        sizes = np.bincount(keys)[: self.win].tolist()
        total = len(secrets) + int(least.take(sizes).sum())
        parts = []
        for key in sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True):
            if sizes[key] > 2 and total < bar:
                part, floor = secrets[keys == key], least.item(sizes[key])
                raised = max(floor, self.quick_floor(part))
                parts.append((part, raised))
                total += raised - floor
        for part, floor in parts:
            if total < bar:
                total += self.total(part, played, turns, bar - total + floor) - floor
        return total

    def quick_floor(self, secrets: Numbers) -> int:
        """Each secret takes 3 guesses or more, but for one in each part (2) and a win (1).

        So only the number of parts matters, and an OR of one bit a response finds that.
        """
        self.spend(len(secrets))
        responses = np.bitwise_or.reduce(self.bits.take(secrets, axis=0), axis=0)
        return 3 * len(secrets) - int(np.bitwise_count(responses).max())


@lru_cache(maxsize=1)
def _search(rules: Rules) -> Search:
    return Search(rules)


def _by_floor(floors: Numbers, ranks: Numbers, bar: int) -> list[int]:
    below = np.flatnonzero(floors < bar)
    order: list[int] = below[np.lexsort((ranks[below], floors[below]))].tolist()
    return order


@lru_cache(maxsize=16)
def _least_totals(branches: int, turns: int) -> Numbers:
    """For each number of secrets, the total if every guess won or split in every way it could.

    One secret falls to the first guess, `branches` more to the second, and so on.
    """
    depths: list[int] = []
    most = MAX_CODES
    for depth in range(1, turns + 1):
        depths += [depth] * min(branches ** (depth - 1), most - len(depths))
    return np.cumsum([0, *depths, *[HOPELESS] * (most - len(depths))])
