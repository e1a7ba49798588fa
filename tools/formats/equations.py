"""Word's equations and MathML as LaTeX, which is how an item holds its maths."""

import re
from string import Formatter

from tools.formats.limits import Element

# Each field names a child element of the Word structure.
_WORD = {
    "f": r"\frac{{{num}}}{{{den}}}",
    "sSup": "{{{e}}}^{{{sup}}}",
    "sSub": "{{{e}}}_{{{sub}}}",
    "sSubSup": "{{{e}}}_{{{sub}}}^{{{sup}}}",
    "sPre": "{{}}_{{{sub}}}^{{{sup}}}{e}",
    "rad": r"\sqrt[{deg}]{{{e}}}",
    "func": "{fName} {e}",
    "limLow": r"\underset{{{lim}}}{{{e}}}",
    "limUpp": r"\overset{{{lim}}}{{{e}}}",
    "bar": r"\overline{{{e}}}",
    "nary": "_{{{sub}}}^{{{sup}}} {e}",
    "acc": "{{{e}}}",
}
_ACCENTS = {
    "\u0302": r"\hat", "^": r"\hat", "\u20d7": r"\vec", "\u20d1": r"\vec", "→": r"\vec",
    "\u0305": r"\bar", "\u0304": r"\bar", "¯": r"\bar", "\u0307": r"\dot", "\u0308": r"\ddot",
    "\u0303": r"\tilde",
}  # fmt: skip
# Each field is a child element of the MathML structure, by position.
_MATHML = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "msup": "{{{0}}}^{{{1}}}",
    "msub": "{{{0}}}_{{{1}}}",
    "msubsup": "{{{0}}}_{{{1}}}^{{{2}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "semantics": "{0}",
}
_SPECIAL = re.compile(r"[{}%&#$]")
_NEEDLESS = re.compile(r"(?<![\w}\]^])\{(\w+)\}(?=[_^])|(?<=\\sqrt)\[\]|[_^]\{\}")


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def word_equation(element: Element) -> str:
    return _inline(_word(element))


def mathml_equation(element: Element) -> str:
    for note in element.iter("{*}annotation"):
        if "tex" in note.get("encoding", "").lower().removeprefix("text") and note.text:
            return rf"\({note.text.strip()}\)"
    return _inline(_mathml(element))


def _inline(latex: str) -> str:
    return rf"\({_NEEDLESS.sub(lambda found: found[1] or '', latex).strip()}\)"


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _word(element: Element) -> str:
    name = local_name(element)
    if name == "t":
        return _escaped(element.text or "")
    if name.endswith("Pr") or name == "del":
        return ""
    parts = [(local_name(child), _word(child)) for child in element]
    inner = [text for child, text in parts if not child.endswith("Pr")]
    if name == "d":
        between = _setting(element, "sepChr", "|")
        return (
            _setting(element, "begChr", "(")
            + between.join(inner)
            + _setting(element, "endChr", ")")
        )
    if name in _WORD:
        fields = {field: "" for _, field, _, _ in Formatter().parse(_WORD[name]) if field}
        return _sign(element, name) + _WORD[name].format_map(fields | dict(parts))
    if name in ("m", "eqArr"):
        return _matrix(inner)
    return (" & " if name == "mr" else "").join(inner)


def _sign(element: Element, name: str) -> str:
    if name == "acc":
        accent = _setting(element, "chr", "\u0302")
        return _ACCENTS.get(accent, rf"\overset{{{accent}}}")
    return _setting(element, "chr", "∫") if name == "nary" else ""


def _setting(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}{local_name(element)}Pr/{{*}}{name}")
    return default if found is None else _escaped("".join(found.attrib.values()))


def _mathml(element: Element) -> str:
    name = local_name(element)
    inner = [_mathml(child) for child in element]
    if name in _MATHML:
        return _MATHML[name].format(*inner, "", "", "")
    if name == "msqrt":
        return rf"\sqrt{{{''.join(inner)}}}"
    if name == "mfenced":
        opening, closing = _escaped(element.get("open", "(")), _escaped(element.get("close", ")"))
        return opening + element.get("separators", ",")[:1].join(inner) + closing
    if name == "mtable":
        return _matrix(inner)
    text = _escaped((element.text or "").strip())
    if name == "mtext":
        return rf"\text{{{text}}}"
    return text + (" & " if name == "mtr" else "").join(inner)


def _matrix(rows: list[str]) -> str:
    return r"\begin{matrix}" + r" \\ ".join(rows) + r"\end{matrix}"
