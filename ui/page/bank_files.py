"""The Bank tab's side: importing, exporting, sources, backup and restore."""

from datetime import date
from pathlib import Path
from typing import Any

import gradio as gr

from knowledge.bank import backup
from knowledge.errors import InputError
from tools.documents import read_document
from tools.formats import FORMATS, export, read_items
from ui.page.forms import button, card, outcome, outcome_of_each, run_on, upload_button
from ui.page.markup import render
from ui.page.panel import Panel, State, View
from ui.page.studio import Studio

# The list's filters live in the browser; they fill the last three inputs.
_WITH_FILTERS = """(format, forms, seed) => [
    format, forms, seed,
    ...["query", "status", "tag"].map(n => document.querySelector(`.filters [name=${n}]`).value),
]"""


class BankFiles:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._workspace = studio.workspace

    def build(self) -> None:
        with card("Import", "Word, Excel, CSV, text, Aiken, GIFT, Moodle XML, QTI or JSON Lines."):
            files = upload_button("Import files", several=True)
            run_on(files.upload, self.import_files, files)
        with card("Export", "Every item that the search and the filters match."):
            self._build_export()
        with card("Sources", "PDF, Word, PowerPoint, Markdown or text to draft from."):
            listed = '<ul data-region="sources"></ul><p class="toast" data-notice role="alert"></p>'
            Panel(self._sources, [self.remove_source]).component("panel", listed)
            files = upload_button("Add sources", several=True)
            run_on(files.upload, self.add_sources, files)
        with card("Backup", "Items, versions, conversations, sources and aliases, in one file."):
            run_on(button("Make a backup").click, self.back_up)
            with gr.Accordion("Restore a backup", open=False, elem_id="backup"):
                file = gr.File(show_label=False, elem_classes="files", height=120)
                run_on(button("Replace my work with it").click, self.restore, file)

    def _build_export(self) -> None:
        choices = [
            (f"{one.label} ({one.platforms[0]})" if one.name.startswith("qti") else one.label, name)
            for name, one in FORMATS.items()
        ]
        format_name = gr.Dropdown(choices, value="xlsx", label="Format", filterable=False)
        with gr.Row(visible=False) as paper:
            forms = gr.Number(1, label="Forms", precision=0, min_width=80)
            seed = gr.Number(1, label="Shuffling seed", precision=0, min_width=80)
        format_name.change(
            lambda name: gr.Row(visible=name == "exam"), format_name, paper, show_progress="hidden"
        )
        filters = [gr.Textbox(visible=False) for _ in range(3)]
        inputs = [format_name, forms, seed, *filters]
        run_on(button("Export").click, self.export, inputs, js=_WITH_FILTERS)

    def import_files(self, files: list[str]) -> str:
        def take(file: Path) -> tuple[list[str], list[str]]:
            items, problems = read_items(file)
            imported = self._workspace.bank.add(items, f"imported from {file.name}")
            lines = imported.lines(file.name, sum(problem.skipped for problem in problems))
            return lines, [f"{file.name}, {problem}" for problem in problems]

        return outcome_of_each(files, take)

    def export(
        self, name: str, forms: int | None, seed: int | None, query: str, status: Any, tag: str
    ) -> str:
        # JSON Lines is the whole bank. Any other file is on its way to examinees or colleagues.
        found = self._workspace.bank.browse(
            query, status or None, tag or None, limit=None, retired=name == "jsonl"
        ).items
        if not found:
            raise InputError("No item in the bank matches, so no file was written.")
        file = self._studio.new_file(f"items-{date.today()}{FORMATS[name].extension}")
        paper: dict[str, Any] = {"forms": forms or 1, "seed": seed or 0} if name == "exam" else {}
        written = export(found if query else found[::-1], file, name, **paper)
        downloads = {each.name: self._studio.offer(each) for each in written.files}
        return outcome(f"Items exported: {written.count:,}.", written.notes, downloads)

    def add_sources(self, files: list[str]) -> str:
        def take(file: Path) -> tuple[list[str], list[str]]:
            passages, unread = read_document(file)
            name = self._workspace.sources.add(file.name, passages)
            notes = [f"{file.name}, {place}: pictures and scans are not read." for place in unread]
            return [f"{name} is now a source."], notes

        return outcome_of_each(files, take)

    def remove_source(self, state: State, name: str) -> None:
        self._workspace.sources.remove(name)

    def _sources(self, state: State) -> View:
        documents = self._workspace.sources.documents()
        return {"regions": {"sources": render("sources", documents=documents)}}

    def back_up(self) -> str:
        file = self._studio.new_file(f"itemwright-backup-{date.today()}.zip")
        backup.back_up(self._workspace.settings.home, file)
        ready = "The backup is ready. Download it and keep it as safe as the exam."
        return outcome(ready, downloads={file.name: self._studio.offer(file)})

    def restore(self, file: str | None) -> str:
        if not file:
            raise InputError("Choose a backup file first.")
        for thread in list(self._studio.turns.latest):
            self._studio.turns.require_idle(thread)
        kept = backup.restore(self._workspace.settings.home, Path(file))
        self._studio.turns.forget_finished()
        count = self._workspace.bank.count()
        return outcome(f"Restored. Items in the bank: {count:,}. Your earlier work is in {kept}.")
