"""Figures measured over many games: a mean with its confidence interval, and a distribution."""

from collections.abc import Mapping
from math import hypot, sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

Z_95 = 1.959964


class Estimate(NamedTuple):
    """A mean of so many observations, and its 95% confidence interval."""

    mean: float
    low: float
    high: float
    observations: int

    @classmethod
    def of_share(cls, hits: int, tries: int) -> "Estimate":
        """Wilson's interval, which stays sound for few tries and for shares near 0 or 1."""
        widened = tries + Z_95**2
        centre = (hits + Z_95**2 / 2) / widened
        margin = Z_95 * sqrt(hits * (tries - hits) / tries + Z_95**2 / 4) / widened
        return cls(hits / tries, max(centre - margin, 0), min(centre + margin, 1), tries)

    def as_data(self) -> dict[str, Any]:
        mean, low, high = (round(value, 6) for value in self[:3])
        return {"mean": mean, "interval": [low, high], "observations": self.observations}

    def less(self, other: "Estimate") -> "Estimate":
        """The difference between two independent estimates, by Newcombe's way of joining their intervals."""
        mean = self.mean - other.mean
        below = hypot(self.mean - self.low, other.high - other.mean)
        above = hypot(self.high - self.mean, other.mean - other.low)
        return Estimate(mean, mean - below, mean + above, min(self.observations, other.observations))

    def excludes_zero(self, among: int = 1) -> bool:
        """Of so many estimates, luck takes some past their 95% intervals: this allows for that."""
        widening = NormalDist().inv_cdf(1 - 0.025 / among) / Z_95
        return abs(self.mean) > widening * max(self.mean - self.low, self.high - self.mean)


class Spread(NamedTuple):
    """How often each value came up, at least once in all. The figures count values in `unit`s."""

    counts: Mapping[Any, int]
    unit: int = 1

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return self._moment(1) / (self.size * self.unit)

    @property
    def sd(self) -> float:
        size = self.size
        squares = max(size * self._moment(2) - self._moment(1) ** 2, 0)
        return sqrt(squares / (size * max(size - 1, 1))) / self.unit

    @property
    def estimate(self) -> Estimate:
        margin = Z_95 * self.sd / sqrt(self.size)
        return Estimate(self.mean, self.mean - margin, self.mean + margin, self.size)

    def percentile(self, percent: int) -> float:
        """The least value that so many percent of the whole do not exceed."""
        left = percent * self.size
        for value in sorted(self.counts):
            left -= 100 * self.counts[value]
            if left <= 0:
                break
        found: float = value if self.unit == 1 else value / self.unit
        return found

    def _moment(self, power: int) -> float:
        moment: float = sum(count * value**power for value, count in self.counts.items())
        return moment
