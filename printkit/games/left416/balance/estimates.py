"""Chances and means, each with its confidence interval."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import NormalDist

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
#: With fewer samples than this, the normal interval of a mean is too narrow to be trusted.
_ENOUGH = 20

Key = tuple[str, ...]
Samples = Iterator[tuple[Key, float]]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None  # None when there are too few samples to say
    high: float | None
    samples: int

    @property
    def margin(self) -> float | None:
        return None if self.high is None else self.high - self.value


@dataclass(slots=True)
class Tally:
    """Samples of one quantity, each from a run of its own so that they are independent."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, sample: float) -> None:
        self.count += 1
        self.total += sample
        self.squares += sample * sample

    def chance(self) -> Estimate:
        """A chance with Wilson's interval, which holds near 0 and 1 as well."""
        n, p = self.count, self.total / self.count
        scale = 1 + _Z**2 / n
        centre = (p + _Z**2 / (2 * n)) / scale
        margin = _Z * math.sqrt(p * (1 - p) / n + (_Z / (2 * n)) ** 2) / scale
        return Estimate(p, max(min(centre - margin, p), 0), min(max(centre + margin, p), 1), n)

    def mean(self) -> Estimate:
        n, mean = self.count, self.total / self.count
        if n < _ENOUGH:
            return Estimate(mean, None, None, n)
        margin = _Z * math.sqrt(max(self.squares - n * mean**2, 0) / (n - 1) / n)
        return Estimate(mean, mean - margin, mean + margin, n)


Tallies = dict[Key, Tally]


def gather(samples: Samples) -> Tallies:
    tallies: defaultdict[Key, Tally] = defaultdict(Tally)
    for key, sample in samples:
        tallies[key].add(sample)
    return dict(tallies)


def merge(batches: Iterable[Tallies]) -> Tallies:
    tallies: defaultdict[Key, Tally] = defaultdict(Tally)
    for batch in batches:
        for key, tally in batch.items():
            tallies[key].count += tally.count
            tallies[key].total += tally.total
            tallies[key].squares += tally.squares
    return dict(tallies)
