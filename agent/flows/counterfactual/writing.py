"""The counterfactual subgraph: the premise, knowledge of both answers, and the rewrite."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph

from agent.flows.counterfactual import prompts
from agent.flows.counterfactual.checks import failed_checks
from agent.flows.counterfactual.premise import new_key
from agent.flows.model_language import require_language
from agent.nodes import node
from agent.turn import Turn
from knowledge.items import Change, Item, Option
from knowledge.language import Phrase, comparable, language_of
from tools.distractors.form import names
from tools.ordering import arranged, is_positional
from tools.sentences import split_lead_in
from tools.vignettes import changes_by_section, impossibilities, patient_of

_TRIES = 2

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
    of_old = state["knowledge"][old] if state["tries"] else _recalled(job, old, new, 0)
    return {"knowledge": {old: of_old, new: _recalled(job, new, old, state["tries"])}}


def _recalled(job: _Job, answer: str, other: str, seed: int) -> list[str]:
    job.turn.step(_RECALLING, key=answer)
    model, stem = job.turn.model, job.parent.stem
    if not (patient := patient_of(stem)):
        return prompts.facts_for(model, answer, other, seed)
    findings = prompts.findings_for(model, split_lead_in(stem)[1], answer, seed)
    return [f for f in findings if not names(f, answer) and not any(impossibilities(patient, f))]


def _rewrite(state: _Variant, job: _Job) -> _Variant:
    new, seed = state["key"].text, state["tries"]
    turn, stem, findings = job.turn, job.parent.stem, state["knowledge"][new]
    turn.step(_REWRITING)
    joint = " " if language_of(stem) == "en" else ""
    if patient := patient_of(stem):
        case, lead_in = split_lead_in(stem)
        if _can_edit(turn):
            told = prompts.minimal_pair(turn.model, case, state["knowledge"], seed)
        else:
            told = prompts.fresh_case(turn.model, patient, findings, seed)
        kept = (one for one in told if not one.endswith(("?", "？")) and not names(one, new))
        rewritten = joint.join([*kept, lead_in])
    else:
        told = prompts.new_question(turn.model, stem, job.old_key, new, findings, seed)
        rewritten = joint.join(told) or stem
    failed = failed_checks(stem, rewritten, new, findings, turn.language)
    return {"stem": rewritten, "failed": failed, "tries": seed + 1}


def _can_edit(turn: Turn) -> bool:
    """A weak model that is shown the case hands it back unchanged, so it writes a fresh one."""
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
