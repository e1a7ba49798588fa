"""Refit the ranker on the tuning items, and measure what each branch adds.

python -m benchmarks.distractors.fit CACHE_FOLDER [--write]
"""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from benchmarks.distractors.banks import EMPTY, workspace_with_bank
from benchmarks.distractors.evidence import Gathered, gather
from knowledge.embeddings import Embedder
from knowledge.language import comparable
from tools.distractors.evidence import Evidence
from tools.distractors.features import contenders, describe
from tools.distractors.ranker import WEIGHTS_FILE, far_fetched
from tools.metrics.intervals import bootstrap

Array = NDArray[np.float64]

_RIDGE = 1.0
_FOLDS = 5
# The branches that each set of weights is fitted on, alone, with the bank and with sources.
SITUATIONS = {
    "probabilities": ("likely", "contrasts"),
    "lists": ("listed", "negated", "contrasts"),
    "no_model": ("contrasts",),
}
_ABLATIONS = (
    ("bank", "contrasts"),
    ("listed", "contrasts"),
    ("listed", "negated", "contrasts"),
    ("likely",),
    ("likely", "contrasts"),
    ("likely", "listed", "negated", "contrasts"),
    ("likely", "contrasts", "bank"),
    ("exemplars", "contrasts", "bank"),
    ("likely", "exemplars", "contrasts", "bank"),
)


@dataclass(frozen=True)
class Pool:
    """One item's candidates, less those that the guidelines reject."""

    number: int
    features: list[dict[str, float]]
    real: Array  # 1 for each candidate that is one of the item's real distractors
    wanted: int


def pool_of(number: int, one: Gathered, branches: Sequence[str], embedder: Embedder) -> Pool:
    evidence = sum((one.evidence.get(name, Evidence()) for name in branches), Evidence())
    real = set(map(comparable, one.real))
    found = contenders(one.item, evidence)
    rows = describe(one.item, found, evidence.beginnings, embedder).features if found else []
    kept = [n for n, c in enumerate(found) if one.allows(c.text) and not far_fetched(c, rows[n])]
    hits = np.array([comparable(found[n].text) in real for n in kept], dtype=float)
    return Pool(number, [rows[n] for n in kept], hits, len(real))


def fitted(pools: Sequence[Pool]) -> dict[str, float]:
    """A softmax over each pool, fitted to put its mass on the real distractors."""
    useful = [pool for pool in pools if pool.real.any()]
    names = list(useful[0].features[0])
    rows = np.array([[row[name] for name in names] for pool in useful for row in pool.features])
    real = np.concatenate([pool.real for pool in useful])
    owner = np.repeat(np.arange(len(useful)), [len(pool.real) for pool in useful])
    hits = np.bincount(owner, real)

    def loss(weights: Array) -> tuple[float, Array]:
        scores = rows @ weights
        odds = np.exp(scores)
        totals = np.bincount(owner, odds)
        value = hits @ np.log(totals) - real @ scores + _RIDGE * weights @ weights
        return value, rows.T @ (odds * (hits / totals)[owner] - real) + 2 * _RIDGE * weights

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(names, best, strict=True)}


def recall(pool: Pool, score: Callable[[dict[str, float]], float]) -> float:
    first = np.argsort([-score(row) for row in pool.features], kind="stable")[:5]
    return float(pool.real[first].sum()) / pool.wanted if pool.features else 0.0


def cross_validated(pools: Sequence[Pool]) -> list[float]:
    """Each pool's recall of five, under weights fitted without its item."""
    folds = [fitted([one for one in pools if one.number % _FOLDS != n]) for n in range(_FOLDS)]

    def held_out(pool: Pool) -> float:
        weights = folds[pool.number % _FOLDS]
        return recall(pool, lambda row: sum(weights[name] * x for name, x in row.items()))

    return [held_out(pool) for pool in pools]


def _print_ablation(sample: list[Gathered], embedder: Embedder) -> None:
    """Each line is cross-validated on the same items, with weights of its own."""
    baseline = [
        len({comparable(lead.text) for lead in one.evidence["four-shot"].leads} & real) / len(real)
        for one in sample
        for real in [set(map(comparable, one.real))]
    ]
    print(f"four-shot, n = {len(sample)}: {bootstrap(baseline)}")
    for branches in _ABLATIONS:
        pools = [pool_of(n, one, branches, embedder) for n, one in enumerate(sample)]
        anywhere = np.mean([pool.real.sum() / pool.wanted for pool in pools])
        print(f"{' + '.join(branches)}: {bootstrap(cross_validated(pools))}, pool {anywhere:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the product's weights")
    arguments = parser.parse_args()
    gathered = gather(arguments.cache)
    embedder = workspace_with_bank(arguments.cache, EMPTY).embedder
    _print_ablation([one for one in gathered if "four-shot" in one.evidence], embedder)
    weights = {}
    for situation, branches in SITUATIONS.items():
        usable = [one for one in gathered if all(name in one.evidence for name in branches)]
        weights[situation] = fitted(
            [
                pool_of(n, one, (*branches, extra), embedder)
                for n, one in enumerate(usable)
                for extra in ("nothing", "bank", "sources")
                if extra != "sources" or one.evidence[extra].leads
            ]
        )
    if arguments.write:
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
