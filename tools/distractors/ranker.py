"""Score candidates with learnt weights, and order them so that the first few differ."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from knowledge.embeddings import Embedder
from knowledge.items import Candidate, Item
from knowledge.language import Language
from tools.distractors.evidence import BANK, SOURCES, Evidence
from tools.distractors.features import Contender, Described, contenders, describe
from tools.guidelines import Guidelines

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

Weights = dict[str, dict[str, float]]

_RANKED = 25
_MOST_FILTERED = 8
_LEAST_CLOSENESS = 0.35
_MOST_LENGTH_GAP = 1.1  # the log of a ratio of three
# Above this cosine two options read as one, and the second pays for it.
_ALIKE, _ALIKE_PENALTY = 0.85, 8.0


@cache
def stored_weights() -> Weights:
    """Written by `python -m benchmarks.distractors.fit`."""
    return json.loads(WEIGHTS_FILE.read_bytes())


def situation(evidence: Evidence) -> str:
    """A signal's worth depends on which others there are, so each case has its own weights."""
    if evidence.beginnings:
        return "probabilities"
    return "lists" if any("listed" in lead.signals for lead in evidence.leads) else "no_model"


def rank(
    item: Item,
    evidence: Evidence,
    guidelines: Guidelines,
    embedder: Embedder,
    language: Language = "en",
    weights: Weights | None = None,
) -> list[Candidate]:
    """Candidates best first, then the strongest of those that a guideline filtered out."""
    if not (found := contenders(item, evidence)):
        return []
    described = describe(item, found, evidence.beginnings, embedder)
    own = (weights or stored_weights())[situation(evidence)]
    scores = np.array(
        [sum(own.get(name, 0) * x for name, x in row.items()) for row in described.features]
    )
    return _chosen(item, described, scores, guidelines, language)


def first_impression(
    item: Item, evidence: Evidence, guidelines: Guidelines, most: int
) -> list[str]:
    """The model's candidates so far, filtered but not ranked, for showing at once."""
    kept: list[str] = []
    for contender in sorted(contenders(item, evidence), key=lambda one: -one.signals["likely"]):
        if len(kept) == most:
            break
        repeats = any(guidelines.same_thing(contender.text, text) for text in kept)
        if not repeats and not guidelines.rejection(item, contender.text):
            kept.append(contender.text)
    return kept


def far_fetched(contender: Contender, features: dict[str, float]) -> bool:
    """A small bank or a source always has nearest entries, however far from the key they are."""
    if not set(contender.origins) <= {BANK, SOURCES}:
        return False
    if features["beside_key"] or features["listed_with_key"]:
        return False
    unlike = features["digits_differ"] or features["length_gap"] > _MOST_LENGTH_GAP
    return bool(unlike) or features["to_key"] < _LEAST_CLOSENESS


def _chosen(
    item: Item,
    described: Described,
    scores: NDArray[np.float64],
    guidelines: Guidelines,
    language: Language,
) -> list[Candidate]:
    kept: list[Candidate] = []
    filtered: list[Candidate] = []
    unrelated = map(far_fetched, described.contenders, described.features)
    penalties = np.where(list(unrelated), np.inf, 0.0)
    while len(kept) < _RANKED and np.isfinite(penalties).any():
        best = int(np.argmax(scores - penalties))
        penalties[best] = np.inf
        contender = described.contenders[best]
        candidate = _candidate(contender, scores[best], described.features[best]["to_key"])
        if finding := guidelines.rejection(item, contender.text, language):
            filtered.append(candidate.but(state="filtered", reason=finding.message))
        elif not any(guidelines.same_thing(contender.text, other.text) for other in kept):
            kept.append(candidate)
            alike = described.vectors @ described.vectors[best] - _ALIKE
            penalties = np.maximum(penalties, _ALIKE_PENALTY * alike)
    return kept + filtered[:_MOST_FILTERED]


def _candidate(contender: Contender, score: float, closeness: float) -> Candidate:
    return Candidate(
        text=contender.text,
        origins=tuple(contender.origins),
        score=round(float(score), 3),
        closeness=round(min(1.0, max(0.0, closeness)), 3),
    )
