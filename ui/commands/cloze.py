"""The cloze commands."""

import typer

commands = typer.Typer()
