"""The Templates tab: the bank's templates, an editor and a live preview."""

from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from agent.flows.variants.work import FIELD
from knowledge.errors import InputError
from knowledge.files import replacing
from knowledge.items import Record
from tools.formats import FORMATS, export, format_named
from tools.templates.drawing import Drawing
from tools.templates.items import save_template, saved_templates, template_of, variant_items
from tools.templates.stress import stress
from tools.templates.template import Template
from tools.templates.units_check import units_verdict
from ui.page.forms import outcome
from ui.page.markup import render
from ui.page.panel import Panel, State, View
from ui.page.studio import Studio

_MOST_EXPORTED = 10_000
_EXAMPLE = r"""title: Braking distance
text: A car moving at {{v}} m/s brakes at {{a}} m/s². How far does it travel before it stops?
rules:
  v: {type: int, min: 12, max: 30}
  a: {type: step, min: 3, max: 7, step: 0.5}
answer: v^2 / (2 * a)
unit: m
figures: 3
explanation: From $$v^2 = 2ad$$, $$d = \frac{ {{v}}^2 }{2 \times {{a}} } = {{answer}}$$ m.
mistakes:
  left out the 2: v^2 / a
  forgot to square the speed: v / (2 * a)
"""


class Draft(Record):
    """What is in the editor. It is kept in a file until it is saved, so a restart loses nothing."""

    source: str = _EXAMPLE
    item_id: str | None = None
    changed: bool = False


class NumericTab:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._workspace = studio.workspace
        self._file = studio.workspace.settings.home / "unsaved-template.json"
        self._outcome = ""
        try:
            self._draft = Draft.model_validate_json(self._file.read_bytes())
        except (FileNotFoundError, ValidationError):
            self._draft = Draft()

    def build(self) -> None:
        actions: tuple[Any, ...] = (
            self.edit,
            self.open,
            self.new,
            self.save,
            self.check,
            self.download,
        )
        Panel(self._view, actions).component("numeric", render("numeric", formats=FORMATS.values()))

    def edit(self, state: State, source: str) -> None:
        self._keep(self._draft.but(source=source, changed=True))

    def open(self, state: State, item_id: str) -> None:
        template = template_of(self._studio.item(item_id))
        self._keep(Draft(source=template.source, item_id=item_id) if template else Draft())

    def new(self, state: State) -> None:
        self._keep(Draft())

    def save(self, state: State) -> None:
        template = Template(self._draft.source)
        Drawing(template).take(1)
        item = self._workspace.items.find(self._draft.item_id or "")
        if item and self._draft.changed:  # the chat must not rebuild it from the first problem
            item = item.but(extra={k: v for k, v in item.extra.items() if k != FIELD})
        saved = save_template(self._workspace, template, item)
        self._keep(Draft(source=template.source, item_id=saved.id))
        self._outcome = outcome(f"Saved to the bank as {saved.id}.")

    def check(self, state: State) -> None:
        summary, ranks, *failures = stress(Template(self._draft.source)).lines()
        self._outcome = outcome(f"{summary}\n{ranks}", failures)

    def download(self, state: State, count: str, seed: str, kind: str, format: str) -> None:
        if not (count.isdecimal() and seed.isdecimal() and 0 < int(count) <= _MOST_EXPORTED):
            raise InputError(f"Give a count from 1 to {_MOST_EXPORTED:,}, and a whole seed.")
        template = Template(self._draft.source)
        template = template.but(kind=kind) if kind else template
        drawing, chosen = Drawing(template, int(seed)), format_named(format)
        variants = drawing.take(int(count))
        file = self._studio.new_file(f"variants{chosen.extension}")
        written = export(variant_items(template, variants), file, chosen.name)
        short = [drawing.shortfall(len(variants), int(count)).en] * (len(variants) < int(count))
        self._outcome = outcome(
            f"Variants exported: {written.count:,} (seed {seed}).",
            [*short, *written.notes],
            {one.name: self._studio.offer(one) for one in written.files},
        )

    def _keep(self, draft: Draft) -> None:
        self._draft, self._outcome = draft, ""
        if draft.changed:
            with replacing(self._file) as file:
                file.write_text(draft.model_dump_json(), "utf-8")
        else:
            self._file.unlink(missing_ok=True)

    def _view(self, state: State) -> View:
        draft = self._draft
        regions = {
            "saved": render("numeric_saved", items=saved_templates(self._workspace), draft=draft),
            "preview": render("numeric_preview", **_preview(draft.source)),
            "outcome": self._outcome,
        }
        return {"regions": regions, "source": draft.source}


@lru_cache(maxsize=1)
def _preview(source: str) -> dict[str, Any]:
    try:
        template = Template(source)
        drawing = Drawing(template)
        items = list(variant_items(template, drawing.take(3)))
    except InputError as error:
        return {"fault": str(error)}
    verdict, cause = units_verdict(template)
    found = {"items": items, "combinations": drawing.combinations}
    return found | {"fault": "", "units": verdict, "cause": cause}
