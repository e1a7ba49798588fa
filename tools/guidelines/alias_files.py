"""Reading a writer's list of names: a table, a Disease Ontology name list or Sudachi's synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from knowledge.aliases import Group, add_aliases
from knowledge.errors import InputError
from knowledge.language import comparable
from tools.formats.csv_file import rows_in
from tools.formats.table import Row
from tools.formats.text import read_text
from tools.formats.workbook import sheets_of

LONGEST_NAME = 300  # characters

_DELIMITERS = "\t|;,，="
_HEADER_DEPTH = 5  # a title may stand above the header
_ID = re.compile(r"(?:do|concept|term|group)? ?id|group|concept")
_TYPE = re.compile(r"(?:synonym )?type")
_ASIDE = re.compile(
    r"notes?|comments?|definition|description|category|class|source|language|subject|date|no|#"
    r"|備考|分類|説明|番号|备注|分类|说明|序号"
)
_NAME = re.compile(
    r"(?:(?:preferred|canonical|standard|other|full|main|brand|generic|trade|drug) )?"
    r"(?:names?|terms?|alias(?:es)?|synonyms?|abbreviations?|brands?|generic|canonical|preferred"
    r"|variants?|also called)(?: ?\d+)?"
    r"|(?:用語|名称|別名|同義語|略語|一般名|商品名|术语|别名|同义词|缩写)\d*"
)
_INEXACT = re.compile("(?i)related|narrow|broad")
_WITHIN_A_CELL = re.compile(r"[;；|、\n]")
_SNOMED_TAG = re.compile(r" \((?:disorder|finding|morphologic abnormality)\)$| \[Ambiguous\]$")
_SUDACHI_FIELDS = 11


def import_aliases(home: Path, path: Path) -> str:
    """Add the file's names to the writer's lists, and say what happened."""
    groups = read_alias_file(path)
    file, new = add_aliases(home, path.stem, groups)
    return f"Read {len(groups):,} groups of names from {path.name}; {new:,} were new. See {file}"


def read_alias_file(path: Path) -> list[Group]:
    groups = [group for rows in _tables(path) for group in _groups(rows, path) if len(group) > 1]
    if not groups:
        raise InputError(
            f"{path.name} has no row with two names. Put the names for one thing on one row, "
            "separated by commas or tabs."
        )
    return groups


def _tables(path: Path) -> list[list[Row]]:
    if path.suffix.lower() == ".xlsx":
        return [rows for _, rows in sheets_of(path)]
    if path.suffix.lower() in (".json", ".jsonl", ".docx", ".pdf", ".xls", ".xml", ".zip"):
        raise InputError(f"{path.name} is not a table. Save the names as .csv, .tsv or .xlsx.")
    lines = [line for line in read_text(path).split("\n") if not line.startswith("sep=")]
    delimiter = max(_DELIMITERS, key=lambda sign: sum(sign in line for line in lines[:200]))
    rows = rows_in("\n".join(lines), delimiter)
    return [[row for row in rows if any(row.cells) or row.trouble]]


def _groups(rows: list[Row], path: Path) -> list[Group]:
    for row in rows:
        if row.trouble or any(len(name) > LONGEST_NAME for name in _names(row.cells[:1])):
            trouble = row.trouble or f"A name is longer than {LONGEST_NAME} characters."
            raise InputError(f"{path.name}, {row.place}: {trouble}")
    table = [row.cells for row in rows if not row.cells[0].startswith("# ")]
    if table and all(len(cells) == _SUDACHI_FIELDS and cells[0].isdecimal() for cells in table):
        # Field 2 marks an entry that is never to be used, and field 4 a misuse.
        return _gathered((c[0], [c[8]]) for c in table if c[2] != "2" and c[4] != "4")
    for place, cells in enumerate(table[:_HEADER_DEPTH]):
        titles = [comparable(cell).replace("_", " ") for cell in cells]
        if _is_header(titles):
            return _under_header(titles, table[place + 1 :])
    return [_names(cells) for cells in table]


def _is_header(titles: list[str]) -> bool:
    kinds = (_NAME, _ID, _TYPE, _ASIDE)
    known = [title for title in titles if any(kind.fullmatch(title) for kind in kinds)]
    return len(known) > 1 and any(map(_NAME.fullmatch, known))


def _under_header(titles: list[str], table: list[list[str]]) -> list[Group]:
    """Rows that share an id name one thing, as in the Disease Ontology."""

    def columns(*kinds: re.Pattern[str]) -> set[int]:
        return {n for n, title in enumerate(titles) if any(kind.fullmatch(title) for kind in kinds)}

    ids, types, others = columns(_ID), columns(_TYPE), columns(_ID, _TYPE, _ASIDE)
    return _gathered(
        (
            "".join(cell for n, cell in enumerate(cells) if n in ids) or place,
            [cell for n, cell in enumerate(cells) if n not in others],
        )
        for place, cells in enumerate(table)
        if not any(_INEXACT.match(cell) for n, cell in enumerate(cells) if n in types)
    )


def _gathered(rows: Iterable[tuple[object, list[str]]]) -> list[Group]:
    groups: dict[object, list[str]] = defaultdict(list)
    for group, cells in rows:
        groups[group] += cells
    return [_names(cells) for cells in groups.values()]


def _names(cells: list[str]) -> Group:
    names = (" ".join(name.split()) for cell in cells for name in _WITHIN_A_CELL.split(cell))
    return tuple(dict.fromkeys(_SNOMED_TAG.sub("", name) for name in names if name))
