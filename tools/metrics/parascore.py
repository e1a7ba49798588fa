"""ParaScore, after Shen et al.: likeness of meaning, with a reward for other wording."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein

from knowledge.embeddings import Vectors
from knowledge.errors import InputError
from knowledge.pretrained import pretrained_folder

USUAL_ENCODER = "roberta"
# Each with the layer that BERTScore's authors chose for it.
ENCODERS = {
    "roberta": ("FacebookAI/roberta-base", 10),
    "bert": ("google-bert/bert-base-uncased", 9),
}

_WEIGHT = 0.05
_ENOUGH_DISTANCE = 0.35
_TOKENS_A_BATCH = 1024


def divergence(source: str, candidate: str) -> float:
    """From -1 for a copy up to 0.35."""
    distance = Levenshtein.normalized_distance(source, candidate)
    return min(distance * (1 + _ENOUGH_DISTANCE) / _ENOUGH_DISTANCE - 1, _ENOUGH_DISTANCE)


def parascore(source: str, candidate: str, reference: str, vectors: dict[str, Vectors]) -> float:
    """`reference` may be empty. `vectors` comes from `token_vectors`."""
    likeness = max(
        bertscore(vectors[one], vectors[candidate]) for one in (source, reference) if one
    )
    return likeness + _WEIGHT * divergence(source, candidate)


def bertscore(first: Vectors, second: Vectors) -> float:
    """F1 without rescaling. The two end marks can be matched, but are not averaged over."""
    cosines = first @ second.T
    recall, precision = cosines[1:-1].max(axis=1).mean(), cosines[:, 1:-1].max(axis=0).mean()
    return float(2 * precision * recall / (precision + recall))


def token_vectors(texts: Iterable[str], name: str) -> dict[str, Vectors]:
    """A unit vector for each token. Text longer than the encoder reads is encoded in parts."""
    tokenizer, _ = encoder(name)
    distinct = list(dict.fromkeys(texts))
    room, ends = tokenizer.model_max_length - 2, (tokenizer.cls_token_id, tokenizer.sep_token_id)
    # With the space, a first word has the token that it has elsewhere.
    spaced = [f" {text.strip()}" for text in distinct]
    tokens = tokenizer(spaced, add_special_tokens=False, verbose=False)["input_ids"]
    parts = [
        [(ends[0], *ids[at : at + room], ends[1]) for at in range(0, len(ids), room)]
        for ids in tokens
    ]
    encoded = _encoded({part for own in parts for part in own}, name)
    return {
        text: np.vstack(
            [encoded[own[0]][:1], *(encoded[part][1:-1] for part in own), encoded[own[-1]][-1:]]
        )
        for text, own in zip(distinct, parts, strict=True)
    }


def _encoded(parts: set[tuple[int, ...]], name: str) -> dict[tuple[int, ...], Vectors]:
    import torch

    tokenizer, model = encoder(name)
    waiting, vectors = sorted(parts, key=lambda part: (-len(part), part)), {}
    while waiting:
        size = max(1, _TOKENS_A_BATCH // len(waiting[0]))
        batch, waiting = waiting[:size], waiting[size:]
        padded = tokenizer.pad({"input_ids": list(map(list, batch))}, return_tensors="pt")
        with torch.inference_mode():
            states = torch.nn.functional.normalize(model(**padded).last_hidden_state, dim=-1)
        for part, rows in zip(batch, states.numpy(), strict=True):
            vectors[part] = rows[: len(part)]
    return vectors


@cache
def encoder(name: str) -> tuple[Any, Any]:
    """The tokenizer and the model's first layers."""
    if name not in ENCODERS:
        raise InputError(f"There is no encoder {name}. Choose from {', '.join(ENCODERS)}.")
    from transformers import AutoModel, AutoTokenizer
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()  # it would list the layers that are left out
    repository, layer = ENCODERS[name]
    folder = pretrained_folder(repository, "ParaScore")
    model = AutoModel.from_pretrained(folder, num_hidden_layers=layer, add_pooling_layer=False)
    return AutoTokenizer.from_pretrained(folder), model


def load_usual_encoder() -> None:
    encoder(USUAL_ENCODER)
