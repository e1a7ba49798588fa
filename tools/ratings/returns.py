"""Reading filled sheets. Every cell is counted once, or named with its place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from knowledge.errors import InputError
from knowledge.language import comparable
from knowledge.store.studies import all_studies
from tools.formats.entries import excerpt
from tools.ratings.study import CODE, Study
from tools.statistics.marks import is_blank, plain
from tools.statistics.tables import EXTENSIONS, find_table
from tools.statistics.wording import some

if TYPE_CHECKING:
    from knowledge.workspace import Workspace

SKIPPED = "skipped"  # stands for an answer that a skip rule took away

Answers = dict[str, dict[int, str]]  # by rater, then by the entry's place in the study


class _Row(NamedTuple):
    file: str
    place: str
    code: str
    cells: dict[str, str]


@dataclass
class Returns:
    study: Study
    answers: dict[str, Answers] = field(default_factory=dict)  # by question
    problems: list[str] = field(default_factory=list)


def read_returns(workspace: "Workspace", paths: Sequence[Path]) -> Returns:
    """`paths` are sheets, or folders of them. Their codes tell which study they belong to."""
    problems: list[str] = []
    rows = [row for path in dict.fromkeys(paths) for row in _rows(path, problems)]
    study = _study_of(workspace, {row.code for row in rows}, problems)
    returns = Returns(
        study, {one.id: defaultdict(dict) for one in study.rubric.questions}, problems
    )
    for question in study.rubric.questions:
        lacking = {row.file for row in rows if comparable(question.id) not in row.cells}
        problems += [f'{file} has no column headed "{question.id}".' for file in sorted(lacking)]
    owners = {c: (rater, at) for rater, codes in study.codes.items() for at, c in enumerate(codes)}
    copies: dict[tuple[str, int], list[_Row]] = defaultdict(list)
    for row in rows:
        if row.code in owners:
            copies[owners[row.code]].append(row)
        else:
            problems.append(f"{row.place}: {excerpt(row.code)} is no code of this study. Left out.")
    for (rater, entry), same in copies.items():
        _take(returns, rater, entry, same)
    if not any(returns.answers.values()):
        raise InputError("\n".join(["The sheets hold no ratings that can be read.", *problems[:5]]))
    returned = {rater for rater, _ in copies}
    if absent := [rater for rater in study.codes if rater not in returned]:
        problems.append(f"No sheet from {some(absent)}.")
    for rater in filter(returned.__contains__, study.codes):
        counts = {name: len(by.get(rater, ())) for name, by in returns.answers.items()}
        if short := [f"{name} {n:,}" for name, n in counts.items() if n < len(study.entries)]:
            problems.append(f"{rater} rated only some of {len(study.entries):,}: {some(short)}.")
    return returns


def _rows(path: Path, problems: list[str]) -> Iterator[_Row]:
    if path.is_dir():
        for file in sorted(path.iterdir()):
            if file.is_file() and file.suffix.lower() in EXTENSIONS and file.name[0] not in "~.":
                yield from _rows(file, problems)
            elif file.suffix.lower() in (".xls", ".ods", ".numbers"):
                problems.append(f"{file.name} was not read. Save it as .xlsx.")
        return
    table = find_table(path, lambda names: CODE in names)
    if not table:
        problems.append(f'{path.name} has no "{CODE}" heading, so it was not read.')
        return
    if twice := [name for name in table.header if name and table.header.count(name) > 1]:
        raise InputError(f'{path.name} has two columns headed "{twice[0]}". Keep one.')
    for place, cells in table.rows:
        named = dict(zip(table.header, chain(cells, repeat("")), strict=False))
        if any(map(str.strip, cells[len(table.header) :])):
            problems.append(f"{path.name}, {place} has more cells than headings. Left out.")
        elif comparable(code := named.get(CODE, "")) != CODE:
            yield _Row(path.name, f"{path.name}, {place}", plain(code), named)


def _study_of(workspace: "Workspace", codes: set[str], problems: list[str]) -> Study:
    studies = map(Study.model_validate_json, all_studies(workspace.database))
    found = [one for one in studies if not all(map(codes.isdisjoint, one.codes.values()))]
    if len(found) > 1:
        raise InputError("These sheets come from different studies. Give one study's at a time.")
    if not found:
        cause = "No code in these sheets belongs to a study that was made in this home."
        raise InputError("\n".join([cause, *problems[:5]]))
    return found[0]


def _take(returns: Returns, rater: str, entry: int, copies: list[_Row]) -> None:
    """A row comes more than once if a sheet was sent twice, or was filled in by two people."""
    skipped: set[str] = set()
    distractors = returns.study.entries[entry].distractors
    for question in returns.study.rubric.questions:
        given: dict[str, str] = {}
        for row in copies:
            cell = row.cells.get(comparable(question.id), "")
            if is_blank(cell):
                continue
            place = f"{row.place}, {question.id}: {excerpt(cell)}"
            if question.id in skipped:
                returns.problems.append(f"{place} was to be skipped, and counts as skipped.")
            elif answer := question.exact(cell, distractors):
                given[answer] = place
            elif answer := question.misspelt(cell):
                given[answer] = place
                returns.problems.append(f'{place} was read as "{answer}".')
            else:
                returns.problems.append(f"{place} is not one of the answers. Left out.")
        if len(given) > 1:
            returns.problems.append(f"{' and '.join(given.values())} disagree. Both left out.")
        elif answer := SKIPPED if question.id in skipped else next(iter(given), None):
            returns.answers[question.id][rater][entry] = answer
            skipped.update(question.skips.get(answer, ()))
