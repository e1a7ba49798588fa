"""Items pasted out of a file: JSON, spreadsheet rows, a Markdown table or GIFT."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic_core import from_json

from knowledge.errors import InputError
from knowledge.items import Item, Option, new_id
from tools.formats import csv_file, gift
from tools.formats.columns import role_of
from tools.formats.entries import Entry
from tools.formats.exam_text.keys import named_options
from tools.formats.exam_text.wording import leads_on
from tools.formats.rows import item_from_row
from tools.formats.table import Row, table_entries

Found = tuple[list[Item], list[str]]  # the items, and the writer's words round them

_JSON_START = re.compile(r'(?:\[\s*)?\{\s*"')
_TABLE_RULE = re.compile(r"[|:\s-]+")


def pasted_records(message: str) -> Found:
    for reader in (_json, _table, _gift):
        items, said = reader(message)
        if items:
            # A pasted record is a new item: its id must not make it a version of a stored one.
            return [item.but(id=new_id(), status="draft") for item in items], said
    return [], []


def _json(message: str) -> Found:
    for parts in ([message], message.split("\n")):  # laid out over lines, or a row a line
        found = [_json_rows(part) for part in parts]
        if items := [item for rows, _ in found for item in rows]:
            return items, [words for _, said in found for words in said]
    return [], []


def _json_rows(text: str) -> Found:
    opening = _JSON_START.search(text)
    if not opening:
        return [], [text]
    is_list = opening[0][0] == "["
    end = text.rfind("]" if is_list else "}") + 1
    try:
        rows = from_json(text[opening.start() : end])
        items = [_json_item(row) for row in (rows if is_list else [rows])]
    except (ValueError, TypeError, AttributeError, InputError):
        return [], [text]
    return items, [text[: opening.start()], text[end:]]


def _json_item(row: dict[str, Any]) -> Item:
    by_role = {role_of(name)[0]: value for name, value in row.items()}
    own: dict[str, Any] = {"stem": by_role.get("stem"), "key": by_role.get("key"), "keys": []}
    listed = by_role.get("options")
    if not listed or "distractors" in row:
        item = item_from_row(row if "stem" in row and "keys" in row else own | row)
        return item.but(extra=item.extra | ({"original_id": row["id"]} if "id" in row else {}))
    texts = [str(text) for text in (listed.values() if isinstance(listed, dict) else listed)]
    # A bare number could count from 0 or from 1, so it names no key.
    keys = named_options(own["key"], texts, [])[0] if isinstance(own["key"], str) else set()
    options = tuple(Option(text=text, is_key=at in keys) for at, text in enumerate(texts))
    explanation = str(by_role.get("explanation") or "")
    return Item(stem=own["stem"], options=options, explanation=explanation)


def _table(message: str) -> Found:
    lines = message.split("\n")
    if ruled := [line for line in lines if line.startswith("|")]:
        cells = (line.strip("| ").split("|") for line in ruled if not _TABLE_RULE.fullmatch(line))
        entries = table_entries(Row("", [cell.strip() for cell in row]) for row in cells)
        return _whole(entries or ()), [line for line in lines if not line.startswith("|")]
    tabbed = [line for line in lines if line.count("\t") > 1]
    if not tabbed:
        return [], []
    entries = csv_file.entries_in("\n".join(tabbed), "\t") or _without_header(tabbed)
    return _whole(entries), [line for line in lines if line.count("\t") < 2]


def _without_header(lines: list[str]) -> list[Entry]:
    """Rows copied from a spreadsheet: the stem, the options, and last the answer."""
    rows = [[cell.strip() for cell in line.split("\t")] for line in lines]
    width = len(rows[0])
    if not 4 <= width <= 10 or any(len(row) != width or not leads_on(row[0]) for row in rows):
        return []
    header = ["stem", *"ABCDEFGH"[: width - 2], "answer"]
    return table_entries(Row("", row) for row in (header, *rows)) or []


def _gift(message: str) -> Found:
    if not gift.looks_like_gift(message):
        return [], []
    blocks = message.split("\n\n")
    questions = "\n\n".join(filter(gift.looks_like_gift, blocks))
    return _whole(gift.entries_in(questions)), [b for b in blocks if not gift.looks_like_gift(b)]


def _whole(entries: Iterable[Entry]) -> list[Item]:
    """All the items, or none if one was unreadable: a chat has no place to report it."""
    kept = [entry for entry in entries if isinstance(entry, Item) or entry.skipped]
    items = [entry for entry in kept if isinstance(entry, Item)]
    return items if len(items) == len(kept) else []
