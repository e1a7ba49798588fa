"""The Reports tab: a set's flaws, a comparison of methods, and distractors against references."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import gradio as gr

from knowledge.errors import InputError
from tools.metrics.distractors import METRICS, Summary
from ui.page.evidence import Evidence, report_html
from ui.page.forms import button, card, run_on
from ui.page.markup import label
from ui.page.report_place import ReportPlace
from ui.page.studio import Studio

_METHODS = {
    "Itemwright's search": "full",
    "Zero-shot prompt": "zero-shot",
    "Four-shot prompt": "four-shot",
    "Four-shot with examples from the bank": "four-shot-retrieved",
    "Negated stem": "negated",
}
_LEGEND = (
    "R and P are recall and precision by exact match. Rs and Ps match each option with its "
    "nearest in meaning, and Rcs and Pcs pair them one to one. DV is variety. "
    "Ranges are 95% intervals."
)


class Reports:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._workspace = studio.workspace
        self._set, self._scores = ReportPlace(), ReportPlace()
        self._comparison = ReportPlace(can_stop=True)

    def build(self) -> None:
        with card("Check a set", "Flaws, key positions, how often the key is longest, duplicates."):
            tag = gr.Textbox(label="Tag", placeholder="Empty: the whole bank", max_lines=1)
            run_on(button("Check the set").click, self.check_set, tag)
            self._set.component()
        purpose = "How many of your own items' distractors each method finds, with your model."
        with card("Compare distractor methods", purpose):
            methods = gr.CheckboxGroup(
                list(_METHODS.items()), value=["full", "four-shot"], label="Methods"
            )
            size = gr.Number(20, label="Items to sample from the bank", precision=0)
            run_on(button("Compare").click, self.compare, [methods, size])
            self._comparison.component()
        with card("Score distractors", "Two files of items, matched by their ids or their stems."):
            with gr.Row(elem_id="scored"):
                files = [
                    gr.File(label=label, elem_classes="files", height=130)
                    for label in ("Generated", "Reference")
                ]
            run_on(button("Score").click, self.score, files)
            self._scores.component()
        Evidence(self._studio).build()

    def check_set(self, tag: str) -> str:
        def make() -> str:
            from tools.guidelines.set_plot import draw_set
            from tools.guidelines.sets import set_report

            items = self._workspace.bank.browse(tag=tag.strip() or None, limit=None).items
            if not items:
                which = f"with the tag {tag}" if tag.strip() else "yet"
                raise InputError(f"The bank has no items {which}.")
            report = set_report(items[::-1], self._studio.assistant.guidelines())
            return self._report(report.lines(), draw=lambda file: draw_set(report, file))

        return self._set.start(make)

    def compare(self, methods: list[str], size: int | None) -> str:
        if not methods or not size or size < 1:
            raise InputError("Choose at least one method and one item.")
        assistant, place = self._studio.assistant, self._comparison

        def make() -> str:
            from agent.comparison import compare

            model = assistant.new_turn(lambda step: None, place.stopping).model
            found = compare(
                self._workspace, model, assistant.guidelines(), size, methods, place.advance
            )
            columns = {one.method: one.summary for one in found.results}
            times = {one.method: f"{one.seconds:.1f}" for one in found.results}
            rows = [*_metric_rows(columns), {"Metric": "Seconds an item", **times}]
            return self._report([f"Model: {model.name}"], rows, found.plot)

        return place.start(make)

    def score(self, generated: str | None, reference: str | None) -> str:
        if not (generated and reference):
            raise InputError("Choose both files first.")

        def make() -> str:
            from tools.metrics.scoring import score_files

            summaries = score_files(Path(generated), Path(reference), self._workspace.embedder)
            return self._report(rows=_metric_rows({label(k): v for k, v in summaries.items()}))

        return self._scores.start(make)

    def _report(
        self,
        lines: Sequence[str] = (),
        rows: Sequence[Mapping[str, Any]] = (),
        draw: Callable[[Path], object] | None = None,
    ) -> str:
        return report_html(self._studio, lines, rows, draw, _LEGEND if rows else "")


def _metric_rows(columns: Mapping[str, Summary]) -> list[dict[str, Any]]:
    sizes = {"Metric": "Items", **{name: one.items for name, one in columns.items()}}
    rows = (
        {"Metric": metric, **{name: one.metrics.get(metric) for name, one in columns.items()}}
        for metric in METRICS
    )
    return [sizes, *rows]
