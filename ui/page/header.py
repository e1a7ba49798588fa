"""The header: which model writes, where text goes, and what is still loading."""

from pathlib import Path
from typing import Any

import gradio as gr

from ui.page.markup import render
from ui.page.panel import Panel, State, View
from ui.page.studio import Studio


def header(studio: Studio) -> Any:
    def view(state: State) -> View:
        endpoint = studio.assistant.endpoint
        warming = bool(studio.warming and studio.warming.running)
        fault = studio.warming.error if studio.warming and not endpoint.ready else ""
        status = studio.assistant.status or fault
        model = render(
            "model",
            model=endpoint.name,
            remote_host=endpoint.settings.remote_host,
            local_server=None if endpoint.embedded else endpoint.place,
        )
        line = render("status", status=status, failed=not warming)
        return {
            "regions": {"model": model, "status": line},
            "again": 700 if warming or status else None,
        }

    def retry(state: State) -> None:
        studio.warm_up()

    return Panel(view, [retry]).component(
        "panel", render("header", katex=_katex()), elem_id="header"
    )


def _katex() -> dict[str, str]:
    """Gradio's copy, whose file names change with each release."""
    assets = Path(gr.__file__).parent / "templates" / "frontend" / "assets"
    found = {file.suffix[1:]: f"/assets/{file.name}" for file in assets.glob("katex-*")}
    return {"js": "", "css": ""} | found
