"""`convert`: from one file format to another, with no model and no database."""

from pathlib import Path
from typing import Annotated

import typer

from ui.invocation import notify

commands = typer.Typer()

_FORMAT_HELP = (
    "jsonl, csv, xlsx, docx, exam, text, aiken, gift, moodle, qti21 or qti12; "
    "or a platform, such as canvas. OUT's extension decides otherwise."
)


@commands.command()
def convert(
    ctx: typer.Context,
    source: Annotated[Path, typer.Argument(metavar="IN", help="A file of items.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="The file to write.")],
    format_name: Annotated[str | None, typer.Option("--format", help=_FORMAT_HELP)] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", "--force", help="Replace OUT if it exists.")
    ] = False,
    forms: Annotated[int, typer.Option(help="Shuffled forms of a Word exam paper.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same paper.")] = None,
) -> None:
    """Convert a file of items to another format."""
    from knowledge.errors import InputError
    from tools.formats import files_written, read_items
    from tools.formats.writing import check_free
    from ui.commands.bank_common import write_and_report

    check_free(files_written(target, format_name, forms), overwrite)
    items, problems = read_items(source)
    for problem in problems:
        notify(f"{source.name}, {problem}")
    if not items:
        raise InputError(f"{source.name} holds no multiple-choice item that could be read.")
    write_and_report(ctx.obj, items, target, format_name, overwrite, forms, seed, problems)
