"""Scores each intent by how close a message's embedding is to those of the example phrases."""

from functools import cache
from pathlib import Path

import numpy as np

from agent.routing.examples import examples, fingerprint
from agent.routing.regression import Array, Arrays, fitted, weights
from knowledge.embeddings import Embedder

_SHARPNESS = 2.0
_PENALTY = 0.2


class MeaningClassifier:
    def __init__(self, arrays: Arrays, embedder: Embedder) -> None:
        self._vectors = arrays["vectors"].astype(np.float32)
        self._weights = arrays["weights"]
        self._embedder = embedder

    def scores(self, message: str) -> Array:
        return _closeness(self._embedder.embed([message]), self._vectors)[0] @ self._weights


@cache
def meaning_classifier(folder: Path, embedder: Embedder) -> MeaningClassifier:
    current = fingerprint(embedder.name, _SHARPNESS, _PENALTY)
    return MeaningClassifier(weights("meaning", current, folder, lambda: _fit(embedder)), embedder)


def _fit(embedder: Embedder) -> Arrays:
    taught = list(examples())
    vectors = embedder.embed([example.text for example in taught])
    found = fitted(_closeness(vectors, vectors), taught, _PENALTY)
    return {"vectors": vectors.astype(np.float16), "weights": found.astype(np.float32)}


def _closeness(vectors: Array, others: Array) -> Array:
    return np.exp(_SHARPNESS * (vectors @ others.T - 1))
