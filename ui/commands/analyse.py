"""`analyse`: item statistics from examinees' answers."""

from pathlib import Path
from typing import Annotated

import typer

from ui.invocation import Invocation

commands = typer.Typer()

Plot = Annotated[Path | None, typer.Option(help="A new .png, .svg or .pdf file.")]


@commands.command()
def analyse(
    ctx: typer.Context,
    responses: Annotated[Path, typer.Argument(help="A row an examinee, a column an item.")],
    key: Annotated[Path, typer.Option(help="A table with the columns item and key.")],
    missing: Annotated[
        list[str] | None, typer.Option(metavar="CODE", help="Means omitted. Repeatable.")
    ] = None,
    items: Annotated[
        Path | None, typer.Option(help="The paper as it was sat, to match it with the bank.")
    ] = None,
    plot: Plot = None,
    out: Annotated[Path | None, typer.Option(help="A new .xlsx file for every figure.")] = None,
) -> None:
    """Item statistics, likely wrong keys and dead distractors, from examinees' answers."""
    from tools.plots import check_new_file
    from tools.statistics.analysis import analyse_files
    from tools.statistics.outputs import draw_analysis, write_analysis
    from tools.statistics.sheets import as_columns

    run: Invocation = ctx.obj
    if plot:
        check_new_file(plot)
    if out:
        check_new_file(out, (".xlsx",))
    found = analyse_files(run.workspace, responses, key, missing or (), items)
    run.emit(found.row(), "\n".join([as_columns(found.item_table()), "", *found.lines()]))
    if plot:
        draw_analysis(found, plot)
    if out:
        write_analysis(found, out)
