"""F1 of the rules against people's labels (Balepur et al. 2026, BenchMarker).

python -m benchmarks.flaws [--part tune]
"""

import argparse
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from benchmarks.data import SHARED
from benchmarks.review_data import PARTS, empty_workspace, item_of, rows_of
from tools.guidelines import load_guidelines
from tools.metrics.intervals import Estimate, bootstrap

DECIDED_BY_RULES = {
    "avoid_k_type": ("combination",),
    "avoid_negatives": ("negative_lead_in",),
    "avoid_repetition": ("word_echo",),
    "equal_length_options": ("long_key",),
    "no_absolute_terms": ("absolute_term",),
    "no_all_of_the_above": ("all_of_above",),
    "no_none_of_the_above": ("none_of_above",),
    "no_fill_in_blank": ("mid_blank",),
    "no_vague_terms": ("vague_term",),
    "ordered_options": ("option_order",),
}
OTHERS = {
    "no_convergence_cues": ("convergence",),
    "grammatical_consistency": ("grammar_cue", "nonparallel"),
    "focused_stem": ("unfocused_stem",),
    "plausible_distractors": ("implausible",),
    "clear_language": ("unclear_wording",),
    "no_extraneous_info": ("padding",),
    "no_logical_cues": ("logical_cue",),
    "single_best_answer": ("second_key", "key_alias", "equal_quantity"),
}

Row = dict[str, Any]


def labelled_rows(part: str) -> list[Row]:
    files = sorted((SHARED / "data" / "flaws").glob("*.jsonl"))
    return [row for file in files for row in rows_of(file, part, one_in=4)]


def labels_flagged(rules: Collection[str]) -> set[str]:
    return {label for label, ids in (DECIDED_BY_RULES | OTHERS).items() if set(ids) & set(rules)}


def outcomes(rows: Sequence[Row], flagged: Sequence[set[str]], labels: Collection[str]) -> Any:
    """Hits, false alarms and misses for each item, on the labels that people judged."""
    counts = []
    for row, found in zip(rows, flagged, strict=True):
        said = found & set(labels) & row["labels"].keys()
        broken = {label for label in labels if row["labels"].get(label)}
        counts.append((len(said & broken), len(said - broken), len(broken - said)))
    return np.array(counts)


def f1(counts: Any) -> float:
    hits, false_alarms, misses = counts.sum(axis=0)
    return 2 * hits / max(2 * hits + false_alarms + misses, 1)


def pooled_f1(
    rows: Sequence[Row], flagged: Sequence[set[str]], labels: Collection[str]
) -> Estimate:
    return bootstrap(outcomes(rows, flagged, labels), f1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, default="report")
    rows = labelled_rows(parser.parse_args().part)
    with empty_workspace() as workspace:
        guidelines = load_guidelines(workspace)
        reviews = [guidelines.review(item_of(row)) for row in rows]
    flagged = [labels_flagged([one.rule for one in review.findings]) for review in reviews]
    for title, labels in (("The ten", DECIDED_BY_RULES), ("The others", OTHERS)):
        each = {label: outcomes(rows, flagged, [label]) for label in labels}
        for label, counts in each.items():
            hits, false_alarms, misses = counts.sum(axis=0)
            print(f"  {label:24} F1 {f1(counts):.2f}  {hits=:d} {false_alarms=:d} {misses=:d}")
        pooled, mean = pooled_f1(rows, flagged, labels), np.mean([*map(f1, each.values())])
        print(f"{title}, {len(rows)} items: pooled F1 {pooled}; mean over flaws {mean:.3f}")


if __name__ == "__main__":
    main()
