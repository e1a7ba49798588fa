"""Score a file of generated distractors against a file of real ones."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from knowledge.embeddings import Embedder
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import comparable
from tools.formats import Problem, read_entries
from tools.metrics.distractors import METRICS, Summary, score_item, summarise_by_form


def score_files(generated: Path, reference: Path, embedder: Embedder) -> dict[str, Summary]:
    references = []
    for entry in read_entries(reference):
        if isinstance(entry, Problem):
            raise InputError(f"{reference.name}, {entry.place}: {entry.message}")
        references.append(entry)
    return score_items(read_entries(generated), references, embedder)


def score_items(
    generated: Sequence[Item | Problem], references: Sequence[Item], embedder: Embedder
) -> dict[str, Summary]:
    """An entry that failed scores zero, so that failing cannot raise an average."""
    if not generated:
        raise InputError("There are no items to score.")
    matched = _matched(generated, references)
    scores = [
        score_item(entry.distractors if isinstance(entry, Item) else [], real.distractors, embedder)
        for entry, real in zip(generated, matched, strict=True)
    ]
    return summarise_by_form(matched, scores)


def as_row(summaries: dict[str, Summary]) -> dict[str, Any]:
    """The overall figures, with the same fields nested for each form of option."""
    rows = {
        name: {
            **dict.fromkeys(METRICS),
            **{metric: estimate.value for metric, estimate in summary.metrics.items()},
            "items": summary.items,
            "intervals": {name: [one.low, one.high] for name, one in summary.metrics.items()},
        }
        for name, summary in summaries.items()
    }
    return rows.pop("all") | rows


def as_text(summaries: dict[str, Summary]) -> str:
    """A block for each summary, with 95% intervals."""
    return "\n\n".join(
        f"{name.replace('_', ' ')} (n = {summary.items})\n"
        + "\n".join(f"  {metric:<5} {estimate}" for metric, estimate in summary.metrics.items())
        for name, summary in summaries.items()
    )


def _matched(generated: Sequence[Item | Problem], references: Sequence[Item]) -> list[Item]:
    by_id = {item.id: item for item in references}
    by_stem: dict[str, list[Item]] = defaultdict(list)
    for item in references:
        by_stem[comparable(item.stem)].append(item)
    matched = []
    for entry in generated:
        same_stem = by_stem[comparable(entry.stem)] if isinstance(entry, Item) else []
        if isinstance(entry, Item) and len(same_stem) > 1:
            same_stem = [item for item in same_stem if item.keys == entry.keys]
        real = by_id.get(entry.id or "")
        # Files without ids are numbered as they are read, so a matching stem outranks an id.
        real = same_stem[0] if same_stem and real not in same_stem else real
        name = f'"{entry.stem[:60]}"' if isinstance(entry, Item) else entry.place
        if real is None:
            raise InputError(f"No reference item has the id or the stem of {name}.")
        if not real.distractors:
            raise InputError(f"The reference for {name} has no distractors to compare with.")
        matched.append(real)
    return matched
