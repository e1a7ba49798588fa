"""A home folder for each data set, with its bank loaded and indexed."""

from pathlib import Path

from benchmarks.distractors.splits import split
from knowledge.settings import load_settings
from knowledge.workspace import Workspace


def workspace_with_bank(cache: Path, name: str) -> Workspace:
    workspace = Workspace(load_settings(home=cache / "banks" / name))
    if not workspace.bank.count():
        workspace.bank.add(split(name).bank)
    workspace.bank.index_pending()
    return workspace


def empty_workspace(cache: Path) -> Workspace:
    return Workspace(load_settings(home=cache / "banks" / "empty"))
