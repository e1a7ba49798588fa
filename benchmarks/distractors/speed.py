"""Time and recall of each method, and of educhain, on one endpoint and with no cached reply.

python -m benchmarks.distractors.speed CACHE_FOLDER [--educhain ITS_PYTHON]
"""

import argparse
import json
import subprocess
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from agent.flows.distractors.baselines import parsed
from agent.flows.distractors.methods import METHODS, without_distractors
from agent.model.chat import ChatModel, Completion
from agent.turn import Step, Turn
from benchmarks.distractors.banks import EMPTY, turn_with_bank
from benchmarks.distractors.splits import ENGLISH, split
from knowledge.items import Item
from tools.metrics.distractors import score_item
from tools.metrics.intervals import bootstrap


@dataclass(frozen=True)
class Timed:
    texts: list[str]
    first_five: float
    whole: float


def timed(turn: Turn, method: str, item: Item) -> Timed:
    started, moments = time.perf_counter(), list[float]()

    def watch(step: Step) -> None:
        if len(step.candidates) >= 5:
            moments.append(time.perf_counter() - started)

    made = METHODS[method](replace(turn, report=watch), without_distractors(item), 5)
    whole = time.perf_counter() - started
    return Timed([one.text for one in made], min(moments, default=whole), whole)


def educhain(python: Path, model: ChatModel, items: list[Item]) -> list[Timed]:
    client = model.endpoint.client()
    endpoint = {
        "base_url": client.openai_api_base,
        "api_key": client.openai_api_key.get_secret_value(),
        "model_name": client.model_name,
    }
    request = {"endpoint": endpoint, "items": [(item.stem, item.keys[0]) for item in items]}
    script = Path(__file__).with_name("educhain_options.py")
    printed = subprocess.check_output([python, "-I", script], input=json.dumps(request), text=True)
    timings = []
    for item, line in zip(items, printed.splitlines(), strict=True):
        options, seconds = json.loads(line)
        # It splits on semicolons alone. A reply in list form is read as the baselines' are.
        listed = "\n".join(f"- {text.strip()}" for text in options) if options[1:] else options[0]
        timings.append(Timed(parsed(Completion(listed), item.keys[0])[:5], seconds, seconds))
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--educhain", type=Path)
    parser.add_argument("--methods", nargs="*", default=["full", "zero-shot", "four-shot"])
    arguments = parser.parse_args()
    items = [item for name in ENGLISH for item in split(name).report][::4]
    cached = turn_with_bank(arguments.cache, EMPTY)
    turn = replace(cached, model=ChatModel(cached.model.endpoint))

    def summarise(name: str, timings: list[Timed]) -> None:
        recalls = [
            score_item(one.texts, item.distractors, turn.workspace.embedder)["R"]
            for one, item in zip(timings, items, strict=True)
        ]
        print(f"{name}, n = {len(items)}: R {bootstrap(recalls)}")
        for part in ("first_five", "whole"):
            seconds = [getattr(one, part) for one in timings]
            print(
                f"  {part}: mean {bootstrap(seconds)}, median {np.median(seconds):.2f}", flush=True
            )

    for method in arguments.methods:
        timed(turn, method, split("sciq").tune[0])  # loads everything, and caches the fixed prompt
        summarise(method, [timed(turn, method, item) for item in items])
    if arguments.educhain:
        summarise("educhain", educhain(arguments.educhain, turn.model, items))


if __name__ == "__main__":
    main()
