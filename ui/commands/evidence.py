"""The evidence commands."""

import typer

commands = typer.Typer()
