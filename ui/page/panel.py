"""A panel is a Gradio HTML component whose regions are drawn on the server.

Its script (static/panel.js) sends an action and gets the new regions in one round trip that
skips Gradio's queue, which is what makes a tick feel instant.
"""

import logging
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

import gradio as gr

from knowledge.errors import FileError, ItemwrightError

State = dict[str, Any]  # what the browser remembers between actions: ids, filters and offsets
View = dict[str, Any]  # `regions` by name, and `again`: milliseconds until the next look

_RETRY = 3000  # milliseconds until a view that failed is tried again


@dataclass(frozen=True)
class Panel:
    view: Callable[[State], View]
    actions: Sequence[Callable[..., object]]  # called by name with the state, which they may change

    def act(self, request: dict[str, Any]) -> View:
        state, notice = request["state"], ""
        try:
            if request["action"] != "show":
                named = {action.__name__: action for action in self.actions}
                named[request["action"]](state, **request["values"])
        except Exception as error:
            notice = explained(error)
        refused = bool(notice)
        try:
            view = self.view(state)
        except Exception as error:
            view, notice = {"regions": {}, "again": _RETRY}, explained(error)
        return view | {"state": state, "notice": notice, "refused": refused}

    def component(self, script: str, html: str, *others: Callable[..., Any], **options: Any) -> Any:
        """`script` names the module in static/ whose `mount` brings `html` to life."""
        return html_block(
            html,
            js_on_load=f"import('/page/{script}.js')"
            ".then(({ mount }) => mount(element, server, upload, trigger))",
            server_functions=[_as_function(method) for method in (self.act, *others)],
            **options,
        )


def _as_function(method: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Gradio marks a server function with an attribute, which a bound method cannot take."""
    return wraps(method)(lambda data: method(data))


def html_block(html: str = "", js_on_load: str | None = None, **options: Any) -> Any:
    """Rendered HTML in the page's own styles."""
    return gr.HTML(
        html, js_on_load=js_on_load, apply_default_css=False, elem_classes="iw", **options
    )


def explained(error: Exception) -> str:
    """What to tell the writer. A fault of ours is logged without its message, which may quote."""
    if isinstance(error, ItemwrightError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return str(FileError(error))
    kind = type(error).__name__
    logging.getLogger(__name__).error(
        "%s%s", "".join(traceback.format_tb(error.__traceback__)), kind
    )
    return f"Something went wrong ({kind}). The terminal has the details."
