"""Every method's scores on the items kept for reporting, and the paired gain over four-shot.

python -m benchmarks.distractors.report CACHE_FOLDER [--sets NAME ...] [--runs NAME ...]
"""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from agent.flows.distractors.methods import METHODS, without_distractors
from agent.model.embedded import SLOTS
from benchmarks.distractors.banks import EMPTY, turn_with_bank, workspace_with_bank
from benchmarks.distractors.splits import ENGLISH, split
from knowledge.items import Item
from knowledge.language import comparable
from tools.metrics.distractors import Scores, score_item, summarise_by_form
from tools.metrics.intervals import bootstrap

# A method, and whether the set's bank is loaded.
RUNS = {
    "zero-shot": ("zero-shot", False),
    "negated": ("negated", False),
    "four-shot": ("four-shot", False),
    "four-shot+bank": ("four-shot", True),
    "retrieved+bank": ("four-shot-retrieved", True),
    "full": ("full", False),
    "full+bank": ("full", True),
}


def generated(cache: Path, name: str, run: str, items: list[Item]) -> list[list[str]]:
    method, banked = RUNS[run]
    turn = turn_with_bank(cache, name if banked else EMPTY)

    def texts(item: Item) -> list[str]:
        return [one.text for one in METHODS[method](turn, without_distractors(item), 5)]

    with ThreadPoolExecutor(SLOTS) as threads:
        return list(threads.map(texts, items))


def _print_run(run: str, items: list[Item], made: list[list[str]], scores: list[Scores]) -> None:
    print(f"\n{run}")
    for form, summary in summarise_by_form(items, scores).items():
        figures = "  ".join(f"{name} {one}" for name, one in summary.metrics.items())
        print(f"  {form}, n = {summary.items}: {figures}")
    plain = [[comparable(text) for text in texts] for texts in made]
    five = sum(len(set(texts)) == 5 for texts in plain)
    repeats = sum(len(set(texts)) < len(texts) for texts in plain)
    keys = sum(comparable(item.keys[0]) in texts for item, texts in zip(items, plain, strict=True))
    print(f"  five different: {five}; with a repeat: {repeats}; with the key: {keys}")


def _print_gain(ours: str, theirs: str, scores: dict[str, list[Scores]]) -> None:
    for metric in ("R", "Rcs"):
        pairs = [(a[metric], b[metric]) for a, b in zip(scores[ours], scores[theirs], strict=True)]
        gain = bootstrap([a - b for a, b in pairs])
        ratio = bootstrap(pairs, lambda rows: rows[:, 0].sum() / max(rows[:, 1].sum(), 1e-9))
        print(f"{ours} over {theirs}, {metric}: gain {gain}, ratio {ratio}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--sets", nargs="+", default=ENGLISH)
    parser.add_argument("--runs", nargs="+", default=list(RUNS), choices=list(RUNS))
    arguments = parser.parse_args()
    sets = {name: split(name).report for name in arguments.sets}
    items = [item for some in sets.values() for item in some]
    embedder, scores = workspace_with_bank(arguments.cache, EMPTY).embedder, {}
    for run in arguments.runs:
        made = [
            t for name, some in sets.items() for t in generated(arguments.cache, name, run, some)
        ]
        by_item = dict(zip((item.id for item in items), made, strict=True))
        (arguments.cache / f"{'-'.join(sets)}.{run}.json").write_text(json.dumps(by_item))
        scored = {i.id: score_item(by_item[i.id], i.distractors, embedder) for i in items}
        scores[run] = list(scored.values())
        _print_run(run, items, made, scores[run])
        for name, some in sets.items():
            print(f"  {name}: R {bootstrap([scored[item.id]['R'] for item in some])}", flush=True)
    for ours in ("full", "full+bank"):
        for theirs in ("four-shot", "four-shot+bank", "retrieved+bank"):
            if {ours, theirs} <= scores.keys():
                _print_gain(ours, theirs, scores)


if __name__ == "__main__":
    main()
