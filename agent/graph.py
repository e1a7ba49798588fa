"""The state machine that every chat message goes through."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph

from agent.flows.analyse.flow import analyse
from agent.flows.chart.flow import chart
from agent.flows.counterfactual.flow import counterfactual
from agent.flows.distractors.flow import complete_new_item, distractors
from agent.flows.draft.flow import draft
from agent.flows.edit import edit
from agent.flows.explain import explain
from agent.flows.export import export
from agent.flows.from_text.flow import from_text
from agent.flows.help import clarify, decline, show_help
from agent.flows.intake import ask_for_key, lacks_key, route, take_in
from agent.flows.paraphrase.flow import paraphrase
from agent.flows.review import review
from agent.flows.save import save
from agent.flows.score import score
from agent.flows.search import search
from agent.flows.undo import undo
from agent.flows.variants.flow import variants
from agent.nodes import node
from agent.turn import ChatState, Turn

FLOWS: dict[str, Callable[[ChatState, Turn], ChatState]] = {
    "draft": draft,
    "from_text": from_text,
    "distractors": distractors,
    "chart": chart,
    "counterfactual": counterfactual,
    "variants": variants,
    "paraphrase": paraphrase,
    "analyse": analyse,
    "review": review,
    "score": score,
    "edit": edit,
    "undo": undo,
    "save": save,
    "search": search,
    "export": export,
    "explain": explain,
    "help": show_help,
    "other": decline,
    "clarify": clarify,
    "ask_for_key": ask_for_key,
}
# These write one item a visit, so that Stop or a fault keeps those already made.
_WRITING = ("draft", "chart", "counterfactual")


def build_graph(checkpoints: Path) -> Any:
    graph = StateGraph(ChatState, context_schema=Turn)
    nodes = {"route": route, "take_in": take_in, "options": complete_new_item, "finish": _finish}
    for name, step in (nodes | FLOWS).items():
        graph.add_node(name, node(step))
    graph.add_edge(START, "route")
    graph.add_edge("route", "take_in")
    graph.add_conditional_edges("take_in", node(_flow), [*FLOWS, "finish"])
    for name in FLOWS:
        if name in _WRITING:
            graph.add_conditional_edges(name, node(_after_writing), ["options", "finish"])
        elif name == "from_text":
            graph.add_conditional_edges(name, node(_after_text), ["draft", "finish"])
        else:
            graph.add_edge(name, "finish")
    graph.add_conditional_edges("options", node(_after_options), [*_WRITING, "finish"])
    graph.add_edge("finish", END)
    checkpoints.touch(mode=0o600)
    return graph.compile(SqliteSaver(sqlite3.connect(checkpoints, check_same_thread=False)))


def _flow(state: ChatState, turn: Turn) -> str:
    intent = turn.request.intent
    if turn.done:
        return "finish"
    if turn.request.unsure_between:
        return "clarify"
    if lacks_key(state, turn):
        return "ask_for_key"
    return intent


def _after_text(state: ChatState, turn: Turn) -> str:
    return "finish" if turn.done else "draft"


def _after_writing(state: ChatState, turn: Turn) -> str:
    return "finish" if turn.done else "options"


def _after_options(state: ChatState, turn: Turn) -> str:
    if turn.request.intent == "chart" or len(turn.made) >= turn.count(1):
        return "finish"
    return "counterfactual" if turn.request.intent == "counterfactual" else "draft"


def _finish(state: ChatState, turn: Turn) -> ChatState:
    return {"language": turn.language, "last_intent": turn.request.intent}
