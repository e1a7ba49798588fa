"""Running a command over a file of items: progress, one row an item, and the exit status."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import typer

from agent.batch import Failure, Made
from agent.turn import Step, Turn
from knowledge.errors import ItemwrightError
from knowledge.items import Item
from tools.formats import Problem, read_entries
from tools.formats.rows import item_to_row
from tools.formats.typed import item_as_text
from ui.invocation import Invocation, notify


def progress(quiet: bool = False) -> Callable[[Step], None]:
    """Each new step, once. `quiet` leaves out those that recur for every item."""
    last = ""

    def report(step: Step) -> None:
        nonlocal last
        if step.title != last and not (quiet and step.item_id):
            notify(last := step.title)

    return report


def new_turn(run: Invocation, quiet: bool = False) -> Turn:
    return run.assistant.new_turn(progress(quiet))


def for_each(file: Path, make: Callable[[Item], Made]) -> Iterator[Made | Failure]:
    entries = read_entries(file)
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, Problem):
            yield Failure(entry.id or entry.place, str(entry))
            continue
        if len(entries) > 1:
            notify(f"Item {number:,} of {len(entries):,}")
        try:
            yield make(entry)
        except ItemwrightError as error:
            yield Failure(entry.id, str(error))


def print_items(run: Invocation, outcomes: Iterable[Made | Failure]) -> None:
    failed, said = False, set[str]()
    for outcome in outcomes:
        if isinstance(outcome, Failure):
            failed = True
            run.emit({"id": outcome.id, "error": outcome.error}, f"{outcome.id}: {outcome.error}\n")
            continue
        if outcome.notice and outcome.notice not in said:
            said.add(outcome.notice)
            notify(outcome.notice)
        text = "\n".join([item_as_text(outcome.item), *outcome.remarks, ""])
        row = item_to_row(outcome.item) | outcome.fields
        for name in ("key_index", "key_indices") if outcome.ranked else ():
            row.pop(name, None)
        run.emit(row, text)
    if failed:
        raise typer.Exit(1)
