"""Drawing the current item with its findings, its differences from its parent and its pool."""

from collections.abc import Sequence

from agent.flows.sheet_words import origin_of
from knowledge.charts import LABELS, Chart
from knowledge.items import Item
from knowledge.language import comparable, language_of
from knowledge.sheets import sheets_of
from knowledge.workspace import Workspace
from tools.guidelines import Finding
from ui.page.findings import Check, Repair
from ui.page.markup import render


def draw_item(workspace: Workspace, check: Check, repair: Repair | None, busy: bool) -> str:
    item = check.item

    def found_on(option: str | None) -> list[Finding]:
        findings = check.review.findings if check.review else ()
        return [finding for finding in findings if finding.option == option]

    return render(
        "item",
        item=item,
        busy=busy,
        in_bank=workspace.bank.holds(item.id),
        review=check.review,
        review_fault=check.fault,
        found_on=found_on,
        repair=repair,
        parent=workspace.items.find(item.parent_id) if item.parent_id else None,
        chart=(chart := Chart.in_stem(item.stem)),
        chart_labels={name: one(language_of(item.stem)) for name, one in LABELS.items()},
        added=_added(item, chart),
        sheets=sheets_of(item),
        origin_of=origin_of,
        failed_checks=_sentences(item.extra.get("failed_checks")),
    )


def draw_pool(workspace: Workspace, item: Item, busy: bool, early: Sequence[str]) -> str:
    """`early` are the candidates that a running search has found but not yet ranked."""
    pool = workspace.pool.list(item.id)
    options = {comparable(option.text) for option in item.options}
    settled = options | {comparable(one.text) for one in pool if one.state != "waiting"}
    return render(
        "pool",
        item=item,
        busy=busy,
        shown=[(one, comparable(one.text) in options) for one in pool if one.state == "shown"],
        early=[text for text in early if comparable(text) not in settled],
        set_aside=[one for one in pool if one.state in ("dropped", "filtered")],
    )


# An imported file may have put anything under these names.
def _added(item: Item, chart: Chart | None) -> dict[str, str]:
    """The additions that the writer has not since rewritten."""
    added = item.extra.get("added")
    if not (chart and isinstance(added, dict)):
        return {}
    return {
        name: str(added[name])
        for name, text in chart.filled.items()
        if name in added and str(added[name]) in text
    }


def _sentences(value: object) -> list[str]:
    return [str(sentence) for sentence in value] if isinstance(value, list) else []
