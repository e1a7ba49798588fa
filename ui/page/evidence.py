"""The Reports tab's cards for examinees' answers, rating studies and tuning."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import gradio as gr

from knowledge.errors import InputError
from ui.page.forms import button, card, outcome, run_on
from ui.page.markup import label, render
from ui.page.report_place import ReportPlace
from ui.page.studio import Studio

_RUBRICS = {
    "Chart items: four questions": "chart",
    "Person or computer?": "person-or-computer",
    "Cloze items: 1 to 4": "cloze",
    "Word problems: 1 to 3": "physics",
    "Acceptable distractors": "nursing",
}
_RATINGS_LEGEND = (
    "Loose: at least one rater was favourable. Strict: all were. Both are shares of the complete "
    "items, which every rater judged. Kappa is Cohen's, averaged over pairs of raters."
)


class Evidence:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._workspace = studio.workspace
        self._analysis, self._sheets, self._ratings = ReportPlace(), ReportPlace(), ReportPlace()
        self._tuning = ReportPlace(can_stop=True)

    def build(self) -> None:
        purpose = "Item statistics, likely wrong keys, and distractors that almost nobody chose."
        with card("Analyse examinees' answers", purpose):
            with gr.Row(elem_id="sitting"):
                names = ("Answers: a column an item", "Key: item, key", "Paper (optional)")
                files = [_file(name) for name in names]
            missing = _line("Codes for an omitted answer", "Empty cells always count as omitted")
            run_on(button("Analyse").click, self.analyse, [*files, missing])
            self._analysis.component()
        with card("Start a rating study", "A blinded, shuffled spreadsheet for each rater."):
            self._build_study()
        with card("Read the ratings", "The sheets that the raters sent back, filled or not."):
            sheets = _file("Filled sheets", file_count="multiple", elem_id="returned")
            run_on(button("Report the ratings").click, self.read_ratings, sheets)
            self._ratings.component()
        purpose = "Training files from your own items, and a local model. Nothing is uploaded."
        with card("Tune a model on the bank", purpose):
            with gr.Row():
                tag = _line("Items to learn from", "A tag. Empty: the whole bank")
                base = _line("Weights to train", "A folder or Hub repository. Empty: the usual")
            train = gr.Checkbox(label="Train too. On a CPU this takes from minutes to hours.")
            run_on(button("Tune").click, self.tune, [tag, train, base])
            self._tuning.component()

    def _build_study(self) -> None:
        with gr.Row():
            rubric = gr.Dropdown(list(_RUBRICS.items()), label="Rubric", filterable=False)
            raters = _line("Raters", "How many, or their names", value="2")
        with gr.Row():
            tags = _line("Tags, one a method", "With no tag or file: the whole bank")
            computer = _line("Made by computer", "Tags or files whose items do not say so")
        with gr.Row(elem_id="studied"):
            files = _file("Item files, one a method", file_count="multiple")
            own = _file("Your own rubric (optional)")
        inputs = [rubric, own, raters, tags, files, computer]
        run_on(button("Make the sheets").click, self.start_study, inputs)
        self._sheets.component()

    def analyse(self, answers: str | None, key: str | None, paper: str | None, missing: str) -> str:
        if not (answers and key):
            raise InputError("Choose the answers and the key first.")

        def make() -> str:
            from tools.statistics.analysis import analyse_files
            from tools.statistics.outputs import draw_analysis, write_analysis

            sat = Path(paper) if paper else None
            found = analyse_files(self._workspace, Path(answers), Path(key), _listed(missing), sat)
            write_analysis(found, book := self._studio.new_file("analysis.xlsx"))
            every = "Every figure, with each option's share by ability group:"
            return _stacked(
                self._report(found.lines(), draw=lambda file: draw_analysis(found, file)),
                outcome(every, downloads=self._offered([book])),
                self._report(rows=found.item_table()),
            )

        return self._analysis.start(make)

    def start_study(
        self, name: str, own: str | None, raters: str, tags: str, files: Any, computer: str
    ) -> str:
        def make() -> str:
            from tools.ratings import study
            from tools.ratings.rubric import load_rubric

            groups = study.chosen_items(self._workspace, _paths(files), _listed(tags))
            rubric, names = load_rubric(own or name), study.rater_names(raters)
            folder = self._studio.new_file("sheets")
            made, sheets = study.start_study(
                self._workspace, groups, rubric, names, folder, _listed(computer)
            )
            return outcome("\n".join(made.lines()), downloads=self._offered(sheets))

        return self._sheets.start(make)

    def read_ratings(self, sheets: list[str] | None) -> str:
        if not sheets:
            raise InputError("Choose the filled sheets first.")

        def make() -> str:
            from tools.ratings.report import report_on
            from tools.ratings.returns import read_returns

            found = report_on(read_returns(self._workspace, _paths(sheets)))
            tables = (
                self._report([label(name)], [{label(k): v for k, v in r.items()} for r in rows])
                for name, rows in found.tables().items()
            )
            chart = self._report([_RATINGS_LEGEND], draw=found.plot)
            return _stacked(outcome(found.title, found.problems), *tables, chart)

        return self._ratings.start(make)

    def tune(self, tag: str, train: bool, base: str) -> str:
        def make() -> str:
            from agent.tuning import tuning

            settings = self._workspace.settings
            items = self._workspace.bank.browse(tag=tag.strip() or None, limit=None).items
            weights = (base.strip() or tuning.usual_base(settings)) if train else None
            folder = tuning.new_folder(settings.home)
            done = tuning.tune(items, folder, weights, progress=self._tuning.advance)
            said = outcome("\n".join(done.lines()), downloads=self._offered(done.files))
            return _stacked(said, self._report(draw=done.plot)) if done.losses else said

        return self._tuning.start(make)

    def _report(
        self,
        lines: Sequence[str] = (),
        rows: Sequence[Mapping[str, Any]] = (),
        draw: Callable[[Path], object] | None = None,
    ) -> str:
        return report_html(self._studio, lines, rows, draw)

    def _offered(self, files: Iterable[Path]) -> dict[str, str]:
        return {file.name: self._studio.offer(file) for file in files}


def report_html(
    studio: Studio,
    lines: Sequence[str],
    rows: Sequence[Mapping[str, Any]],
    draw: Callable[[Path], object] | None,
    note: str = "",
) -> str:
    plot = ""
    if draw:
        draw(file := studio.new_file("chart.png"))
        plot = studio.offer(file)
    return render("report", lines=lines, rows=rows, note=note, plot=plot)


def _stacked(*parts: str) -> str:
    return f'<div class="report">{"".join(parts)}</div>'


def _file(name: str, **options: Any) -> Any:
    return gr.File(label=name, elem_classes="files", height=130, min_width=180, **options)


def _line(name: str, placeholder: str, value: str = "") -> Any:
    return gr.Textbox(value, label=name, placeholder=placeholder, max_lines=1)


def _paths(files: list[str] | None) -> list[Path]:
    return [Path(file) for file in files or ()]


def _listed(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,、，]", text) if part.strip()]
