"""From two files to a report, with the figures attached to the bank's items."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from knowledge.errors import InputError, ModelError
from knowledge.items import Item
from knowledge.language import Language
from knowledge.store.statistics import Sitting, Sittings, question_of
from tools.statistics import wording
from tools.statistics.classical import ItemFigures, TestFigures, figures_of, labels_seen
from tools.statistics.closeness import Correlation, closeness_and_p
from tools.statistics.marks import in_order
from tools.statistics.matching import Match, matches
from tools.statistics.responses import Column, Notes, read_key, read_responses
from tools.statistics.wording import figure

if TYPE_CHECKING:
    from knowledge.workspace import Workspace

_FEW_EXAMINEES = 50


@dataclass(frozen=True)
class Analysis:
    test: TestFigures
    attached: dict[str, Item]  # the bank's items, by column
    closeness: Correlation | None
    notes: list[str]

    def row(self) -> dict[str, Any]:
        return asdict(self.test) | {
            "attached": {column: item.id for column, item in self.attached.items()},
            "closeness": self.closeness and self.closeness._asdict(),
            "notes": self.notes,
        }

    def lines(self, language: Language = "en") -> list[str]:
        test, said = self.test, Notes(language)
        figures = {name: figure(getattr(test, name)) for name in ("mean", "sd", "alpha")}
        sizes = {"examinees": test.examinees, "items": len(test.items)}
        said.lines.append(wording.SUMMARY(language, **sizes, **figures))
        doubted = [
            f"{one.id} ({one.key} → {one.likely_key})" for one in test.items if one.likely_key
        ]
        said.add(wording.WRONG_KEYS, doubted)
        dead = {one.id: " ".join(one.dead_distractors) for one in test.items}
        said.add(wording.DEAD, [f"{name} ({marks})" for name, marks in dead.items() if marks])
        if self.closeness:
            said.lines.append(wording.CLOSENESS(language, **self.closeness._asdict()))
        attachment = wording.ATTACHED if self.attached else wording.UNATTACHED
        return [*said.lines, *self.notes, attachment(language, count=len(self.attached))]

    def item_table(self) -> list[dict[str, str]]:
        return [
            {
                "Item": one.id,
                "Key": one.key,
                "Correct": figure(one.p),
                "Item-rest": figure(one.item_rest),
                "Upper-lower": figure(one.discrimination),
                "Omitted": figure(one.omitted),
                "Likely key": one.likely_key or "",
                "Dead": " ".join(one.dead_distractors),
            }
            for one in self.test.items
        ]


def analyse_files(
    workspace: "Workspace",
    responses: Path,
    key: Path,
    missing: Sequence[str] = (),
    paper: Path | None = None,
    language: Language = "en",
) -> Analysis:
    notes = Notes(language)
    columns = read_responses(responses, read_key(key), missing, notes)
    if not any(column.right().any() for column in columns):
        raise InputError(f"No answer in {responses.name} matches {key.name}. Is it the right key?")
    first = 0 if any("0" in column.key for column in columns) else 1
    matched = matches(workspace, columns, paper, first, notes)
    test = figures_of(columns, _labels(columns, matched, first, notes))
    if test.examinees < _FEW_EXAMINEES:
        notes.add(wording.FEW, [str(test.examinees)])
    pairs = [(matched[one.id], one) for one in test.items if one.id in matched]
    banked = [(match, one) for match, one in pairs if match.in_bank]
    Sittings(workspace.database).put(
        {match.item.id: _sitting(match, one, test.examinees) for match, one in banked}
    )
    closeness = None
    try:
        closeness = closeness_and_p([(m.item, one.p) for m, one in pairs], workspace.embedder)
    except ModelError as error:
        notes.lines.append(str(error))
    return Analysis(test, {one.id: match.item for match, one in banked}, closeness, notes.lines)


def _labels(
    columns: Sequence[Column], matched: dict[str, Match], first: int, notes: Notes
) -> list[list[str]]:
    """Each item's options. Where the item is not at hand, the answers are all there is to go by."""
    seen = {column.id: labels_seen(column, first) for column in columns}
    keyed = {mark for column in columns for mark in column.key}
    everywhere = {mark for marks in seen.values() for mark in marks}
    lettered = {mark for one in columns if one.kind != "words" for mark in seen[one.id]}
    codes = {mark for mark in lettered - keyed if _follows_a_gap(mark, everywhere)}
    notes.add(wording.CODE, in_order(codes))
    inferred = {
        name: [mark for mark in marks if mark not in codes]
        for name, marks in seen.items()
        if name not in matched
    }
    for usual, _ in Counter(map(tuple, inferred.values())).most_common(1):
        lacking = {name: set(usual) - set(marks) for name, marks in inferred.items()}
        unseen = [
            f"{name} ({' '.join(in_order(marks))})"
            for name, marks in lacking.items()
            if marks and set(inferred[name]) < set(usual)
        ]
        notes.add(wording.UNSEEN, unseen)
    return [inferred.get(column.id) or list(matched[column.id].options) for column in columns]


def _follows_a_gap(mark: str, marks: set[str]) -> bool:
    """Such as the 8 in 1, 2, 3, 4, 8, or a 0 where options count from 1."""
    before = str(int(mark) - 1) if mark.isdecimal() else chr(ord(mark) - 1)
    return mark not in ("1", "A", "T", "F") and before not in marks


def _sitting(match: Match, figures: ItemFigures, examinees: int) -> Sitting:
    return Sitting(
        question=question_of(match.item),
        examinees=examinees,
        p=figures.p,
        item_rest=figures.item_rest,
        shares={match.options[one.option].text: one.share for one in figures.options},
        dead=tuple(match.options[mark].text for mark in figures.dead_distractors),
    )
