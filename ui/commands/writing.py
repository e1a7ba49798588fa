"""The commands that write with a model: ask, draft and distractors."""

from pathlib import Path
from typing import Annotated

import typer

from ui.invocation import Invocation, exit_status

commands = typer.Typer()

ItemsFile = Annotated[Path, typer.Argument(metavar="ITEMS", help="A file in any format we read.")]


@commands.command()
def ask(
    ctx: typer.Context,
    message: str,
    thread: Annotated[str, typer.Option(help="The conversation to carry on.")] = "",
    attach: Annotated[list[Path] | None, typer.Option(help="An exam or a source.")] = None,
) -> None:
    """Send one chat message. Without --thread, it starts a new conversation."""
    from knowledge.items import new_id
    from tools.formats.rows import item_to_row
    from ui.batch import progress

    run: Invocation = ctx.obj
    reply = run.assistant.chat(thread or new_id(), message, attach or (), progress())
    row = {"reply": reply.text, "intent": reply.intent, "candidates": reply.candidates}
    files = [str(file) for file in reply.files]
    item = item_to_row(reply.item) if reply.item else None
    run.emit(row | {"item": item, "files": files}, "\n\n".join([reply.text, *files]))
    if reply.fault:
        raise typer.Exit(exit_status(reply.fault))


@commands.command()
def draft(
    ctx: typer.Context,
    topic: Annotated[str, typer.Option(help="What to ask about.")] = "",
    source: Annotated[str, typer.Option(help="A document to draft from, or the text itself.")] = "",
    stem: Annotated[str, typer.Option(help="Your stem, which is kept exactly.")] = "",
    key: Annotated[str, typer.Option(help="Your key, which is kept exactly.")] = "",
    count: Annotated[int, typer.Option("-n", "--count", min=1, max=1000, help="How many.")] = 1,
) -> None:
    """Draft items from any mix of topic, source, stem and key."""
    from agent.batch import drafts
    from ui.batch import new_turn, print_items

    turn = new_turn(ctx.obj)
    print_items(ctx.obj, drafts(turn, topic, source, stem, key, count))


@commands.command()
def distractors(
    ctx: typer.Context,
    items: ItemsFile,
    count: Annotated[int, typer.Option("-n", "--count", min=1, max=100, help="How many.")] = 5,
    method: Annotated[
        str, typer.Option(help="full, zero-shot, four-shot, four-shot-retrieved or negated.")
    ] = "full",
    more: Annotated[bool, typer.Option("--more", help="Avoid the item's own distractors.")] = False,
) -> None:
    """Find new distractors for each item, best first."""
    from agent.batch import distractor_finder
    from ui.batch import for_each, new_turn, print_items

    find = distractor_finder(new_turn(ctx.obj, quiet=True), method, count, more)
    print_items(ctx.obj, for_each(ctx, items, find))
