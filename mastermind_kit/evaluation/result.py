"""How a strategy did."""

import math
import statistics
from collections import Counter
from dataclasses import dataclass

from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code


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

    def _repr_html_(self) -> str:
        from mastermind_kit.pictures import coach_html

        return str(coach_html.evaluation(self))
