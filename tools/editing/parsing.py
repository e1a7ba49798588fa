"""Cuts a message into clauses and reads each as one edit."""

import re
from dataclasses import dataclass, replace

from tools.editing.grammar import PATTERNS, STEM, Kind
from tools.editing.wording import outside_quotations

_LONGEST_CLAUSE = 600  # characters outside quotations; only a new stem is longer
_MOST_CLAUSES = 24

_BREAK = re.compile(
    r"(?:\s*[,;，；、。\n]\s*|\.\s+|\s+(?=(?:and|then) )|(?<=して)(?!く|お|ほ|も)|(?=并且?|然后))"
    r"(?:(?:and|then|also|but) |そして|それから|并且?|然后|再(?=[把删加]))*",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"(?:(?:please|pls|now|ok(?:ay)?|actually|just|oh|sorry|oops|no|and|then|let['’]s|(?:can|could"
    r"|would) (?:you|u|we)|i(?:['’]d like| want) (?:you )?to)\b[,.!]?\s+"
    r"|(?:请|麻烦你?|帮我|やっぱり|すみません|では|じゃあ)[、，]?|\s)*",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:,? (?:please|pls|thanks|thank you|for me)|, not \S+(?<!\d)"
    r"|(?:[,;.]| [-–—]) (?:it['’]?s|it is|that['’]?s|they['’]re|they are) (?:too|not|an?|obvious)\b.*"
    r"|(?:[,;.]| [-–—]) (?:too|i marked|my mistake|nobody)\b.*"
    r"|を?お願い(?:します)?|ください|下さい|ほしい|もらえますか|おいて|一下|吧|[.!。！\s])+$",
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
_ONLY = re.compile(r"\b(?:only|just|but|except|rest|others)\b|だけ|のみ|以外|只", re.IGNORECASE)
_THE_REST = re.compile(r"\w+ the (?:rest|others)\W*")  # "Keep A and drop the rest" is one edit.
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
    return understood[0]


def _from(
    message: str, start: int, breaks: list[tuple[int, int]], later: dict[int, Edits | None]
) -> Edits | None:
    if start and _ANOTHER_REQUEST.fullmatch(message[start:]):
        return Edits((), message[start:])
    for end, resume in breaks:
        if end <= start or _THE_REST.fullmatch(message[resume:]):
            continue
        if (rest := later[resume]) and (edit := _clause(message[start:end])):
            return replace(rest, steps=(edit, *rest.steps))
    edit = _clause(message[start:])
    return Edits((edit,)) if edit else None


def _new_stem(message: str) -> Edit | None:
    """A stem without quotation marks runs to the end of the message, punctuation and all."""
    text = _without(_OPENING, message)
    for kind, pattern in PATTERNS:
        if kind == "stem" and (found := pattern.fullmatch(text)):
            return (
                None
                if outside_quotations(found["value"])[0] == '"'
                else Edit(kind, "", found["value"])
            )
    return None


def _clause(clause: str) -> Edit | None:
    text = _without(_OPENING, clause)
    if len(outside_quotations(text).replace("\0", "")) > _LONGEST_CLAUSE:
        return None
    if text != clause.strip() and re.match(r"(?:can|could|would) ", clause, re.IGNORECASE):
        text = text.rstrip("?")
    text = _without(_CLOSING, text)
    local = _without(_EVERYWHERE, text)
    bare = _without(_IN_STEM, local)
    for kind, pattern in PATTERNS:
        wording = bare if kind in ("replace", "drop", "drop_sentence") else local
        if found := pattern.fullmatch(outside_quotations(wording).replace("’", "'")):
            parts = {name: wording[slice(*found.span(name))].strip() for name in found.groupdict()}
            target, value = parts.get("target", ""), parts.get("value", "")
            return Edit(kind, target, value, bare != local, local != text, bool(_ONLY.search(text)))
    return None


def _without(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(outside_quotations(text))
    return text[: found.start()] + text[found.end() :] if found else text
