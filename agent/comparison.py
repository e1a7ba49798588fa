"""Comparing methods and models, at distractors or at paraphrase, on the writer's own bank."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agent.flows.distractors.methods import METHODS, without_distractors
from agent.flows.model_language import require_language
from agent.flows.paraphrase.methods import PARAPHRASERS, can_reword
from agent.model.chat import ChatModel
from agent.turn import Step, Turn
from knowledge.errors import InputError
from knowledge.items import WRITER, Item
from knowledge.workspace import Workspace
from tools.guidelines import Guidelines
from tools.metrics import paraphrases
from tools.metrics.distractors import METRICS, Summary, score_item, summarise
from tools.metrics.parascore import load_usual_encoder
from tools.plots import BLUE, figure_file

USUAL_SAMPLE = 20
USUAL_METHODS = ("full", "four-shot", "zero-shot")

_COUNT = 5
_TITLES = {
    "R": "Exact recall (R)",
    "Rcs": "Similarity recall (Rcs)",
    "usable": "Reworded, with the facts kept",
}


@dataclass(frozen=True)
class Result:
    model: str
    method: str
    summary: Summary
    seconds: float  # an item


@dataclass(frozen=True)
class Comparison:
    results: tuple[Result, ...]
    metrics: tuple[str, ...] = METRICS  # the first is given with its interval
    plotted: tuple[str, ...] = ("R", "Rcs")

    def rows(self) -> list[dict[str, Any]]:
        first = self.metrics[0]
        return [
            {"model": one.model, "method": one.method, "items": one.summary.items}
            | {name: round(x.value, 3) for name, x in one.summary.metrics.items()}
            | {f"{first}_low": round(main.low, 3), f"{first}_high": round(main.high, 3)}
            | {"seconds": round(one.seconds, 2)}
            for one in self.results
            for main in [one.summary.metrics[first]]
        ]

    def table(self) -> str:
        first, *rest = self.metrics
        columns = ["model", "method", "items", first, f"{first}_low", f"{first}_high", *rest]
        columns.append("seconds")
        lines = [columns, *([str(row.get(name, "")) for name in columns] for row in self.rows())]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def plot(self, path: Path) -> None:
        with figure_file(path, 9, 1.3 + 0.55 * len(self.results)) as figure:
            panels = figure.subplots(1, len(self.plotted), sharey=True)
            places = range(len(self.results))
            for axes, metric in zip(panels, self.plotted, strict=True):
                found = [one.summary.metrics[metric] for one in self.results]
                errors = [
                    [max(0, x.value - x.low) for x in found],
                    [max(0, x.high - x.value) for x in found],
                ]
                axes.barh(places, [x.value for x in found], xerr=errors, color=BLUE, height=0.6)
                axes.set(title=_TITLES.get(metric, metric), xlabel="mean, with 95% interval")
            labels = [f"{one.method}\n{one.model}" for one in self.results]
            panels[0].set_yticks(places, labels, parse_math=False)
            panels[0].invert_yaxis()


def compare(
    workspace: Workspace,
    model: ChatModel,
    guidelines: Guidelines,
    sample_size: int = USUAL_SAMPLE,
    methods: Sequence[str] = USUAL_METHODS,
    progress: Callable[[str], None] = lambda status: None,
) -> Comparison:
    """Hide the distractors of a seeded sample of the bank, and see which method finds them."""
    if unknown := [name for name in methods if name not in METHODS]:
        raise InputError(f"There is no method {unknown[0]}. Choose from {', '.join(METHODS)}.")
    items = _sample(workspace, sample_size)
    workspace.bank.index_pending(lambda done, total: progress(f"Indexing: {done:,} of {total:,}"))
    model.load()
    workspace.embedder.load()
    turn, results = Turn(workspace, model, lambda: guidelines, lambda step: None), []
    for name in methods:
        scores, seconds = [], 0.0
        for number, item in enumerate(items, 1):
            progress(f"{name} on {model.name}: item {number} of {len(items)}")
            started = time.perf_counter()
            made = METHODS[name](turn, without_distractors(item), _COUNT)
            seconds += time.perf_counter() - started
            texts = [one.text for one in made]
            scores.append(score_item(texts, item.distractors, workspace.embedder))
        results.append(Result(model.name, name, summarise(scores), seconds / len(items)))
    return Comparison(tuple(results))


def compare_paraphrases(
    turn: Turn, sample_size: int = USUAL_SAMPLE, methods: Sequence[str] = tuple(PARAPHRASERS)
) -> Comparison:
    """Reword a seeded sample of the bank's stems. A refusal is scored as a copy."""
    if unknown := [name for name in methods if name not in PARAPHRASERS]:
        raise InputError(f"There is no method {unknown[0]}. Choose from {', '.join(PARAPHRASERS)}.")
    stems = [item.stem for item in turn.workspace.bank.browse(limit=None).items]
    if not (stems := list(filter(can_reword, stems))):
        raise InputError("The bank has no items to reword. Import some first.")
    stems = random.Random(0).sample(stems, min(sample_size, len(stems)))
    require_language(turn, " ".join(stems))
    english = any(paraphrases.Pair(stem, stem).is_english for stem in stems)
    turn.model.load()
    if english:
        turn.model.wait_for(load_usual_encoder)
    quiet, results = replace(turn, report=lambda step: None), []
    for name in methods:
        pairs, started = [], time.perf_counter()
        for number, stem in enumerate(stems, 1):
            turn.report(Step(f"{name} on {turn.model.name}: item {number} of {len(stems)}"))
            made = PARAPHRASERS[name](quiet, stem)[: paraphrases.LONGEST_TEXT]
            pairs.append(paraphrases.Pair(stem, made or stem))
        seconds = (time.perf_counter() - started) / len(stems)
        results.append(Result(turn.model.name, name, paraphrases.score_pairs(pairs), seconds))
    turn.reply.paragraphs += paraphrases.notices(pairs, turn.language)
    metrics = (*paraphrases.SHARES, *paraphrases.METRICS)
    return Comparison(tuple(results), metrics, ("usable", "ParaScore" if english else "BLEU"))


def _sample(workspace: Workspace, size: int) -> list[Item]:
    """Distractors that the search itself proposed would flatter it, so only the writer's count."""
    usable = [
        item
        for item in workspace.bank.browse(limit=None).items
        if item.keys and item.distractors
        if all(option.is_key or option.origin == WRITER for option in item.options)
    ]
    if not usable:
        raise InputError("The bank has no items with distractors of your own. Import some first.")
    return random.Random(0).sample(usable, min(size, len(usable)))
