"""How fast the bank imports, lists and searches.

python -m benchmarks.bank import [--items N]   the commands, as a user runs them
python -m benchmarks.bank search [--items N] [--home FOLDER]   a kept home is built only once
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from wordfreq import top_n_list

from knowledge.embeddings import Embedder, Vectors
from knowledge.items import Item, Option
from knowledge.settings import load_settings
from knowledge.workspace import Workspace
from tools.formats.rows import item_to_row

_QUERIES = 100
_TOPICS = 500
_DIMENSIONS = 384


def synthetic_items(count: int, seed: int = 0) -> Iterator[Item]:
    """A 30-word stem and four options, with Zipf's frequencies. A fifth are not in English."""
    chance = random.Random(seed)
    vocabularies = {language: top_n_list(language, 20_000) for language in ("en", "ja", "zh")}
    weights = list(accumulate(1 / rank for rank in range(1, 20_001)))

    def words(language: str, length: int) -> str:
        drawn = chance.choices(vocabularies[language], cum_weights=weights, k=length)
        return (" " if language == "en" else "").join(drawn)

    for number in range(count):
        language = {0: "ja", 1: "zh"}.get(number % 10, "en")
        options = tuple(Option(text=words(language, 3), is_key=not at) for at in range(4))
        tags = (f"unit {number % 200}",)
        yield Item(id=f"q{number}", stem=words(language, 30), options=options, tags=tags)


class SyntheticEmbedder(Embedder):
    """Random vectors round a few hundred topics, since real ones cluster too."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        centres = np.random.default_rng(0).standard_normal((_TOPICS, _DIMENSIONS), np.float32)
        chance = np.random.default_rng([len(text) for text in texts] + list(texts[0].encode()))
        vectors = centres[chance.integers(_TOPICS, size=len(texts))]
        vectors += chance.standard_normal(vectors.shape, np.float32) / 2
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class SyntheticWorkspace(Workspace):
    """The real model embeds queries, so that its cost is counted; the bank's vectors are random."""

    indexing = False

    @property
    def embedder(self) -> Embedder:
        real = super().embedder
        return SyntheticEmbedder(real.name) if self.indexing else real


def measure_import(count: int, folder: Path) -> None:
    file = folder / "items.jsonl"
    with file.open("w", encoding="utf-8") as rows:
        rows.writelines(json.dumps(item_to_row(item)) + "\n" for item in synthetic_items(count))
    importing = ["import", str(file), "--no-index"]
    print(f"{count:,} items\n| Command | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|")
    for name, arguments in {"import": importing, "list": ["list"], "again": importing}.items():
        command = [str(Path(sys.executable).with_name("itemwright")), "bank", *arguments]
        command += ["--home", str(folder / "home")]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"Failed: {' '.join(command)}")
        seconds, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
        print(f"| {name} | {seconds:.1f} | {cpu:.1f} | {usage.ru_maxrss // 1024} |")


def measure_search(count: int, home: Path) -> None:
    with closing(SyntheticWorkspace(load_settings(home=home))) as workspace:
        workspace.indexing = True
        if not workspace.bank.count():
            workspace.bank.add(synthetic_items(count))
        workspace.bank.index_pending()
        workspace.indexing = False
        bank = workspace.bank
        searches: dict[str, Callable[[Item], object]] = {
            "search, three words": lambda item: bank.search(item.keys[0]),
            "search, a whole stem": lambda item: bank.search(item.stem),
            "search within a tag": lambda item: bank.search(item.keys[0], tag=item.tags[0]),
            "similar keys": lambda item: bank.similar(item.keys[0], 20, by="key"),
            "same option": lambda item: bank.with_option(item.keys[0], 40),
            "first page": lambda item: bank.browse(),
        }
        print(f"{bank.count():,} items, {_QUERIES} queries each")
        print("| Search | Median ms | 95th percentile | Median CPU ms |\n|---|---|---|---|")
        for seed, (name, search) in enumerate(searches.items(), 1):
            _warm_up, *times = (_timed(search, q) for q in synthetic_items(_QUERIES + 1, seed))
            (median, cpu), (slow, _) = np.percentile(times, [50, 95], axis=0) * 1000
            print(f"| {name} | {median:.0f} | {slow:.0f} | {cpu:.0f} |", flush=True)


def _timed(search: Callable[[Item], object], query: Item) -> tuple[float, float]:
    started, cpu = time.perf_counter(), time.process_time()
    search(query)
    return time.perf_counter() - started, time.process_time() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["import", "search"])
    parser.add_argument("--items", type=int)
    parser.add_argument("--home", type=Path)
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        if given.what == "import":
            measure_import(given.items or 10_000, Path(folder))
        else:
            measure_search(given.items or 100_000, given.home or Path(folder))


if __name__ == "__main__":
    main()
