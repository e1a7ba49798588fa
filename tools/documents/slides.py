"""PowerPoint files, slide by slide, with their tables and the speaker's notes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import etree
from pptx import Presentation
from pptx.exc import PythonPptxError

from knowledge.errors import InputError
from tools.documents.passages import Paragraph, Unread
from tools.formats.equations import local_name, word_equation
from tools.formats.limits import Element, open_zip
from tools.formats.scripts import lowered, raised

_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_FURNITURE = {"sldNum", "dt", "ftr", "hdr"}  # placeholders that repeat on every slide


def read(path: Path) -> Iterator[Paragraph | Unread]:
    with open_zip(path):
        try:
            for number, slide in enumerate(Presentation(str(path)).slides, 1):
                yield from _slide(slide, number)
        except (PythonPptxError, etree.XMLSyntaxError, KeyError, ValueError) as error:
            raise InputError(f"{path.name} is damaged or is not a PowerPoint file.") from error


def _slide(slide: Any, number: int) -> Iterator[Paragraph | Unread]:
    title = slide.shapes.title
    heading = "" if title is None else " ".join(" ".join(_lines(title.element)).split())[:120]
    place = f"slide {number}: {heading}" if heading else f"slide {number}"
    notes = _lines(slide.notes_slide.element) if slide.has_notes_slide else ()
    for line in (*_lines(slide.element), *notes):
        yield Paragraph(line, place)
    if slide.element.find(".//{*}pic") is not None:
        yield Unread(f"slide {number}")


def _lines(element: Element) -> Iterator[str]:
    """python-pptx's own text drops superscripts, and whole shapes that hold an equation."""
    for child in element:
        placeholder = child.find("{*}nvSpPr/{*}nvPr/{*}ph")
        if placeholder is not None and placeholder.get("type") in _FURNITURE:
            continue
        if child.tag == _A + "p":
            yield "".join(map(_run, child))
        elif child.tag == _A + "tr":
            yield " | ".join(" ".join(_lines(cell)) for cell in child.iter(_A + "tc"))
        elif local_name(child) != "Fallback":
            yield from _lines(child)


def _run(run: Element) -> str:
    if run.tag == _A + "br":
        return "\n"
    if equations := run.findall(".//{*}oMath"):
        return " ".join(map(word_equation, equations))
    text, look = run.findtext(_A + "t", ""), run.find(_A + "rPr")
    baseline = "0" if look is None else look.get("baseline", "0").rstrip("%")
    if not text or baseline == "0":
        return text
    return lowered(text) if baseline.startswith("-") else raised(text)
