"""Setting up a study: who made each item, and a blinded sheet for each rater."""

import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, Literal

from knowledge.errors import InputError
from knowledge.items import GAP, WRITER, Item, Record
from knowledge.language import comparable
from knowledge.store.studies import add_study
from tools.formats import read_items
from tools.ordering import arranged
from tools.ratings.rubric import Rubric
from tools.statistics.sheets import new_workbook, write_row

if TYPE_CHECKING:
    from knowledge.workspace import Workspace

Origin = Literal["person", "computer"]

MOST_RATERS, MOST_ITEMS = 200, 2_000
CODE = "code"
# No vowel or digit, so that a code is never a word, a date or a number.
_CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 8
_ORIGIN_WORDS: dict[str, Origin] = {
    **dict.fromkeys(("person", "human", WRITER), "person"),
    **dict.fromkeys(("computer", "machine", "generated", "ai", "model", "llm"), "computer"),
}
_INSTRUCTIONS = (
    "Answer in the shaded cells, and leave a cell empty if you cannot judge. You may sort whole "
    "rows. Keep the codes and the headings as they are."
)


class Entry(Record):
    item_id: str
    method: str
    origin: Origin
    distractors: str  # their letters on the sheets


class Study(Record):
    rubric: Rubric
    entries: list[Entry]
    # Each rater's codes, one an entry. They differ by rater, so a renamed file is still known.
    codes: dict[str, list[str]]

    def lines(self) -> list[str]:
        """For the lead's eyes only."""
        groups = Counter((entry.method, entry.origin) for entry in self.entries)
        lines = [
            f"{'Items' if method == origin else method}: {count:,}, by a {origin}."
            for (method, origin), count in groups.items()
        ]
        lines.insert(0, f"Sheets written: {len(self.codes):,}.")
        sizes = {
            frozenset(len(one.distractors) for one in self.entries if one.method == method)
            for method, _ in groups
        }
        if any(one.isdisjoint(other) for one in sizes for other in sizes):
            lines.append("The methods differ in their number of options, which raters may notice.")
        return lines


def chosen_items(
    workspace: "Workspace", files: Sequence[Path], tags: Sequence[str]
) -> dict[str, list[Item]]:
    """By file or tag. With neither, the whole bank."""
    groups = {tag: workspace.bank.browse(tag=tag, limit=None).items for tag in tags}
    if empty := [tag for tag in tags if not groups[tag]]:
        raise InputError(f"The bank has no items with the tag {empty[0]}.")
    tagged = Counter(item.id for items in groups.values() for item in items)
    if twice := [item_id for item_id, count in tagged.items() if count > 1]:
        raise InputError(f"Item {twice[0]} has two of these tags, so its method is unclear.")
    for file in files:
        items, problems = read_items(file)
        if unread := [problem for problem in problems if problem.skipped]:
            raise InputError(f"{file.name}, {unread[0]}")
        if file.stem in groups:
            raise InputError(f"Two groups are called {file.stem}. Rename {file.name}.")
        groups[file.stem] = items
    return groups or {"bank": workspace.bank.browse(limit=None).items}


def rater_names(given: str) -> list[str]:
    """A number of raters, or their names parted by commas."""
    names = [name.strip() for name in re.split("[,;、，]", given) if name.strip()]
    if re.fullmatch(r"\d{1,4}", given.strip()):
        names = [f"rater-{number}" for number in range(1, int(given) + 1)]
    if not 0 < len(names) <= MOST_RATERS or len(set(map(str.casefold, names))) < len(names):
        raise InputError(f"Give 1 to {MOST_RATERS} raters: a number, or different names.")
    if odd := [name for name in names if not re.fullmatch(r"\w[\w .'-]{0,59}", name)]:
        raise InputError(f"A rater's name becomes a file's name, which {odd[0]} cannot be.")
    return names


