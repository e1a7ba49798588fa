"""Which item a column of answers belongs to, and which option each mark names."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

from knowledge.errors import InputError
from knowledge.items import Item, Option
from knowledge.language import comparable
from tools.formats import read_entries
from tools.statistics import wording
from tools.statistics.responses import Column, Notes

if TYPE_CHECKING:
    from knowledge.workspace import Workspace


class Match(NamedTuple):
    item: Item  # the bank's, if it has this one
    options: dict[str, Option]  # by their marks at the sitting
    in_bank: bool


def matches(
    workspace: "Workspace",
    columns: Sequence[Column],
    paper: Path | None,
    first_number: int,
    notes: Notes,
) -> dict[str, Match]:
    """By column. Without the `paper` that was sat, a column is named by an item's id or title."""
    if paper:
        bank = {_content(item): item for item in workspace.bank.browse(limit=None).items}
        sat = _on_paper(columns, paper)
        known = {name: bank.get(_content(item)) for name, item in sat.items()}
    else:
        sat = _named(workspace, columns)
        known = dict(sat)
    found = {}
    for column in (column for column in columns if column.id in sat):
        item = known[column.id] or sat[column.id]
        by_text = {option.text: option for option in item.options}
        options = [by_text[option.text] for option in sat[column.id].options]
        marked = dict(zip(_marks(column, options, first_number), options, strict=False))
        if not item.keys or {mark for mark in marked if marked[mark].is_key} == column.key:
            found[column.id] = Match(item, marked, known[column.id] is not None)
    if 2 * len(found) <= len(sat):
        # On a shuffled form a few keys agree by chance, and their distractors would not.
        notes.add(wording.OTHER_ORDER, list(sat))
        return {}
    notes.add(wording.OTHER_KEY, [name for name in sat if name not in found])
    return found


def _marks(column: Column, options: Sequence[Option], first_number: int) -> Sequence[str]:
    if column.kind == "letters" and column.key.isdisjoint("TF" if len(options) == 2 else ""):
        return ascii_uppercase
    if column.kind == "letters":
        return [option.text[:1].upper() for option in options]
    if column.kind == "numbers":
        return [str(first_number + place) for place in range(len(options))]
    return [comparable(option.text) for option in options]


def _content(item: Item) -> object:
    return comparable(item.stem), frozenset(option.text for option in item.options)


def _named(workspace: "Workspace", columns: Sequence[Column]) -> dict[str, Item]:
    bank, ids = workspace.bank, [column.id for column in columns]
    found = {item.id: item for item in workspace.items.find_many(ids) if bank.holds(item.id)}
    if len(found) < len(ids):
        titled = [item for item in bank.browse(limit=None).items if item.title]
        uses = Counter(comparable(item.title) for item in titled)
        by_title = {comparable(item.title): item for item in titled}
        found = {
            one: by_title[comparable(one)] for one in ids if uses[comparable(one)] == 1
        } | found
    return found


def _on_paper(columns: Sequence[Column], paper: Path) -> dict[str, Item]:
    """By id, or else in the key's order. A paper for examinees marks no answers."""
    entries = [one if isinstance(one, Item) else one.keyless for one in read_entries(paper)]
    by_id = {item.id: item for item in entries if item}
    if all(column.id in by_id for column in columns):
        return {column.id: by_id[column.id] for column in columns}
    if len(entries) != len(columns):
        raise InputError(
            f"{paper.name} has {len(entries):,} questions and the key has {len(columns):,}. "
            "Give the items in the key's order, or with the key's names as their ids."
        )
    return {column.id: item for column, item in zip(columns, entries, strict=True) if item}
