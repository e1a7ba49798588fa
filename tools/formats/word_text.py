"""The text of a Word document as its author sees it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from knowledge.errors import InputError
from tools.formats.entries import PICTURE, PICTURE_MARK
from tools.formats.equations import local_name, word_equation
from tools.formats.limits import Element, open_zip, parse_xml
from tools.formats.scripts import SHIFTS
from tools.formats.word_numbering import Numbering, W, setting

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNREAD = {
    "drawing": PICTURE,
    "pict": PICTURE,
    "object": "An embedded object, such as an old-style equation,",
    "footnoteReference": "A footnote",
    "endnoteReference": "An endnote",
}
# Tracked deletions, settings, reading aids and the second copy of a drawing.
_NOT_TEXT = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "rt", "Fallback"}
_OFF = ("", "0", "false", "none", "auto", "000000")
_HEADING = re.compile(r"(?i)heading ?(\d)|title")
# The Symbol font draws these in place of the Latin characters that are stored.
_SYMBOL_FONT = str.maketrans(
    "abcdefghiklmnopqrstuwxyzDFGLPQSWY£³±´¸¹»®¬«¥Ö°×",
    "αβχδεφγηικλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΨ≤≥±×÷≠≈→←↔∞√°·",
)
_SYMBOL_CODES = {0xF000 + code: code for code in range(32, 256)}
_WINGDINGS = {"F0FC": "✓", "F0FE": "☑", "F0E0": "→", "F0DF": "←", "F0A8": "☐"}


class Paragraph(NamedTuple):
    """A paragraph, or a table row with tabs between its cells."""

    text: str  # with its automatic number; maths is LaTeX; a picture leaves PICTURE_MARK
    heading: int = 0  # the level, or 0 for body text
    emphasised: str = ""  # the part that is bold, underlined, highlighted or coloured
    unread: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()


class _Piece(NamedTuple):
    text: str
    shift: str = ""
    emphasised: bool = False
    unread: str = ""


def read_paragraphs(path: Path) -> list[Paragraph]:
    with open_zip(path) as archive:
        parts = {
            found[1]: parse_xml(archive.read(name), path.name)
            for name in archive.namelist()
            if (found := re.fullmatch(r"word/(document|styles|numbering)\d?\.xml", name))
        }
    body = parts["document"].find(W + "body") if "document" in parts else None
    if body is None:
        raise InputError(f"{path.name} is not a Word document. Save it from Word as .docx.")
    return list(_Document(parts.get("styles"), parts.get("numbering")).paragraphs(body))


class _Document:
    def __init__(self, styles: Element | None, numbering: Element | None) -> None:
        self._styles = {s.get(W + "styleId"): s for s in (() if styles is None else styles)}
        self._styles.pop(None, None)
        self._numbering = Numbering(numbering)

    def paragraphs(self, container: Element) -> Iterator[Paragraph]:
        for child in container:
            name = local_name(child)
            if name == "p":
                yield self._paragraph(child)
            elif name == "tr":
                yield from self._row(child)
            elif name not in _NOT_TEXT:
                yield from self.paragraphs(child)

    def _row(self, row: Element) -> Iterator[Paragraph]:
        cells = [list(self.paragraphs(cell)) for cell in row if local_name(cell) in ("tc", "sdt")]
        inside = [paragraph for cell in cells for paragraph in cell]
        texts = tuple("\n".join(paragraph.text for paragraph in cell).strip() for cell in cells)
        if len(cells) == 1:  # a frame, not a table
            yield from inside
        else:
            emphasised = "".join(paragraph.emphasised for paragraph in inside)
            unread = tuple(part for paragraph in inside for part in paragraph.unread)
            yield Paragraph("\t".join(texts), 0, emphasised, unread, texts)

    def _paragraph(self, element: Element) -> Paragraph:
        pieces = list(self._pieces(element))
        text = "".join(
            SHIFTS.get(shift, str)("".join(piece.text for piece in group))
            for shift, group in groupby(pieces, lambda piece: piece.shift)
        )
        style = setting(element.find(W + "pPr"), "pStyle")
        if label := self._label(element, style):
            text = f"{label} {text}"
        heading = _HEADING.fullmatch(setting(self._styles.get(style), "name", style))
        return Paragraph(
            text,
            int(heading[1] or 1) if heading else 0,
            "".join(piece.text for piece in pieces if piece.emphasised),
            tuple(piece.unread for piece in pieces if piece.unread),
        )

    def _label(self, paragraph: Element, style: str) -> str:
        name = depth = ""
        holder: Element | None = paragraph
        based_on = style
        for _ in range(10):  # styles can be based on each other in a ring
            if holder is None or name:
                break
            numbered = holder.find(f"{W}pPr/{W}numPr")
            name, depth = setting(numbered, "numId"), depth or setting(numbered, "ilvl")
            holder = self._styles.get(based_on)
            based_on = setting(holder, "basedOn")
        return self._numbering.label(name, depth, style) if name else ""

    def _pieces(self, element: Element) -> Iterator[_Piece]:
        for child in element:
            name = local_name(child)
            if name == "r":
                yield from self._run(child)
            elif name == "oMath":
                yield _Piece(word_equation(child))
            elif name not in _NOT_TEXT:
                yield from self._pieces(child)

    def _run(self, run: Element) -> Iterator[_Piece]:
        look = self._look(run)
        emphasised = any(
            look.get(name, "") not in _OFF for name in ("b", "u", "highlight", "color")
        )
        for child in run:
            name = local_name(child)
            if name == "t" or name in _CHARACTERS:
                text = _CHARACTERS.get(name) or child.text or ""
                if look.get("rFonts") == "Symbol":
                    text = text.translate(_SYMBOL_CODES).translate(_SYMBOL_FONT)
                yield _Piece(text, look.get("vertAlign", ""), emphasised)
            elif name == "sym":
                yield _symbol(child)._replace(shift=look.get("vertAlign", ""))
            elif name == "ruby":
                yield from self._pieces(child)
            elif name in _UNREAD or name == "AlternateContent":
                yield self._inset(child, _UNREAD.get(name, PICTURE))

    def _look(self, run: Element) -> dict[str, str]:
        own = run.find(W + "rPr")
        if own is None:
            return {}
        style = self._styles.get(setting(own, "rStyle"))
        inherited = () if style is None else style.iterfind(f"{W}rPr/*")
        look = {
            local_name(part): part.get(W + "val") or part.get(W + "ascii") or "true"
            for part in (*inherited, *own)
        }
        if re.fullmatch(r"-?(?:[4-9]|\d\d)", look.get("position", "")):  # raised by hand
            look.setdefault("vertAlign", "subscript" if "-" in look["position"] else "superscript")
        return look

    def _inset(self, element: Element, kind: str) -> _Piece:
        box = element.find(f".//{W}txbxContent")
        if box is not None and element.find(".//{*}blip") is None:
            inside = list(self.paragraphs(box))
            unread = next((part for paragraph in inside for part in paragraph.unread), "")
            return _Piece("".join(f"{paragraph.text}\n" for paragraph in inside), unread=unread)
        return _Piece("" if "note" in kind else PICTURE_MARK, unread=kind)


def _symbol(element: Element) -> _Piece:
    font, code = element.get(W + "font", ""), element.get(W + "char", "").upper()
    if font == "Wingdings" and code in _WINGDINGS:
        return _Piece(_WINGDINGS[code])
    if re.fullmatch(r"[0-9A-F]{2,4}", code):
        character = chr(int(code, 16))
        if font == "Symbol":
            stored = character.translate(_SYMBOL_CODES)
            if ord(stored) in _SYMBOL_FONT or (stored.isascii() and not stored.isalpha()):
                return _Piece(stored.translate(_SYMBOL_FONT))
        elif not unicodedata.category(character).startswith("C"):
            return _Piece(character)
    return _Piece("\ufffd", unread=f"A symbol in the {font} font")
