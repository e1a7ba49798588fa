"""LaTeX as Word's own equations, for a paper that is printed."""

from html import escape

from lxml import etree

from tools.formats.equations import local_name
from tools.formats.limits import Element
from tools.formats.markup import MATHS
from tools.formats.word_output import runs

# MathML's structure: Word's, and the Word part that each child becomes.
_STRUCTURES = {
    "mfrac": ("f", ("num", "den")),
    "msup": ("sSup", ("e", "sup")),
    "msub": ("sSub", ("e", "sub")),
    "msubsup": ("sSubSup", ("e", "sub", "sup")),
    "munderover": ("sSubSup", ("e", "sub", "sup")),
    "munder": ("limLow", ("e", "lim")),
    "mover": ("limUpp", ("e", "lim")),
}
_GROUPS = ("math", "mrow", "mstyle", "mpadded")


def runs_with_maths(text: str, untypeset: list[str]) -> str:
    """Maths that cannot be converted stays as it was typed and is added to `untypeset`."""
    parts, at = [], 0
    for found in MATHS.finditer(text):
        if equation := _equation(found[1] or found[2]):
            parts += [runs(text[at : found.start()]), equation]
            at = found.end()
        else:
            untypeset.append(found[0])
    return "".join([*parts, runs(text[at:])])


def _equation(latex: str) -> str:
    from latex2mathml.converter import convert

    try:
        root = etree.fromstring(convert(latex), etree.XMLParser(resolve_entities=False))
        return f"<m:oMath>{_word(root)}</m:oMath>"
    except Exception:  # latex2mathml's errors share no base class
        return ""


def _word(element: Element) -> str:
    name, inner = local_name(element), [_word(child) for child in element]
    if name in _STRUCTURES and element.get("linethickness") != "0":
        structure, slots = _STRUCTURES[name]
        return _tag(structure, *(_tag(s, part) for s, part in zip(slots, inner, strict=True)))
    if name == "msqrt":
        return _tag("rad", _tag("radPr", '<m:degHide m:val="1"/>'), _tag("deg"), _tag("e", *inner))
    if name == "mroot":
        return _tag("rad", _tag("deg", inner[1]), _tag("e", inner[0]))
    if name in ("mtable", "mtr", "mtd"):
        return _tag({"mtable": "m", "mtr": "mr", "mtd": "e"}[name], *inner)
    if name in _GROUPS:
        return "".join(inner)
    text = " " if name == "mspace" else element.text or ""
    if inner or text.startswith("\\"):
        raise ValueError("a structure or command that is not known")
    upright = name == "mtext" or len(text) > 1 or element.get("mathvariant") == "normal"
    look = _tag("rPr", '<m:sty m:val="p"/>') if upright else ""
    return _tag("r", look, f'<m:t xml:space="preserve">{escape(text)}</m:t>')


def _tag(name: str, *inside: str) -> str:
    return f"<m:{name}>{''.join(inside)}</m:{name}>"
