"""Text with no markup, whose paragraphs and headings show only in its line breaks."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tools.documents.passages import Outline, Paragraph, check_length, is_wide, size_of
from tools.formats.text import read_text

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_FINISHED = re.compile(r"[.!?:。！？：][\"”’)」』）]*$")
_LIST_ENTRY = re.compile(r"[-*•▪・●#]|\(?\w{1,2}[.)]\s")
_HEADING = re.compile(r"#{1,6} (.+)|([^\W_a-z][^\t=|]{0,59}(?<![.!?:;,。！？：；，、」”\"]))")


def read(path: Path) -> Iterator[Paragraph]:
    text = read_text(path)
    check_length(len(text), path)
    return paragraphs_in(text)


def paragraphs_in(text: str) -> Iterator[Paragraph]:
    """A short line that stands before prose, and ends like no sentence, is its heading."""
    outline = Outline()
    lines = [line for block in _BLANK_LINE.split(text) for line in unwrapped(block.splitlines())]
    for line, following in pairwise([*lines, ""]):
        heading = _HEADING.fullmatch(line)
        if heading and (heading[1] or (size_of(line) <= 60 and is_finished(following))):
            outline.enter(1, heading[1] or heading[2])
        yield Paragraph(line, outline.place)


def is_finished(line: str) -> bool:
    return bool(_FINISHED.search(line[-8:]))


def unwrapped(lines: list[str]) -> list[str]:
    """Join the lines that were broken only because they reached the margin."""
    lines = [line.strip() for line in lines if line.strip()]
    if not lines:
        return []
    sizes = sorted(map(size_of, lines))
    full = max(40, 0.75 * sizes[len(sizes) * 3 // 4])
    parts = [lines[0]]
    for line, following in pairwise(lines):
        runs_on = size_of(line) >= full or following[0].islower()
        if not runs_on or is_finished(line) or _LIST_ENTRY.match(following):
            parts.append("\n")
        elif not (is_wide(line[-1]) or is_wide(following[0]) or re.search(r"\w-$", line[-2:])):
            parts.append(" ")
        parts.append(following)
    return "".join(parts).split("\n")
