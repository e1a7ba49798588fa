"""Building a Word document. Paragraphs are made as XML: python-docx slows as a document grows."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

from knowledge.items import Item
from knowledge.language import Language, language_of

STEM, OPTION, NOTE, HEADING, PLAIN = "ItemStem", "ItemOption", "ItemNote", "Heading1", "Normal"

# Left indent, hanging indent and space above, in points.
_STYLES = {"Item Stem": (28, 28, 12), "Item Option": (50, 22, 2), "Item Note": (28, 0, 2)}
_ANSWER_COLUMN = 72  # in an answer key, where the text follows the letter
# Japanese set in a Chinese font shows the wrong forms of many characters.
_EAST_ASIAN = {"ja": ("ja-JP", "Yu Mincho"), "zh": ("zh-CN", "SimSun")}
_BREAKS = {"\t": "<w:tab/>", "\n": "<w:br/>"}


def language_of_items(items: Sequence[Item]) -> Language:
    return language_of(" ".join(item.stem[:200] for item in items[:20]))


def runs(text: str) -> str:
    parts = (
        _BREAKS.get(part) or f'<w:t xml:space="preserve">{escape(part, quote=False)}</w:t>'
        for part in re.split(r"([\t\n])", text)
        if part
    )
    return f"<w:r>{''.join(parts)}</w:r>"


def paragraph(
    style: str, content: str, keep_with_next: bool = False, new_page: bool = False
) -> str:
    settings = "<w:keepNext/>" * keep_with_next + "<w:pageBreakBefore/>" * new_page
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{settings}</w:pPr>{content}</w:p>'


def save(paragraphs: Iterable[str], path: Path, language: Language) -> None:
    from docx import Document
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    document = Document()
    document.core_properties.author = document.core_properties.comments = ""
    _add_styles(document, language)
    footer = document.sections[0].footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(
        parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="PAGE">{runs("1")}</w:fldSimple>')
    )
    page_settings = document.element.body[-1]
    for made in list(parse_xml(f"<w:body {nsdecls('w', 'm')}>{''.join(paragraphs)}</w:body>")):
        page_settings.addprevious(made)
    document.save(packed := BytesIO())  # a zip file left open by a full disk prints a traceback
    path.write_bytes(packed.getvalue())


def _add_styles(document: Any, language: Language) -> None:
    from docx.enum.style import WD_STYLE_TYPE
    from docx.oxml.ns import qn
    from docx.shared import Pt

    for name, (left, hanging, above) in _STYLES.items():
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = document.styles["Normal"]
        layout = style.paragraph_format
        layout.left_indent, layout.first_line_indent = Pt(left), Pt(-hanging)
        layout.space_before, layout.space_after, layout.keep_together = Pt(above), Pt(0), True
    document.styles["Item Stem"].paragraph_format.tab_stops.add_tab_stop(Pt(_ANSWER_COLUMN))
    if language in _EAST_ASIAN:
        defaults = document.styles.element.find(f".//{qn('w:rPrDefault')}/{qn('w:rPr')}")
        for name, value in zip(("w:lang", "w:rFonts"), _EAST_ASIAN[language], strict=True):
            defaults.find(qn(name)).attrib.pop(qn("w:eastAsiaTheme"), None)
            defaults.find(qn(name)).set(qn("w:eastAsia"), value)
