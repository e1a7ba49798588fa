"""What the tabs made of Gradio's stock components share."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, Literal

import gradio as gr

from knowledge.errors import InputError
from ui.page.markup import render
from ui.page.panel import explained, html_block

REFRESH = "() => { window.dispatchEvent(new Event('itemwright:refresh')) }"


@contextmanager
def card(title: str, purpose: str) -> Iterator[None]:
    with gr.Column(elem_classes="form-card", min_width=0):
        html_block(render("card_heading", title=title, purpose=purpose))
        yield


def button(label: str, primary: bool = False) -> Any:
    return gr.Button(label, variant="primary" if primary else "secondary", size="md", min_width=0)


def upload_button(label: str, several: bool = False) -> Any:
    return gr.UploadButton(label, size="md", file_count="multiple" if several else "single")


def outcome(
    headline: str,
    notes: Iterable[str] = (),
    downloads: Mapping[str, str] | None = None,
    kind: Literal["good", "warning", "failed"] | None = None,
) -> str:
    notes = list(notes)
    kind = kind or ("warning" if notes else "good")
    return render("outcome", headline=headline, notes=notes, downloads=downloads or {}, kind=kind)


def outcome_of_each(files: list[str], take: Callable[[Path], tuple[list[str], list[str]]]) -> str:
    """`take` gives what it did and its notes. One file's refusal does not stop the others."""
    lines, notes = [], []
    for file in files:
        try:
            done, noted = take(Path(file))
        except InputError as error:
            done, noted = [], [str(error).replace(file, Path(file).name)]
        lines += done
        notes += noted
    return outcome(
        "\n".join(lines) or "Nothing was added.", notes, kind=None if lines else "failed"
    )


def run_on(event: Any, work: Callable[..., str], inputs: Any = None, js: str | None = None) -> Any:
    """Put a place for the outcome of `work` here, and refresh the panels after it.

    Gradio's own error toasts would render an item's words as HTML, and log them.
    """

    @wraps(work)
    def guarded(*values: Any) -> str:
        try:
            return work(*values)
        except Exception as error:
            return outcome(explained(error), kind="failed")

    place = html_block()
    done = event(guarded, inputs, place, js=js, api_visibility="private")
    return done.then(None, js=REFRESH)
