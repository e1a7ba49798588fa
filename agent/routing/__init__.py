"""The router: what a message asks for."""

from agent.routing.classifying import warm_up
from agent.routing.understanding import understand

__all__ = ["understand", "warm_up"]
