"""The header: which model writes, where text goes, and what is still loading."""

from pathlib import Path
from typing import Any

import gradio as gr

from agent.model.endpoint import Endpoint
from ui.page.markup import render
from ui.page.panel import Panel, State, View
from ui.page.studio import Studio

_WARMING = "Loading the word lists and the search. A first reply waits for them."


def header(studio: Studio) -> Any:
    def view(state: State) -> View:
        endpoint = studio.assistant.endpoint
        warm, words = studio.warm, studio.assistant.status
        failed = bool(words) and not endpoint.loading
        status = render("status", status=words or ("" if warm else _WARMING), failed=failed)
        unsettled = not warm or endpoint.loading or (endpoint.embedded and not endpoint.ready)
        return {
            "regions": {"model": model_badge(endpoint), "status": status},
            "again": 700 if unsettled else None,
        }

    def retry(state: State) -> None:
        studio.assistant.use(studio.workspace.settings)

    return Panel(view, [retry]).component(
        "panel", render("header", katex=_katex()), elem_id="header"
    )


def model_badge(endpoint: Endpoint) -> str:
    return render(
        "model",
        model=endpoint.name,
        remote_host=endpoint.settings.remote_host,
        local_server=None if endpoint.embedded else endpoint.place,
    )


def _katex() -> dict[str, str]:
    """Gradio's copy, whose file names change with each release."""
    assets = Path(gr.__file__).parent / "templates" / "frontend" / "assets"
    found = {file.suffix[1:]: f"/assets/{file.name}" for file in assets.glob("katex-*")}
    return {"js": "", "css": ""} | found
