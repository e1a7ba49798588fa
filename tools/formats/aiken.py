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
# A stem such as "E. coli causes..." or "1. Wash hands..." seems to start with a label. With a
# no-break space it does not, to Moodle or to us.
_LABEL = r"[A-Z][.)]|ANSWER:|\d+[.):]|(?i:q|question|stem):"
_LABELLED = re.compile(rf"^({_LABEL}) ")
_DISGUISED = re.compile(rf"^({_LABEL})\u00a0")
_NUMBERED = re.compile(r"(?i)(?:q|question |問)\d+[.):．、]|1[．、]|1\.(?=[^\W\d])")


def strict_items(text: str) -> list[Item]:
    """The items of a file that keeps to Aiken throughout, taken literally. Otherwise none."""
    items, at, text = [], 0, text.strip()
    while found := _QUESTION.match(text, at):
        lines = found[2].split("\n")[:-1]
        letters = "".join(line[0] for line in lines)
        labelled = _LABELLED.match(found[1]) or _NUMBERED.match(found[1])
        if labelled or not ascii_uppercase.startswith(letters) or found[3] not in letters:
            return []
        options = [Option(text=line[2:].strip(), is_key=line[0] == found[3]) for line in lines]
        items.append(item_read(_DISGUISED.sub(r"\1 ", found[1].strip()), options))
        at = found.end()
    complete = at == len(text) and all(option.text for item in items for option in item.options)
    return items if complete else []


def write(items: Sequence[Item], path: Path) -> None:
    write_text(path, map(_written, items))


def _written(item: Item) -> str:
    lines = [_LABELLED.sub("\\1\u00a0", item.stem.replace("\n", " "))]
    lines += [
        f"{letter}. {o.text}" for letter, o in zip(ascii_uppercase, item.options, strict=False)
    ]
    lines.append(f"ANSWER: {key_letters(item)}")
    return "".join(line.replace("\n", " ") + "\n" for line in lines) + "\n"
