"""PDF files, page by page."""

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double
from itertools import pairwise
from pathlib import Path
from typing import Any

import pypdfium2
from pypdfium2 import raw

from knowledge.errors import InputError
from tools.documents.passages import Paragraph, Unread, check_length, is_wide
from tools.documents.plain import is_finished, unwrapped
from tools.formats.scripts import lowered, raised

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
_LINE_END_HYPHEN = re.compile("[\x02\ufffe\xad]")  # PDFium's mark for a word that it rejoined
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_MAYBE_SHIFTED = re.compile(r"[\d+−–-]")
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
            drawn = _LINE_END_HYPHEN.sub("", _with_scripts(layer))
            text = _UNMAPPED.sub("", drawn).strip()
            scanned = len(text) < _LEAST_TEXT and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
        text = _STAND_IN.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        garbled = 2 * len(text) < len(drawn.strip())
        texts.append(None if scanned or garbled else text.translate(_SIMPLER_RADICALS))
    return texts


def _with_scripts(layer: Any) -> str:
    """The page's text, where 10³ is not 103: a PDF shows an exponent only by size and height."""
    codes = (raw.FPDFText_GetUnicode(layer.raw, at) for at in range(layer.count_chars()))
    characters = [chr(code) if code < 0x110000 else "\ufffd" for code in codes]
    base, script = -1, False
    gap: list[int] = []
    for at, character in enumerate(characters):
        if character.isspace():
            gap.append(at)
            continue
        shift = _shift(layer, base, at) if base >= 0 and _MAYBE_SHIFTED.match(character) else 0
        if shift:
            characters[at] = raised(character) if shift > 0 else lowered(character)
        if shift or (script and _same_line(layer, base, at)):
            for space in gap:  # PDFium takes the change of height for a new line
                if raw.FPDFText_IsGenerated(layer.raw, space) and (
                    shift or characters[space] != " "
                ):
                    characters[space] = ""
        base, script, gap = base if shift else at, bool(shift), []
    return "".join(characters).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _shift(layer: Any, base: int, at: int) -> int:
    """1 if the character is a superscript to `base`, -1 if a subscript, else 0."""
    (left, bottom, _, top), (start, low, _, high) = (
        layer.get_charbox(i, loose=True) for i in (base, at)
    )
    height = top - bottom
    if high - low > 0.87 * height or not left < start < left + 4 * height:
        return 0
    rise = (_baseline(layer, at) - _baseline(layer, base)) / (height or 1)
    return 1 if 0.15 < rise < 0.7 else -1 if -0.5 < rise < -0.05 else 0


def _same_line(layer: Any, base: int, at: int) -> bool:
    return abs(_baseline(layer, at) - _baseline(layer, base)) < 1


def _baseline(layer: Any, at: int) -> float:
    x, y = c_double(), c_double()
    raw.FPDFText_GetCharOrigin(layer.raw, at, x, y)
    return y.value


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
