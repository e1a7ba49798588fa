"""Users' and models' text as HTML: every character as it stands, and only $$...$$ as maths."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from rapidfuzz.distance import Indel

from knowledge.items import WRITER
from knowledge.language import language_of

_MATHS = re.compile(r"(\$\$.+?\$\$)", re.DOTALL)
# Japanese and Chinese have no spaces, so each of their characters is compared by itself.
_WORD = re.compile(r"\$\$.+?\$\$|\d+(?:[.,]\d+)+|[^\W\u2e80-\U0003ffff]+|\s+|.", re.DOTALL)


def rich(text: str, quotes: Iterable[str] = ()) -> Markup:
    """`text` with its maths ready for typesetting and each of `quotes` marked."""
    marked = sorted({quote for quote in quotes if quote.strip()}, key=len, reverse=True)
    return Markup().join(
        Markup('<span class="maths">{}</span>').format(part) if odd % 2 else _marked(part, marked)
        for odd, part in enumerate(_MATHS.split(text))
    )


def _marked(text: str, quotes: list[str]) -> Markup:
    if not quotes:
        return escape(text)
    # "not" is marked as a word, and not inside "nothing".
    edge = r"(?:(?<![A-Za-z])|(?![A-Za-z]))"
    parts = re.split(f"{edge}({'|'.join(map(re.escape, quotes))}){edge}", text)
    return Markup().join(
        Markup("<mark>{}</mark>").format(part) if odd % 2 else part
        for odd, part in enumerate(parts)
    )


def word_diff(old: str, new: str) -> Markup:
    """One text with what was taken out in <del> and what was put in in <ins>."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    pieces: list[Markup] = []
    removed = added = ""
    for step in Indel.opcodes(before, after):
        was = "".join(before[step.src_start : step.src_end])
        now = "".join(after[step.dest_start : step.dest_end])
        # A lone space between two changes joins them, or the result is confetti.
        if step.tag == "equal" and not (now.isspace() and (removed or added)):
            pieces += [_change(removed, added), rich(now)]
            removed = added = ""
        else:
            removed, added = removed + was, added + now
    return Markup().join([*pieces, _change(removed, added)])


def _change(removed: str, added: str) -> Markup:
    sides = (("del", removed), ("ins", added))
    return Markup().join(Markup("<{0}>{1}</{0}>").format(tag, rich(t)) for tag, t in sides if t)


def option_letter(position: int) -> str:
    return chr(ord("A") + position) if position < 26 else str(position + 1)


def label(name: str) -> str:
    """An id such as "in_review" as words."""
    return name.replace("_", " ").capitalize()


def origin(name: str) -> str:
    return "you" if name == WRITER else name


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
# The browser picks Japanese or Chinese forms of a character by the `lang` attribute.
_TEMPLATES.filters.update(
    rich=rich,
    word_diff=word_diff,
    letter=option_letter,
    label=label,
    origin=origin,
    language=language_of,
)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)
