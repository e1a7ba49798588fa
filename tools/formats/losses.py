"""What a format cannot hold, so that the writer is told."""

import re
from collections.abc import Callable, Iterator, Sequence

from knowledge.items import Item
from tools.formats.catalogue import EVERYTHING, Format
from tools.formats.credit import MAX_KEYS
from tools.formats.entries import excerpt
from tools.formats.markup import MATHS
from tools.formats.numeric import numeric_answer

MAX_OPTIONS = 26
_CELL_CHARACTERS = 32_767
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NAMED = 3


def _shown(item: Item) -> Iterator[str]:
    yield item.stem
    yield from (option.text for option in item.options)


def _all_text(item: Item) -> Iterator[str]:
    yield from (*_shown(item), item.title, item.explanation, item.id, *item.tags)
    yield from (option.rationale for option in item.options)


# The name in `Format.holds`, what is said when the format lacks it, and which items have it.
_PARTS: dict[str, tuple[str, Callable[[Item], object]]] = {
    "title": ("has no place for the title", lambda item: item.title),
    "explanation": ("has no place for the explanation", lambda item: item.explanation),
    "rationales": (
        "has no place for the rationales",
        lambda i: any(o.rationale for o in i.options),
    ),
    "tags": ("has no place for the tags", lambda item: item.tags),
    "status": ("has no place for the status", lambda item: item.status != "draft"),
    "extra": ("has no place for the other fields", lambda item: item.extra),
    "history": ("has no place for the parent or source", lambda i: i.parent_id or i.source),
    "line breaks": ("has spaces for the line breaks", lambda i: any("\n" in t for t in _shown(i))),
    "maths": ("shows as LaTeX source the maths", lambda i: any(map(MATHS.search, _shown(i)))),
}


def fitted(items: Sequence[Item], format: Format) -> tuple[list[Item], list[str]]:
    """The items as `format` can take them, and a sentence for each thing that it cannot."""
    if format.holds == EVERYTHING:
        return list(items), []
    kept, notes = [], []
    affected: dict[str, list[int]] = {}
    lacking = [part for name, part in _PARTS.items() if name not in format.holds]
    for number, item in enumerate(items, 1):
        clean = _cleaned(item)
        if reason := _obstacle(clean, format):
            notes.append(f"Item {number}, {excerpt(clean.stem)}, was left out: {reason}.")
            continue
        kept.append(clean)
        essentials = _less_working(item, format)
        lost = [wording for wording, has in lacking if has(essentials)]
        if clean is not item and any(map(_UNWRITABLE.search, _all_text(item))):
            lost.append("cannot hold the control characters")
        if not item.keys:
            lost.append("shows no answer, as none is set, for the stem")
        for wording in lost:
            affected.setdefault(wording, []).append(number)
    notes += [f"{format.label} {wording} of {_listed(at)}." for wording, at in affected.items()]
    return kept, notes


def _less_working(item: Item, format: Format) -> Item:
    """A variant's values and answer are in its text, and some formats take its tolerance."""
    if not item.stem_origin.startswith("template"):
        return item
    held = ("values", "answer", *["tolerance"] * ("numeric answers" in format.holds))
    return item.but(extra={name: value for name, value in item.extra.items() if name not in held})


def _obstacle(item: Item, format: Format) -> str:
    keys = len(item.keys)
    obstacles = {
        "its stem or an option is empty": not all(_shown(item)),
        f"it has more than {MAX_OPTIONS} options": len(item.options) > MAX_OPTIONS,
        "it has no key": "drafts" not in format.holds and not keys,
        "it has no distractors": "drafts" not in format.holds
        and len(item.options) < 2
        and not ("numeric answers" in format.holds and numeric_answer(item)),
        f"{format.label} allows one key": "several keys" not in format.holds and keys > 1,
        f"Moodle allows {MAX_KEYS} keys": format.name in ("gift", "moodle") and keys > MAX_KEYS,
        f"a cell holds {_CELL_CHARACTERS:,} characters": format.name == "xlsx"
        and max(map(len, _all_text(item))) > _CELL_CHARACTERS,
    }
    return next((reason for reason, met in obstacles.items() if met), "")


def _cleaned(item: Item) -> Item:
    if all(text == plain(text) for text in _all_text(item)):
        return item
    return item.but(
        **{name: plain(getattr(item, name)) for name in ("id", "stem", "title", "explanation")},
        tags=tuple(map(plain, item.tags)),
        options=tuple(
            o.but(text=plain(o.text), rationale=plain(o.rationale)) for o in item.options
        ),
    )


def plain(text: str) -> str:
    """`text` as every format can hold it."""
    return _UNWRITABLE.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def _listed(numbers: list[int]) -> str:
    named = ", ".join(map(str, numbers[:_NAMED]))
    others = f" and {len(numbers) - _NAMED:,} more" if len(numbers) > _NAMED else ""
    return f"item{'s' * (len(numbers) > 1)} {named}{others}"
