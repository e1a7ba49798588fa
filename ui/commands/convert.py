"""`convert`: from one file format to another, with no model and no database."""

from pathlib import Path
from typing import Annotated

import typer

from ui.invocation import Invocation, notify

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
    from tools.formats import export, files_written, format_of, read_items
    from tools.formats.writing import check_free

    invocation: Invocation = ctx.obj
    if seed is not None:
        if format_of(target, format_name).extension != ".docx":
            raise InputError("--seed shuffles a Word exam paper. Name a .docx file.")
        format_name = "exam"
    check_free(files_written(target, format_name, forms), overwrite)
    items, problems = read_items(source)
    for problem in problems:
        notify(f"{source.name}, {problem}")
    if not items:
        raise InputError(f"{source.name} holds no multiple-choice item that could be read.")
    written = export(items, target, format_name, overwrite, forms, seed or 0)
    for note in written.notes:
        notify(note)
    left_out = sum(problem.skipped for problem in problems) + len(items) - written.count
    names = [str(file) for file in written.files]
    row = {"files": names, "items": written.count, "left_out": left_out, "notes": written.notes}
    row["problems"] = [{"place": p.place, "message": p.message} for p in problems]
    summary = f"Wrote {written.count:,} item{'s' * (written.count != 1)} to {' and '.join(names)}."
    invocation.emit(row, f"{summary} Left out: {left_out:,}." if left_out else summary)
    if left_out:
        raise typer.Exit(1)
