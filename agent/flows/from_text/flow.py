"""Items from a text, after Wei et al."""

from agent.turn import ChatState, Turn


def from_text(state: ChatState, turn: Turn) -> ChatState:
    return {}
