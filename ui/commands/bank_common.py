"""What the bank and sources commands share."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from knowledge.errors import InputError, ModelError
from ui.invocation import Invocation, notify

if TYPE_CHECKING:
    from knowledge.index.index import Progress
    from knowledge.items import Item
    from tools.formats import Problem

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


def write_and_report(
    run: Invocation,
    items: list["Item"],
    target: Path,
    format_name: str | None,
    overwrite: bool,
    forms: int,
    seed: int | None,
    problems: Sequence["Problem"] = (),
) -> None:
    """Export, and exit with status 1 if any item was left out, then or when it was read."""
    from tools.formats import export, format_of

    if seed is not None:
        if format_of(target, format_name).extension != ".docx":
            raise InputError("--seed shuffles a Word exam paper. Name a .docx file.")
        format_name = "exam"
    written = export(items, target, format_name, overwrite, forms, seed or 0)
    for note in written.notes:
        notify(note)
    left_out = sum(problem.skipped for problem in problems) + len(items) - written.count
    names = [str(file) for file in written.files]
    row = {"files": names, "items": written.count, "left_out": left_out, "notes": written.notes}
    row["problems"] = [{"place": p.place, "message": p.message} for p in problems]
    summary = f"Wrote {written.count:,} item{'s' * (written.count != 1)} to {' and '.join(names)}."
    run.emit(row, f"{summary} Left out: {left_out:,}." if left_out else summary)
    if left_out:
        raise typer.Exit(1)
