"""Adding items from outside, so that nothing is doubled and nothing is overwritten."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from knowledge.items import Item, Option, new_id
from knowledge.store import item_rows
from knowledge.store.database import batches
from knowledge.store.items import status_after_edit
from knowledge.store.tables import items, versions


@dataclass
class Imported:
    """What became of the items given. Each list holds the bank's ids."""

    ids: list[str] = field(default_factory=list)  # one for each item given, in order
    added: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)  # the bank had the question already
    updated: list[str] = field(default_factory=list)  # known, and given a new version
    differing: list[str] = field(default_factory=list)  # known, but explained in other words
    renamed: dict[str, str] = field(default_factory=dict)  # new id: the id that was taken

    def lines(self, file_name: str, unread: int) -> list[str]:
        """The counts, then anything that the writer should look into."""
        counts = {
            "already in the bank": len(self.known),
            "of them updated": len(self.updated),
            "not read": unread,
        }
        rest = "".join(f", {count:,} {what}" for what, count in counts.items() if count)
        notes = {
            "Given new ids, as theirs were taken": list(self.renamed.values()),
            "The file explains these differently, and the bank's wording stays": self.differing,
        }
        headline = f"{file_name}: {len(self.added):,} added{rest}."
        return [headline, *(f"{what}: {_some(ids)}." for what, ids in notes.items() if ids)]


def _some(ids: Sequence[str]) -> str:
    return ", ".join(ids[:5]) + (f" and {len(ids) - 5:,} more" if len(ids) > 5 else "")


def import_items(
    connection: Connection, given: Sequence[Item], note: str, in_bank: bool, update: bool = False
) -> Imported:
    """With `update`, an item whose id is in the bank becomes that item's next version."""
    outcome = Imported()
    prints = [item_rows.fingerprint(item) for item in given]
    twins = _holders_of(connection, prints)
    taken = _taken(connection, [item.id for item in given])
    # A file may hold one question twice. Each copy then answers to a stored copy of its own.
    claimed = {i.id for i, mark in zip(given, prints, strict=True) if i.id in twins.get(mark, ())}
    placed: dict[tuple[str, str], str] = {}
    new, known = [], {}
    for item, mark in zip(given, prints, strict=True):
        if (item.id, mark) in placed:
            outcome.known.append(placed[item.id, mark])
        elif item.id in twins.get(mark, ()) or (update and taken.get(item.id)):
            placed[item.id, mark], known[item.id] = item.id, item
        elif twin := _claim_twin(twins.get(mark, {}), claimed):
            placed[item.id, mark], known[twin] = twin, item
        else:
            placed[item.id, mark] = free = new_id() if item.id in taken else item.id
            taken[free] = False
            new.append(item if free == item.id else _renamed(item, free, outcome))
        outcome.ids.append(placed[item.id, mark])
    moved = {old: now for (old, _), now in reversed(placed.items()) if old != now}
    new = [i.but(parent_id=moved[i.parent_id]) if i.parent_id in moved else i for i in new]
    item_rows.create(connection, new, note, in_bank)
    outcome.added = [item.id for item in new]
    if in_bank:
        _merge_known(connection, known, note, update, outcome)
    return outcome


def _holders_of(connection: Connection, prints: Iterable[str]) -> dict[str, dict[str, bool]]:
    """For each fingerprint, the items that have or had it, and whether each is in the bank."""
    holders: dict[str, dict[str, bool]] = defaultdict(dict)
    query = select(versions.c.fingerprint, items.c.id, item_rows.IN_BANK).join_from(versions, items)
    for batch in batches(list(set(prints))):
        found = query.where(versions.c.fingerprint.in_(batch)).order_by(items.c.number.desc())
        for mark, item_id, in_bank in connection.execute(found):
            holders[mark][item_id] = in_bank
    return holders


def _taken(connection: Connection, ids: Sequence[str]) -> dict[str, bool]:
    query = select(items.c.id, item_rows.IN_BANK)
    return {
        item_id: in_bank
        for batch in batches(ids)
        for item_id, in_bank in connection.execute(query.where(items.c.id.in_(batch)))
    }


def _claim_twin(twins: dict[str, bool], claimed: set[str]) -> str | None:
    """Use up the oldest copy in the bank that no other row answers to."""
    for item_id in reversed(twins):
        if twins[item_id] and item_id not in claimed:
            claimed.add(item_id)
            del twins[item_id]
            return item_id
    return None


def _renamed(item: Item, free: str, outcome: Imported) -> Item:
    outcome.renamed[free] = item.id
    return item.but(id=free, extra={"original_id": item.id} | item.extra)


def _merge_known(
    connection: Connection, known: dict[str, Item], note: str, update: bool, outcome: Imported
) -> None:
    entered = set(item_rows.enter_bank(connection, list(known)))
    for batch in batches(list(known)):
        for item_id, stored in item_rows.read_by_id(connection, batch).items():
            given = known[item_id]
            (outcome.added if item_id in entered else outcome.known).append(item_id)
            if given == stored:
                continue
            if update and given.id == item_id:
                merged = _filled(given.but(status=stored.status), stored)
            elif item_rows.fingerprint(given) == item_rows.fingerprint(stored):
                merged = _filled(stored, given)
                if _explanations(_filled(given, stored)) != _explanations(merged):
                    outcome.differing.append(item_id)
            else:
                continue  # edited since it was imported
            if merged != stored:
                merged = merged.but(status=status_after_edit(stored, merged))
                item_rows.add_version(connection, merged, note)
                outcome.updated.append(item_id)


def _filled(item: Item, other: Item) -> Item:
    """`item`, with what it leaves blank taken from `other`."""
    others = {option.text: option for option in other.options}
    blanks = ("title", "explanation", "source", "parent_id", "changes", "dismissed")
    return item.but(
        options=tuple(_filled_option(option, others.get(option.text)) for option in item.options),
        tags=tuple(dict.fromkeys([*item.tags, *other.tags])),
        extra=other.extra | item.extra,
        **{name: getattr(item, name) or getattr(other, name) for name in blanks},
    )


def _filled_option(option: Option, other: Option | None) -> Option:
    if other is None or other.is_key != option.is_key:
        return option
    return option.but(rationale=option.rationale or other.rationale)


def _explanations(item: Item) -> object:
    return item.explanation.split(), sorted(option.rationale.split() for option in item.options)
