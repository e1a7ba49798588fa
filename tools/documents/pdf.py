"""PDF files, page by page."""

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import Any

import pypdfium2
from pypdfium2 import raw

from knowledge.errors import InputError
from tools.documents.passages import Paragraph, Unread, check_length, is_wide
from tools.documents.pdf_text import text_of
from tools.documents.plain import is_finished, unwrapped

MAX_PAGES = 5_000

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe
_LEAST_TEXT = 30  # characters; a scan may bear a stamp or a page number
_ENCRYPTED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
# Ligatures, and the radicals that PDF writers store in place of look-alike Han characters.
_STAND_IN = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5]")
_SIMPLER_RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻨⻩⻬⻭⻮⻯⻰⻲⻳",
    "民西见角贝车長长门青韦页风飞食马骨鬼鱼鸟麦黄齐歯齿竜龙亀龟",
)
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_SENTENCE_REST = re.compile(r".{1,300}?(?:[.!?](?=\s|$)|[。！？])")


def read(path: Path) -> Iterator[Paragraph | Unread]:
    with _ONE_AT_A_TIME:
        try:
            with closing(pypdfium2.PdfDocument(path)) as document:
                texts = _page_texts(document, path)
        except pypdfium2.PdfiumError as error:
            if error.err_code in _ENCRYPTED:
                raise InputError(
                    f"{path.name} is encrypted. Save a copy without the password and add that."
                ) from error
            raise InputError(f"{path.name} is damaged or is not a PDF file.") from error
    if not any(texts):
        raise InputError(
            f"{path.name} has no readable text: its pages are scanned images, or blank. "
            "Run it through text recognition (OCR) and add the result."
        )
    pages = [unwrapped(lines) for lines in _without_margins([text or "" for text in texts])]
    _finish_sentences(pages)
    for number, (text, paragraphs) in enumerate(zip(texts, pages, strict=True), 1):
        yield from (Paragraph(paragraph, f"page {number}") for paragraph in paragraphs)
        if text is None:
            yield Unread(f"page {number}")


def _page_texts(document: Any, path: Path) -> list[str | None]:
    """None for a page that is a picture, or whose font does not say which letters it draws."""
    if len(document) > MAX_PAGES:
        raise InputError(f"{path.name} has more than the limit of {MAX_PAGES:,} pages. Split it.")
    texts: list[str | None] = []
    characters = 0
    for page in document:
        with closing(page), closing(page.get_textpage()) as layer:
            characters += layer.count_chars()
            check_length(characters, path)
            drawn = text_of(layer)
            text = _UNMAPPED.sub("", drawn).strip()
            scanned = len(text) < _LEAST_TEXT and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
        text = _STAND_IN.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        garbled = 2 * len(text) < len(drawn.strip())
        texts.append(None if scanned or garbled else text.translate(_SIMPLER_RADICALS))
    return texts


def _without_margins(texts: list[str]) -> list[list[str]]:
    """Each page's lines, less the running heads and page numbers at its top and bottom."""
    pages = [[line.strip() for line in text.splitlines() if line.strip()] for text in texts]

    def edges(number: int) -> dict[int, set[str]]:
        lines = pages[number]
        places = {0, 1, len(lines) - 2, len(lines) - 1} if len(lines) > 4 else ()
        return {place: _running_forms(lines[place], number) for place in places}

    margins = [edges(number) for number in range(len(pages))]
    seen = Counter(form for margin in margins for form in set().union(*margin.values()))
    often = max(3, min(len(pages) // 3, 8))
    return [
        [line for at, line in enumerate(lines) if all(seen[f] < often for f in margin.get(at, ()))]
        for lines, margin in zip(pages, margins, strict=True)
    ]


def _running_forms(line: str, page: int) -> set[str]:
    """The line itself, and with each number given as its distance from the page's own."""
    numbers = list(re.finditer(r"[0-9]{1,4}", line))[:6]
    return {line} | {f"{line[: n.start()]}<{int(n[0]) - page}>{line[n.end() :]}" for n in numbers}


def _finish_sentences(pages: list[list[str]]) -> None:
    """A sentence that runs over a page break goes to the page where it starts."""
    for page, following in pairwise(pages):
        if page and following and not is_finished(page[-1]) and len(page[-1]) > 20:
            wide = is_wide(following[0])
            if (wide or following[0][:1].islower()) and (
                rest := _SENTENCE_REST.match(following[0])
            ):
                page[-1] += ("" if wide else " ") + rest[0]
                following[0] = following[0][rest.end() :].lstrip()
