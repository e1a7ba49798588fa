"""Plain functions of a state and a context, as LangGraph nodes and edges."""

from collections.abc import Callable
from typing import Any

from langgraph.runtime import Runtime


def node(step: Callable[[Any, Any], Any]) -> Any:
    def run(state: Any, runtime: Runtime[Any]) -> Any:
        return step(state, runtime.context)

    return run
