"""How option closeness goes with the proportion correct, as Wei et al. report it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from knowledge.embeddings import Embedder
from knowledge.items import Item
from tools.textrank.closeness import option_closeness

LEAST_ITEMS = 4


class Correlation(NamedTuple):
    items: int
    r: float
    low: float
    high: float


def closeness_and_p(pairs: Sequence[tuple[Item, float]], embedder: Embedder) -> Correlation | None:
    """Pearson's r with its 95% interval. An item needs three options to have a spread."""
    pairs = [(item, p) for item, p in pairs if len(item.options) > 2]
    if len(pairs) < LEAST_ITEMS:
        return None
    from scipy.stats import pearsonr

    texts = ([option.text for option in item.options] for item, _ in pairs)
    closeness = [option_closeness(options, embedder) or 0.0 for options in texts]
    correct = [p for _, p in pairs]
    if np.ptp(closeness) < 1e-6 or not np.ptp(correct):
        return None
    found = pearsonr(closeness, correct)
    return Correlation(len(pairs), float(found.statistic), *map(float, found.confidence_interval()))
