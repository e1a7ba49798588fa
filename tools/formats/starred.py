"""Numbered questions with a star in front of each key's letter, as text2qti reads them."""

import re
from string import ascii_lowercase

from knowledge.items import Item, Option
from tools.formats.entries import item_read
from tools.formats.exam_text.stems import bare_stem

_QUESTION = re.compile(r"\s*+\d+\.[ \t]++(.++)\n((?:\*?[a-zA-Z]\)[ \t]++\S.*+\n){2,26})")


def strict_items(text: str) -> list[Item]:
    """The items of a file that keeps to this form throughout. Otherwise none."""
    items, at, text = [], 0, text.strip() + "\n"
    while found := _QUESTION.match(text, at):
        lines = [line.split(")", 1) for line in found[2].split("\n")[:-1]]
        labels, stem = "".join(label for label, _ in lines).lower(), bare_stem(found[1])
        if not stem or "*" not in labels or not ascii_lowercase.startswith(labels.replace("*", "")):
            return []
        options = [Option(text=words.strip(), is_key="*" in label) for label, words in lines]
        items.append(item_read(stem, options))
        at = found.end()
    return items if at == len(text) else []
