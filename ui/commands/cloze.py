"""The command that makes items from a text with no chat model."""

from itertools import islice
from typing import Annotated, Literal

import typer

from ui.invocation import Invocation, notify

commands = typer.Typer()


@commands.command()
def cloze(
    ctx: typer.Context,
    source: Annotated[str, typer.Argument(help="A document, or the name of a stored source.")],
    count: Annotated[int, typer.Option("-n", "--count", min=1, max=1000, help="How many.")] = 10,
    topic: Annotated[str, typer.Option(help="Keep to this topic.")] = "",
    terms: Annotated[bool, typer.Option("--terms", help="List the ranked terms.")] = False,
    term: Annotated[list[str] | None, typer.Option(help="Ask about this. Repeatable.")] = None,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"], typer.Option(help="How near the distractors are.")
    ] = "medium",
    multiple: Annotated[
        bool, typer.Option("--multiple", help="The key's other names become further keys.")
    ] = False,
    direct: Annotated[
        bool, typer.Option("--direct", help="Have the chat model turn blanks into questions.")
    ] = False,
) -> None:
    """Make fill-in-the-blank items from a text, each with its source sentence."""
    from agent.flows.from_text.batch import clozes, opened
    from tools.textrank.items import Order
    from ui.batch import new_turn, print_items

    run: Invocation = ctx.obj
    turn, topic = new_turn(run), topic.strip()
    writer = opened(turn, source, topic, notify)
    if terms:
        for rank, one in enumerate(islice(writer.terms(topic), count), 1):
            row = {"rank": rank, "term": one.text, "mentions": one.node.count}
            scores = {"worth": round(one.worth, 2), "textrank": round(one.textrank, 2)}
            run.emit(row | scores, f"{rank}. {one.text}")
        return
    order = Order(count, topic, difficulty=difficulty, multiple=multiple)
    print_items(run, clozes(turn, writer, order, term or (), direct, notify))
