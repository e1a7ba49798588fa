"""Scores each intent from a message's words, characters and cues. Needs no model."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from agent.routing.cues import CUES
from agent.routing.examples import examples, fingerprint
from agent.routing.regression import Array, Arrays, fitted, weights

_TOKEN = re.compile(r"[a-z']+|\d+|[^\W\d]|\?")
_WEIGHTS = {"cue": 1.3, "word": 1.0, "pair": 0.7, "letters": 0.4}
_PENALTY = 0.5


def _features(message: str) -> dict[str, float]:
    """A unit vector, by feature name. A Japanese or Chinese character counts as a word."""
    plain = unicodedata.normalize("NFKC", message).casefold().replace("’", "'")
    words = ["0" if word.isdecimal() else word for word in _TOKEN.findall(plain)]
    names = {
        "cue": [name for name, cue in CUES.items() if cue.search(plain)] or ["none"],
        "word": words,
        "pair": [" ".join(pair) for pair in pairwise(["^", *words, "$"])],
        # Runs of letters survive a typo or another ending.
        "letters": [f"<{word}>"[at : at + 4] for word in words for at in range(len(word) - 1)],
    }
    found = {f"{kind}:{name}": _WEIGHTS[kind] for kind in names for name in names[kind]}
    length = float(np.linalg.norm(list(found.values())))
    return {name: weight / length for name, weight in found.items()}


class WordClassifier:
    def __init__(self, arrays: Arrays) -> None:
        self._weights = arrays["weights"]
        self._row_of = {name: row for row, name in enumerate(arrays["names"].tolist())}

    def scores(self, message: str) -> Array:
        known = {name: value for name, value in _features(message).items() if name in self._row_of}
        return np.array(list(known.values())) @ self._weights[[self._row_of[one] for one in known]]


@cache
def word_classifier(folder: Path) -> WordClassifier:
    current = fingerprint([cue.pattern for cue in CUES.values()], _WEIGHTS, _PENALTY)
    return WordClassifier(weights("words", current, folder, _fit))


def _fit() -> Arrays:
    from scipy.sparse import csr_array

    taught = list(examples())
    column_of: dict[str, int] = {}
    cells = [
        (value, row, column_of.setdefault(name, len(column_of)))
        for row, example in enumerate(taught)
        for name, value in _features(example.text).items()
    ]
    values, rows, columns = zip(*cells, strict=True)
    matrix = csr_array((values, (rows, columns)))
    by_feature = matrix.T @ fitted((matrix @ matrix.T).toarray(), taught, _PENALTY)
    return {"names": np.array(list(column_of)), "weights": by_feature.astype(np.float16)}
