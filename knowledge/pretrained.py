"""Pretrained models as local folders.

Given a Hub name, transformers contacts the Hub even with `local_files_only`. Given a folder, never.
"""

from collections.abc import Sequence
from pathlib import Path

from knowledge.errors import ModelError

_FILES = ("*.json", "merges.txt", "vocab.txt", "model*.safetensors", "*/model.safetensors")
_OTHER_RUNTIMES = ["onnx/*", "openvino/*", "coreml/*"]


def downloaded_folder(name: str, files: Sequence[str] = _FILES) -> Path | None:
    """`name` is a folder or a Hub repository. A download that was cut short counts as none."""
    from huggingface_hub import snapshot_download

    if (local := Path(name).expanduser()).is_dir():
        return local
    try:
        return Path(
            snapshot_download(
                name,
                allow_patterns=list(files),
                ignore_patterns=_OTHER_RUNTIMES,
                local_files_only=True,
            )
        )
    except (OSError, ValueError):
        return None


def pretrained_folder(name: str, needed_for: str) -> str:
    from huggingface_hub import snapshot_download

    if folder := downloaded_folder(name):
        return str(folder)
    try:
        return snapshot_download(name, allow_patterns=list(_FILES), ignore_patterns=_OTHER_RUNTIMES)
    except Exception as error:  # The Hub client raises its own, HTTP and OS errors.
        raise ModelError(
            f"Could not download {name}, which is needed for {needed_for}. Check its name, and "
            "that this machine can reach huggingface.co."
        ) from error
