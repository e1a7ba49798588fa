"""The formats: what each is called, who imports it and what it can hold."""

from dataclasses import dataclass
from pathlib import Path

from knowledge.errors import InputError

_NOTES = frozenset({"title", "explanation", "rationales", "tags"})


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    extension: str
    platforms: tuple[str, ...]  # where people take such a file
    module: str  # in this package, with `read(path)` and `write(items, path)`; imported when used
    holds: frozenset[str]  # beside the stem, options and keys; the names are in losses.py


FORMATS = {
    entry.name: entry
    for entry in (
        Format(
            "jsonl", "JSON Lines", ".jsonl", ("Itemwright",), "jsonl",
            _NOTES | {"status", "history", "extra", "any item", "any character"},
        ),
        Format(
            "csv", "CSV", ".csv", (), "csv_file",
            _NOTES | {"status", "extra", "any item"},
        ),
        Format(
            "xlsx", "Excel workbook", ".xlsx", ("Excel", "Google Sheets"), "workbook",
            _NOTES | {"status", "extra", "any item"},
        ),
        Format("docx", "Word document", ".docx", ("Word",), "word", _NOTES | {"any item"}),
        Format("exam", "Word exam paper with a separate key", ".docx", (), "word", _NOTES),
        Format("text", "Plain text", ".txt", (), "typed", _NOTES | {"any item"}),
        Format("aiken", "Aiken", ".txt", (), "aiken", frozenset()),
        Format("gift", "GIFT", ".gift", (), "gift", _NOTES),
        Format("moodle", "Moodle XML", ".xml", ("Moodle", "Totara"), "moodle", _NOTES),
        Format(
            "qti21", "QTI 2.1 package", ".zip", ("Blackboard", "TAO", "Inspera", "OpenOlat"),
            "qti21", _NOTES - {"tags"},
        ),
        Format(
            "qti12", "QTI 1.2 package", ".zip", ("Canvas", "Brightspace", "D2L", "Schoology"),
            "qti12", _NOTES - {"tags"},
        ),
    )
}  # fmt: skip

_OTHER_NAMES = {"txt": "text", "qti": "qti21", "qti2": "qti21", "qti1": "qti12", "xml": "moodle"}
_OTHER_EXTENSIONS = {".json": "jsonl", ".ndjson": "jsonl", ".tsv": "csv", ".aiken": "aiken"}


def format_named(name: str) -> Format:
    """By its name, its label or a platform: "qti12", "QTI 1.2" and "Canvas" are the same."""
    wanted = _squeezed(name)
    for entry in FORMATS.values():
        known = {_squeezed(word) for word in (entry.name, entry.label, *entry.platforms)}
        if wanted in known or _OTHER_NAMES.get(wanted) == entry.name:
            return entry
    raise InputError(f'There is no format "{name}". Choose from: {", ".join(FORMATS)}.')


def format_of(path: Path, name: str | None = None) -> Format:
    """The format that is named, or else the first with this file's extension."""
    if name:
        return format_named(name)
    extension = path.suffix.lower()
    for entry in FORMATS.values():
        if extension == entry.extension or _OTHER_EXTENSIONS.get(extension) == entry.name:
            return entry
    known = " ".join(dict.fromkeys(entry.extension for entry in FORMATS.values()))
    raise InputError(f"Cannot tell the format of {path.name}. Use one of: {known}")


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
