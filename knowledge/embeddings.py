"""Sentence embeddings, loaded on first use."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knowledge.errors import ModelError
from knowledge.pretrained import pretrained_folder

Vectors = NDArray[np.float32]

_REMEMBERED_TEXTS = 20_000


class Embedder:
    """Turns texts into unit vectors, so a dot product is a cosine. Safe across threads."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._model: Any = None
        self._lock = threading.RLock()
        self._recent: dict[str, Vectors] = {}

    @property
    def loaded(self) -> bool:
        return self._model is not None

    def load(self) -> None:
        with self._lock:
            if self._model is None:
                self._model = _load(self.name)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row a text. Text longer than the model reads is embedded in chunks and averaged."""
        with self._lock:
            self.load()
            if len(self._recent) > _REMEMBERED_TEXTS:
                self._recent.clear()
            if new := [text for text in dict.fromkeys(texts) if text not in self._recent]:
                self._recent.update(zip(new, self._encode(new), strict=True))
            rows = np.array([self._recent[text] for text in texts], dtype=np.float32)
            return rows.reshape(len(texts), self._model.get_embedding_dimension())

    def _encode(self, texts: list[str]) -> Vectors:
        room = self._model.max_seq_length - 2
        tokens = self._model.tokenizer(
            texts, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        chunks, owners, weights = [], [], []
        for owner, spans in enumerate(tokens["offset_mapping"]):
            for first in range(0, max(len(spans), 1), room):
                part = spans[first : first + room] or [(0, 0)]
                chunks.append(texts[owner][part[0][0] : part[-1][1]])
                owners.append(owner)
                weights.append([len(part)])
        vectors = self._model.encode(chunks, normalize_embeddings=True, show_progress_bar=False)
        sums = np.zeros((len(texts), vectors.shape[1]), dtype=np.float32)
        np.add.at(sums, owners, vectors * weights)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)


@cache
def shared_embedder(name: str) -> Embedder:
    """One copy of each model in a process."""
    return Embedder(name)


def _load(name: str) -> Any:
    from sentence_transformers import SentenceTransformer
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    try:
        return SentenceTransformer(pretrained_folder(name, "embeddings"), local_files_only=True)
    except (OSError, ValueError) as error:
        raise ModelError(f"{name} is no sentence-transformers model in safetensors.") from error
