"""The spaCy pipelines for English, Chinese and Japanese, each fetched on first use."""

import re
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock

Progress = Callable[[int], None]  # percent downloaded

_RELEASES = "https://github.com/explosion/spacy-models/releases/download"
_PIP = ("install", "--no-deps", "--only-binary=:all:", "--no-input", "--progress-bar=raw")
_PATIENCE = ("--retries=1", "--timeout=10")


@dataclass(frozen=True, eq=False)
class Pipeline:
    package: str
    requirement: str
    without: tuple[str, ...]
    config: dict[str, str] = field(default_factory=dict)

    @property
    def command(self) -> str:
        """What installs it by hand."""
        return f"pip install --no-deps {self.requirement}"


def _release(name: str) -> str:
    return f"{_RELEASES}/{name}-3.8.0/{name}-3.8.0-py3-none-any.whl"


PIPELINES = {
    "en": Pipeline("en_core_web_sm", _release("en_core_web_sm"), ("lemmatizer", "senter")),
    # Its own segmenter cuts technical terms apart, so it is handed words and their classes.
    "zh": Pipeline(
        "zh_core_web_sm",
        _release("zh_core_web_sm"),
        ("tokenizer", "tagger", "attribute_ruler", "senter"),
        {"nlp.tokenizer.segmenter": "char"},
    ),
    # GiNZA's own components need an older Sudachi, and its entities take terms for people.
    "ja": Pipeline(
        "ja_ginza", "ja-ginza==5.3.0", ("compound_splitter", "bunsetu_recognizer", "ner")
    ),
}

_loading = threading.Lock()
_loaded: dict[Pipeline, Any] = {}
_unreachable: set[Pipeline] = set()  # tried once a process, so that no later request waits


def load_parser(language: str, home: Path, progress: Progress = lambda percent: None) -> Any:
    """The language's pipeline, or None if it has none or that cannot be fetched."""
    if not (pipeline := PIPELINES.get(language)):
        return None
    with _loading:
        if pipeline not in _loaded and (folder := _folder(pipeline, home / "models", progress)):
            import spacy

            _loaded[pipeline] = spacy.load(folder, exclude=pipeline.without, config=pipeline.config)
        return _loaded.get(pipeline)


def _folder(pipeline: Pipeline, models: Path, progress: Progress) -> Path | None:
    installed = find_spec(pipeline.package)
    package = models / pipeline.package
    if installed and installed.origin:
        package = Path(installed.origin).parent
    elif not package.exists() and pipeline not in _unreachable:
        _fetch(pipeline, package, progress)
    return next((config.parent for config in package.glob("*/config.cfg")), None)


def _fetch(pipeline: Pipeline, package: Path, progress: Progress) -> None:
    """Through pip, which knows the user's mirrors and proxies. Only the weights are ever read."""
    package.parent.mkdir(parents=True, exist_ok=True)
    progress(0)
    with FileLock(f"{package}.lock"), TemporaryDirectory(dir=package.parent) as draft:
        if package.exists():
            return
        command = [sys.executable, "-I", "-m", "pip", *_PIP, *_PATIENCE, "--target", draft]
        with subprocess.Popen(
            [*command, pipeline.requirement], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as pip:
            for line in pip.stdout or ():
                if done := re.match(rb"Progress (\d+) of ([1-9]\d*)", line):
                    progress(int(done[1]) * 10 // int(done[2]) * 10)
        if pip.returncode:
            _unreachable.add(pipeline)
        else:
            Path(draft, pipeline.package).rename(package)
