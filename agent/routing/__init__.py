"""The router: what a message asks for."""

from agent.routing.understanding import understand

__all__ = ["understand"]
