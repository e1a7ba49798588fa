"""How well generated distractors match an item's real ones, after Kido et al."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from knowledge.embeddings import Embedder
from knowledge.items import Item
from knowledge.language import comparable
from tools.distractors.form import has_sentence_options
from tools.metrics.intervals import Estimate, bootstrap

METRICS = ("R", "P", "Rs", "Ps", "Rcs", "Pcs", "DV", "F1@3", "P@1")

Scores = dict[str, float]


@dataclass(frozen=True)
class Summary:
    """Macro averages. DV leaves out items with fewer than two distractors."""

    items: int
    metrics: dict[str, Estimate]


def score_item(generated: Sequence[str], reference: Sequence[str], embedder: Embedder) -> Scores:
    """`generated` is best first. A repeat matches once and still counts against precision."""
    from scipy.optimize import linear_sum_assignment

    if not generated:
        return {name: 0.0 for name in METRICS if name != "DV"}
    made, real = [comparable(text) for text in generated], [comparable(text) for text in reference]
    vectors = embedder.embed(made)
    similarity = (vectors @ embedder.embed(real).T).clip(0, 1)
    paired = similarity[linear_sum_assignment(similarity, maximize=True)].sum()
    wanted = set(real)
    scores = {
        "R": len(wanted.intersection(made)) / len(wanted),
        "P": len(wanted.intersection(made)) / len(made),
        "Rs": similarity.max(axis=0).mean(),
        "Ps": similarity.max(axis=1).mean(),
        "Rcs": paired / len(real),
        "Pcs": paired / len(made),
        "F1@3": 2 * len(wanted.intersection(made[:3])) / (3 + len(wanted)),
        "P@1": made[0] in wanted,
    }
    if len(made) > 1:
        pairs = (vectors @ vectors.T).clip(0, 1)[np.triu_indices(len(made), k=1)]
        scores["DV"] = 1 - pairs.mean()
    return {name: float(value) for name, value in scores.items()}


def summarise(scores: Sequence[Scores]) -> Summary:
    columns = {name: [row[name] for row in scores if name in row] for name in METRICS}
    return Summary(len(scores), {name: bootstrap(one) for name, one in columns.items() if one})


def summarise_by_form(references: Sequence[Item], scores: Sequence[Scores]) -> dict[str, Summary]:
    """Over all items, then over those with noun-phrase options and those with sentences."""
    groups: dict[str, list[Scores]] = {"all": list(scores), "noun_phrase": [], "sentence": []}
    for item, row in zip(references, scores, strict=True):
        groups["sentence" if has_sentence_options(item) else "noun_phrase"].append(row)
    return {name: summarise(rows) for name, rows in groups.items() if rows}
