"""`aliases` and `profiles`: what the writer teaches the rules."""

from pathlib import Path
from typing import Annotated

import typer

from ui.invocation import Invocation

commands = typer.Typer()
_aliases = typer.Typer(no_args_is_help=True, help="Your own lists of names for one thing.")
_profiles = typer.Typer(help="List the exam profiles, or copy one to edit.")
commands.add_typer(_aliases, name="aliases")
commands.add_typer(_profiles, name="profiles")


@_aliases.command()
def add(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="A table with one thing's names on each row.")],
) -> None:
    """Add a table of names, a Disease Ontology name list or Sudachi's synonyms."""
    from tools.guidelines.alias_files import import_aliases

    invocation: Invocation = ctx.obj
    outcome = import_aliases(invocation.settings.home, file)
    invocation.emit({"file": str(file), "message": outcome}, outcome)


@_aliases.command("list")
def list_aliases(ctx: typer.Context) -> None:
    """Show your lists. Each is a text file that you may edit or delete."""
    from knowledge.aliases import alias_files, read_groups

    invocation: Invocation = ctx.obj
    for file in alias_files(invocation.settings.home):
        count = len(read_groups(file))
        invocation.emit({"file": str(file), "groups": count}, f"{file}: {count:,}")


@_profiles.callback(invoke_without_command=True)
def list_profiles(ctx: typer.Context) -> None:
    from knowledge.profiles import load_profile, profile_files

    invocation: Invocation = ctx.obj
    home = invocation.settings.home
    for name, file in () if ctx.invoked_subcommand else profile_files(home).items():
        about = load_profile(home, name).description
        invocation.emit({"name": name, "description": about, "file": str(file)}, f"{name}: {about}")


@_profiles.command()
def copy(ctx: typer.Context, name: str, new_name: str) -> None:
    """Make an editable copy of a profile."""
    from knowledge.profiles import copy_profile

    invocation: Invocation = ctx.obj
    file = copy_profile(invocation.settings.home, name, new_name)
    invocation.emit({"name": file.stem, "file": str(file)}, f"Edit {file}")
