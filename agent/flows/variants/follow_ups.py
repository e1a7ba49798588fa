"""Messages that this flow takes before the router sees them."""

from agent.request import Request
from agent.turn import ChatState, Turn


def follow_up(state: ChatState, turn: Turn) -> Request | None:
    return None
