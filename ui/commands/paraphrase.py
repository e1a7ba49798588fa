"""The paraphrase commands."""

import typer

commands = typer.Typer()
