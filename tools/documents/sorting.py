"""Telling an exam from a source, as Word and text files may be either."""

from contextlib import suppress
from pathlib import Path
from statistics import median_low

from knowledge.errors import InputError
from knowledge.items import Item
from tools.documents.reading import EXTENSIONS, Contents, read_document
from tools.formats import Reading, format_of, read_items

_LEAST_SHARE = 1 / 3  # of an exam's text is in its items; notes may end with a short quiz
_LONG_ITEM = 1_500  # characters


def read_exam_or_source(path: Path) -> Reading | Contents:
    """A `Reading` always has an item."""
    if path.suffix.lower() not in EXTENSIONS:
        return _exam(path)
    contents = read_document(path)
    with suppress(InputError):
        exam = _exam(path)
        # Notes that stand before a quiz are read as its first stem, hence the median.
        lengths = [_length(item) for item in exam.items if item.distractors] or [0]
        in_items = len(lengths) * min(median_low(lengths), _LONG_ITEM)
        if in_items >= _LEAST_SHARE * sum(len(passage.text) for passage in contents.passages):
            return exam
    return contents


def _exam(path: Path) -> Reading:
    try:
        format_of(path)
    except InputError as error:
        raise InputError(f"{error} for items, or {' '.join(EXTENSIONS)} for a source.") from error
    exam = read_items(path)
    if not exam.items:
        raise InputError(f"No item in {path.name} could be read. {exam.problems[0]}")
    return exam


def _length(item: Item) -> int:
    options = (text for option in item.options for text in (option.text, option.rationale))
    return sum(map(len, (item.title, item.stem, item.explanation, *options)))
