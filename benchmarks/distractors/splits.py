"""Which public items are for tuning, which for reporting, and which fill the bank."""

import random
from dataclasses import dataclass

from benchmarks.data import SHARED, read_rows
from knowledge.items import GAP, Item, Option
from knowledge.language import comparable

ENGLISH = ("sciq", "mcql", "anatomy", "medmcqa")
OTHER_LANGUAGES = ("igakuqa", "nursing_ja", "cmmlu")

# Items to report on, then items to tune on.
_SIZES = dict.fromkeys(ENGLISH, (50, 100)) | {
    "dgen": (259, 0),
    "igakuqa": (60, 60),
    "nursing_ja": (30, 0),
    "cmmlu": (60, 60),
}


@dataclass(frozen=True)
class Split:
    report: list[Item]
    tune: list[Item]
    bank: list[Item]


def split(name: str) -> Split:
    items = public_items(name)
    random.Random(0).shuffle(items)
    reported, tuned = _SIZES[name]
    used, rest = items[: reported + tuned], items[reported + tuned :]
    if name in ("mcql", "dgen"):
        rest = public_items(f"{name}_bank")
    taken = {_option_set(item) for item in used}
    bank = [item for item in rest if _option_set(item) not in taken]
    return Split(used[:reported], used[reported:], bank)


def public_items(name: str) -> list[Item]:
    return [
        Item(
            id=row["id"],
            stem=row["stem"].replace("**blank**", GAP),
            options=(
                Option(text=row["key"], is_key=True),
                *(Option(text=text) for text in row["distractors"]),
            ),
            extra={"passage": row["passage"]} if row.get("passage") else {},
        )
        for row in read_rows(SHARED / "data" / "items" / f"{name}.jsonl")
    ]


def _option_set(item: Item) -> frozenset[str]:
    return frozenset(comparable(option.text) for option in item.options)
