"""An item as a JSON object: the row of a JSON Lines file and of `--json` output."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from knowledge.errors import InputError
from knowledge.items import Item, Option, Passage
from tools.formats.entries import item_read
from tools.ordering import KeyPlaces, interleaved

Row = dict[str, Any]

_CORE = ("id", "stem", "key", "keys", "distractors", "key_index", "key_indices")
# Written only when set. A row that uses one of these names for something else keeps it in `extra`.
_OPTIONAL: dict[str, Any] = {
    **{
        name: Item.model_fields[name].annotation
        for name in (
            "title", "explanation", "tags", "status", "stem_origin", "parent_id", "changes",
            "dismissed",
        )
    },
    "source": str,
    "source_document": str,
    "source_place": str,
    "option_details": tuple[Option, ...],
    "extra": dict[str, Any],
}  # fmt: skip
_SOURCE_FIELDS = {"source": "text", "source_document": "document", "source_place": "place"}


def item_to_row(item: Item) -> Row:
    """`id`, `stem`, `keys`, `distractors`, the key's position and whatever else is set."""
    row: Row = {"id": item.id, "stem": item.stem, "keys": item.keys}
    row["distractors"] = item.distractors
    places = [place for place, option in enumerate(item.options) if option.is_key]
    if places and row["distractors"]:
        row |= {"key_index": places[0]} if len(places) == 1 else {"key_indices": places}
    row |= item.model_dump(
        mode="json", exclude_defaults=True, exclude={"id", "stem", "options", "source", "extra"}
    )
    if item.source:
        row["source"] = item.source.text
        row |= {n: value for n, f in _SOURCE_FIELDS.items() if (value := getattr(item.source, f))}
    details = [o.model_dump(exclude_defaults=True, exclude={"is_key"}) for o in item.options]
    if any(len(detail) > 1 for detail in details):
        row["option_details"] = details
    clashing = {
        name: value
        for name, value in item.extra.items()
        if name in _CORE or name in row or name == "extra" or _own_fields({name: value})
    }
    row |= {name: value for name, value in item.extra.items() if name not in clashing}
    return row | {"extra": clashing} if clashing else row


def item_from_row(row: Mapping[str, Any], places: KeyPlaces | None = None) -> Item:
    """The item in a row, or InputError. `places` spreads the keys of rows that give no position."""
    stem = row.get("stem")
    if not isinstance(stem, str) or not stem.strip():
        raise InputError('The row needs a "stem" with text in it.')
    fields = _own_fields(row)
    options = _with_details(_options(row, places or KeyPlaces()), fields.get("option_details", ()))
    extra = {name: value for name, value in row.items() if name not in _CORE and name not in fields}
    fields.pop("option_details", None)
    source = {field: fields.pop(name) for name, field in _SOURCE_FIELDS.items() if name in fields}
    if source:
        fields["source"] = Passage(**{"text": "", **source})
    fields["extra"] = extra | fields.get("extra", {})
    return item_read(stem, options, row_id(row), **fields)


def row_id(row: Mapping[str, Any]) -> str:
    return "" if row.get("id") is None else str(row["id"])


def _options(row: Mapping[str, Any], places: KeyPlaces) -> list[Option]:
    key, several = _texts(row, "key"), _texts(row, "keys")
    if not key and row.get("keys") is None:
        raise InputError('The row needs a "key" or "keys".')
    if key and several and not set(key) <= set(several):
        raise InputError('"key" and "keys" disagree.')
    keys = [Option(text=text, is_key=True) for text in several or key]
    distractors = [Option(text=text) for text in _texts(row, "distractors")]
    name = "key_indices" if row.get("key_indices") is not None else "key_index"
    given = row.get(name)
    if given in (None, "") or not distractors:
        return places.placed(row["stem"], keys, distractors)
    last = len(keys) + len(distractors) - 1
    allowed = {spelling: n for n in range(last + 1) for spelling in (str(n), f"{n}.0")}
    at = [allowed.get(str(place), -1) for place in (given if isinstance(given, list) else [given])]
    if len(at) == 1:  # one position for several keys is where they start
        at = [at[0] + step for step in range(len(keys))]
    if len(set(at)) != len(keys) or not all(0 <= place <= last for place in at):
        raise InputError(f'"{name}" must give each key a position from 0 to {last}.')
    return interleaved(keys, distractors, at)


def _texts(row: Mapping[str, Any], name: str) -> list[str]:
    given = row.get(name)
    values = given if isinstance(given, list) else [] if given in (None, "") else [given]
    if not all(isinstance(value, str | int | float) and str(value).strip() for value in values):
        raise InputError(f'"{name}" must hold text, and none of it empty.')
    return [str(value) for value in values]


def _with_details(options: list[Option], details: tuple[Option, ...]) -> list[Option]:
    """Matched by text, so that a row edited by hand cannot pass a rationale to another option."""
    waiting: dict[str, list[Option]] = {}
    for detail in reversed(details):
        waiting.setdefault(detail.text, []).append(detail)
    return [
        waiting[option.text].pop().but(is_key=option.is_key) if waiting.get(option.text) else option
        for option in options
    ]


def _own_fields(row: Mapping[str, Any]) -> Row:
    fields = {}
    for name in _OPTIONAL.keys() & row.keys():
        try:
            fields[name] = _validator(name).validate_python(row[name])
        except ValidationError:
            continue
    return fields


@cache
def _validator(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_OPTIONAL[name])
