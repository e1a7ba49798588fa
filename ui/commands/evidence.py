"""The commands that gather evidence about items."""

import typer

from ui.commands import analyse, ratings, tuning

commands = typer.Typer()
for module in (analyse, ratings, tuning):
    commands.add_typer(module.commands)
