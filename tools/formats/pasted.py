"""The items in a chat message, and what the writer said beside them."""

import re
from typing import NamedTuple

from knowledge.items import Item, Option
from tools.formats.exam_text.answer_sheet import questions_with_answers
from tools.formats.exam_text.prose import is_stem, item_in_prose, split_key, split_talk
from tools.formats.exam_text.questions import Loose, Question
from tools.formats.exam_text.vignettes import share_vignettes
from tools.formats.exam_text.wording import asks, is_case, is_talk, opens_with_talk
from tools.formats.pasted_records import Found, pasted_records

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_QUOTED_LINES = re.compile(r"(?m)(?:^>(?: .*)?(?:\n|\Z)){3,}")
_SLASHED_OPTIONS = re.compile(r"(?m)(?<=\?) (?:\| )?(?:[^\n/|?]{1,60} [/|] ){2,8}[^\n/|?]{1,60}$")
_LISTS_SOMETHING_ELSE = re.compile(r"(?i)\b(?:options|choices|topics|steps)\b|(?:選択肢|选项)\W*$")
_WANTS_NEW_ITEMS = re.compile(r"(?i)\b(?:questions|items|quiz|mcqs|cloze)\b|問題を|作問|出.{0,3}题")


class Pasted(NamedTuple):
    items: list[Item]
    instruction: str  # the whole message when it holds no item


def parse_pasted(text: str) -> Pasted:
    """Finds nothing in a request, an edit or a passage. An item with no key is given none."""
    message = re.sub(r"\r\n?", "\n", text).replace("\u200b", "").strip()
    message = _QUOTED_LINES.sub(lambda lines: re.sub(r"(?m)^> ?", "", lines[0]), message)
    for reader in (_records, _unfenced, item_in_prose):
        items, said = reader(message)
        if items:
            return Pasted(items, "\n".join(part.strip() for part in said if part.strip()))
    return Pasted([], text.strip())


def _records(message: str) -> Found:
    items, said = pasted_records(message)
    return items, [_FENCE.sub("", words) for words in said]


def _unfenced(message: str) -> Found:
    """A fence round a whole item is packaging. One round code in a stem is part of the stem."""
    message = _SLASHED_OPTIONS.sub(lambda run: re.sub(r"^[ |]+| [/|] ", "\n", run[0]), message)
    parts = _FENCE.split(message)
    packaged = len(parts) == 3 and not _typed(f"?\n{parts[2]}")[0] and _typed(parts[1])[0]
    return _typed("".join(parts) if packaged else message)


def _typed(message: str) -> Found:
    items, said = [], []
    found = questions_with_answers(message)
    for place, part in enumerate(found):
        if isinstance(part, Loose) and not part.numbered and place + 1 < len(found):
            talk, part.text = split_talk(part.text)
            said.append(talk)
    for part in share_vignettes(found):
        if isinstance(part, Loose):
            said.append(part.text)
        elif item := _item(part, said):
            items.append(item)
    return items, said


def _item(question: Question, said: list[str]) -> Item | None:
    """Adds to `said` what the writer typed in among the item's own lines."""
    talk, stem = split_talk(question.stem)
    labelled = question.labelled or stem != question.stem.removeprefix(talk).strip()
    remarks = [question.remark]
    if not question.listed:
        keys = [split_key(answer) for answer in question.answers]
        question.answers = [key for key, _ in keys if key]
        remarks += [rest for _, rest in keys]
        stem = stem.rstrip(",，、;|/ ")
    question.stem = stem
    options = question.options()
    if not _is_item(question, options, labelled, talk):
        said.append(talk)
        return None
    remarks = [remark for remark in dict.fromkeys([*remarks, question.remark]) if remark]
    reasons = [r for r in remarks if question.listed and not opens_with_talk(r)]
    said += [talk, *(remark for remark in remarks if remark not in reasons)]
    return Item(
        stem=question.stem,
        options=tuple(options),
        title=question.title,
        tags=tuple(question.tags),
        explanation="\n".join([*reasons, question.explanation]).strip(),
    )


def _is_item(question: Question, options: list[Option], labelled: bool, talk: str) -> bool:
    stem = question.stem
    if not stem or not options or not all(option.text for option in options):
        return False
    if not question.listed:
        # "stem: ..." with "key: B" edits the current item.
        by_letter = any(re.fullmatch(r"[A-Ea-e]", key) for key in question.answers)
        return (labelled and asks(stem)) or (not by_letter and (labelled or is_stem(stem)))
    if any(option.is_key for option in options) or question.answers:
        return True
    last_line = stem.rpartition("\n")[2]
    lists_other_things = _LISTS_SOMETHING_ELSE.search(last_line) or _WANTS_NEW_ITEMS.search(talk)
    if question.listed.tokens[:1] == ["a"] and not question.listed.firsts[0].inline:
        return asks(stem) or is_case(stem) or not lists_other_things
    if is_talk(last_line) or any(text.endswith(("?", "？")) for text in question.listed.texts):
        return False
    if not question.listed.tokens:
        return asks(last_line) and (is_case(stem) or not re.search(r"\b(?:I|you)\b", last_line))
    return asks(last_line) or (len(options) in (4, 5) and not lists_other_things)
