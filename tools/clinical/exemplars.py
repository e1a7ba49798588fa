"""Choosing the charts that a model is shown, by the surprisal of their keys."""

import json
import random
from collections.abc import Sequence
from typing import Literal

from knowledge.charts import Chart
from knowledge.exemplars import Exemplar, built_in_exemplars
from knowledge.files import replacing
from knowledge.items import Item
from knowledge.language import language_of
from knowledge.store.item_rows import digest
from knowledge.workspace import Workspace
from tools.clinical.findings import roots
from tools.clinical.surprisal import surprisal

Order = Literal["highest", "random", "lowest"]

_MOST_READ = 2000  # approved items, the latest first
_MOST_CONSIDERED = 50
_COPIED_WORDS = 2
_CASE_FIELDS = ("complaint", "history", "examination", "tests")


def choose_exemplars(workspace: Workspace, item: Item, count: int, order: Order) -> list[Exemplar]:
    """From the writer's approved charts, else from ours. Never the item's own family."""
    offered = _approved(workspace, item) or list(built_in_exemplars())
    if order == "random":
        return random.Random(item.stem).sample(offered, min(count, len(offered)))
    return sorted(offered, key=lambda one: one.surprisal, reverse=order == "highest")[:count]


def copies(sentence: str, exemplars: Sequence[Exemplar], given: str) -> bool:
    """Whether `sentence` has a finding of an exemplar that `given` does not account for."""
    new = roots(sentence) - roots(given)
    return any(
        len(new & roots(text)) >= _COPIED_WORDS
        for one in exemplars
        for text in (one.key, *(getattr(one.chart, name) for name in _CASE_FIELDS))
    )


def _approved(workspace: Workspace, item: Item) -> list[Exemplar]:
    language = language_of(item.stem)
    family = {item.id, item.parent_id} - {None}
    charts = [
        (one, chart)
        for one in workspace.bank.browse(status="approved", limit=_MOST_READ).items
        if one.keys and not family & {one.id, one.parent_id} and (chart := Chart.in_stem(one.stem))
        if language_of(one.stem) == language
    ][:_MOST_CONSIDERED]
    file = workspace.settings.home / "surprisal.json"
    known = json.loads(file.read_text()) if file.exists() else {}
    marks = [digest(f"{one.stem}\n{one.keys[0]}") for one, _ in charts]
    if new := {
        mark: one for mark, (one, _) in zip(marks, charts, strict=True) if mark not in known
    }:
        known |= {mark: surprisal(one.stem, one.keys[0]) for mark, one in new.items()}
        with replacing(file) as draft:
            draft.write_text(json.dumps(known))
    return [
        Exemplar(chart, one.keys[0], known[mark])
        for mark, (one, chart) in zip(marks, charts, strict=True)
    ]
