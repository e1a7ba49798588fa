"""The commands that measure: score and compare."""

from pathlib import Path
from typing import Annotated

import typer

from ui.invocation import Invocation, notify

commands = typer.Typer()


@commands.command()
def score(
    ctx: typer.Context,
    items: Annotated[Path, typer.Argument(metavar="ITEMS", help="Generated distractors.")],
    reference: Annotated[Path, typer.Option(help="The same items with their real distractors.")],
) -> None:
    """Score generated distractors against real ones."""
    from tools.metrics.scoring import as_row, as_text, score_files

    run: Invocation = ctx.obj
    summaries = score_files(items, reference, run.workspace.embedder)
    run.emit(as_row(summaries), as_text(summaries))


@commands.command()
def compare(
    ctx: typer.Context,
    count: Annotated[int, typer.Option("-n", "--count", min=1, help="Items to sample.")] = 20,
    method: Annotated[
        list[str] | None,
        typer.Option(help="As for distractors; for paraphrase, checked or plain. Repeatable."),
    ] = None,
    against: Annotated[
        list[str] | None, typer.Option(metavar="MODEL", help="A further model. Repeatable.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(help="A .png, .svg or .pdf to write.")] = None,
    paraphrase: Annotated[
        bool, typer.Option("--paraphrase", help="Compare them as paraphrasers.")
    ] = False,
) -> None:
    """Compare methods and models on your own bank: at distractors, or at paraphrase."""
    from dataclasses import replace

    from agent import comparison
    from agent.flows.paraphrase.methods import PARAPHRASERS
    from agent.model.chat import ChatModel
    from agent.model.endpoint import Endpoint
    from tools.plots import check_new_file, plot_in_home
    from ui.batch import new_turn

    run: Invocation = ctx.obj
    plot = plot or plot_in_home(run.settings.home, "comparison")
    check_new_file(plot)
    turn, parts = new_turn(run), []
    for name in (run.settings.model, *(against or ())):
        model = ChatModel(Endpoint(run.settings.model_copy(update={"model": name})), None, notify)
        if paraphrase:
            methods = method or list(PARAPHRASERS)
            parts.append(comparison.compare_paraphrases(replace(turn, model=model), count, methods))
        else:
            methods, guidelines = method or list(comparison.USUAL_METHODS), turn.load_guidelines()
            parts.append(
                comparison.compare(run.workspace, model, guidelines, count, methods, notify)
            )
    whole = replace(parts[0], results=tuple(one for part in parts for one in part.results))
    for notice in dict.fromkeys(turn.reply.paragraphs):
        notify(notice)
    heading, *lines = whole.table().split("\n")
    for row, line in zip(whole.rows(), [f"{heading}\n{lines[0]}", *lines[1:]], strict=True):
        run.emit(row, line)
    whole.plot(plot)
    notify(f"The plot is in {plot}")
