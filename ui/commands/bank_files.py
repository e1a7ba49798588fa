"""`itemwright bank`: items and backups, to and from files."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from knowledge.errors import InputError
from ui.commands.bank_common import (
    NoIndex,
    Overwrite,
    WithStatus,
    WithTag,
    index_with_bar,
    write_and_report,
)
from ui.invocation import Invocation, notify

if TYPE_CHECKING:
    from knowledge.bank.importing import Imported

commands = typer.Typer()

FormatName = Annotated[
    str | None,
    typer.Option("--format", help="A format or platform, if the extension is not enough."),
]


@commands.command("import")
def import_files(
    ctx: typer.Context,
    files: list[Path],
    format_name: FormatName = None,
    tag: Annotated[list[str] | None, typer.Option(help="Add this tag to every item.")] = None,
    update: Annotated[
        bool,
        typer.Option("--update", help="Make an item whose id is in the bank its next version."),
    ] = False,
    no_index: NoIndex = False,
) -> None:
    """Add the items in files. A question that the bank has is not added again."""
    from knowledge.bank.bank import retagged
    from tools.formats import read_items

    run: Invocation = ctx.obj
    readings = {file: read_items(file, format_name) for file in files}
    skipped = 0
    for file, (items, problems) in readings.items():
        for problem in problems:
            notify(f"{file.name}, {problem}")
        if not items:
            raise InputError(f"No item in {file.name} could be read.")
    for file, (items, problems) in readings.items():
        tagged = [retagged(item, tag) for item in items] if tag else items
        outcome = run.workspace.bank.add(tagged, f"imported from {file.name}", update)
        unread = sum(problem.skipped for problem in problems)
        _report(run, file, outcome, unread)
        skipped += unread
    if not no_index:
        index_with_bar(run.workspace.bank.index_pending)
    raise typer.Exit(1 if skipped else 0)


@commands.command()
def export(
    ctx: typer.Context,
    file: Path,
    format_name: FormatName = None,
    status: WithStatus = None,
    tag: WithTag = None,
    retired: Annotated[bool, typer.Option("--retired", help="Include retired items.")] = False,
    forms: Annotated[int, typer.Option(min=1, max=26, help="Shuffled forms of a paper.")] = 1,
    seed: Annotated[int | None, typer.Option(help="Shuffle, the same way each time.")] = None,
    overwrite: Overwrite = False,
) -> None:
    """Write the bank's items to a file, oldest first."""
    from tools.formats import format_of

    run: Invocation = ctx.obj
    # JSON Lines is the whole bank. Any other file is on its way to examinees or colleagues.
    retired = retired or format_of(file, format_name).name == "jsonl"
    bank = run.workspace.bank
    items = bank.browse(status=status, tag=tag, limit=None, retired=retired).items[::-1]
    if not items:
        raise InputError("No item in the bank matches, so no file was written.")
    if not (retired or status) and (left := bank.browse(status="retired", tag=tag, limit=0).total):
        notify(f"Retired items left out: {left:,}. Pass --retired to include them.")
    write_and_report(run, items, file, format_name, overwrite, forms, seed)


@commands.command()
def backup(ctx: typer.Context, file: Path, overwrite: Overwrite = False) -> None:
    """Save items, versions, conversations, sources, profiles and aliases as one zip file."""
    from knowledge.bank.backup import back_up

    back_up(ctx.obj.settings.home, file, overwrite)
    ctx.obj.emit({"file": str(file)}, f"Backed up to {file}.")


@commands.command()
def restore(ctx: typer.Context, file: Path, no_index: NoIndex = False) -> None:
    """Replace your work with a backup's. What it replaces is first backed up too."""
    from knowledge.bank import backup

    run: Invocation = ctx.obj
    kept = backup.restore(run.settings.home, file)
    count = run.workspace.bank.count()
    row = {"items": count, "replaced_work": kept and str(kept)}
    aside = f" The work that it replaced is in {kept}." if kept else ""
    run.emit(row, f"Restored {file}. Items in the bank: {count:,}.{aside}")
    if not no_index and index_with_bar(run.workspace.bank.index_pending):
        index_with_bar(run.workspace.sources.index_pending)


def _report(run: Invocation, file: Path, outcome: "Imported", unread: int) -> None:
    counts = {name: len(getattr(outcome, name)) for name in ("added", "known", "updated")}
    headline, *notes = outcome.lines(file.name, unread)
    run.emit({"file": str(file), **counts, "unread": unread}, headline)
    for note in notes:
        notify(note)
    if outcome.renamed:
        notify("To replace items by id, import with --update.")
