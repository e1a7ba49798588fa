"""Numeric variants from templates."""

from agent.flows.not_built import not_built
from agent.turn import ChatState, Turn


def variants(state: ChatState, turn: Turn) -> ChatState:
    return not_built(state, turn)
