"""`ratings`: blinded sheets for experts, and the report on what they send back."""

from pathlib import Path
from typing import Annotated

import typer

from ui.commands.analyse import Plot
from ui.invocation import Invocation, notify

commands = typer.Typer()
ratings = typer.Typer(help="Have experts rate items blind.", no_args_is_help=True)
commands.add_typer(ratings, name="ratings")


@ratings.command()
def new(
    ctx: typer.Context,
    rubric: Annotated[
        str, typer.Option(help="chart, cloze, nursing, person-or-computer, physics or a YAML file.")
    ],
    out: Annotated[Path, typer.Option(help="The folder for the sheets.")],
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[ITEMS]...", help="A file a method.")
    ] = None,
    tag: Annotated[list[str] | None, typer.Option(help="A tag a method. Repeatable.")] = None,
    raters: Annotated[str, typer.Option(help="How many, or their names: Ana,Ben.")] = "2",
    computer: Annotated[
        list[str] | None, typer.Option(metavar="METHOD", help="Made by computer. Repeatable.")
    ] = None,
) -> None:
    """Write a blinded, shuffled sheet for each rater. With no file or tag, of the whole bank."""
    from tools.ratings.rubric import load_rubric
    from tools.ratings.study import chosen_items, rater_names, start_study

    run: Invocation = ctx.obj
    groups = chosen_items(run.workspace, files or (), tag or ())
    study, sheets = start_study(
        run.workspace, groups, load_rubric(rubric), rater_names(raters), out, computer or ()
    )
    row = {"files": list(map(str, sheets)), "items": len(study.entries), "notes": study.lines()}
    run.emit(row, "\n".join([*study.lines(), f"They are in {out}."]))


@ratings.command()
def report(
    ctx: typer.Context,
    sheets: Annotated[list[Path], typer.Argument(help="Filled sheets, or a folder of them.")],
    plot: Plot = None,
) -> None:
    """Read the filled sheets, and report by question and method."""
    from tools.ratings.report import report_on
    from tools.ratings.returns import read_returns
    from tools.statistics.sheets import as_columns

    run: Invocation = ctx.obj
    found = report_on(read_returns(run.workspace, sheets))
    if plot:
        found.plot(plot)
    tables = (f"{name}\n{as_columns(rows)}" for name, rows in found.tables().items())
    run.emit(found.row(), "\n\n".join([found.title, *tables]))
    for problem in found.problems:
        notify(problem)
