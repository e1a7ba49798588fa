"""The chart subgraph: extract, key knowledge, write the record."""

from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import START, StateGraph

from agent.flows.chart.additions import additions_to
from agent.flows.chart.exemplars import exemplars_for
from agent.flows.chart.reasoning import differentials_of, trusted_diagnosis
from agent.flows.knowledge_sheet import clinical_sheet
from agent.nodes import node
from agent.turn import Turn
from knowledge.charts import Chart
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase, language_of
from knowledge.sheets import Sheet, stored
from tools.clinical.exemplars import Order
from tools.clinical.patients import patient_of
from tools.clinical.reference import condition_named
from tools.clinical.sorting import chart_of

LONGEST_CASE = 20_000  # characters

_NO_CASE = Phrase(
    en="This is not a clinical case: I found no patient in it. A chart needs a vignette, such as "
    "“A 45-year-old woman comes to the physician because of…”, with its question and key.",
    ja="患者が見つからないため、症例として読めません。カルテには「45歳の女性。…」のような症例文と、"
    "設問、正答が必要です。",
    zh="未找到患者信息，这不是临床病例。病历题需要“女，45岁，…”这样的病例、问题和答案。",
)
_TOO_LONG = Phrase(
    en="The case has {size:,} characters; the limit for a chart is {limit:,}.",
    ja="症例が{size:,}文字あり、カルテの上限{limit:,}文字を超えています。",
    zh="病例有{size:,}个字符，超过病历的上限{limit:,}。",
)
_ALREADY = Phrase(
    en="This item is already a chart.", ja="すでにカルテ形式です。", zh="此题已是病历形式。"
)
_EXTRACTING = Phrase(
    en="Extracting symptoms, diagnosis and procedures",
    ja="症状・診断・処置を抽出しています",
    zh="正在提取症状、诊断和操作",
)
_WRITING = Phrase(en="Writing the record", ja="カルテを作成しています", zh="正在书写病历")


@dataclass(frozen=True)
class _Job:
    turn: Turn
    parent: Item
    exemplars: Order


class _Record(TypedDict, total=False):
    chart: Chart
    diagnosis: str
    sheet: Sheet
    differentials: list[str]
    added: dict[str, str]


def write_chart(turn: Turn, parent: Item, exemplars: Order = "highest") -> Item:
    """`parent` as a chart. `extra["added"]` has, by field, the words that it did not give."""
    if len(parent.stem) > LONGEST_CASE:
        raise InputError(_TOO_LONG(turn.language, size=len(parent.stem), limit=LONGEST_CASE))
    if Chart.in_stem(parent.stem):
        raise InputError(_ALREADY(turn.language))
    if not patient_of(parent.stem):
        raise InputError(_NO_CASE(turn.language))
    made = chart_graph().invoke({}, context=_Job(turn, parent, exemplars))
    chart, added = made["chart"], made.get("added", {})
    whole = chart.but(**{n: f"{getattr(chart, n)} {text}".strip() for n, text in added.items()})
    extra = {name: made[name] for name in ("diagnosis", "differentials") if made.get(name)}
    return Item(
        stem=whole.stem(language_of(parent.stem)),
        stem_origin=f"{parent.stem_origin}, {turn.model.name}" if added else parent.stem_origin,
        options=parent.options,
        explanation=parent.explanation,
        tags=parent.tags,
        source=parent.source,
        parent_id=parent.id,
        extra=extra | {"added": added} | stored([made["sheet"]] if "sheet" in made else []),
    )


def _extract(state: _Record, job: _Job) -> _Record:
    """Code sorts the symptoms and procedures, so that none is lost or altered."""
    job.turn.step(_EXTRACTING)
    chart = chart_of(job.parent.stem)
    if not job.turn.model.writes(language_of(job.parent.stem)):
        return {"chart": chart}
    return {"chart": chart, "diagnosis": trusted_diagnosis(job.turn, job.parent)}


def _key_knowledge(state: _Record, job: _Job) -> _Record:
    if not (diagnosis := state.get("diagnosis")):
        return {}
    key = "; ".join(job.parent.keys)
    sheet = clinical_sheet(job.turn, key, diagnosis, condition_named(diagnosis))
    return {"sheet": sheet, "differentials": differentials_of(job.turn.model, diagnosis)}


def _write(state: _Record, job: _Job) -> _Record:
    if "diagnosis" not in state:  # the model cannot write this language
        return {}
    job.turn.step(_WRITING)
    exemplars = exemplars_for(job.turn, job.parent, job.exemplars)
    return {
        "added": additions_to(
            job.turn.model, state["chart"], job.parent, state.get("sheet"), exemplars
        )
    }


@cache
def chart_graph() -> Any:
    steps = {"extract": _extract, "key_knowledge": _key_knowledge, "write": _write}
    graph = StateGraph(_Record, context_schema=_Job)
    graph.add_sequence([(name, node(step)) for name, step in steps.items()])
    graph.add_edge(START, "extract")
    return graph.compile(checkpointer=False)
