"""The `itemwright` command."""

import argparse
import atexit
import gc
import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from knowledge.errors import FileError, ItemwrightError
from ui.commands import (
    bank,
    clinical,
    cloze,
    convert,
    evidence,
    measuring,
    paraphrase,
    review,
    variants,
    writing,
)
from ui.invocation import Invocation, exit_status, notify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (
    writing,
    clinical,
    cloze,
    variants,
    paraphrase,
    review,
    measuring,
    evidence,
    convert,
    bank,
):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def start(
    ctx: typer.Context,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="The page's port.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only serve the page.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON Lines.")] = False,
    home: Annotated[Path | None, typer.Option(help="The folder that holds your work.")] = None,
    model: Annotated[
        str | None, typer.Option(help="A GGUF file, Hub repository, folder or endpoint's model.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible endpoint.")] = None,
    api_key: Annotated[str | None, typer.Option(help="That endpoint's key.")] = None,
    parallel: Annotated[int | None, typer.Option(help="Requests in flight at it.")] = None,
) -> None:
    """A private chat assistant for exam item writers. With no command, opens the page."""
    flags = {"home": home, "model": model, "base_url": base_url, "api_key": api_key}
    ctx.obj = Invocation(as_json, flags | {"parallel": parallel})
    if ctx.invoked_subcommand is None:
        from ui.page.server import serve

        serve(ctx.obj, port, open_browser=not no_browser)


def main(arguments: list[str] | None = None) -> None:
    # Collecting garbage during imports and at exit is a tenth of a short command's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(_global_flags_first(sys.argv[1:] if arguments is None else arguments), "itemwright")
    except ItemwrightError as error:
        notify(str(error))
        sys.exit(exit_status(error))
    except OSError as error:
        notify(str(FileError(error)))
        sys.exit(1)


def _global_flags_first(arguments: list[str]) -> list[str]:
    """People write --json and the settings after the command as often as before it."""
    parser = argparse.ArgumentParser("itemwright", add_help=False, allow_abbrev=False)
    parser.add_argument("--json", action="store_true")
    for flag in ("--home", "--model", "--base-url", "--api-key", "--parallel"):
        parser.add_argument(flag, dest=flag)
    found, rest = parser.parse_known_args(arguments)
    given = [f"{flag}={text}" for flag, text in vars(found).items() if isinstance(text, str)]
    return [*(["--json"] if found.json else []), *given, *rest]
