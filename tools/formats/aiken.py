"""Aiken: a stem on one line, lettered options and an ANSWER line."""

import re
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase

from knowledge.items import Item, Option
from tools.formats.entries import item_read
from tools.formats.layout import key_letters
from tools.formats.text import write_text

_QUESTION = re.compile(r"\s*+(.++)\n((?:[A-Z][.)] .++\n){2,26})ANSWER: ([A-Z])(?:\n|\Z)")
_NUMBERED = re.compile(r"(?i)(?:q|question |問)?1[.):．、]|(?:q|question|stem):")
# A stem such as "E. coli causes..." would be taken for an option, but not with a no-break space.
_LIKE_AN_OPTION = re.compile(r"^([A-Z][.)]|ANSWER:) ")
_DISGUISED = re.compile("^([A-Z][.)]|ANSWER:)\u00a0")


def strict_items(text: str) -> list[Item]:
    """The items of a file that keeps to Aiken throughout, taken literally. Otherwise none."""
    items, at, text = [], 0, text.strip()
    while found := _QUESTION.match(text, at):
        lines = found[2].split("\n")[:-1]
        letters = "".join(line[0] for line in lines)
        if (
            not ascii_uppercase.startswith(letters)
            or found[3] not in letters
            or _LIKE_AN_OPTION.match(found[1])
        ):
            return []
        options = [Option(text=line[2:].strip(), is_key=line[0] == found[3]) for line in lines]
        items.append(item_read(_DISGUISED.sub(r"\1 ", found[1].strip()), options))
        at = found.end()
    complete = at == len(text) and all(option.text for item in items for option in item.options)
    return items if complete and not _NUMBERED.match(text) else []


def write(items: Sequence[Item], path: Path) -> None:
    write_text(path, map(_written, items))


def _written(item: Item) -> str:
    lines = [_LIKE_AN_OPTION.sub("\\1\u00a0", item.stem)]
    lines += [
        f"{letter}. {o.text}" for letter, o in zip(ascii_uppercase, item.options, strict=False)
    ]
    lines.append(f"ANSWER: {key_letters(item)}")
    return "".join(line.replace("\n", " ") + "\n" for line in lines) + "\n"
