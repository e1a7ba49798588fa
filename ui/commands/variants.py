"""The variants commands."""

import typer

commands = typer.Typer()
