"""Statistics on examinees' answers."""

from agent.flows.not_built import not_built
from agent.turn import ChatState, Turn


def analyse(state: ChatState, turn: Turn) -> ChatState:
    return not_built(state, turn)
