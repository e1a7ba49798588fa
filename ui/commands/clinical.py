"""The commands for cases: chart, counterfactual and divergence."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from knowledge.errors import InputError
from ui.commands.writing import ItemsFile
from ui.invocation import Invocation, notify

commands = typer.Typer()

Exemplars = Annotated[
    Literal["highest", "random", "lowest"],
    typer.Option(help="Which example charts the model sees, by the surprisal of their keys."),
]


@commands.command()
def chart(ctx: typer.Context, items: ItemsFile, exemplars: Exemplars = "highest") -> None:
    """Recast each vignette as a clinical chart, with ten candidate distractors."""
    from agent.batch import chart_from
    from ui.batch import for_each, new_turn, print_items

    turn = new_turn(ctx.obj)
    print_items(ctx.obj, for_each(ctx, items, lambda item: chart_from(turn, item, exemplars)))


@commands.command()
def counterfactual(
    ctx: typer.Context,
    items: ItemsFile,
    to: Annotated[str, typer.Option(metavar="ANSWER", help="The new key.")] = "",
    style: Annotated[
        Literal["minimal", "fresh"] | None, typer.Option(help="A minimal pair, or a fresh case.")
    ] = None,
    exemplars: Exemplars = "highest",
    notes: Annotated[bool, typer.Option(help="Draw on the built-in notes on conditions.")] = True,
) -> None:
    """Rewrite each item so that another answer is right."""
    from agent.batch import variant_of
    from agent.flows.counterfactual.job import Wishes
    from ui.batch import for_each, new_turn, print_items

    turn, wishes = new_turn(ctx.obj), Wishes(to, (), style, exemplars, notes)
    print_items(ctx.obj, for_each(ctx, items, lambda item: variant_of(turn, item, wishes)))


@commands.command()
def divergence(
    ctx: typer.Context,
    parents: Annotated[Path, typer.Argument(help="The vignettes.")],
    made: Annotated[list[Path], typer.Argument(help="One file of their offspring a method.")],
    plot: Annotated[Path | None, typer.Option(help="A .png, .svg or .pdf to write.")] = None,
) -> None:
    """Test how far charts and counterfactuals have moved from their parents."""
    from tools.formats import read_items
    from tools.metrics import divergence as metric
    from tools.plots import check_new_file

    run: Invocation = ctx.obj
    if plot:
        check_new_file(plot)
    if len(methods := {file.stem: read_items(file).items for file in made}) < len(made):
        raise InputError("Each file's name stands for its method, so the names must differ.")
    found = metric.divergence(read_items(parents).items, methods, run.workspace.embedder)
    for row in found.rows():
        said = (f"{k} {v:.3g}" if isinstance(v, float) else f"{k} {v}" for k, v in row.items())
        run.emit(row, ", ".join(said))
    if plot:
        found.plot(plot)
        notify(f"The plot is in {plot}")
