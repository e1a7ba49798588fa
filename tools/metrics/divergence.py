"""How far items have moved from their parents, against a random vignette: Li et al., Appendix D."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import sem, ttest_rel

from knowledge.embeddings import Embedder
from knowledge.errors import InputError
from knowledge.items import Item
from tools.plots import BLUE, ORANGE, figure_file

_FEWEST = 3


@dataclass(frozen=True)
class Divergence:
    """By method, each parent's cosines: its item's to itself, and that item's to another parent."""

    cosines: dict[str, dict[str, tuple[float, float]]]

    def rows(self) -> list[dict[str, Any]]:
        """A row for each method, then one for each pair of them, with Bonferroni's correction."""
        rows = []
        for method, found in self.cosines.items():
            parent, other = np.array(list(found.values())).T
            means = {"parent": parent.mean(), "random": other.mean()}
            rows.append(_row({"method": method}, means, parent, other, 1))
        pairs = list(combinations(self.cosines, 2))
        for pair in pairs:
            first, second = (self.cosines[method] for method in pair)
            if len(shared := sorted(first.keys() & second.keys())) >= _FEWEST:
                a, b = (np.array([x[n][0] - x[n][1] for n in shared]) for x in (first, second))
                rows.append(_row({"method": pair[0], "against": pair[1]}, {}, a, b, len(pairs)))
        return rows

    def plot(self, path: Path) -> None:
        with figure_file(path, 7, 4) as figure:
            axes, places = figure.subplots(), np.arange(len(self.cosines))
            for side, (name, colour) in enumerate((("Parent", BLUE), ("Random", ORANGE))):
                values = [
                    [pair[side] for pair in found.values()] for found in self.cosines.values()
                ]
                means, errors = [np.mean(one) for one in values], [sem(one) for one in values]
                axes.bar(
                    places + 0.4 * side - 0.2, means, 0.38, yerr=errors, color=colour, label=name
                )
            axes.set_xticks(places, list(self.cosines), parse_math=False)
            axes.set(ylabel="Cosine to a vignette (mean and standard error)")
            figure.legend(loc="outside upper right", ncols=2, frameon=False)


def divergence(
    parents: Sequence[Item], made: Mapping[str, Sequence[Item]], embedder: Embedder
) -> Divergence:
    stems, cosines = {item.id: item.stem for item in parents}, {}
    for method, items in made.items():
        children = {one.parent_id: one.stem for one in items if one.parent_id in stems}
        if len(children) < _FEWEST:
            raise InputError(
                f"{method} has items for {len(children)} of the parents, matched by parent_id. "
                f"The tests need at least {_FEWEST}."
            )
        found = {}
        for parent, stem in children.items():
            # Seeded by the parent, so that every method meets the same stranger.
            other = random.Random(parent).choice([one for one in stems if one != parent])
            child, *vignettes = embedder.embed([stem, stems[str(parent)], stems[other]])
            found[str(parent)] = (float(child @ vignettes[0]), float(child @ vignettes[1]))
        cosines[method] = found
    return Divergence(cosines)


def _row(
    names: dict[str, str], means: dict[str, Any], a: Any, b: Any, tests: int
) -> dict[str, Any]:
    row = names | {"items": len(a)} | {name: round(float(x), 3) for name, x in means.items()}
    row["difference"] = round(float(np.mean(a - b)), 3)
    if not np.ptp(a - b):
        return row | {"t": None, "p": None}
    test = ttest_rel(a, b)
    return row | {"t": round(float(test.statistic), 2), "p": min(1.0, tests * float(test.pvalue))}