def start_study(
    workspace: "Workspace",
    groups: Mapping[str, Sequence[Item]],
    rubric: Rubric,
    raters: Sequence[str],
    folder: Path,
    computer: Sequence[str] = (),
) -> tuple[Study, list[Path]]:
    """`computer` names methods whose items do not record that a computer made them."""
    chance = random.SystemRandom()
    # Options are arranged anew: a generator's ranking or a fixed key position would show.
    shown = [
        (name, arranged(one, chance.getrandbits(64))) for name in groups for one in groups[name]
    ]
    entries = [_entry(item, name, len(groups) > 1, computer) for name, item in shown]
    _check(entries, rubric, computer)
    codes = {
        rater: ["".join(chance.choices(_CODE_LETTERS, k=_CODE_LENGTH)) for _ in entries]
        for rater in raters
    }
    study = Study(rubric=rubric, entries=entries, codes=codes)
    files = [folder / f"{rater}.xlsx" for rater in raters]
    if taken := [file for file in files if file.exists()]:
        raise InputError(f"{taken[0]} already exists. Name another folder.")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}.") from error
    add_study(workspace.database, study.model_dump_json())
    cells = [_cells(item) for _, item in shown]
    for rater, file in zip(raters, files, strict=True):
        rows = [[code, *row] for code, row in zip(codes[rater], cells, strict=True)]
        chance.shuffle(rows)
        _write_sheet(file, f"{rubric.title} – {rater}", rubric, rows)
    return study, files


def _entry(item: Item, group: str, several: bool, computer: Sequence[str]) -> Entry:
    if len(item.options) > len(ascii_uppercase):
        raise InputError(f"Item {item.id} has more options than there are letters.")
    fields = {name.casefold(): str(value).strip() for name, value in item.extra.items() if value}
    makers = {item.stem_origin, *(option.origin for option in item.options)} - {WRITER}
    recorded: Origin = "computer" if makers else "person"
    method = fields.get("method") or (group if several else "")
    stated = [comparable(words) for words in (fields.get("origin", ""), method)]
    origin = next((_ORIGIN_WORDS[word] for word in stated if word in _ORIGIN_WORDS), recorded)
    method = method or origin
    letters = "".join(
        a for a, o in zip(ascii_uppercase, item.options, strict=False) if not o.is_key
    )
    origin = "computer" if method in computer else origin
    return Entry(item_id=item.id, method=method, origin=origin, distractors=letters)


def _check(entries: Sequence[Entry], rubric: Rubric, computer: Sequence[str]) -> None:
    if not 0 < len(entries) <= MOST_ITEMS:
        raise InputError(f"A study takes 1 to {MOST_ITEMS:,} items. There are {len(entries):,}.")
    methods = dict.fromkeys(entry.method for entry in entries)
    if unknown := [name for name in computer if name not in methods]:
        raise InputError(f"There is no method {unknown[0]}. There are: {', '.join(methods)}.")
    guessed = any(question.guesses_origin for question in rubric.questions)
    if guessed and len({entry.origin for entry in entries}) < 2:
        raise InputError(
            f"This rubric needs both origins, and every item seems to be by a {entries[0].origin}. "
            "Give two files or tags and say which a computer made, or add an origin column."
        )


def _cells(item: Item) -> list[str]:
    """The words alone, with the gaps and spacing that could betray a source made uniform."""
    stem = re.sub(r"[_＿]{2,}", GAP, re.sub(r"[^\S\n]+", " ", item.stem.strip()))
    lettered = list(zip(ascii_uppercase, item.options, strict=False))
    options = "\n".join(f"{letter}. {' '.join(one.text.split())}" for letter, one in lettered)
    return [stem, options, ", ".join(letter for letter, one in lettered if one.is_key)]


def _write_sheet(file: Path, title: str, rubric: Rubric, rows: list[list[str]]) -> None:
    questions = rubric.questions
    with new_workbook(file) as book:

        def look(**more: object) -> Any:
            return book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"} | more)

        sheet, body = book.add_worksheet("Ratings"), look(bottom=4)
        shaded = look(bg_color="#fff8dc", border=4)
        write_row(sheet, 0, [title], look(bold=True, text_wrap=False))
        asked = [f"{one.text}\n{one.hint()}" for one in questions]
        write_row(sheet, 1, ["", _INSTRUCTIONS, "", "", *asked], look(italic=True))
        names = [CODE, "stem", "options", "key", *(one.id for one in questions)]
        write_row(sheet, 2, [*names, "comment"], look(bold=True, bottom=1))
        for number, row in enumerate(rows, 3):
            write_row(sheet, number, row, body)
            for column in range(len(row), len(names) + 1):
                sheet.write_blank(number, column, None, shaded)
        for column, question in enumerate(questions, 4):
            if question.choices:
                menu = {"validate": "list", "source": list(question.choices), "show_error": False}
                sheet.data_validation(3, column, len(rows) + 2, column, menu)
        for column, width in enumerate([13, 60, 34, 7, *[30] * (len(questions) + 1)]):
            sheet.set_column(column, column, width)
        sheet.freeze_panes(3, 0)
