"""The drafting subgraph: find a fact, ask about it, check the question, and try again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from rapidfuzz.fuzz import ratio

from agent.flows.draft import prompts
from agent.flows.model_language import require_language
from agent.nodes import node
from agent.turn import Turn
from knowledge.items import WRITER, Item, Option, Passage
from knowledge.language import Phrase, comparable
from tools.distractors.form import names, words
from tools.distractors.negation import is_negative

_TRIES = 6
_LONGEST_KEY = 70  # characters
_SAME_STEM = 85  # percent
_NO_TERM = re.compile(r"(?i)(?:yes|no|true|false|it|they|none|all)\b(?![- ]?\w*(?:ine|ase))")
_DENIES = re.compile(r"(?i)\b(?:no|not|never|cannot|except|least|false)\b|n't|ない|不|错误")
_POINTS_AT_ITS_SOURCE = re.compile(r"(?i)\b(?:the|this) (?:fact|passage|text|statement|author)\b")

_FINDING = Phrase(en="Choosing a fact to test", ja="問う内容を選んでいます", zh="正在选择考点")
_ASKING = Phrase(en="Writing the question", ja="問題文を作成しています", zh="正在撰写题干")


@dataclass(frozen=True)
class Brief:
    """What the writer gave. It is kept exactly."""

    topic: str = ""
    stem: str = ""
    key: str = ""
    facts: Sequence[Passage] = ()  # best first; with none, the model supplies the fact
    earlier: Sequence[Item] = ()  # not to be repeated


@dataclass(frozen=True)
class _Job:
    turn: Turn
    brief: Brief


class _Draft(TypedDict, total=False):
    tries: int
    fact: str
    source: Passage | None
    item: Item | None


def write_item(turn: Turn, brief: Brief) -> Item | None:
    """A stem and its key, or None if no try passed the checks."""
    if not (brief.stem and brief.key):
        sample = brief.stem or (brief.facts[0].text if brief.facts else brief.topic + brief.key)
        require_language(turn, sample)
    return draft_graph().invoke({"tries": 0}, context=_Job(turn, brief))["item"]


def _find_fact(state: _Draft, job: _Job) -> _Draft:
    turn, brief = job.turn, job.brief
    if brief.facts:
        source = _unused_first(brief)[0 if brief.stem else state["tries"] % len(brief.facts)]
        return {"fact": source.text, "source": source}
    if brief.stem:
        return {"fact": "", "source": None}
    turn.step(_FINDING)
    seed = state["tries"] + _TRIES * len(brief.earlier)
    return {"fact": prompts.stated_fact(turn.model, brief.topic, brief.key, seed), "source": None}


def _ask(state: _Draft, job: _Job) -> _Draft:
    turn, brief = job.turn, job.brief
    model, fact, stem, key = turn.model, state["fact"], brief.stem, brief.key
    rules = " ".join(turn.load_guidelines().profile.prompt_lines)
    # A fact that is new needs no sampling; one that is tried again does.
    seed = state["tries"] // (len(brief.facts) or (1 if stem else _TRIES))
    turn.step(_ASKING)
    if not stem and not key:
        stem, key = prompts.question_and_key(model, fact, rules, seed)
    stem = stem or (key and prompts.question_for(model, fact, key, rules, seed))
    key = key or (stem and prompts.answer_to(model, stem, fact, seed))
    item = Item(
        stem=stem,
        stem_origin=WRITER if brief.stem else model.name,
        options=(Option(text=key, is_key=True, origin=WRITER if brief.key else model.name),),
        source=state["source"],
        extra={"topic": brief.topic} if brief.topic else {},
    )
    return {"item": item, "tries": state["tries"] + 1}


def _check(state: _Draft, job: _Job) -> _Draft:
    item, brief = state["item"], job.brief
    assert item
    stem, key = item.stem, item.keys[0]
    key_is_sound = brief.key or (
        words(key)
        and len(key) <= _LONGEST_KEY
        and not _NO_TERM.match(key)
        and (brief.stem or names(state["fact"], key))
    )
    stem_is_sound = brief.stem or (
        stem.endswith(("?", "？", "。"))
        and not names(stem, key)
        # A fact supports what is so. Asked what is not so, a small model still keys the fact.
        and (not is_negative(stem) or _DENIES.search(state["fact"]))
        and not _POINTS_AT_ITS_SOURCE.search(stem)
        and not any(_repeats(item, other, brief) for other in brief.earlier)
    )
    return {"item": item if key_is_sound and stem_is_sound else None}


def _repeats(item: Item, other: Item, brief: Brief) -> bool:
    same_key = not brief.key and comparable(item.keys[0]) in map(comparable, other.keys)
    return same_key or ratio(comparable(item.stem), comparable(other.stem)) >= _SAME_STEM


def _unused_first(brief: Brief) -> list[Passage]:
    used = {item.source.text for item in brief.earlier if item.source and not brief.stem}
    return sorted(brief.facts, key=lambda fact: fact.text in used)


def _again(state: _Draft) -> str:
    return END if state["item"] or state["tries"] >= _TRIES else "find_fact"


@cache
def draft_graph() -> Any:
    graph = StateGraph(_Draft, context_schema=_Job)
    graph.add_sequence(
        [("find_fact", node(_find_fact)), ("ask", node(_ask)), ("check", node(_check))]
    )
    graph.add_edge(START, "find_fact")
    graph.add_conditional_edges("check", _again, ["find_fact", END])
    return graph.compile(checkpointer=False)
