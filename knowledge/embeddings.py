"""Sentence embeddings, loaded on first use."""

import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from functools import cache
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from knowledge.errors import ModelError
from knowledge.pretrained import pretrained_folder

Vectors = NDArray[np.float32]

_REMEMBERED_TEXTS = 20_000
_CHUNKS_A_BATCH = 32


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
                self._model = _Model(_exported(self.name))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row a text. Text longer than the model reads is embedded in chunks and averaged."""
        with self._lock:
            self.load()
            if len(self._recent) > _REMEMBERED_TEXTS:
                self._recent.clear()
            if new := [text for text in dict.fromkeys(texts) if text not in self._recent]:
                self._recent.update(zip(new, self._model.encode(new), strict=True))
            rows = np.array([self._recent[text] for text in texts], dtype=np.float32)
            return rows.reshape(len(texts), self._model.dimensions)


@cache
def shared_embedder(name: str) -> Embedder:
    """One copy of each model in a process."""
    return Embedder(name)


class _Model:
    def __init__(self, folder: Path) -> None:
        from onnxruntime import InferenceSession, SessionOptions
        from tokenizers import Tokenizer

        options = SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 0))
        # Threads that spin while idle would slow the chat model, which shares the cores.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.dimensions: int = self._session.get_outputs()[0].shape[1]

    def encode(self, texts: list[str]) -> Vectors:
        chunks = [
            (owner, part.ids, max(1, part.special_tokens_mask.count(0)))
            for owner, whole in enumerate(self._tokenizer.encode_batch(texts))
            for part in (whole, *whole.overflowing)
        ]
        chunks.sort(key=lambda chunk: len(chunk[1]))
        sums = np.zeros((len(texts), self.dimensions), dtype=np.float32)
        # Chunks of one length need no padding.
        for _, alike in groupby(chunks, key=lambda chunk: len(chunk[1])):
            while batch := list(islice(alike, _CHUNKS_A_BATCH)):
                owners, ids, weights = map(np.array, zip(*batch, strict=True))
                vectors = self._session.run(None, {"ids": ids, "mask": np.ones_like(ids)})[0]
                np.add.at(sums, owners, vectors * weights[:, None])
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def _exported(name: str) -> Path:
    from huggingface_hub import cached_assets_path

    source = pretrained_folder(name, "embeddings")
    edition = [
        (file.resolve(), file.stat().st_mtime) for file in Path(source).glob("*.safetensors")
    ]
    digest = hashlib.sha256(repr((source, sorted(edition))).encode()).hexdigest()[:16]
    folder = cached_assets_path("itemwright", "embeddings", "onnx") / digest
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            (draft := folder.with_suffix(".part")).mkdir(exist_ok=True)
            command = [sys.executable, "-P", "-m", "knowledge.embedding_export", source, str(draft)]
            ended = subprocess.run(command, capture_output=True, text=True)
            if ended.returncode:
                cause = ended.stderr.strip().rpartition("\n")[2]
                raise ModelError(f"Could not convert the embedding model {name}: {cause}")
            draft.rename(folder)
    return folder
