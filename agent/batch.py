"""The writing flows for one item at a time, outside any conversation. Nothing here is stored."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from agent.flows.chart import flow as charts
from agent.flows.chart.writing import write_chart
from agent.flows.counterfactual.flow import described
from agent.flows.counterfactual.job import Wishes
from agent.flows.counterfactual.writing import write_variant
from agent.flows.distractors.flow import CHART_CANDIDATES, language_notice, missing_distractors
from agent.flows.distractors.methods import METHODS, without_distractors
from agent.flows.distractors.pool import as_option, next_candidates, with_options
from agent.flows.draft.flow import NO_SOUND_DRAFT, brief_for, provenance
from agent.flows.draft.writing import write_item
from agent.turn import Turn
from knowledge.charts import Chart
from knowledge.errors import InputError, ModelError
from knowledge.items import Item
from tools.clinical.exemplars import Order
from tools.documents import EXTENSIONS, read_passages, split_passages


@dataclass(frozen=True)
class Made:
    item: Item
    fields: dict[str, Any] = field(default_factory=dict)  # for its row
    remarks: tuple[str, ...] = ()  # for a person reading it
    notice: str = ""  # said once a batch
    ranked: bool = False  # its options are best first, which is no order to sit an exam in


@dataclass(frozen=True)
class Failure:
    id: str
    error: str


def drafts(
    turn: Turn, topic: str, source: str, stem: str, key: str, count: int
) -> Iterator[Made | Failure]:
    if stem.strip() and count > 1:
        raise InputError("One stem makes one item. Leave out --stem or -n.")
    topic, stem, key = (text if text.strip() else "" for text in (topic, stem, key))
    passages = read_passages(Path(source)) if _is_a_path(source) else split_passages(source)
    brief = brief_for(turn, topic, stem, key, passages)
    for number in range(1, count + 1):
        if (item := write_item(turn, brief)) is None:
            yield from (Failure(f"draft-{n}", NO_SOUND_DRAFT.en) for n in range(number, count + 1))
            return
        brief = replace(brief, earlier=(*brief.earlier, item))
        yield _reviewed(turn, _completed(turn, item), *provenance(turn, item))


def distractor_finder(turn: Turn, method: str, count: int, more: bool) -> Callable[[Item], Made]:
    if method not in METHODS:
        raise InputError(f"There is no method {method}. Choose from {', '.join(METHODS)}.")

    def find(item: Item) -> Made:
        _require_key(item)
        bare = without_distractors(item)
        found = METHODS[method](turn, item if more else bare, count)
        notice = language_notice(turn, item) if method == "full" else ""
        if not found and method == "full":
            raise ModelError(f"No distractor passed the checks. {notice}".strip())
        options = (*bare.options, *map(as_option, found))
        return Made(bare.but(options=options, status="draft"), notice=notice, ranked=True)

    return find


def variant_of(turn: Turn, item: Item, wishes: Wishes) -> Made:
    _require_key(item)
    variant = _completed(turn, write_variant(turn, item, wishes))
    return _reviewed(turn, variant, *described(turn, variant))


def chart_from(turn: Turn, item: Item, exemplars: Order) -> Made:
    _require_key(item)
    chart = write_chart(turn, item, exemplars)
    found = next_candidates(turn, chart, CHART_CANDIDATES)[0]
    chart = with_options(chart, found[: missing_distractors(turn, chart)])
    texts = [one.text for one in found]
    made = _reviewed(turn, chart, *charts.described(chart, "en"), f"Candidates: {'; '.join(texts)}")
    return replace(made, fields=made.fields | {"candidates": texts})


def _is_a_path(source: str) -> bool:
    one_word = len(source.split()) == 1 and source.isascii()
    return one_word or ("\n" not in source and source.lower().endswith(tuple(EXTENSIONS)))


def _require_key(item: Item) -> None:
    if not item.keys:
        raise InputError("The item has no key.")


def _completed(turn: Turn, item: Item) -> Item:
    return with_options(item, next_candidates(turn, item, missing_distractors(turn, item))[0])


def _reviewed(turn: Turn, item: Item, *remarks: str) -> Made:
    findings = turn.load_guidelines().review(item).findings
    rows = [finding.model_dump() for finding in findings]
    chart = Chart.in_stem(item.stem)
    fields = {"findings": rows} | ({"chart": chart.model_dump()} if chart else {})
    return Made(item, fields, (*remarks, *(one.message for one in findings)))
