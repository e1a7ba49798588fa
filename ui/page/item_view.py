"""Drawing the current item with its findings, its differences from its parent and its pool."""

from collections.abc import Sequence

from knowledge.items import Item
from knowledge.language import comparable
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
        knowledge=_knowledge(item),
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
def _knowledge(item: Item) -> dict[str, list[str]]:
    known = item.extra.get("knowledge")
    pairs = known.items() if isinstance(known, dict) else ()
    return {answer: _sentences(findings) for answer, findings in pairs}


def _sentences(value: object) -> list[str]:
    return [str(sentence) for sentence in value] if isinstance(value, list) else []
