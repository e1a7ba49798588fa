"""Response analysis: its speed beside a pandas script, and how well it finds wrong keys."""

import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.data import SHARED
from tools.metrics.intervals import wilson
from tools.statistics.classical import figures_of
from tools.statistics.responses import Notes, read_key, read_responses

# What an analyst would write. It gives alpha, p, item-rest and the options' shares by group.
_PANDAS = """
import sys, pandas as pd
key = pd.read_csv(sys.argv[2], index_col="item")["key"]
answers = pd.read_csv(sys.argv[1], dtype="category")[key.index]
right = pd.DataFrame({item: answers[item] == key[item] for item in key.index})
total = right.sum(axis=1)
groups = pd.qcut(total.rank(method="first"), [0, 0.27, 0.73, 1])
for item in key.index:
    right[item].mean(), right[item].corr(total - right[item])
    answers[item].groupby(groups).value_counts(normalize=True)
print(len(key) / (len(key) - 1) * (1 - right.var().sum() / total.var()))
"""


def _simulate(folder: Path, examinees: int, items: int) -> None:
    chance = np.random.default_rng(0)
    keys = chance.integers(5, size=items)
    odds = np.exp(chance.normal(size=(examinees, 1)) - chance.normal(size=items))
    knows = chance.random(odds.shape) < odds / (1 + odds)
    answers = np.where(knows, keys, chance.integers(6, size=odds.shape))
    labels = np.array([*"ABCDE", ""], object)
    names = [f"Q{number}" for number in range(items)]
    lines = [",".join(["id", *names])]
    lines += (f"{number},{','.join(row)}" for number, row in enumerate(labels[answers]))
    (folder / "answers.csv").write_text("\n".join(lines))
    rows = (f"{name},{key}" for name, key in zip(names, labels[keys], strict=True))
    (folder / "key.csv").write_text("\n".join(["item,key", *rows]))


def _timed(code: str, *arguments: object) -> tuple[float, str]:
    command, started = [sys.executable, "-c", code, *map(str, arguments)], time.perf_counter()
    out = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    return time.perf_counter() - started, out


def _speed(examinees: int, items: int) -> None:
    with TemporaryDirectory() as name:
        _simulate(folder := Path(name), examinees, items)
        answers, key = folder / "answers.csv", folder / "key.csv"
        command = ("analyse", answers, "--key", key, "--json", "--home", folder)
        ours, row = min(_timed("from ui.cli import main; main()", *command) for _ in range(2))
        theirs, alpha = min(_timed(_PANDAS, answers, key) for _ in range(2))
    assert abs(json.loads(row)["alpha"] - float(alpha)) < 1e-9
    print(f"{examinees:,} by {items}: {ours:.1f} s; pandas {theirs:.1f} s")


def _wrong_keys(name: str, examinees: int) -> None:
    """Each item in turn is keyed to a random distractor, in five samples of examinees."""
    folder, chance = SHARED / "data" / "responses", np.random.default_rng(0)
    keys = read_key(folder / f"{name}_key.csv")
    whole = read_responses(folder / f"{name}_responses.csv", keys, ["8"], Notes())
    caught, flagged, labels = list[bool](), list[bool](), [()] * len(whole)
    for _ in range(5):
        sample = chance.permutation(len(whole[0].answers))[:examinees]
        columns = [replace(one, answers=one.answers[sample]) for one in whole]
        flagged += [bool(one.likely_key) for one in figures_of(columns, labels).items]
        for at, column in enumerate(columns):
            others = [marks for marks in column.patterns if marks and marks != column.key]
            wrong = replace(column, key=others[chance.integers(len(others))])
            test = figures_of([*columns[:at], wrong, *columns[at + 1 :]], labels)
            caught.append(bool(test.items[at].likely_key))
    rates = [wilson(sum(found), len(found)) for found in (caught, flagged)]
    print(
        f"{name}, {examinees} examinees, {len(caught)} keys: caught {rates[0]}, others {rates[1]}"
    )


if __name__ == "__main__":
    _speed(600, 32)
    _speed(100_000, 200)
    for size in (30, 100, 600) if SHARED.is_dir() else ():
        _wrong_keys("HCItest", size)
