"""Kernel ridge regression from example phrases to intents, and its weights kept on disk.

Fitting takes up to a minute, so the weights come with the package. They are fitted again, into the
home folder, only for another embedding model or after the phrases or cues have changed.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from agent.routing.examples import INTENTS, Example
from knowledge.files import replacing

Array = NDArray[Any]
Arrays = dict[str, Array]

PACKAGED = Path(__file__).with_name("weights")


def fitted(similarities: Array, taught: Sequence[Example], penalty: float) -> Array:
    """A row for each example: what resembling it adds to each intent's score, which is 0 to 1."""
    wanted = np.array([[one.intent == intent for intent in INTENTS] for one in taught], dtype=float)
    return np.linalg.solve(similarities + np.diag([penalty / one.weight for one in taught]), wanted)


def weights(name: str, fingerprint: str, folder: Path, fit: Callable[[], Arrays]) -> Arrays:
    """The packaged weights if they are current, else those in `folder`, fitted if need be."""
    file = folder / f"router-{name}.npz"
    if arrays := _stored(PACKAGED / file.name, fingerprint) or _stored(file, fingerprint):
        return arrays
    fresh: dict[str, Any] = fit()
    with replacing(file) as draft, draft.open("wb") as written:
        np.savez_compressed(written, fingerprint=fingerprint, **fresh)
    return fresh


def _stored(file: Path, fingerprint: str) -> Arrays | None:
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(file) as saved:
        if saved["fingerprint"] == fingerprint:
            return dict(saved)
    return None
