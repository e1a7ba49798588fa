"""How quiet the rules are on published items, and how quick.

python -m benchmarks.review [--part tune]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import product
from pathlib import Path

from benchmarks.data import SHARED, read_rows
from benchmarks.review_data import PARTS, empty_workspace, item_of, rows_of
from tools.guidelines import Guidelines, load_guidelines
from tools.metrics.intervals import wilson

_ITEMS = SHARED / "data" / "items"
_SETS = ("medqa", "anatomy", "sciq", "mcql", "medmcqa", "igakuqa", "cmmlu")
_TIMED = 1_000


def report_quietness(guidelines: Guidelines, name: str, part: str) -> None:
    items = [item_of(row) for row in rows_of(_ITEMS / f"{name}.jsonl", part)]
    reviews = [guidelines.review(item).findings for item in items]
    errors = sum(any(one.severity == "error" for one in findings) for findings in reviews)
    offers = [
        guidelines.rejection(item.but(options=tuple(o for o in item.options if o.is_key)), text)
        for item in items
        for text in item.distractors
    ]
    reasons = Counter(finding.rule for finding in offers if finding)
    # These are dropped by design, whoever published them.
    dropped = reasons.total() - sum(map(reasons.__getitem__, ("all_of_above", "none_of_above")))
    print(
        f"{name}: {len(items)} items, with an error {wilson(errors, len(items))}, "
        f"with any finding {sum(map(bool, reviews)) / len(items):.3f}\n"
        f"  {len(offers)} distractors, dropped {wilson(dropped, len(offers))} {dict(reasons)}"
    )


def report_filter_time(guidelines: Guidelines) -> None:
    rows = read_rows(_ITEMS / "dgen_bank.jsonl")[:1000]
    started = time.process_time()
    for start in range(0, len(rows), 10):
        texts = [text for row in rows[start : start + 10] for text in row["distractors"]]
        item = item_of(rows[start] | {"distractors": [], "key_index": 0})
        for text in texts:
            guidelines.rejection(item, text)
        for pair in product(texts, texts[:10]):
            guidelines.same_thing(*pair)
    each = (time.process_time() - started) / (len(rows) / 10)
    print(f"Filtering 30 new candidates and comparing 300 pairs: {1000 * each:.1f} ms of CPU")


def report_command_time() -> None:
    rows = [row for name in _SETS[:2] for row in read_rows(_ITEMS / f"{name}.jsonl")][:_TIMED]
    with tempfile.TemporaryDirectory() as home:
        file = Path(home) / "items.jsonl"
        file.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
        program = Path(sys.executable).with_name("itemwright")
        command = [str(program), "--home", home, "--json", "review", str(file), "--rules-only"]
        started, used = time.perf_counter(), os.times()
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - started
    cpu = sum(os.times()[2:4]) - sum(used[2:4])
    print(f"`review --rules-only`, {len(rows):,} items: {seconds:.1f} s, of which CPU {cpu:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, default="report")
    part = parser.parse_args().part
    with empty_workspace() as workspace:
        guidelines = load_guidelines(workspace)
        for name in _SETS:
            report_quietness(guidelines, name, part)
        report_filter_time(guidelines)
    report_command_time()


if __name__ == "__main__":
    main()
