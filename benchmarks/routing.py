"""How often the router finds a message's intent and count. No chat model is used.

python -m benchmarks.routing [FILE] [--json]
python -m benchmarks.routing --speed
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from agent.assistant import Assistant
from agent.request import Request
from agent.routing import understand
from benchmarks.data import read_rows
from knowledge.items import Candidate, Item, Option
from knowledge.settings import Settings
from knowledge.workspace import Workspace
from tools.metrics.intervals import wilson

Row = dict[str, Any]

_MESSAGES = Path(__file__).parent / "routing_messages" / "held_out.jsonl"
_SHORT_REQUESTS = (
    "use 1, 3 and 4", "replace glucagon with amylin", "shuffle", "drop cortisol", "undo",
    "候補2を採用", "撤销", "What is a counterfactual?", "undo the last 3 changes",
)  # fmt: skip
_ROUNDS = 10


@contextmanager
def new_assistant() -> Iterator[Assistant]:
    """A new home remembers no check-up, so no chat model is trusted to choose."""
    with TemporaryDirectory() as home:
        workspace = Workspace(Settings(home=Path(home)))
        yield Assistant(workspace)
        workspace.close()


def routed(rows: list[Row]) -> list[Request]:
    with new_assistant() as assistant:
        turn = assistant.new_turn(report=lambda step: None)
        requests = []
        for row in rows:
            turn.message = row["text"]
            requests.append(understand(turn, bool(row.get("has_current_item"))))
    return requests


def report(rows: list[Row], requests: list[Request]) -> None:
    pairs = list(zip(rows, requests, strict=True))
    outcomes = {
        "intent right": [row["intent"] == got.intent for row, got in pairs],
        "count right": [row.get("count") == got.count for row, got in pairs],
        "stated count right": [row["count"] == got.count for row, got in pairs if row.get("count")],
        "writer asked": [bool(got.unsure_between) for got in requests],
    }
    for row, got in pairs:
        name = f"intent right, {row.get('language', 'language not given')}"
        outcomes.setdefault(name, []).append(row["intent"] == got.intent)
    for name, marks in outcomes.items():
        if marks:
            print(f"{name}: {sum(marks)}/{len(marks)} = {wilson(sum(marks), len(marks))}")


def report_speed() -> None:
    """Whole turns through the graph, from the message to the stored reply."""
    seconds = []
    with new_assistant() as assistant:
        workspace = assistant.workspace
        key = Option(text="insulin", is_key=True)
        item = workspace.items.put(Item(stem="Which hormone lowers blood glucose?", options=(key,)))
        texts = ("glucagon", "leptin", "cortisol", "ghrelin")
        workspace.pool.put(item.id, [Candidate(text=text, state="shown") for text in texts])
        assistant.open_item("speed", item)
        for message in _SHORT_REQUESTS * _ROUNDS:
            start = perf_counter()
            reply = assistant.chat("speed", message)
            seconds.append(perf_counter() - start)
            if reply.failed:
                raise SystemExit(f"{message}: {reply.text}")
        print(f"{len(seconds)} turns: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s")
        print(f"embedder loaded: {workspace.embedder.loaded}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=_MESSAGES, help="JSON Lines")
    parser.add_argument("--json", action="store_true", help="print each row's intent and count")
    parser.add_argument("--speed", action="store_true", help="time short edits, undo and help")
    arguments = parser.parse_args()
    if arguments.speed:
        report_speed()
        return
    rows = read_rows(arguments.file)
    requests = routed(rows)
    if arguments.json:
        for request in requests:
            print(json.dumps({"intent": request.intent, "count": request.count}))
    else:
        report(rows, requests)


if __name__ == "__main__":
    main()
