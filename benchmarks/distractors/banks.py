"""What the distractor benchmarks keep in their cache folder: banks, and the model's replies."""

from functools import cache
from pathlib import Path

from agent.model.endpoint import Endpoint
from agent.turn import Turn
from benchmarks.cached_model import CachedModel
from benchmarks.distractors.splits import split
from knowledge.settings import load_settings
from knowledge.workspace import Workspace
from tools.guidelines import load_guidelines

EMPTY = "empty"


@cache
def workspace_with_bank(folder: Path, name: str) -> Workspace:
    workspace = Workspace(load_settings(home=folder / "banks" / name))
    if name != EMPTY and not workspace.bank.count():
        workspace.bank.add(split(name).bank)
    workspace.bank.index_pending()
    return workspace


@cache
def cached_model(folder: Path) -> CachedModel:
    return CachedModel(Endpoint(load_settings()), folder / "replies")


def turn_with_bank(folder: Path, name: str) -> Turn:
    workspace = workspace_with_bank(folder, name)
    guidelines = load_guidelines(workspace)
    return Turn(workspace, cached_model(folder), lambda: guidelines, lambda step: None)
