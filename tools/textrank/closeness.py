"""Equations 9 to 11: how alike an item's options are."""

from collections.abc import Sequence

import numpy as np

from knowledge.embeddings import Embedder
from knowledge.language import comparable

_LEAST_RANGE = 0.05  # An option equally far from all the others would divide by zero.


def option_closeness(options: Sequence[str], embedder: Embedder) -> float | None:
    """None for fewer than three options, whose cosines have no range."""
    if (count := len(options)) < 3:
        return None
    vectors = embedder.embed([comparable(option) for option in options])
    others = (vectors @ vectors.T)[~np.eye(count, dtype=bool)].reshape(count, count - 1)
    each = others.sum(axis=1) / count / np.ptp(others, axis=1).clip(_LEAST_RANGE)
    return round(float(each.mean()), 2)
