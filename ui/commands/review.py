"""`review` and `report`: the flaws of each item in a file, and of the file as a set."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ui.commands import aliases
from ui.invocation import Invocation, notify

if TYPE_CHECKING:
    from knowledge.items import Item
    from tools.formats.entries import Entry
    from tools.guidelines import Guidelines, Review

commands = typer.Typer()
commands.add_typer(aliases.commands)

ItemFile = Annotated[Path, typer.Argument(metavar="ITEMS", help="A file of items.")]
ProfileName = Annotated[str | None, typer.Option(help="An exam profile; `profiles` lists them.")]


@commands.command()
def review(
    ctx: typer.Context,
    file: ItemFile,
    profile: ProfileName = None,
    rules_only: Annotated[bool, typer.Option("--rules-only", help="Load no chat model.")] = False,
) -> None:
    """Find flaws in each item."""
    from knowledge.items import Item
    from tools.formats import read_entries
    from tools.guidelines import load_guidelines
    from tools.guidelines.sets import set_report

    invocation: Invocation = ctx.obj
    guidelines = load_guidelines(invocation.workspace, profile)
    entries = [_within_limits(entry) for entry in read_entries(file)]
    items = [entry for entry in entries if isinstance(entry, Item)]
    by_rules = guidelines.review_set(items)
    judge = _Judge(invocation, guidelines, active=not rules_only)
    pairs = zip(items, by_rules, strict=True)
    judged = (map if rules_only else invocation.in_parallel)(lambda p: judge.completed(*p), pairs)
    reviews = []
    for entry in entries:
        if isinstance(entry, Item):
            reviews.append(next(judged))
            _emit(invocation, entry, reviews[-1])
        else:
            invocation.emit({"id": entry.id, "error": str(entry)}, f"Not reviewed, {entry}\n")
    if items and not invocation.as_json:
        lines = set_report(items, guidelines, reviews=reviews).lines()
        if unchecked := dict.fromkeys(rule for one in reviews for rule in one.not_checked):
            lines.append(f"Not checked: {', '.join(unchecked)}.")
        invocation.emit({}, "\n".join(lines))
    if judge.failed or len(items) < len(entries):
        raise typer.Exit(1)


@commands.command()
def report(
    ctx: typer.Context,
    file: ItemFile,
    profile: ProfileName = None,
    plot: Annotated[Path | None, typer.Option(help="A new .png, .svg or .pdf file.")] = None,
) -> None:
    """Report on a set: key positions, how often the key is longest, and duplicates."""
    from tools.formats import read_items
    from tools.guidelines import load_guidelines
    from tools.guidelines.set_plot import draw_set
    from tools.guidelines.sets import set_report
    from tools.plots import check_new_file

    invocation: Invocation = ctx.obj
    if plot:
        check_new_file(plot)
    items, problems = read_items(file)
    for problem in problems:
        notify(f"{file.name}, {problem}")
    found = set_report(items, load_guidelines(invocation.workspace, profile))
    if plot:
        draw_set(found, plot)
    invocation.emit(found.row(), "\n".join(found.lines()))
    if any(problem.skipped for problem in problems):
        raise typer.Exit(1)


class _Judge:
    """Adds a capable model's findings, until the model fails to answer."""

    def __init__(self, invocation: Invocation, guidelines: "Guidelines", active: bool) -> None:
        self._guidelines = guidelines
        self._turn = invocation.assistant.new_turn(lambda s: notify(s.title)) if active else None
        self._faults_in_a_row = 0
        self._excused = False
        self.failed = False

    def completed(self, item: "Item", review: "Review") -> "Review":
        if not self._turn or self._faults_in_a_row > 1:
            return review
        from agent.flows.review_findings import CANNOT_JUDGE, ask_model, with_verdict
        from knowledge.errors import ModelError

        try:
            if not (ask_model(self._turn, self._guidelines, item) or self._excused):
                notify(CANNOT_JUDGE("en", model=self._turn.model.name))
                self._excused = True
            self._faults_in_a_row = 0
        except ModelError as error:
            notify(f"{item.id}: the model's checks did not run. {error}")
            self._faults_in_a_row += 1
            self.failed = True
        return with_verdict(self._turn, self._guidelines, item, review)


def _within_limits(entry: "Entry") -> "Entry":
    from knowledge.items import Item
    from tools.formats import Problem
    from tools.guidelines.guidelines import oversize

    reason = oversize(entry) if isinstance(entry, Item) else ""
    return Problem(entry.id, reason) if reason else entry


def _emit(invocation: Invocation, item: "Item", review: "Review") -> None:
    from tools.formats.entries import excerpt
    from tools.guidelines.findings import listed

    if invocation.as_json or review.findings:
        text = f"{item.id}: {excerpt(item.stem)}\n{listed(review.findings, 'en')}\n"
        invocation.emit({"id": item.id, **review.model_dump()}, text)
