"""How often the router finds a message's intent and count. No chat model is used.

python -m benchmarks.routing FILE [--json] [--half tuning|held-out]
"""

import argparse
import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from agent.assistant import Assistant
from agent.request import Request
from agent.routing import understand
from benchmarks.data import read_rows
from knowledge.settings import Settings
from knowledge.workspace import Workspace
from tools.metrics.intervals import wilson

Row = dict[str, Any]


def half_of(row: Row) -> str:
    return "held-out" if hashlib.sha256(row["text"].encode()).digest()[0] % 2 else "tuning"


def routed(rows: list[Row]) -> list[Request]:
    # A new home remembers no check-up, so no chat model is trusted to choose.
    with TemporaryDirectory() as home:
        workspace = Workspace(Settings(home=Path(home)))
        turn = Assistant(workspace).new_turn(report=lambda step: None)
        requests = []
        for row in rows:
            turn.message = row["text"]
            requests.append(understand(turn, bool(row.get("has_current_item"))))
        workspace.close()
    return requests


def report(rows: list[Row], requests: list[Request]) -> None:
    pairs = list(zip(rows, requests, strict=True))
    outcomes = {
        "intent right": [row["intent"] == got.intent for row, got in pairs],
        "count right": [row.get("count") == got.count for row, got in pairs],
        "writer asked": [bool(got.unsure_between) for got in requests],
    }
    for row, got in pairs:
        name = f"intent right, {row.get('language', 'language not given')}"
        outcomes.setdefault(name, []).append(row["intent"] == got.intent)
    for name, marks in outcomes.items():
        print(f"{name}: {sum(marks)}/{len(marks)} = {wilson(sum(marks), len(marks))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with text and has_current_item")
    parser.add_argument("--json", action="store_true", help="print each row's intent and count")
    parser.add_argument("--half", choices=["tuning", "held-out"], help="split by the text's hash")
    arguments = parser.parse_args()
    rows = [row for row in read_rows(arguments.file) if arguments.half in (None, half_of(row))]
    requests = routed(rows)
    if arguments.json:
        for request in requests:
            print(json.dumps({"intent": request.intent, "count": request.count}))
    else:
        report(rows, requests)


if __name__ == "__main__":
    main()
