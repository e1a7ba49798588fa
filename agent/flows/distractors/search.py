"""The distractor search: parallel branches feed one pool, which is then filtered and ranked."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Annotated, Any, TypedDict

from langgraph.graph import START, StateGraph

from agent.flows.distractors.likely import likely_options
from agent.flows.distractors.listed import direct_options
from agent.flows.distractors.negated import negated_options
from agent.flows.distractors.option_prompt import option_prompt, wants_false_statements
from agent.nodes import node
from agent.turn import Step, Turn
from knowledge.items import Candidate, Item
from knowledge.language import Phrase, comparable, language_of
from knowledge.workspace import Workspace
from tools.distractors.contrasts import contrasts
from tools.distractors.evidence import NUMERIC, Evidence
from tools.distractors.form import is_sentence
from tools.distractors.from_bank import from_bank
from tools.distractors.from_sources import from_sources
from tools.distractors.numeric import is_numeric, numeric_options
from tools.distractors.ranker import first_impression, rank
from tools.guidelines import Guidelines

_SEARCHING = Phrase(en="Searching for distractors", ja="誤答肢を探しています", zh="正在寻找干扰项")
_RANKING = Phrase(en="Filtering and ranking", ja="選別と順位付け", zh="正在筛选和排序")
_STREAMED = 5
_NUMBERS = 20


@dataclass
class Search:
    turn: Turn
    item: Item
    steering: str = ""
    had: tuple[str, ...] = ()  # found before, so not wanted again
    seed: int = 0  # 0 for an item's first search; later ones sample afresh

    @cached_property
    def guidelines(self) -> Guidelines:
        return self.turn.load_guidelines()

    def show(self, evidence: Evidence, title: Phrase = _SEARCHING) -> None:
        found = first_impression(self.item, evidence.without(self.had), self.guidelines, _STREAMED)
        self.turn.report(Step(title(self.turn.language), tuple(found), self.item.id))

    def model_can_write(self) -> bool:
        return self.turn.model.writes(language_of(self.item.stem))


class _Found(TypedDict, total=False):
    evidence: Annotated[Evidence, operator.add]
    candidates: list[Candidate]


def find_candidates(search: Search) -> list[Candidate]:
    """New candidates, best first, then those that a guideline filtered out."""
    if is_numeric(search.item):
        return _numbers(search)
    search.show(Evidence())
    return search_graph().invoke({}, context=search)["candidates"]


def _direct(search: Search) -> Evidence:
    if not search.model_can_write():
        return Evidence()
    model, item = search.turn.model, search.item
    prompt = option_prompt(item, search.guidelines.profile.prompt_lines, search.steering)
    if model.endpoint.embedded and not search.seed and not is_sentence(item.keys[0]):
        return likely_options(model, prompt, item, search.show)
    return direct_options(model, prompt, item, search.show, search.seed, search.had)


def _negated(search: Search) -> Evidence:
    """On a CPU it adds too little for its time, so there it waits for a later search."""
    model, item = search.turn.model, search.item
    if model.endpoint.embedded and not search.seed:
        return Evidence()
    if search.steering or wants_false_statements(item) or not search.model_can_write():
        return Evidence()
    return negated_options(model, item, search.seed)


def _by_meaning(find: Callable[[Workspace, Item], Evidence], search: Search) -> Evidence:
    workspace = search.turn.workspace
    search.turn.model.wait_for(workspace.embedder.load)
    return find(workspace, search.item)


BRANCHES: dict[str, Callable[[Search], Evidence]] = {
    "direct": _direct,
    "negated_stem": _negated,
    "bank": partial(_by_meaning, from_bank),
    "sources": partial(_by_meaning, from_sources),
    "contrasts": lambda search: contrasts(search.item),
}


def _gathered(branch: Callable[[Search], Evidence], state: _Found, search: Search) -> _Found:
    return {"evidence": branch(search)}


def _ranked(state: _Found, search: Search) -> _Found:
    evidence = state["evidence"]
    turn = search.turn
    if search.steering and search.model_can_write():
        # Only the model has read the steering. The other branches may second its proposals.
        evidence = evidence.seconding(turn.model.name)
    turn.model.check_stop()
    search.show(evidence, _RANKING)
    new, embedder = evidence.without(search.had), turn.workspace.embedder
    return {"candidates": rank(search.item, new, search.guidelines, embedder, turn.language)}


def _numbers(search: Search) -> list[Candidate]:
    had = set(map(comparable, search.had))
    texts = numeric_options(search.item, len(had) + _NUMBERS)
    return [
        Candidate(text=text, origins=(NUMERIC,), closeness=round(1 / (2 + place), 3))
        for place, text in enumerate(texts)
        if comparable(text) not in had and not search.guidelines.rejection(search.item, text)
    ]


@cache
def search_graph() -> Any:
    graph = StateGraph(_Found, context_schema=Search)
    for name, branch in BRANCHES.items():
        graph.add_node(name, node(partial(_gathered, branch)))
        graph.add_edge(START, name)
    graph.add_node("filter_and_rank", node(_ranked))
    graph.add_edge(list(BRANCHES), "filter_and_rank")
    # This state holds item text, which must stay out of the checkpoints.
    return graph.compile(checkpointer=False)
