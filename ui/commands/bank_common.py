"""What the bank and sources commands share."""

import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from knowledge.errors import InputError, ModelError
from ui.invocation import Invocation, notify

if TYPE_CHECKING:
    from knowledge.index.index import Progress
    from knowledge.items import Item

StatusName = Literal["draft", "in_review", "approved", "retired"]
Ids = Annotated[list[str], typer.Argument(help="Item ids, as `bank list` shows them.")]
WithStatus = Annotated[StatusName | None, typer.Option(help="Only items with this status.")]
WithTag = Annotated[str | None, typer.Option(help="Only items with this tag.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")]
NoIndex = Annotated[bool, typer.Option("--no-index", help="Leave indexing to the next search.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def index_with_bar(index_pending: Callable[["Progress"], bool]) -> bool:
    """Work off the index's queue. False, after saying why, if that could not be done here."""
    with ExitStack() as shown:
        bars: list[Any] = []

        def advance(done: int, total: int) -> None:
            if not bars:
                bar = typer.progressbar(
                    length=total, label="Indexing", show_pos=True, file=sys.stderr
                )
                bars.append(shown.enter_context(bar))
            bars[0].length = total
            bars[0].update(done - bars[0].pos)

        try:
            if index_pending(advance):
                return True
            reason = "Another Itemwright process holds the index, and will keep it up to date."
        except ModelError as error:
            reason = f"{error} Indexing will be tried again at the next search."
    notify(reason)
    return False


def confirm(question: str, yes: bool) -> None:
    if yes:
        return
    if not sys.stdin.isatty():
        raise InputError(f"{question} Pass --yes to go ahead.")
    typer.confirm(question, abort=True, err=True)


def list_items(run: Invocation, items: Iterable["Item"]) -> None:
    """One line an item."""
    from tools.formats.rows import item_to_row

    for item in items:
        stem = " ".join(item.stem.split())
        tags = "".join(f"  #{tag}" for tag in item.tags)
        line = f"{item.id}  {item.status:9}  {stem[:70]}{'…' * (len(stem) > 70)}"
        run.emit(item_to_row(item), f"{line}  [{'; '.join(item.keys)}]{tags}")
