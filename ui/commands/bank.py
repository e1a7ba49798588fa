"""`itemwright bank`: finding, inspecting and changing items."""

from typing import Annotated

import typer

from knowledge.errors import InputError
from ui.commands import bank_files, sources
from ui.commands.bank_common import (
    Ids,
    StatusName,
    WithStatus,
    WithTag,
    Yes,
    confirm,
    index_with_bar,
    list_items,
)
from ui.invocation import Invocation, notify

bank = typer.Typer(no_args_is_help=True, help="Import, search, manage and export your items.")
bank.add_typer(bank_files.commands)

commands = typer.Typer()
commands.add_typer(bank, name="bank")
commands.add_typer(sources.commands, name="sources")


@bank.command()
def search(
    ctx: typer.Context,
    query: str,
    n: Annotated[int, typer.Option("-n", min=1, help="The most items to show.")] = 10,
    status: WithStatus = None,
    tag: WithTag = None,
) -> None:
    """Find items by meaning and by words, the best first."""
    run: Invocation = ctx.obj
    if not query.strip():
        raise InputError("The query is empty. `bank list` shows every item.")
    index_with_bar(run.workspace.bank.index_pending)
    found = run.workspace.bank.search(query, n, status, tag)
    if not run.workspace.bank.searched_by_meaning():
        notify("Searched by words alone.")
    if not found:
        notify("No item matches.")
    list_items(run, found)


@bank.command("list")
def list_bank(
    ctx: typer.Context,
    n: Annotated[int | None, typer.Option("-n", min=1, help="The most items to show.")] = None,
    status: WithStatus = None,
    tag: WithTag = None,
) -> None:
    """List the items, the last saved first."""
    listing = ctx.obj.workspace.bank.browse(status=status, tag=tag, limit=n, retired=True)
    list_items(ctx.obj, listing.items)
    notify(f"Items shown: {len(listing.items):,} of {listing.total:,}.")


@bank.command()
def show(ctx: typer.Context, item_id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Show an item, who wrote each part, its relatives and its versions."""
    from tools.formats.rows import item_to_row
    from tools.formats.typed import item_as_text

    run: Invocation = ctx.obj
    item = run.workspace.items.find(item_id)
    if item is None:
        raise InputError(f"There is no item {item_id}.")
    family = run.workspace.bank.family(item)
    siblings, children = ([each.id for each in kin] for kin in (family.siblings, family.children))
    versions = run.workspace.items.versions(item_id)
    facts = {
        "Status": [item.status],
        "Tags": item.tags,
        "Explanation": [item.explanation],
        "Stem by": [item.stem_origin],
        "Options by": [option.origin for option in item.options],
        "Source": [item.source.document, item.source.place] if item.source else [],
        "Parent": [item.parent_id or ""],
        "Siblings": siblings,
        "Variants": children,
    }
    lines = [item_as_text(item), ""]
    lines += [
        f"{name}: {', '.join(filter(None, parts))}" for name, parts in facts.items() if any(parts)
    ]
    for v in versions:
        when = f"{v.made_at.astimezone():%Y-%m-%d %H:%M}"
        lines.append(f"Version {v.number}, {when}: {v.note}{' (undone)' * v.undone}")
    history = [
        {
            "made_at": v.made_at.isoformat(),
            "note": v.note,
            "undone": v.undone,
            **item_to_row(v.item),
        }
        for v in versions
    ]
    more = {"status": item.status, "siblings": siblings, "children": children, "versions": history}
    run.emit(item_to_row(item) | more, "\n".join(lines))


@bank.command()
def overlaps(ctx: typer.Context, status: WithStatus = None, tag: WithTag = None) -> None:
    """List the items that nearly repeat, or may give away, another in the bank."""
    from knowledge.bank.overlaps import WORDING, overlaps_among

    run: Invocation = ctx.obj
    index_with_bar(run.workspace.bank.index_pending)
    items = run.workspace.bank.browse(status=status, tag=tag, limit=None).items
    for item, clashes in overlaps_among(run.workspace.bank, items):
        for clash in clashes:
            row = {"id": item.id, "kind": clash.kind, "other": clash.other.id}
            run.emit(row, f"{item.id}  {WORDING[clash.kind]('en', other=clash.other.id)}")
    how = "" if run.workspace.bank.searched_by_meaning() else ", by words alone"
    notify(f"Items checked{how}: {len(items):,}.")


@bank.command("status")
def set_status(ctx: typer.Context, status: StatusName, ids: Ids) -> None:
    """Set the status of items."""
    list_items(ctx.obj, ctx.obj.workspace.bank.set_status(ids, status))


@bank.command()
def tag(
    ctx: typer.Context,
    tag: str,
    ids: Ids,
    remove: Annotated[bool, typer.Option("--remove", help="Take the tag off.")] = False,
) -> None:
    """Put a tag on items."""
    add, drop = ([], [tag]) if remove else ([tag], [])
    list_items(ctx.obj, ctx.obj.workspace.bank.tag(ids, add, drop))


@bank.command()
def retire(ctx: typer.Context, ids: Ids) -> None:
    """Keep items on record, but out of searches, suggestions and exam files."""
    set_status(ctx, "retired", ids)


@bank.command()
def delete(ctx: typer.Context, ids: Ids, yes: Yes = False) -> None:
    """Erase items, their versions and the messages that quote them. This cannot be undone."""
    confirm(f"Erase {', '.join(ids)} for good?", yes)
    ctx.obj.workspace.bank.delete(ids)
    for item_id in ids:
        ctx.obj.emit({"id": item_id, "deleted": True}, f"Deleted {item_id}.")


@bank.command()
def reindex(ctx: typer.Context) -> None:
    """Build the search index again from the database."""
    workspace = ctx.obj.workspace
    workspace.index.discard()
    parts = (workspace.bank, workspace.sources)
    done = all(index_with_bar(part.index_pending) for part in parts)
    ctx.obj.emit({"rebuilt": done}, f"The index {'is rebuilt' if done else 'waits to be rebuilt'}.")
