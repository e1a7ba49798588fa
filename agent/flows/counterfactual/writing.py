"""The counterfactual subgraph: the premise, knowledge of both answers, the rewrite, the checks."""

import re
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph

from agent.flows.chart.reasoning import diagnosis_of
from agent.flows.counterfactual.checks import failed_checks, gives_away
from agent.flows.counterfactual.job import Job, Wishes
from agent.flows.counterfactual.options import options_for
from agent.flows.counterfactual.premise import Premise, parents_note, premise_for
from agent.flows.counterfactual.rewriting import new_case, new_question
from agent.flows.knowledge_sheet import clinical_sheet, condition_behind, plain_sheet
from agent.flows.model_language import require_language
from agent.flows.review_judging import blind_answer
from agent.nodes import node
from agent.turn import Turn
from knowledge.charts import Chart
from knowledge.items import Change, Item
from knowledge.language import Phrase, language_of
from knowledge.sheets import CLINICAL_PARTS, Sheet, Statement, stored
from tools.clinical.findings import clauses, roots
from tools.clinical.plausibility import impossibilities
from tools.clinical.reference import condition_named
from tools.clinical.sorting import changes_by_section, chart_of
from tools.ordering import arranged

_TRIES = 3
_VAGUE = roots("acute chronic disease syndrome disorder infection deficiency primary")

_CHOOSING = Phrase(
    en="Supposing that the item was transcribed wrongly",
    ja="問題文に転記ミスがあったと仮定します",
    zh="假设题目抄录有误",
)
_SUPPOSING = Phrase(
    en="Supposing that the answer is: {key}",
    ja="正答を「{key}」と仮定します",
    zh="假设答案是：{key}",
)
_REWRITING = Phrase(en="Rewriting the stem", ja="問題文を書き換えています", zh="正在改写题干")
_GUESSED = Phrase(
    en="That “{key}” is right for {condition} is a weak model's guess. Correct the knowledge "
    "sheet and regenerate, or connect a stronger model.",
    ja="「{key}」が{condition}の正答だというのは小型モデルの推測です。知識シートを修正して再生成するか、"
    "より高性能なモデルに接続してください。",
    zh="“{key}”适用于{condition}只是小模型的猜测。请修改知识表后重新生成，或连接更强的模型。",
)
_SOLVED_OTHERWISE = Phrase(
    en="Answering blind, the model chose “{option}”.",
    ja="正答を伏せて解かせると、モデルは「{option}」を選びました。",
    zh="不告知答案时，模型选择了“{option}”。",
)


class _Variant(TypedDict, total=False):
    tries: int
    premise: Premise
    old: Sheet
    new: Sheet
    item: Item
    failed: list[str]


def write_variant(turn: Turn, parent: Item, wishes: Wishes) -> Item:
    job = Job(turn, parent, wishes)
    made = counterfactual_graph().invoke({"tries": 0}, context=job)
    failed = [*made["failed"], *_doubts(made, job)]
    extra = stored([made["old"], made["new"]]) | {"failed_checks": failed}
    return made["item"].but(extra=made["item"].extra | extra)


def _doubts(made: _Variant, job: Job) -> list[str]:
    """A weak model is mostly wrong about which disease makes a treatment or a mechanism right."""
    premise, new = made["premise"], made["new"]
    vouched = premise.note or any(one.basis == "writer" for one in new.statements)
    if not job.patient or premise.kind == "diagnosis" or vouched or job.capable:
        return []
    return [_GUESSED(job.turn.language, key=new.answer, condition=new.condition)]


def _premise(state: _Variant, job: Job) -> _Variant:
    job.turn.step(_CHOOSING)
    require_language(job.turn, job.parent.stem)
    premise = premise_for(job)
    job.turn.step(_SUPPOSING, key=premise.key.text)
    return {"premise": premise}


