"""Running a command over a file of items: progress, one row an item, and the exit status."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import typer

from agent.batch import Failure, Made
from agent.turn import Step, Turn
from knowledge.errors import ItemwrightError, ModelError
from knowledge.items import Item
from tools.formats import Problem, read_entries
from tools.formats.rows import item_to_row
from tools.formats.typed import item_as_text
from ui.invocation import Invocation, notify
from ui.journal import Journal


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


def for_each(
    ctx: typer.Context, file: Path, make: Callable[[Item], Made]
) -> Iterator[Made | Failure]:
    """In input order. A run that was killed, or whose endpoint failed, carries on when repeated."""
    run: Invocation = ctx.obj
    entries, settings = read_entries(file), run.settings
    job = (ctx.command.name, ctx.params, settings.base_url, settings.model, settings.profile)
    journal, worth_repeating = Journal(settings.home, file, repr(job)), list[int]()
    if journal.finished:
        notify(f"Carrying on: {len(journal.finished):,} of {len(entries):,} were already made.")

    def outcome(number: int) -> Made | Failure:
        if isinstance(entry := entries[number], Problem):
            return Failure(entry.id or entry.place, str(entry))
        if number in journal.finished:
            return journal.finished[number]
        if len(entries) > 1:
            notify(f"Item {number + 1:,} of {len(entries):,}")
        try:
            journal.record(number, made := make(entry))
        except ItemwrightError as error:
            if isinstance(error, ModelError):
                worth_repeating.append(number)
            return Failure(entry.id, str(error))
        return made

    yield from run.in_parallel(outcome, range(len(entries)))
    if not worth_repeating:
        journal.discard()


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
