"""Telling an exam from a source, as Word and text files may be either."""

import re
from contextlib import suppress
from pathlib import Path

from knowledge.errors import InputError
from knowledge.items import Item
from tools.documents.reading import EXTENSIONS, Contents, read_document
from tools.formats import Reading, format_of, read_items

_LEAST_SHARE = 1 / 3  # of an exam's text is in its items; notes may end with a short quiz
_LONGEST_STEM = 1_500  # characters; past this, it is notes that stood above a question
_SHORT_STEM = 150
_ASKS = re.compile(r"[?？]\s*$|どれか|選べ|[（(]\s*[)）]|_{3}")


def read_exam_or_source(path: Path) -> Reading | Contents:
    """A `Reading` always has an item. Those with no answer marked come last."""
    if path.suffix.lower() not in EXTENSIONS:
        return _exam(path)
    contents = read_document(path)
    with suppress(InputError):
        exam = _exam(path)
        in_items = sum(_length(item) for item in exam.items if len(item.options) > 1)
        if in_items >= _LEAST_SHARE * sum(len(passage.text) for passage in contents.passages):
            return exam
    return contents


def _exam(path: Path) -> Reading:
    try:
        format_of(path)
    except InputError as error:
        raise InputError(f"{error} for items, or {' '.join(EXTENSIONS)} for a source.") from error
    items, problems = read_items(path)
    items += [problem.keyless for problem in problems if problem.keyless]
    if not items:
        raise InputError(f"No item in {path.name} could be read. {problems[0]}")
    return Reading(items, problems)


def _length(item: Item) -> int:
    if not (item.keys or _ASKS.search(item.stem) or len(item.stem) < _SHORT_STEM):
        return 0  # prose above a numbered list
    options = (text for option in item.options for text in (option.text, option.rationale))
    stem = item.stem if len(item.stem) <= _LONGEST_STEM else item.stem.splitlines()[-1]
    return sum(map(len, (item.title, stem, item.explanation, *options)))
