"""Cuts a message into clauses and reads each as one edit."""

import re
from dataclasses import dataclass, replace

from tools.editing.grammar import PATTERNS, STEM, Kind
from tools.editing.references import labelled
from tools.editing.remarks import REMARK, without_courtesies, without_opening
from tools.editing.wording import outside_quotations, without

_LONGEST_CLAUSE = 600  # characters outside quotations; only a new stem is longer
_MOST_CLAUSES = 24

_BREAK = re.compile(
    r"(?:\s*[,;，；、。\n]\s*|\.\s+|\s+(?=(?:and|then) )|(?<=して)(?!く|お|ほ|も)|(?=并且?|然后))"
    r"(?:(?:and|then|also|but) |そして|それから|并且?|然后|再(?=[把删加]))*",
    re.IGNORECASE,
)
_IN_STEM = re.compile(
    rf"^in {STEM}[,:]? | (?:in|from|of) {STEM}(?=$| to | with )|{STEM}(?:中?の|から|[里中]的?|的)",
    re.IGNORECASE,
)
_EVERYWHERE = re.compile(
    r" (?:everywhere|throughout)$| (?:all|every)(?: (?:instances?|occurrences?) of|(?= \"))"
    r"|^(?:すべて|全て)の|(?<=[把将])所有的?(?!选项|干扰)",
    re.IGNORECASE,
)
_ONLY = re.compile(
    r"\b(?:only|just|but|except|rest|others|else)\b|だけ|のみ|以外|あとは|残りは|他は|只|其[余他]",
    re.IGNORECASE,
)
# "Keep A and drop the rest" is one edit.
_THE_REST = re.compile(
    r"\w+ (?:the rest|the others|everything else)\W*|(?:あと|残り|他)は.*|其[余他].*"
)
_ANOTHER_REQUEST = re.compile(
    r"(?:give me|suggest|show me|explain|(?:review|check|save|export)(?: it| this| to|$)"
    r"|\w+ more$|再来|再给|保存|导出).*|.*(?:候補を出して|解説して)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Edit:
    kind: Kind
    target: str = ""  # as typed, with any quotation marks
    value: str = ""
    in_stem: bool = False
    everywhere: bool = False
    only: bool = False  # the clause says that the others must go


@dataclass(frozen=True)
class Edits:
    steps: tuple[Edit, ...]
    afterwards: str = ""  # a closing request that is no edit, such as "give me two more"


def parse_edits(message: str) -> Edits | None:
    """Every clause of `message` as an edit, or None if any clause is not understood."""
    message = message.strip()
    if stem := _new_stem(message):
        return Edits((stem,))
    masked = outside_quotations(message)
    if len(masked.replace("\0", "")) > 2 * _LONGEST_CLAUSE:
        return None
    breaks = [found.span() for found in _BREAK.finditer(masked) if found.end() < len(masked)]
    if len(breaks) > _MOST_CLAUSES:
        return None
    # Read from the right, so that a break counts only where all that follows it is understood.
    understood: dict[int, Edits | None] = {}
    for start in sorted({0, *(end for _, end in breaks)}, reverse=True):
        understood[start] = _from(message, start, breaks, understood)
    edits = understood[0]
    return edits if edits and edits.steps else None


def _from(
    message: str, start: int, breaks: list[tuple[int, int]], later: dict[int, Edits | None]
) -> Edits | None:
    if start and _ANOTHER_REQUEST.fullmatch(message[start:]):
        return Edits((), message[start:])
    for end, resume in breaks:
        rest = later[resume] if end > start else None
        if not rest or (rest.steps and _THE_REST.fullmatch(message[resume:])):
            continue
        if (steps := _steps(message[start:end])) is not None:
            return replace(rest, steps=(*steps, *rest.steps))
    # "1, 3 and 4" picks candidates, but at the end of "drop 1, 3 and 4" it is no clause.
    picks = without_courtesies(message)
    if not start and not re.search(r"\b[A-Za-z]\b|[A-E]{2}", picks) and labelled(picks, 26):
        return Edits((Edit("take", picks),))
    steps = _steps(message[start:])
    return None if steps is None else Edits(steps)


def _steps(clause: str) -> tuple[Edit, ...] | None:
    """Empty for a remark, and None for a clause that is not understood."""
    if REMARK.fullmatch(without_courtesies(clause)):
        return ()
    edit = _clause(clause)
    return (edit,) if edit else None


def _new_stem(message: str) -> Edit | None:
    """A stem without quotation marks runs to the end of the message, punctuation and all."""
    text = without_opening(message)
    for kind, pattern in PATTERNS:
        if kind in ("stem", "lead_in") and (found := pattern.fullmatch(text)):
            quoted = outside_quotations(found["value"])[0] == '"'
            return None if quoted else Edit(kind, "", found["value"])
    return None


def _clause(clause: str) -> Edit | None:
    text = without_opening(clause)
    if len(outside_quotations(text).replace("\0", "")) > _LONGEST_CLAUSE:
        return None
    if text != clause.strip() and re.match(r"(?:can|could|would) ", clause, re.IGNORECASE):
        text = text.rstrip("?")
    text = without_courtesies(text)
    local = without(_EVERYWHERE, text)
    bare = without(_IN_STEM, local)
    for kind, pattern in PATTERNS:
        wording = bare if kind in ("replace", "drop", "drop_sentence") else local
        if found := pattern.fullmatch(outside_quotations(wording).replace("’", "'")):
            parts = {name: wording[slice(*found.span(name))].strip() for name in found.groupdict()}
            target, value = parts.get("target", ""), parts.get("value", "")
            return Edit(kind, target, value, bare != local, local != text, bool(_ONLY.search(text)))
    return None
