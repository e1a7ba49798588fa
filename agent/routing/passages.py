"""Tells the writer's request from the text that came with it."""

import re

from tools.editing.wording import QUOTATION, outside_quotations, sentences, unquoted

_LONGEST_REQUEST = 300  # in the units of `_size`
_SHORTEST_PASSAGE = 90
_LONGEST_POINTER = 60
_REQUEST = re.compile(
    r"^\W*(?:(?:please|pls|now|can you|could you|i need|i want|i'd like|give me|here|based on|from"
    r"|using|draft|write|make|create|generate|turn|convert|paraphrase|reword|rephrase|rework|rewrite|alter)\b)"
    r".*\b(?:items?|questions?|mcqs?|quiz|cloze|blanks?|versions?|variants?|chart|template|this|details|findings|case"
    r"|counterfactual|following|below|above|notes|passage|text)\b"
    r"|(?:作って|作成して|出題して|にして|変えて|換えて|ください|お願いします)[。！]?$"
    r"|(?:出|生成|编|写).{0,12}题|改写|挖空",
    re.IGNORECASE,
)
_POINTS_AT_TEXT = re.compile(
    r"\b(?:this|these|following|below|passage|text|notes|paragraph|the (?:details|findings"
    r"|case))\b|\b(?:above|from$)"
    r"|以下|次の|この|上の|下面|上面|这段|材料",
    re.IGNORECASE,
)


def split_passage(message: str) -> tuple[str, str]:
    """The request and the passage. Either may be empty."""
    for quotation in QUOTATION.finditer(message[:20_000]):
        around = f"{message[: quotation.start()].strip()} {message[quotation.end() :].strip()}"
        if _size(quotation[0]) > _SHORTEST_PASSAGE and _size(around) < _LONGEST_REQUEST:
            return around.strip(), unquoted(quotation[0])
    if mark := re.search(r":\s|[：\n]", outside_quotations(message[:_LONGEST_REQUEST])):
        head, body = message[: mark.start()].strip(), message[mark.end() :].strip()
        announced = _POINTS_AT_TEXT.search(head) and (_REQUEST.search(head) or mark[0] != "\n")
        if announced and _size(body) > 25:
            return head, unquoted(body)
        introduces = _REQUEST.search(head) or (mark[0] != "\n" and len(sentences(head)) == 1)
        if introduces and _size(body) > _SHORTEST_PASSAGE and not _ends_in_request(body):
            return head, body
    return _split_by_line(message) or _split_by_sentence(message)


def _split_by_line(message: str) -> tuple[str, str] | None:
    """A short first or last line that points at the rest, such as "three on this"."""
    first, _, after = message.partition("\n")
    before, _, last = message.rpartition("\n")
    for request, passage in ((first, after), (last, before)):
        short = _size(request) < _LONGEST_POINTER
        if short and _POINTS_AT_TEXT.search(request) and _size(passage) > _SHORTEST_PASSAGE:
            return request.strip(), passage.strip()
    return None


def _split_by_sentence(message: str) -> tuple[str, str]:
    spans = sentences(message)
    if len(spans) < 2:
        return ("", message) if _size(message) > 2 * _LONGEST_REQUEST else (message, "")
    first, after = message[: spans[0][1]].strip(), message[spans[0][1] :].strip()
    before, last = message[: spans[-1][0]].strip(), message[spans[-1][0] :].strip()
    for request, passage in ((first, after), (last, before)):
        shortest = _SHORTEST_PASSAGE if _POINTS_AT_TEXT.search(request) else _LONGEST_REQUEST
        if _is_request(request) and _size(passage) > shortest:
            return request, passage
    return ("", message) if _size(message) > 1.5 * _LONGEST_REQUEST else (message, "")


def _ends_in_request(text: str) -> bool:
    return _is_request(text[sentences(text)[-1][0] :])


def _is_request(text: str) -> bool:
    return _size(text) < _LONGEST_REQUEST and _REQUEST.search(text) is not None


def _size(text: str) -> int:
    """A Japanese or Chinese character says about as much as three letters, and takes 3 bytes."""
    return len(text.encode(errors="replace"))
