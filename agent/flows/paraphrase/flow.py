"""Rewording that keeps every fact."""

from agent.flows.not_built import not_built
from agent.turn import ChatState, Turn


def paraphrase(state: ChatState, turn: Turn) -> ChatState:
    return not_built(state, turn)
