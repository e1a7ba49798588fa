"""Drawing the current item with its findings, its differences from its parent and its pool."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

from knowledge.items import Item
from knowledge.language import comparable, language_of
from tools.guidelines import Finding, Review
from ui.page.item_edits import Proposal
from ui.page.markup import render
from ui.page.panel import explained
from ui.page.studio import Studio

_PATIENCE = 0.08  # seconds; the first review loads word lists, and the item must not wait for it


class ItemView:
    def __init__(self, studio: Studio) -> None:
        self._assistant = studio.assistant
        self._workspace = studio.workspace
        self._reviewer = ThreadPoolExecutor(1)
        self._unfinished: dict[str, Future[Review]] = {}

    def draw(
        self, item: Item | None, busy: bool, early: Sequence[str], repair: Proposal | None
    ) -> tuple[str, bool]:
        """The HTML, and whether its findings are still to come."""
        if item is None:
            return render("no_item"), False
        review, fault = self._review(item)
        pool = self._workspace.pool.list(item.id)
        options = {comparable(option.text) for option in item.options}
        settled = options | {comparable(one.text) for one in pool if one.state != "waiting"}

        def found_on(option: str | None) -> list[Finding]:
            return [one for one in review.findings if one.option == option] if review else []

        html = render(
            "item",
            item=item,
            busy=busy,
            in_bank=self._workspace.bank.holds(item.id),
            review=review,
            review_fault=fault,
            found_on=found_on,
            repair=repair if repair and repair.before == item else None,
            parent=self._workspace.items.find(item.parent_id) if item.parent_id else None,
            knowledge=_knowledge(item),
            failed_checks=_sentences(item.extra.get("failed_checks")),
            shown=[(c, comparable(c.text) in options) for c in pool if c.state == "shown"],
            early=[text for text in early if comparable(text) not in settled],
            set_aside=[one for one in pool if one.state in ("dropped", "filtered")],
        )
        return html, not (review or fault)

    def _review(self, item: Item) -> tuple[Review | None, str]:
        """The review if it is quick to come, or why there is none."""
        wording = item.model_dump_json()
        future = self._unfinished.pop(wording, None) or self._reviewer.submit(
            lambda: self._assistant.guidelines().review(item, language_of(item.stem))
        )
        if wait([future], _PATIENCE).not_done:
            self._unfinished[wording] = future
            return None, ""
        try:
            return future.result(), ""
        except Exception as error:
            return None, f"Not checked. {explained(error)}"


# An imported file may have put anything under these names.
def _knowledge(item: Item) -> dict[str, list[str]]:
    known = item.extra.get("knowledge")
    pairs = known.items() if isinstance(known, dict) else ()
    return {answer: _sentences(findings) for answer, findings in pairs}


def _sentences(value: object) -> list[str]:
    return [str(sentence) for sentence in value] if isinstance(value, list) else []
