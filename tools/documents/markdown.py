"""Markdown as the text that a reader sees, by heading. Maths and code stay as written."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from tools.documents.passages import Outline, Paragraph, check_length, is_wide
from tools.formats.scripts import lowered, raised
from tools.formats.text import read_text

_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
# Maths, and the asterisks of 2*3*4, which Markdown would take for emphasis.
_LITERAL = re.compile(
    r"\$\$[^$]+\$\$|\$[^\s$][^$\n]*\$|\\\(.{1,500}?\\\)|(?<=[A-Za-z\d)])\*(?=[A-Za-z\d(])"
)
_TAG = re.compile(
    r"<(su[bp])>([^<]*)</\1>|</?(?:a|b|br|center|code|details|div|em|font|i|img|kbd|li|mark|ol|p"
    r"|small|span|strong|summary|table|tbody|td|th|thead|tr|u|ul)(?:\s+[\w-]+=[^<>]*)?\s?/?>"
)
# Markdown's rules miss bold that ends in Japanese or Chinese punctuation; its writers do not.
_MISSED_BOLD = re.compile(r"\*\*([^*]*[^\x00-\x7f][^*]*)\*\*")


def read(path: Path) -> Iterator[Paragraph]:
    text = read_text(path)
    check_length(len(text), path)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.inline.ruler.before("escape", "literal", _literal)
    outline, cells = Outline(), []
    tokens = parser.parse(_COMMENT.sub("", _FRONT_MATTER.sub("", text)))
    for before, token in pairwise([Token("", "", 0), *tokens]):
        if before.type == "heading_open":
            outline.enter(int(before.tag[1]), _visible(token))
        elif before.type in ("td_open", "th_open"):
            cells.append(_visible(token))
        elif token.type == "tr_close":
            yield Paragraph(" | ".join(cells), outline.place)
            cells = []
        elif token.type == "inline":
            yield Paragraph(_visible(token), outline.place)
        elif token.type in ("fence", "code_block"):
            yield Paragraph(token.content, outline.place)


def _literal(state: StateInline, silent: bool) -> bool:
    if not (found := _LITERAL.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _visible(inline: Token) -> str:
    parts: list[str] = []
    for token in inline.children or ():
        if token.type == "softbreak":
            parts.append("" if parts and is_wide(parts[-1][-1:]) else " ")
        elif token.type == "hardbreak":
            parts.append("\n")
        elif token.type == "code_inline":
            parts.append(token.content)
        elif token.type == "text":
            parts.append(_TAG.sub(_untagged, token.content))
    return _MISSED_BOLD.sub(r"\1", "".join(parts))


def _untagged(tag: re.Match[str]) -> str:
    if tag[1]:
        return raised(tag[2]) if tag[1] == "sup" else lowered(tag[2])
    return " " if re.match(r"</?(?:br|p|li|t[dhr])\b", tag[0]) else ""
