"""`tune`: training files from the bank, and a model tuned on them."""

from pathlib import Path
from typing import Annotated

import typer

from knowledge.errors import InputError
from ui.commands.bank_common import WithStatus, WithTag
from ui.invocation import Invocation, notify

commands = typer.Typer()


@commands.command()
def tune(
    ctx: typer.Context,
    out: Annotated[Path | None, typer.Option(help="A folder; else a new one in the home.")] = None,
    train: Annotated[bool, typer.Option("--train", help="Train a LoRA too. Needs peft.")] = False,
    base: Annotated[
        str | None, typer.Option(help="The folder or Hub repository of the model to train.")
    ] = None,
    epochs: Annotated[int, typer.Option(min=1, max=50)] = 2,
    seed: int = 0,
    status: WithStatus = None,
    tag: WithTag = None,
) -> None:
    """Write fine-tuning files from your bank, and train a local model. Uploads nothing."""
    from agent.tuning import tuning
    from agent.turn import Step
    from ui.batch import progress

    run: Invocation = ctx.obj
    if base and not train:
        raise InputError("--base names the model to train. Add --train.")
    items = run.workspace.bank.browse(status=status, tag=tag, limit=None).items
    folder, report = (out or tuning.new_folder(run.settings.home)).absolute(), progress()
    base = (base or tuning.usual_base(run.settings)) if train else None
    if base:
        notify(f"Tuning {base}")
    done = tuning.tune(items, folder, base, epochs, seed, lambda status: report(Step(status)))
    run.emit(done.row(), "\n".join(done.lines()))
    if done.losses:
        done.plot(folder / "validation-loss.png")
