"""A typed exam's questions as items, and a report of all that was not one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from knowledge.items import Item, Option
from tools.formats.entries import Entry, Problem, checked, excerpt, item_read, other_kind
from tools.formats.exam_text.answer_sheet import questions_with_answers
from tools.formats.exam_text.questions import Loose, Question
from tools.formats.exam_text.stems import bare_stem
from tools.formats.exam_text.vignettes import share_vignettes
from tools.formats.exam_text.wording import asks, is_case, leads_on

_SETS_A_TASK = re.compile(r"(?i)(?:essay|explain|describe|discuss|compare|define|简述|论述)|.*述べ")


@dataclass
class Sheet:
    """What a Word document knows about its lines, which are counted from 1. Text knows none."""

    places: Mapping[int, str] = field(default_factory=dict)
    emphasised: Mapping[int, str] = field(default_factory=dict)
    unread: Mapping[int, tuple[str, ...]] = field(default_factory=dict)

    def place(self, line: int) -> str:
        return self.places.get(line, f"line {line}")

    def unread_in(self, *spans: range) -> list[str]:
        return [part for span in spans for line in span for part in self.unread.get(line, ())]


def typed_entries(text: str, sheet: Sheet) -> Iterator[Entry]:
    for position, part in enumerate(share_vignettes(questions_with_answers(text))):
        if isinstance(part, Loose):
            yield from _passed_over(part, sheet)
            continue
        if position == 0 and part.number is None:
            title, _, stem = part.stem.partition("\n\n")
            if stem and _is_heading(title):
                part.stem = bare_stem(stem)
        yield from _question(part, sheet)


def _passed_over(loose: Loose, sheet: Sheet) -> Iterator[Problem]:
    place = sheet.place(loose.line)
    if loose.numbered or asks(loose.text.replace("_", "")) or _SETS_A_TASK.match(loose.text[:200]):
        yield other_kind(place, "it has no options", loose.text)
    elif not _is_heading(loose.text):
        message = f"{excerpt(loose.text)} belongs to no question and was not read."
        yield Problem(place, message, skipped=False)


def _is_heading(text: str) -> bool:
    sentence = text[-1:] in ".。]" or leads_on(text) or is_case(text)
    return len(text) < 80 and "\n" not in text and not sentence


def _question(question: Question, sheet: Sheet) -> list[Entry]:
    place = sheet.place(question.line)
    if question.number is not None:
        place += f" (question {question.number})"
    options = question.options()
    if question.trouble:
        return [Problem(place, f"{question.trouble} {excerpt(question.stem)}.")]
    if not question.listed and len(options) < 2:
        named = not options or re.fullmatch("[A-E]", options[0].text)
        if named or question.stem[:2] == "A)" or _SETS_A_TASK.match(question.stem[:200]):
            return [other_kind(place, "it has no options, or only one", question.stem)]
    item = item_read(
        question.stem,
        _keyed_by_emphasis(question, options, sheet),
        title=question.title,
        explanation="\n".join(filter(None, (question.remark, question.explanation))),
        tags=tuple(question.tags),
        extra={"notes": "\n".join(question.notes)} if question.notes else {},
    )
    lines = range(question.line, question.last_line + 1)
    entries = checked(item, place, sheet.unread_in(question.vignette_lines, lines))
    if isinstance(entries[0], Item) and len(options) == 1:
        message = f"{excerpt(item.stem)} has no options. It was read as a stem and its key."
        entries.append(Problem(place, message, item.id, skipped=False))
    return entries


def _keyed_by_emphasis(question: Question, options: list[Option], sheet: Sheet) -> list[Option]:
    """In Word, people often mark the key by making it bold, underlined or coloured."""
    if not sheet.emphasised or not question.listed or any(option.is_key for option in options):
        return options
    marked = [
        sheet.emphasised.get(line.number, "").strip() in (line.text, line.body)
        for line in question.listed.firsts
    ]
    if all(marked):
        return options
    return [option.but(is_key=key) for option, key in zip(options, marked, strict=True)]
