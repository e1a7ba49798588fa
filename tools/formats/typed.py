"""Plain text, as people type exams."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from knowledge.items import Item
from tools.formats import aiken, csv_file, gift, starred
from tools.formats.entries import Entry, checked
from tools.formats.layout import key_letters, laid_out_items, note_parts, question_parts
from tools.formats.text import read_text, write_text


def item_as_text(item: Item) -> str:
    """The stem and lettered options, with the key marked."""
    options = (
        f"{chr(65 + place)}. {option.text}{' (correct)' if option.is_key else ''}"
        for place, option in enumerate(item.options)
    )
    return "\n".join([item.stem, *options])


def read(path: Path) -> Iterable[Entry]:
    """Aiken, GIFT and Excel's tab-separated text all come as .txt too."""
    text = read_text(path)
    if ".gift" in path.suffixes:
        return gift.entries_in(text)
    if laid_out := laid_out_items(text.split("\n")):
        return [entry for at, item in laid_out for entry in checked(item, f"line {at.start}")]
    regular = aiken.strict_items(text) or starred.strict_items(text)
    return regular or csv_file.entries_in(text, "\t") or _as_typed(text)


def _as_typed(text: str) -> list[Entry]:
    from tools.formats.exam_text.entries import Sheet, typed_entries

    readings = [list(typed_entries(text, Sheet()))]
    if gift.looks_like_gift(text):
        readings.append(list(gift.entries_in(text)))
    return max(readings, key=lambda entries: sum(isinstance(entry, Item) for entry in entries))


def write(items: Sequence[Item], path: Path) -> None:
    write_text(path, _lines(items))


def _lines(items: Sequence[Item]) -> Iterator[str]:
    for number, item in enumerate(items, 1):
        answer = ("Answer: ", key_letters(item))
        for label, text in (*question_parts(item, number), answer, *note_parts(item)):
            yield label + text.replace("\n", "\n\t") + "\n"
        yield "\n"
