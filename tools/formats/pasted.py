"""The items in a chat message, and what the writer said beside them."""

import re
from typing import NamedTuple

from pydantic_core import from_json

from knowledge.errors import InputError
from knowledge.items import Item, Option, new_id
from tools.formats.exam_text.answer_sheet import questions_with_answers
from tools.formats.exam_text.prose import is_stem, item_in_prose, split_key, split_talk
from tools.formats.exam_text.questions import Loose, Question
from tools.formats.exam_text.vignettes import share_vignettes
from tools.formats.exam_text.wording import asks, is_case, is_talk, opens_with_talk
from tools.formats.rows import item_from_row

_JSON_ROW = re.compile(r'\{\s*"')
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


class Pasted(NamedTuple):
    items: list[Item]
    instruction: str  # the whole message when it holds no item


def parse_pasted(text: str) -> Pasted:
    """Finds nothing in a request, an edit or a passage. An item with no key is given none."""
    message = re.sub(r"\r\n?", "\n", text).replace("\u200b", "").strip()
    items, said = _json_rows(message)
    if not items:
        items, said = _typed(_unfenced(message))
    if not items:
        items, said = item_in_prose(message)
    if not items:
        return Pasted([], text.strip())
    return Pasted(items, "\n".join(part.strip() for part in said if part.strip()))


def _unfenced(message: str) -> str:
    """A fence round a whole item is packaging. One round code in a stem is part of the stem."""
    parts = _FENCE.split(message)
    return (
        "".join(parts)
        if len(parts) == 3 and not _typed(parts[2] or " ")[0] and _typed(parts[1])[0]
        else message
    )


def _json_rows(message: str) -> tuple[list[Item], list[str]]:
    if '"stem"' not in message:
        return [], []
    for parts in ([message], message.split("\n")):  # one row laid out over lines, or a row a line
        found = [_json_row(part) for part in parts]
        if items := [item for item, _ in found if item]:
            return items, [_FENCE.sub("", words) for _, words in found]
    return [], []


def _json_row(text: str) -> tuple[Item | None, str]:
    opening, end = _JSON_ROW.search(text), text.rfind("}") + 1
    if not opening:
        return None, text
    try:
        row = {"keys": [], **from_json(text[opening.start() : end])}
        item = item_from_row(row)
    except (ValueError, TypeError, InputError):
        return None, text
    # A pasted row is a new item: its id must not make it a version of one already stored.
    extra = item.extra | ({"original_id": row["id"]} if "id" in row else {})
    return item.but(
        id=new_id(), status="draft", extra=extra
    ), f"{text[: opening.start()]}\n{text[end:]}"


def _typed(message: str) -> tuple[list[Item], list[str]]:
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
    if not _is_item(question, options, labelled):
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


def _is_item(question: Question, options: list[Option], labelled: bool) -> bool:
    stem = question.stem
    if not stem or not options or not all(option.text for option in options):
        return False
    if not question.listed:
        # "stem: ..." with "key: B" edits the current item.
        by_letter = any(re.fullmatch(r"[A-Ea-e]", key) for key in question.answers)
        return (labelled and asks(stem)) or (not by_letter and (labelled or is_stem(stem)))
    if any(option.is_key for option in options) or question.answers:
        return True
    if question.listed.tokens[:1] == ["a"] and not question.listed.firsts[0].inline:
        return (
            asks(stem)
            or is_case(stem)
            or not re.search(r"(?i)\b(?:options|choices|topics)\b|選択肢|选项", stem[-80:])
        )
    questions = sum(text.endswith(("?", "？")) for text in question.listed.texts)
    last_line = stem.rpartition("\n")[2]
    return asks(last_line) and not is_talk(last_line) and not questions
