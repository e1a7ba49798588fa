"""95% confidence intervals."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

_RESAMPLES = 2000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


def bootstrap(rows: Sequence[Any], statistic: Callable[[Any], Any] = np.mean) -> Estimate:
    """A seeded percentile interval. Rows are resampled whole, so paired values stay paired."""
    data = np.asarray(rows, dtype=float)
    chance = np.random.default_rng(0)
    draws = [statistic(chance.choice(data, len(data))) for _ in range(_RESAMPLES)]
    low, high = np.percentile(draws, [2.5, 97.5])
    return Estimate(float(statistic(data)), float(low), float(high))


def wilson(successes: int, trials: int) -> Estimate:
    from scipy.stats import binomtest

    low, high = binomtest(successes, trials).proportion_ci(method="wilson")
    return Estimate(successes / trials, float(low), float(high))
