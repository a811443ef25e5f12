"""How a strategy did."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass

from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code


@dataclass(frozen=True)
class Evaluation:
    """`by_secret` maps each secret that was played to the guesses that it took."""

    name: str
    rules: Rules
    by_secret: dict[Code, int]
    sampled: bool = False  # the secrets were drawn at random, to stand for them all
    stateful: bool = False  # the strategy may keep state or use chance, so another run may differ

    @property
    def distribution(self) -> dict[int, int]:
        """How many secrets took each number of guesses."""
        return dict(sorted(Counter(self.by_secret.values()).items()))

    @property
    def total(self) -> int:
        """The guesses made over all the games, the winning ones included."""
        return sum(self.by_secret.values())

    @property
    def mean(self) -> float:
        """The guesses that a game takes on average."""
        return self.total / len(self.by_secret)

    @property
    def worst(self) -> int:
        """The guesses that the longest game took."""
        return max(self.by_secret.values())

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

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import strategy_html

        return strategy_html.evaluation(self)
