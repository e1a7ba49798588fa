"""What the two QTI packages share."""

import hashlib
import zipfile
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from knowledge.items import Item
from tools.formats.limits import Element

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_OWN_ID = "itemwright:"


def identifiers(items: Sequence[Item], title: str) -> tuple[str, list[str]]:
    """For the quiz and each item. A platform replaces what it already has under the same one."""
    content = hashlib.sha256(title.encode(errors="replace"))
    for item in items:
        content.update(repr((item.id, item.stem, item.keys, item.distractors)).encode())
    quiz = f"q{content.hexdigest()[:24]}"
    return quiz, [f"{quiz}_{number}" for number in range(1, len(items) + 1)]


def attribute(text: str) -> str:
    return escape(text).replace("\n", "&#10;").replace("\t", "&#9;")


def id_label(item: Item) -> str:
    return attribute(_OWN_ID + item.id[:200])


def labelled_id(element: Element) -> str:
    """Other tools' identifiers repeat from file to file, so only our own is taken as an id."""
    label = element.get("label", "")
    return label.removeprefix(_OWN_ID) if label.startswith(_OWN_ID) else ""


def write_package(path: Path, files: Iterable[tuple[str, str]]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, xml in files:
            member = zipfile.ZipInfo(name)  # undated, so the same items give the same bytes
            member.external_attr = 0o644 << 16
            archive.writestr(member, DECLARATION + xml, zipfile.ZIP_DEFLATED)
