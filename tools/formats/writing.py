"""Writing items in any format: whole or not at all, and never over a file unasked."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from knowledge.errors import InputError
from knowledge.files import replacing
from knowledge.items import Item
from tools.formats.catalogue import FORMATS, Format, format_of
from tools.formats.losses import fitted

MAX_FORMS = 26


@dataclass(frozen=True)
class Export:
    files: list[Path]
    count: int  # of the items that were written
    notes: list[str]  # what the format could not hold


def export(
    items: Iterable[Item],
    path: Path,
    format: str | None = None,
    overwrite: bool = False,
    forms: int = 1,
    seed: int = 0,
) -> Export:
    """Options keep their order, except in an exam paper, which `forms` and `seed` are for."""
    chosen = _chosen(path, format, forms)
    files = files_written(path, format, forms)
    check_free(files, overwrite)
    kept, notes = fitted(list(items), chosen)
    if not kept:
        raise InputError(" ".join([f"There is nothing to write to {path.name}.", *notes[:3]]))
    writer = import_module(f"tools.formats.{chosen.writer}")
    try:
        with ExitStack() as stack:
            drafts = [stack.enter_context(replacing(file)) for file in files]
            title = {"title": path.stem} if chosen.name in ("exam", "qti12", "qti21") else {}
            shuffling = {"forms": forms, "seed": seed} if chosen.name == "exam" else {}
            notes += writer.write(kept, *drafts, **title, **shuffling) or []
            check_free(files, overwrite)  # one may have appeared during a long export
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    return Export(files, len(kept), notes)


def files_written(path: Path, format: str | None = None, forms: int = 1) -> list[Path]:
    """`path`, and for an exam paper its answer key."""
    if _chosen(path, format, forms).name == "exam":
        return [path, path.with_stem(f"{path.stem}-key")]
    return [path]


def check_free(files: Iterable[Path], overwrite: bool) -> None:
    for file in files:
        if file.is_dir():
            raise InputError(f"{file} is a folder. Give the name of a file.")
        if not overwrite and (file.exists() or file.is_symlink()):
            raise InputError(f"{file} already exists. Choose another name, or add --overwrite.")


def _chosen(path: Path, format: str | None, forms: int) -> Format:
    chosen = format_of(path, format)
    if not path.name:
        raise InputError(f"{path} is a folder. Give the name of a file.")
    if not 1 <= forms <= MAX_FORMS:
        raise InputError(f"An exam can have 1 to {MAX_FORMS} forms.")
    if forms > 1 and chosen.extension != ".docx":
        raise InputError("Shuffled forms are made for a Word exam paper. Name a .docx file.")
    others = {entry.extension for entry in FORMATS.values()} - {chosen.extension, ".txt"}
    if path.suffix.lower() in others:
        raise InputError(
            f"{chosen.label} needs the extension {chosen.extension}, not {path.suffix}."
        )
    return FORMATS["exam"] if forms > 1 else chosen
