"""Time and memory of `itemwright convert`, beside text2qti: `python -m benchmarks.convert`."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tools.formats import FORMATS

_SMALL, _LARGE = 1_000, 10_000
_RIVAL_RUNS = 5
_COMMANDS = Path(sys.executable).parent
_WORDS = "renal cardiac acute plasma sodium nerve enzyme lesion pressure dose cell artery"


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} CPU), {self.megabytes:.0f} MB"


def _made_up_rows(count: int) -> Iterator[dict[str, Any]]:
    """Made one at a time, since a child's peak memory counts from its parent's."""
    chance, words = random.Random(0), _WORDS.split()

    def phrase(length: int) -> str:
        return " ".join(chance.choices(words, k=length))

    for number in range(count):
        key, *distractors = (f"{phrase(3)} {at}" for at in range(4))
        stem = f"In case {number} the {phrase(24)}. Which {phrase(4)}?"
        yield {"stem": stem, "key": key, "distractors": distractors, "key_index": number % 4}


def cost_of(command: str, *arguments: str | Path) -> Cost:
    """Of the whole process, start-up included."""
    started = time.perf_counter()
    process = subprocess.Popen([_COMMANDS / command, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{command} failed on {arguments}")
    elapsed = time.perf_counter() - started
    return Cost(elapsed, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def _convert(source: Path, target: Path, format: str) -> Cost:
    return cost_of("itemwright", "convert", source, target, "--format", format, "--overwrite")


def _every_format(folder: Path) -> None:
    """A file is read and written in the same format, so each row times a reader and a writer."""
    print(f"| Format | {_SMALL:,} items | {_LARGE:,} items |\n|---|---|---|")
    for count in (_SMALL, _LARGE):
        with (folder / f"{count}.jsonl").open("w", encoding="utf-8") as out:
            out.writelines(json.dumps(row) + "\n" for row in _made_up_rows(count))
    for name, format in FORMATS.items():
        costs = []
        for count in (_SMALL, _LARGE):
            source = folder / f"{count}.jsonl"
            if name != "exam":  # a paper has no answers to read back
                source = folder / f"{name}{count}{format.extension}"
                _convert(folder / f"{count}.jsonl", source, name)
            costs.append(_convert(source, folder / f"out{format.extension}", name))
        print(f"| {format.label} | {costs[0]} | {costs[1]} |", flush=True)


def _beside_text2qti(folder: Path) -> None:
    """Both tools read the same file, in text2qti's syntax, and write a Canvas package."""
    quiz = folder / "quiz.txt"
    with quiz.open("w", encoding="utf-8") as out:
        for number, row in enumerate(_made_up_rows(_SMALL), 1):
            print(f"{number}.  {row['stem']}", file=out)
            others = iter(row["distractors"])
            for at, letter in enumerate("abcd"):
                is_key = at == row["key_index"]
                text = row["key"] if is_key else next(others)
                print(f"{'*' * is_key}{letter})  {text}", file=out)
            print(file=out)
    os.environ["HOME"] = str(folder)  # text2qti writes a settings file there
    runs = [
        (_convert(quiz, folder / "ours.zip", "canvas"), cost_of("text2qti", quiz))
        for _ in range(_RIVAL_RUNS)
    ]
    ours, theirs = (
        Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)
    )
    print(f"Typed exam to Canvas, median of {_RIVAL_RUNS}: {ours}; text2qti: {theirs}")
    print(f"{theirs.seconds / ours.seconds:.1f} times as fast\n", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        _beside_text2qti(Path(name))
        _every_format(Path(name))


if __name__ == "__main__":
    main()