def _knowledge(state: _Variant, job: Job) -> _Variant:
    if job.wishes.sheets:
        return {"old": job.wishes.sheets[0], "new": job.wishes.sheets[1]}
    turn, premise, seed = job.turn, state["premise"], state["tries"]
    old, answer = state.get("old") or _of_the_parent(job), premise.key.text
    if not job.patient:
        return {"old": old, "new": plain_sheet(turn, answer, seed)}
    if seed == 1 and len(state["new"].statements) > 1:
        return {}  # the first repair is of the writing alone
    condition = premise.note.name if premise.note else premise.condition
    condition = condition or condition_behind(turn.model, answer, premise.kind)
    sheet = clinical_sheet(turn, answer, condition, premise.note, seed)
    usable = (_usable(one, sheet, premise, job) for one in sheet.statements)
    return {"old": old, "new": sheet.but(statements=tuple(filter(None, usable)))}


def _of_the_parent(job: Job) -> Sheet:
    if not job.patient:
        return plain_sheet(job.turn, job.old_key, 0)
    if note := parents_note(job):
        return clinical_sheet(job.turn, job.old_key, note.name, note)
    if job.kind != "diagnosis" and not job.capable:
        # A weak model misreads the case, so the case itself says what pointed to its key.
        fields = chart_of(job.parent.stem).filled
        given = (
            Statement(part=p, text=fields[p], basis="writer")
            for p in CLINICAL_PARTS[2:]
            if p in fields
        )
        return Sheet(answer=job.old_key, statements=tuple(given))
    condition = diagnosis_of(job.turn.model, job.parent)
    note = condition_named(condition) if job.notes else None
    return clinical_sheet(job.turn, job.old_key, condition, note)


def _usable(statement: Statement, sheet: Sheet, premise: Premise, job: Job) -> Statement | None:
    """Less whatever would answer the question, name the disease or not fit the patient."""
    if statement.part == "tests" and premise.kind in ("test", "finding"):
        return None
    if statement.basis == "notes":
        return None if gives_away(statement.text, sheet.answer) else statement
    disease = roots(sheet.condition) - _VAGUE

    def is_fair(clause: str) -> bool:
        names_it = gives_away(clause, sheet.answer) or (disease and disease <= roots(clause))
        vague = re.search(r"\bthe (?:condition|disease)\b", clause) and "family" not in clause
        return not (names_it or vague or any(impossibilities(job.patient, clause)))

    fair = list(filter(is_fair, said := clauses(statement.text)))
    if fair == said:
        return statement
    return statement.but(text=", ".join(fair)) if fair else None


def _rewrite(state: _Variant, job: Job) -> _Variant:
    job.turn.step(_REWRITING)
    parent, premise, old, new = job.parent, state["premise"], state["old"], state["new"]
    if job.patient:
        stem = new_case(job, premise, old, new, state["tries"])
    else:
        stem = new_question(job, new, state["tries"]) or parent.stem
    if Chart.in_stem(parent.stem):
        stem = chart_of(stem).stem(language_of(stem))
    changes = changes_by_section(parent.stem, stem) if job.patient else []
    item = Item(
        stem=stem,
        stem_origin=job.turn.model.name,
        options=tuple(options_for(job, premise, old, new, stem)),
        tags=parent.tags,
        parent_id=parent.id,
        changes=(
            Change(old=job.old_key, new=premise.key.text),
            *(changes or [Change(old=parent.stem, new=stem)]),
        ),
        extra={"style": job.style, "solved_blind": False},
    )
    return {"item": arranged(item), "tries": state["tries"] + 1}


def _check(state: _Variant, job: Job) -> _Variant:
    item, language = state["item"], job.turn.language
    failed = failed_checks(job.parent.stem, item.stem, state["old"], state["new"], language)
    if failed or not job.capable:
        return {"failed": failed}
    chosen = blind_answer(job.turn.model, job.turn.load_guidelines(), item)
    if chosen and not chosen.is_key:
        return {"failed": [_SOLVED_OTHERWISE(language, option=chosen.text)]}
    return {"failed": [], "item": item.but(extra=item.extra | {"solved_blind": bool(chosen)})}


def _again(state: _Variant) -> str:
    return "knowledge" if state["failed"] and state["tries"] < _TRIES else END


@cache
def counterfactual_graph() -> Any:
    steps = {"premise": _premise, "knowledge": _knowledge, "rewrite": _rewrite, "check": _check}
    graph = StateGraph(_Variant, context_schema=Job)
    graph.add_sequence([(name, node(step)) for name, step in steps.items()])
    graph.add_edge(START, "premise")
    graph.add_conditional_edges("check", _again, ["knowledge", END])
    return graph.compile(checkpointer=False)
