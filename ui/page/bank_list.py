"""The Bank tab's list: search, filters, paging, status and deleting."""

from typing import Any, get_args

from knowledge.errors import InputError
from knowledge.items import Status
from ui.page.markup import render
from ui.page.panel import Panel, State, View
from ui.page.studio import Studio

PAGE_SIZE = 20
_STATUSES = get_args(Status)


class BankList:
    def __init__(self, studio: Studio) -> None:
        self._workspace = studio.workspace
        self._turns = studio.turns

    def component(self) -> Any:
        actions = (self.filter, self.turn_page, self.set_status, self.delete)
        return Panel(self.view, actions).component("bank", render("bank", statuses=_STATUSES))

    def filter(self, state: State, **filters: str) -> None:
        state.update(filters, offset=0)

    def turn_page(self, state: State, by: int) -> None:
        state["offset"] = max(0, state.get("offset", 0) + by * PAGE_SIZE)

    def set_status(self, state: State, item_id: str, status: Status) -> None:
        if status not in _STATUSES:
            raise InputError(f"There is no status {status}.")
        self._workspace.bank.set_status([item_id], status)

    def delete(self, state: State, item_id: str) -> None:
        self._workspace.bank.delete([item_id])
        self._turns.forget_finished()

    def view(self, state: State) -> View:
        bank = self._workspace.bank
        query, status, tag = (state.get(name, "") for name in ("query", "status", "tag"))
        offset = state.get("offset", 0)
        listing = bank.browse(query, status or None, tag or None, offset, PAGE_SIZE)
        if offset and not listing.items:  # the last page has emptied
            state["offset"] = max(0, listing.total - 1) // PAGE_SIZE * PAGE_SIZE
            return self.view(state)
        waiting = self._workspace.index.pending()
        state["backlog"] = waiting and max(waiting, state.get("backlog", 0))
        regions = {
            "tags": render("bank_tags", tags=bank.tags(), tag=tag),
            "indexing": render("bank_indexing", waiting=waiting, total=state["backlog"]),
            "listing": render(
                "bank_listing",
                listing=listing,
                offset=offset,
                statuses=_STATUSES,
                filtered=bool(query or status or tag),
                by_words=bool(query.strip()) and not bank.searched_by_meaning(),
            ),
        }
        return {"regions": regions, "again": 1000 if waiting else None}
