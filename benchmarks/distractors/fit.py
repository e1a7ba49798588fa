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

from benchmarks.distractors.evidence import Gathered, gather
from knowledge.embeddings import Embedder
from knowledge.language import comparable
from tools.distractors.evidence import Evidence
from tools.distractors.features import contenders, describe
from tools.distractors.ranker import WEIGHTS_FILE
from tools.metrics.intervals import bootstrap

Array = NDArray[np.float64]

_RIDGE = 1.0
_FOLDS = 5
# The branches that each set of weights is fitted on, with and without the bank.
SITUATIONS = {
    "probabilities": ("likely", "contrasts"),
    "lists": ("listed", "negated", "contrasts"),
    "no_model": ("contrasts",),
}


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
    kept = [n for n, contender in enumerate(found) if one.allows(contender.text)]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the product's weights")
    arguments = parser.parse_args()
    gathered, embedder = gather(arguments.cache)
    weights = {}
    for situation, branches in SITUATIONS.items():
        usable = [one for one in gathered if all(name in one.evidence for name in branches)]
        empty, banked = (
            [pool_of(n, one, (*branches, *bank), embedder) for n, one in enumerate(usable)]
            for bank in ((), ("bank",))
        )
        recalls = cross_validated(empty + banked)
        print(f"{situation}, {len(usable)} items")
        print("  empty bank", bootstrap(recalls[: len(usable)]))
        print("  with a bank", bootstrap(recalls[len(usable) :]))
        weights[situation] = fitted(empty + banked)
    if arguments.write:
        WEIGHTS_FILE.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
