"""From the bank to training files and, if asked, to a model that can be selected."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from agent.model.download import DEFAULT_MODELS, model_folder
from agent.tuning.examples import Split, papers_example, search_example, split_items, write_files
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.settings import Settings
from tools.plots import figure_file

USUAL_EPOCHS = 2
_FORMS = (papers_example, search_example)


@dataclass(frozen=True)
class Tuning:
    split: Split
    files: list[Path]
    losses: Sequence[float] = ()  # on the validation items: before training, then by epoch
    model: Path | None = None

    @property
    def best_epoch(self) -> int | None:
        return self.losses.index(min(self.losses)) if self.losses else None

    def row(self) -> dict[str, Any]:
        return {
            "train": len(self.split.train),
            "validation": len(self.split.validation),
            "left_out": self.split.left_out,
            "files": [str(file) for file in self.files],
            "validation_losses": list(self.losses),
            "best_epoch": self.best_epoch,
            "model": self.model and str(self.model),
        }

    def lines(self) -> list[str]:
        train, validation, left_out = self.split
        lines = [
            f"Items: {len(train):,} for training and {len(validation):,} for validation. "
            f"The files are in {self.files[0].parent}. Nothing was uploaded."
        ]
        if left_out:
            lines.append(
                f"Left out: {left_out:,} (repeats, items with no distractors, and items whose "
                "generated distractors you have not approved)."
            )
        if self.losses:
            losses = ", ".join(f"{loss:.3f}" for loss in self.losses)
            lines.append(f"Validation loss, before training and after each epoch: {losses}.")
            lines.append(
                f"Kept epoch {self.best_epoch}. To use it, name this model in Settings or with "
                f"--model: {self.model}"
                if self.model
                else "No epoch did better than the untuned model, so none was kept."
            )
        return lines

    def plot(self, path: Path) -> None:
        with figure_file(path, 5, 3) as figure:
            axes = figure.subplots()
            axes.plot(self.losses, marker="o")
            axes.set(xlabel="Epoch", ylabel="Validation loss", xticks=range(len(self.losses)))


def usual_base(settings: Settings) -> str:
    """The selected model, if its weights can be trained."""
    trainable = not settings.base_url and "gguf" not in settings.model.lower()
    return (trainable and settings.model) or DEFAULT_MODELS[-1]


def new_folder(home: Path) -> Path:
    return home / "tuning" / f"{datetime.now():%Y%m%d-%H%M%S-%f}"


def tune(
    items: Sequence[Item],
    folder: Path,
    base: str | None = None,
    epochs: int = USUAL_EPOCHS,
    seed: int = 0,
    progress: Callable[[str], None] = lambda status: None,
) -> Tuning:
    """With no `base`, only the files are written."""
    split = split_items(items, seed)
    if base is None:
        _prepare(folder)
        return Tuning(split, write_files(split, folder))
    if not find_spec("peft"):
        raise InputError(
            "Training needs peft. Install Itemwright with its extra: itemwright[tune]."
        )
    from agent.model.conversion import read_config
    from agent.tuning.lora import Trainer

    _prepare(folder)
    read_config(weights := model_folder(base, progress))
    trainer = Trainer(weights, seed, progress)
    # An epoch shows each item once, and the next shows it in the other form.
    lessons = [
        [_FORMS[(number + epoch) % 2](item) for number, item in enumerate(split.train)]
        for epoch in range(epochs)
    ]
    losses = trainer.fit(lessons, [form(item) for item in split.validation for form in _FORMS])
    model = None
    if min(losses) < losses[0]:
        trainer.save(model := folder / f"{Path(base).name}-tuned.gguf")
    return Tuning(split, write_files(split, folder), losses, model)


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}.") from error
    for name in ("train.jsonl", "validation.jsonl", "adapter"):
        if (folder / name).exists():
            raise InputError(f"{folder / name} already exists. Name another folder.")
