"""How many bad candidates the filter drops, and how many good ones, with no chat model.

python -m benchmarks.traps [FILE] [--misses]
"""

import argparse
from collections import defaultdict
from pathlib import Path

from benchmarks.data import read_rows
from benchmarks.review_data import empty_workspace, item_of
from tools.guidelines import load_guidelines
from tools.metrics.intervals import wilson


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=Path(__file__).with_suffix(".jsonl"))
    parser.add_argument("--misses", action="store_true", help="Print each wrong verdict.")
    arguments = parser.parse_args()
    dropped = defaultdict(list)
    with empty_workspace() as workspace:
        general, nursing = (load_guidelines(workspace, name) for name in ("general", "nursing"))
        for row in read_rows(arguments.file):
            item, candidate = item_of(row), row["candidate"]
            finding = general.rejection(item, candidate)
            for group in ("all", f"kind {row['kind']}", f"language {row['language']}"):
                dropped[row["verdict"], group].append(bool(finding))
            if row.get("opposite"):
                dropped["reject", "opposites, under the nursing profile"].append(
                    bool(nursing.rejection(item, candidate))
                )
            if arguments.misses and bool(finding) != (row["verdict"] == "reject"):
                print(row["kind"], row["key"], candidate, finding and finding.rule, sep=" | ")
    for (verdict, group), drops in sorted(dropped.items()):
        share = wilson(sum(drops), len(drops))
        print(f"should {verdict}, {group}: dropped {sum(drops)} of {len(drops)}, {share}")


if __name__ == "__main__":
    main()
