"""Recall before and after tuning on 214 MCQL items, measured on others.

python -m benchmarks.tuning FOLDER trains once and keeps the model's replies, so a run can resume.
"""

import argparse
import json
import random
import time
from contextlib import closing
from pathlib import Path

from agent.flows.distractors.methods import METHODS, without_distractors
from agent.model.endpoint import Endpoint
from agent.tuning.tuning import tune
from agent.turn import Turn
from benchmarks.cached_model import CachedModel
from benchmarks.distractors.splits import split
from knowledge.items import Item
from knowledge.settings import load_settings
from knowledge.workspace import Workspace
from tools.guidelines import load_guidelines
from tools.metrics.distractors import Scores, score_item
from tools.metrics.intervals import bootstrap

_TUNED_ON = 214  # 193 for training, as Kido et al. had


def _scores(folder: Path, model: str, method: str, items: list[Item]) -> list[Scores]:
    """The bank is empty, so that only the model differs."""
    settings = load_settings(home=folder / "home", model=model)
    with closing(Workspace(settings)) as workspace:
        cached = CachedModel(Endpoint(settings), folder / "replies")
        turn = Turn(workspace, cached, lambda: load_guidelines(workspace), lambda step: None)
        made = (METHODS[method](turn, without_distractors(item), 5) for item in items)
        return [
            score_item([one.text for one in found], item.distractors, workspace.embedder)
            for found, item in zip(made, items, strict=True)
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--base", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--methods", nargs="*", default=["zero-shot", "full"])
    parser.add_argument("-n", type=int, default=50)
    options = parser.parse_args()
    data, record = split("mcql"), options.folder / "tuning.json"
    if not record.exists():
        started = time.perf_counter()
        done = tune(random.Random(0).sample(data.bank, _TUNED_ON), options.folder, options.base)
        record.write_text(json.dumps(done.row()))
        print(*done.lines(), f"Tuning took {time.perf_counter() - started:.0f} s.", sep="\n")
    items = [*data.report, *data.tune][: options.n]
    for method in options.methods:
        before, after = (
            _scores(options.folder, model, method, items)
            for model in (options.base, json.loads(record.read_text())["model"])
        )
        for metric in ("R", "Rcs"):
            old, new = ([row[metric] for row in rows] for rows in (before, after))
            gain = bootstrap([b - a for a, b in zip(old, new, strict=True)])
            figures = f"before {bootstrap(old)}, after {bootstrap(new)}, gain {gain}"
            print(f"{method} {metric}, {len(items)} items: {figures}", flush=True)


if __name__ == "__main__":
    main()
