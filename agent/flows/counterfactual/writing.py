"""The counterfactual subgraph: the premise, knowledge of both answers, and the rewrite."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph

from agent.flows.counterfactual import prompts
from agent.flows.counterfactual.checks import failed_checks
from agent.flows.counterfactual.premise import new_key
from agent.flows.draft.prompts import question_for, stated_fact
from agent.flows.model_language import require_language
from agent.nodes import node
from agent.turn import Turn
from knowledge.items import Change, Item, Option
from knowledge.language import Phrase, comparable, language_of
from tools.distractors.form import names
from tools.ordering import arranged, is_positional
from tools.sentences import split_lead_in
from tools.vignettes import changes_by_section, impossibilities, patient_of, standalone_lead_in

_TRIES = 2
_ASKS_FOR_A_DISEASE = re.compile(r"(?i)(?:likely|the|following) diagnos[ei]s\b|診断は|诊断是")

_SUPPOSING = Phrase(
    en="Supposing that the answer is: {key}",
    ja="正答を「{key}」と仮定します",
    zh="假设答案是：{key}",
)
_RECALLING = Phrase(en="What points to: {key}", ja="「{key}」を示す所見", zh="支持“{key}”的依据")
_REWRITING = Phrase(en="Rewriting the stem", ja="問題文を書き換えています", zh="正在改写题干")


@dataclass(frozen=True)
class _Job:
    turn: Turn
    parent: Item
    named: str
    taken: Sequence[str]

    @property
    def old_key(self) -> str:
        return "; ".join(self.parent.keys)


class _Variant(TypedDict, total=False):
    tries: int
    key: Option
    knowledge: dict[str, list[str]]  # the old answer first
    stem: str
    failed: list[str]


def write_variant(turn: Turn, parent: Item, named: str = "", taken: Sequence[str] = ()) -> Item:
    """`parent` with the key `named`, or else with one not yet `taken`."""
    job = _Job(turn, parent, named, taken)
    made = counterfactual_graph().invoke({"tries": 0}, context=job)
    key = made["key"]
    others = (
        Option(text=option.text, origin=option.origin)
        for option in parent.options
        if comparable(option.text) != comparable(key.text) and not is_positional(option.text)
    )
    changes = changes_by_section(parent.stem, made["stem"])
    variant = Item(
        stem=made["stem"],
        stem_origin=turn.model.name,
        options=(key, *others),
        tags=parent.tags,
        parent_id=parent.id,
        changes=(Change(old=job.old_key, new=key.text), *changes),
        extra={"knowledge": made["knowledge"], "failed_checks": made["failed"]},
    )
    return arranged(variant)


def _premise(state: _Variant, job: _Job) -> _Variant:
    key = new_key(job.turn, job.parent, job.named, job.taken)
    require_language(job.turn, job.parent.stem)
    job.turn.step(_SUPPOSING, key=key.text)
    return {"key": key}


def _knowledge(state: _Variant, job: _Job) -> _Variant:
    new = state["key"].text
    old = job.old_key
    of_old = state["knowledge"][old] if state["tries"] else _recalled(job, old, 0)
    return {"knowledge": {old: of_old, new: _recalled(job, new, state["tries"])}}


def _recalled(job: _Job, answer: str, seed: int) -> list[str]:
    job.turn.step(_RECALLING, key=answer)
    model, stem = job.turn.model, job.parent.stem
    if not (patient := patient_of(stem)):
        return [stated_fact(model, "", answer, seed)]
    lead_in = standalone_lead_in(stem)
    asks_for_disease = _ASKS_FOR_A_DISEASE.search(lead_in)
    disease = answer if asks_for_disease else prompts.disease_for(model, lead_in, answer, seed)
    findings = prompts.findings_of(model, disease, seed)
    return [f for f in findings if not names(f, answer) and not any(impossibilities(patient, f))]


def _rewrite(state: _Variant, job: _Job) -> _Variant:
    job.turn.step(_REWRITING)
    old, key = job.parent.stem, state["key"].text
    told = _new_case(state, job) if patient_of(old) else _new_question(state, job)
    stem = (" " if language_of(old) == "en" else "").join(told).strip() or old
    failed = failed_checks(old, stem, key, state["knowledge"][key], job.turn.language)
    return {"stem": stem, "failed": failed, "tries": state["tries"] + 1}


def _new_case(state: _Variant, job: _Job) -> list[str]:
    model, stem, key, seed = job.turn.model, job.parent.stem, state["key"].text, state["tries"]
    case, lead_in = split_lead_in(stem)
    if _can_edit(job.turn):
        told = prompts.minimal_pair(model, case, state["knowledge"], seed)
    else:
        told = prompts.fresh_case(model, patient_of(stem), state["knowledge"][key], seed)
        lead_in = standalone_lead_in(stem)
    return [*(one for one in told if not one.endswith(("?", "？"))), lead_in]


def _new_question(state: _Variant, job: _Job) -> list[str]:
    model, key, seed = job.turn.model, state["key"].text, state["tries"]
    facts = state["knowledge"][key]
    if _can_edit(job.turn):
        return prompts.new_question(model, job.parent.stem, job.old_key, key, facts, seed)
    return [question_for(model, facts[0], key, "", seed)]


def _can_edit(turn: Turn) -> bool:
    """A weak model that is shown the stem hands it back unchanged, so it writes a fresh one."""
    model = turn.model
    abilities = model.known_abilities() if model.endpoint.embedded else model.abilities()
    return bool(abilities and abilities.judges)


def _again(state: _Variant) -> str:
    return "knowledge" if state["failed"] and state["tries"] < _TRIES else END


@cache
def counterfactual_graph() -> Any:
    graph = StateGraph(_Variant, context_schema=_Job)
    graph.add_sequence(
        [("premise", node(_premise)), ("knowledge", node(_knowledge)), ("rewrite", node(_rewrite))]
    )
    graph.add_edge(START, "premise")
    graph.add_conditional_edges("rewrite", _again, ["knowledge", END])
    return graph.compile(checkpointer=False)
