"""Kill the process at random points in saves, imports and chat turns, and look for lost work.

python -m benchmarks.kills [-n 100]
"""

import argparse
import multiprocessing
import random
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

import agent.graph  # noqa: F401  Imported once, before the forks.
from agent.assistant import Assistant
from knowledge.items import Item, Option
from knowledge.settings import load_settings
from knowledge.workspace import Workspace

_IMPORTED = 50


def _item(name: str) -> Item:
    options = (Option(text="Oslo", is_key=True), Option(text="Bergen"))
    return Item(id=name, stem=f"Which city is number {name}?", options=options)


def _save(workspace: Workspace, name: str) -> None:
    workspace.bank.save([workspace.items.put(_item(name), "pasted").id])


def _import(workspace: Workspace, name: str) -> None:
    workspace.bank.add(_item(f"{name}-{number}") for number in range(_IMPORTED))


def _turn(workspace: Workspace, name: str) -> None:
    assistant = Assistant(workspace)
    assistant.open_item("main", workspace.items.put(_item(name), "pasted"))
    assistant.chat("main", "add Tromsø")


WORK: dict[str, Callable[[Workspace, str], None]] = {
    "save": _save,
    "import": _import,
    "turn": _turn,
}


def _work(home: Path, kind: str, run: int, confirm: Connection) -> None:
    workspace = Workspace(load_settings(home=home))
    for number in count():
        WORK[kind](workspace, f"{run}.{number}")
        confirm.send(number)


def _is_sound(workspace: Workspace, kind: str, name: str, confirmed: bool) -> bool:
    if kind == "import":
        held = sum(workspace.bank.holds(f"{name}-{number}") for number in range(_IMPORTED))
        return held == _IMPORTED or not (held or confirmed)
    if kind == "save" or not confirmed:
        return workspace.bank.holds(name) or not confirmed
    item = workspace.items.find(name)
    return bool(item and "Tromsø" in item.distractors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=100)
    chance, forks = random.Random(0), multiprocessing.get_context("fork")
    kills, confirmed, lost = parser.parse_args().n, 0, 0
    with tempfile.TemporaryDirectory() as folder:
        for run in range(kills):
            kind, (hear, confirm) = list(WORK)[run % len(WORK)], forks.Pipe(duplex=False)
            worker = forks.Process(target=_work, args=(Path(folder), kind, run, confirm))
            worker.start()
            confirm.close()
            last = hear.recv()
            time.sleep(chance.uniform(0, 0.15))
            worker.kill()
            worker.join()
            try:
                while True:
                    last = hear.recv()
            except EOFError:
                confirmed += last + 1
            with closing(Workspace(load_settings(home=Path(folder)))) as workspace:
                names = ((f"{run}.{number}", number <= last) for number in range(last + 2))
                lost += sum(not _is_sound(workspace, kind, *one) for one in names)
    print(f"{kills} kills, {confirmed} confirmed operations, {lost} lost or half done")


if __name__ == "__main__":
    main()
