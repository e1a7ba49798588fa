"""`itemwright sources`: the documents that items are drafted from."""

from pathlib import Path

import typer

from ui.commands.bank_common import NoIndex, index_with_bar
from ui.invocation import Invocation, notify

commands = typer.Typer(no_args_is_help=True, help="Add and remove the documents to draft from.")


@commands.command()
def add(ctx: typer.Context, files: list[Path], no_index: NoIndex = False) -> None:
    """Add PDF, Word, PowerPoint, Markdown or text files."""
    from tools.documents import read_document

    run: Invocation = ctx.obj
    for file, (passages, unread) in [(file, read_document(file)) for file in files]:
        name = run.workspace.sources.add(file.name, passages)
        row = {"name": name, "passages": len(passages), "unread": unread}
        run.emit(row, f"{name} is a source. Passages: {len(passages):,}.")
        if unread:
            notify(f"{file.name}: pictures and scans are not read ({'; '.join(unread)}).")
    if not no_index:
        index_with_bar(run.workspace.sources.index_pending)


@commands.command("list")
def list_sources(ctx: typer.Context) -> None:
    """List the sources, with the number of passages in each."""
    for document in ctx.obj.workspace.sources.documents():
        row = {"name": document.name, "passages": document.passages}
        ctx.obj.emit(row, f"{document.passages:6}  {document.name}")


@commands.command()
def remove(ctx: typer.Context, name: str) -> None:
    """Forget a source. Its file, and the items drafted from it, stay."""
    ctx.obj.workspace.sources.remove(name)
    ctx.obj.emit({"name": name, "removed": True}, f"Removed {name}.")
