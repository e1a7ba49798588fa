"""How we lay an item out in text and Word files. Tabs make it exact, whatever the text holds."""

import json
import re
from collections.abc import Iterator
from string import ascii_uppercase

from knowledge.items import Item, Option
from tools.formats.entries import item_read

_PART = re.compile(
    r"(?P<label>\d+\.\t|[A-Z]\.\t|(?:Answer|Explanation|Title|Tags|Rationale [A-Z]):(?: |$))"
)
_LETTERS = re.compile(r"(?:[A-Z](?:, [A-Z])*)?")


def key_letters(item: Item) -> str:
    return ", ".join(letter for letter, option in lettered(item) if option.is_key)


def lettered(item: Item) -> Iterator[tuple[str, Option]]:
    return zip(ascii_uppercase, item.options, strict=False)


def question_parts(item: Item, number: int) -> list[tuple[str, str]]:
    """The label and text of each paragraph that an examinee sees."""
    options = [(f"{letter}.\t", option.text) for letter, option in lettered(item)]
    return [(f"{number}.\t", item.stem), *options]


def note_parts(item: Item) -> list[tuple[str, str]]:
    notes = [
        ("Explanation: ", item.explanation),
        *((f"Rationale {letter}: ", option.rationale) for letter, option in lettered(item)),
        ("Title: ", item.title),
        ("Tags: ", joined_tags(item.tags)),
    ]
    return [(label, text) for label, text in notes if text]


def joined_tags(tags: tuple[str, ...]) -> str:
    listed = ", ".join(tags)
    return listed if split_list(listed) == list(tags) else json.dumps(tags, ensure_ascii=False)


def split_list(text: str, separators: str = "\n|;,，、") -> list[str]:
    """A JSON array, or else text cut at the first of `separators` that it uses."""
    if re.fullmatch(
        r'\[\s*"(?:[^"\\\n]|\\["\\nt]|\\u00[\da-f]{2})*+"(?:,\s*"(?:[^"\\\n]|\\["\\nt]|\\u00[\da-f]{2})*+")*+\s*\]',
        text,
    ):
        return json.loads(text, strict=False)
    separator = next((sign for sign in separators if sign in text), "\n")
    return [part.strip() for part in text.split(separator) if part.strip()]


def laid_out_items(lines: list[str]) -> list[tuple[range, Item]]:
    """Each item with its lines, from 1. Empty unless all the text keeps to our layout."""
    blocks: list[tuple[int, dict[str, list[str]]]] = []
    current: list[str] = []
    for number, line in enumerate(lines, 1):
        found = _PART.match(line)
        label = found["label"].strip() if found else ""
        if label[:1].isdecimal():
            blocks.append((number, {}))
            label = "stem"
        if found and blocks and label not in blocks[-1][1]:
            current = blocks[-1][1][label] = [line[found.end() :]]
        elif not line.strip() or (blocks and line[0] == "\t"):
            current.append(line.removeprefix("\t"))
        else:
            return []
    ends = [*(start for start, _ in blocks[1:]), len(lines) + 1]
    items = []
    for (start, parts), end in zip(blocks, ends, strict=False):
        item = _item({label: "\n".join(text).strip() for label, text in parts.items()})
        if item is None:
            return []
        items.append((range(start, end), item))
    return items


def _item(parts: dict[str, str]) -> Item | None:
    letters = [label[0] for label in parts if len(label) == 2]
    answer = parts.get("Answer:")
    if answer is None or not _LETTERS.fullmatch(answer):
        return None
    keys = set(answer.split(", ")) - {""}
    if not ascii_uppercase.startswith("".join(letters)) or not keys <= set(letters):
        return None
    options = [
        Option(text=parts[f"{x}."], is_key=x in keys, rationale=parts.get(f"Rationale {x}:", ""))
        for x in letters
    ]
    return item_read(
        parts["stem"],
        options,
        title=parts.get("Title:", ""),
        explanation=parts.get("Explanation:", ""),
        tags=tuple(split_list(parts.get("Tags:", ""))),
    )
