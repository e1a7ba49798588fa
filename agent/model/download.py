"""Find the GGUF file for a model name, downloading and converting it when needed."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import HfApi, hf_hub_download, snapshot_download
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils import tqdm

from knowledge.errors import InputError, ModelError
from knowledge.files import replacing
from knowledge.pretrained import downloaded_folder

Progress = Callable[[str], None]

DEFAULT_MODELS = (
    "unsloth/Qwen3-4B-Instruct-2507-GGUF/Qwen3-4B-Instruct-2507-Q4_K_M.gguf",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
)
_FOLDER_FILES = ["config.json", "tokenizer*.json", "merges.txt", "*.jinja", "model*.safetensors"]
_ATTEMPTS = 3


class _RefusedError(InputError):
    """The Hub will not serve this model, and asking again would not help."""


def chosen_default(home: Path) -> str:
    """The default that the first run settled on; empty before then."""
    record = home / "models" / "default.txt"
    return record.read_text(encoding="utf-8") if record.exists() else ""


def model_file(name: str, home: Path, progress: Progress) -> Path:
    """`name` is a GGUF file, a folder, a Hub repository, a file in one, or empty."""
    folder = home / "models"
    folder.mkdir(exist_ok=True)
    if name := name or chosen_default(home):
        return _file_for(name, folder, progress)
    for name in DEFAULT_MODELS:
        try:
            file = _file_for(name, folder, progress)
        except _RefusedError as refusal:
            progress(str(refusal))
            continue
        with replacing(folder / "default.txt") as draft:
            draft.write_text(name, encoding="utf-8")
        return file
    raise ModelError("The Hub serves neither default model. Name a model or endpoint in Settings.")


def model_folder(name: str, progress: Progress) -> Path:
    """The unquantised weights that tuning needs. `name` is a folder or a Hub repository."""
    local = Path(name).expanduser()
    if local.is_dir():
        return local
    if local.is_file() or "gguf" in name.lower():
        raise InputError(
            f"{name} cannot be tuned. Name a folder or a Hub repository of safetensors, "
            f"such as {DEFAULT_MODELS[-1]}."
        )
    return downloaded_folder(name, _FOLDER_FILES) or _download(name, progress)


def _file_for(name: str, folder: Path, progress: Progress) -> Path:
    local = Path(name).expanduser()
    if local.is_file():
        return local
    edition = [(file.resolve(), file.stat().st_mtime) for file in local.glob("*.safetensors")]
    stem = hashlib.sha256(repr((name, sorted(edition))).encode()).hexdigest()[:16]
    converted, pointer = folder / f"{stem}.gguf", folder / f"{stem}.path"
    with FileLock(folder / f"{stem}.lock"):
        if converted.exists():
            return converted
        if pointer.exists() and (known := Path(pointer.read_text(encoding="utf-8"))).exists():
            return known
        found = local if local.is_dir() else _download(name, progress)
        if found.is_file():
            pointer.write_text(str(found), encoding="utf-8")
            return found
        from agent.model.conversion import convert_folder

        convert_folder(found, converted, progress)
        return converted


def _download(name: str, progress: Progress) -> Path:
    if name.count("/") == 0 or name.startswith(("/", ".", "~")):
        raise InputError(
            f"The model {name} is neither a file, a folder nor a Hub repository (owner/name). "
            "For a model on a server, give its base URL too."
        )
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            return _fetch(name, progress)
        except HFValidationError as error:
            raise InputError(f"The model {name} is no file, folder or Hub repository.") from error
        except InputError:
            raise
        except Exception as error:  # The Hub client raises its own, HTTP and OS errors.
            if status := _refusal(error):
                raise _RefusedError(f"The Hub does not serve {name} (HTTP {status}).") from error
            cause = str(error).splitlines()[0] if str(error) else type(error).__name__
            progress(f"Download attempt {attempt} of {_ATTEMPTS} failed: {cause}")
    raise ModelError(f"Could not download {name} ({cause}). Check the connection and try again.")


def _refusal(error: BaseException | None) -> int | None:
    """The client wraps some HTTP errors in "not in the local cache"."""
    while error is not None:
        if isinstance(error, HfHubHTTPError) and error.response.status_code in (401, 403, 404):
            return error.response.status_code
        error = error.__cause__
    return None


def _fetch(name: str, progress: Progress) -> Path:
    owner, repository, *inside = name.split("/")
    repo, bar = f"{owner}/{repository}", _progress_bar(repository, progress)
    progress(f"Fetching {repository}, once only")
    if inside:
        return Path(hf_hub_download(repo, "/".join(inside), tqdm_class=bar))
    builds = sorted(file for file in HfApi().list_repo_files(repo) if file.endswith(".gguf"))
    if not builds:
        return Path(snapshot_download(repo, allow_patterns=_FOLDER_FILES, tqdm_class=bar))
    usual = [file for file in builds if "q4_k_m" in file.lower() and "-of-" not in file]
    if len(builds) > 1 and not usual:
        raise InputError(f"{repo} has several builds. Name one, such as {repo}/{builds[0]}.")
    return Path(hf_hub_download(repo, (usual or builds)[0], tqdm_class=bar))


def _progress_bar(label: str, progress: Progress) -> Any:
    class Bar(tqdm):
        received = 0.0
        shown = ""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            self.counts_bytes = options.get("unit") == "B"
            super().__init__(*arguments, **options | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            self.received += n or 0
            done = f"{self.received / 1e9:.1f} of {(self.total or 0) / 1e9:.1f} GB"
            if self.counts_bytes and done != self.shown and self.received > 1e6:
                self.shown = done
                progress(f"Downloading {label}: {done}")

    return Bar
