"""Plain text to HTML and back. An item's text is never markup, whatever it looks like."""

import re
from collections.abc import Callable
from html import escape

from lxml import etree

from knowledge.items import GAP
from tools.formats.entries import PICTURE, PICTURE_MARK
from tools.formats.equations import local_name, mathml_equation
from tools.formats.limits import MAX_NESTING, Element, is_too_deep
from tools.formats.scripts import lowered, raised

MATHS = re.compile(r"\$\$([^$]{1,2000})\$\$|\\\(((?:[^\\]|\\[^()]){1,2000}+)\\\)")

# A browser would swallow these, so they travel as fixed-width spaces in a marked span.
_SIGNIFICANT_SPACE = re.compile(r"[ \t]{2,}|\t|(?<=\n) | (?=\n)")
_TO_FIXED = str.maketrans(" \t", "\u00a0\u2003")
# Stand-ins that XML cannot contain, used until the white space has been collapsed.
_SPACE, _TAB, _BREAK, _LINE, _PARAGRAPH = "\x01\x02\x03\x04\x05"
_FROM_FIXED = str.maketrans("\u00a0\u2003", _SPACE + _TAB)
_PROTECTED = str.maketrans(" \t\n", _SPACE + _TAB + _BREAK)
_RESTORED = str.maketrans(_SPACE + _TAB + _BREAK, " \t\n")
_BOUNDARY = re.compile(f"{_BREAK}?[{_LINE}{_PARAGRAPH}][ {_LINE}{_PARAGRAPH}]*")
_SPACED_BREAK = re.compile(f" ?([{_TAB}{_BREAK}{_LINE}{_PARAGRAPH}]) ?")

_BLOCKS = {
    **dict.fromkeys(("p", "pre", "blockquote", "prompt", "h1", "h2", "h3", "h4"), _PARAGRAPH),
    **dict.fromkeys(("div", "li", "tr", "table", "ul", "ol", "dt", "dd", "hr", "caption"), _LINE),
}
_MEDIA = {"img", "svg", "object", "video", "audio", "iframe", "embed"}
_INSTEAD = {"br": _BREAK, "inlineChoiceInteraction": GAP}
_HIDDEN = {
    "script", "style", "head", "rt", "rp", "simpleChoice", "feedbackInline", "feedbackBlock",
}  # fmt: skip
_CHANGES: dict[str, Callable[[str], str]] = {
    "sup": raised,
    "sub": lowered,
    "pre": lambda text: text.strip("\n").translate(_PROTECTED),
    "td": lambda text: text.strip(f" \n\t{_LINE}{_PARAGRAPH}") + _TAB,
    "th": lambda text: text.strip(f" \n\t{_LINE}{_PARAGRAPH}") + _TAB,
    "tr": lambda text: text.rstrip().removesuffix(_TAB),
}


def as_html(text: str) -> str:
    """Well-formed as XHTML too."""
    html = escape(text, quote=False)
    if "\n" in html or "\t" in html or "  " in html:
        html = _SIGNIFICANT_SPACE.sub(
            lambda run: f'<span class="spaces">{run[0].translate(_TO_FIXED)}</span>', html
        )
    return html.replace("\n", "<br/>")


def html_text(html: str, unread: list[str]) -> str:
    """What a browser would show. What has no place in plain text is added to `unread`."""
    if "<" not in html and "&" not in html:
        return _collapsed(html)
    root = etree.fromstring(f"<body>{html}</body>", etree.HTMLParser(remove_comments=True))
    if is_too_deep(root):
        unread.append(f"Text nested deeper than {MAX_NESTING} levels")
        return ""
    return element_text(root, unread)


def element_text(element: Element, unread: list[str]) -> str:
    return _collapsed(_inside(element, unread))


def _inside(element: Element, unread: list[str]) -> str:
    parts = [element.text or ""]
    numbered = 0
    for child in element:
        name = local_name(child)
        if name == "li":
            numbered += 1
            parts.append(f"{_LINE}{_list_label(element, numbered)} ")
            parts.append(_inside(child, unread).strip(f" \n\t{_LINE}{_PARAGRAPH}") + _LINE)
        elif name in _MEDIA or name == "math" or name in _INSTEAD:
            parts.append(_INSTEAD.get(name) or _inset(child, name, unread))
        elif name not in _HIDDEN and "candidate" in child.get("view", "candidate"):
            text = _CHANGES.get(name, str)(_inside(child, unread))
            edge = _BLOCKS.get(name, "")
            fixed = child.get("class") == "spaces"
            parts.append(text.translate(_FROM_FIXED) if fixed else f"{edge}{text}{edge}")
        parts.append(child.tail or "")
    return "".join(parts)


def _list_label(listed: Element, number: int) -> str:
    if local_name(listed) != "ol":
        return "•"
    kind = listed.get("type", "1")
    if kind in ("I", "i") and number <= 8:
        numeral = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")[number - 1]
        return f"{numeral.upper() if kind == 'I' else numeral}."
    return f"{chr(ord(kind) + number - 1) if kind in ('A', 'a') and number <= 26 else number}."


def _inset(element: Element, name: str, unread: list[str]) -> str:
    if name == "math":
        return mathml_equation(element)
    if latex := element.get("data-equation-content"):  # how Canvas stores an equation
        return rf"\({latex}\)"
    unread.append(PICTURE if name in ("img", "svg") else "An embedded file")
    return PICTURE_MARK if name in ("img", "svg") else "[embedded file]"


def _collapsed(text: str) -> str:
    text = _SPACED_BREAK.sub(r"\1", re.sub(r"[ \t\r\n]+", " ", text))
    text = _BOUNDARY.sub(lambda edge: "\n\n" if _PARAGRAPH in edge[0] else "\n", text)
    return text.translate(_RESTORED).strip()
