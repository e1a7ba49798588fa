"""The formats: what each is called, who imports it and what it can hold."""

from dataclasses import dataclass
from pathlib import Path

from knowledge.errors import InputError

_NOTES = frozenset({"several keys", "line breaks", "title", "explanation", "rationales", "tags"})
_QUIZ = _NOTES | {"numeric answers"}
_TYPED = _NOTES | {"drafts"}
_TABLE = _TYPED | {"maths", "status", "extra"}
EVERYTHING = _TABLE | {"history"}


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    extension: str
    platforms: tuple[str, ...]  # where people take such a file
    reader: str  # a module of this package with `read(path)`, imported only when it is used
    writer: str  # likewise, with `write(items, path)`
    holds: frozenset[str]  # beside the stem, options and keys; the names are in losses.py


FORMATS = {
    entry.name: entry
    for entry in (
        Format("jsonl", "JSON Lines", ".jsonl", ("Itemwright",), "jsonl", "jsonl", EVERYTHING),
        Format("csv", "CSV", ".csv", (), "csv_file", "csv_file", _TABLE),
        Format(
            "xlsx", "Excel workbook", ".xlsx", ("Excel", "Google Sheets"),
            "workbook", "workbook", _TABLE,
        ),
        Format("docx", "Word document", ".docx", ("Word",), "word", "word", _TYPED),
        Format("exam", "Word exam paper", ".docx", (), "word", "exam_paper", _QUIZ | {"maths"}),
        Format("text", "Plain text", ".txt", (), "typed", "typed", _TYPED | {"maths"}),
        Format("aiken", "Aiken", ".txt", (), "typed", "aiken", frozenset({"maths"})),
        Format("gift", "GIFT", ".gift", (), "gift", "gift", _QUIZ | {"maths"}),
        Format(
            "moodle", "Moodle XML", ".xml", ("Moodle", "Totara"),
            "xml_files", "moodle", _QUIZ | {"maths"},
        ),
        Format(
            "qti21", "QTI 2.1 package", ".zip", ("Blackboard", "TAO", "Inspera", "OpenOlat"),
            "xml_files", "qti21", _QUIZ - {"tags"},
        ),
        Format(
            "qti12", "QTI 1.2 package", ".zip", ("Canvas", "Brightspace", "D2L", "Schoology"),
            "xml_files", "qti12", _QUIZ - {"tags"} | {"maths"},
        ),
    )
}  # fmt: skip

_OTHER_NAMES = {
    "txt": "text",
    "qti": "qti21",
    "qti2": "qti21",
    "qti1": "qti12",
    "xml": "moodle",
    "paper": "exam",
    "exampaper": "exam",
}
_OTHER_EXTENSIONS = {
    ".json": "jsonl",
    ".ndjson": "jsonl",
    ".tsv": "csv",
    ".aiken": "aiken",
    ".md": "text",
}


def format_named(name: str) -> Format:
    """By its name, its label or a platform: "qti12", "QTI 1.2" and "Canvas" are the same."""
    wanted = _squeezed(name)
    for entry in FORMATS.values():
        names = (entry.name, entry.label.removesuffix(" package"), entry.label, *entry.platforms)
        known = {_squeezed(word) for word in names}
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
