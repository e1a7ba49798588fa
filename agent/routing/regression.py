"""Softmax regression, and its weights kept on disk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from agent.routing.examples import INTENTS
from knowledge.files import replacing

Array = NDArray[Any]

_STEPS = 120
_MOMENTUM = 0.9


def softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def fitted(rows: Any, labels: Sequence[int], rate: float) -> Array:
    """One column of weights an intent. Stopping early is what keeps the weights small."""
    wanted = np.eye(len(INTENTS), dtype=np.float32)[list(labels)]
    # Each intent counts alike, however many examples it has.
    share = (wanted @ (1 / wanted.sum(axis=0)) / len(INTENTS))[:, None]
    weights = np.zeros((rows.shape[1], len(INTENTS)), dtype=np.float32)
    velocity = np.zeros_like(weights)
    for _ in range(_STEPS):
        velocity *= _MOMENTUM
        velocity += rows.T @ (rate * share * (wanted - softmax(rows @ weights)))
        weights += velocity
    return weights


def stored(file: Path, fingerprint: str) -> dict[str, Array] | None:
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(file) as saved:
        if saved["fingerprint"] == fingerprint:
            return dict(saved)
    return None


def remembered(
    file: Path, fingerprint: str, fit: Callable[[], dict[str, Array]]
) -> dict[str, Array]:
    """What `fit` gives, computed only if `file` is missing, damaged or out of date."""
    if arrays := stored(file, fingerprint):
        return arrays
    fresh: dict[str, Any] = fit()
    with replacing(file) as draft, draft.open("wb") as written:
        np.savez(written, fingerprint=fingerprint, **fresh)
    return fresh
