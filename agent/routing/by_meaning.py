"""Scores each intent from a message's embedding.

Embedding every example takes many seconds, so the weights for the default embedding model come
with the package. After changing the phrases, run `python -m agent.routing.by_meaning`.
"""

from functools import cache
from pathlib import Path

import numpy as np

from agent.routing.examples import examples
from agent.routing.regression import Array, fitted, remembered, stored
from knowledge.embeddings import Embedder
from knowledge.settings import Settings

PACKAGED = Path(__file__).with_name("meaning.npz")
_RATE = 10.0


def meaning_scores(message: str, embedder: Embedder, home: Path) -> Array:
    return _with_constant(embedder.embed([message]))[0] @ _weights(embedder, home)


@cache
def _weights(embedder: Embedder, home: Path) -> Array:
    arrays = stored(PACKAGED, fingerprint(embedder.name))
    return (arrays or _fitted_into(home / "router-meaning.npz", embedder))["weights"]


def fingerprint(embedding_model: str) -> str:
    return examples().fingerprint(embedding_model, _RATE)


def _fitted_into(file: Path, embedder: Embedder) -> dict[str, Array]:
    def fit() -> dict[str, Array]:
        rows = _with_constant(embedder.embed(examples().phrases))
        return {"weights": fitted(rows, examples().labels, _RATE)}

    return remembered(file, fingerprint(embedder.name), fit)


def _with_constant(vectors: Array) -> Array:
    return np.pad(vectors, ((0, 0), (0, 1)), constant_values=0.3)


if __name__ == "__main__":
    _fitted_into(PACKAGED, Embedder(Settings.model_fields["embedding_model"].default))
    PACKAGED.chmod(0o644)
