"""One vignette above several questions. Each stem gets a copy, since items travel alone."""

import re

from tools.formats.exam_text.questions import Loose, Question
from tools.formats.exam_text.wording import is_case

_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_TO = r" ?(?:[-–—~～〜、,，&]|(?:, ?\d{1,4},? ?){0,4}(?:and|to|through)|至|から|と) ?"
_ANNOUNCEMENT = re.compile(
    rf"(?i)(?:questions?|items|q|問題?|第)s? ?(\d{{1,4}}){_TO}(?:q|問)?(\d{{1,4}})"
    rf"|(\d{{1,4}}){_TO}(\d{{1,4}}) ?(?:题|の問)"
    rf"|(?:next|following) (\d|{'|'.join(_COUNTS)}) (?:questions|items)"
)
_ANNOUNCING_CLAUSE = re.compile(r"[^.:。：)）\n]*[.:。：)）]?")
_DIRECTIONS = re.compile(
    r"(?i)\b(?:exam|quiz|paper|instructions?|directions|choose|circle|select|answer|marks?|points"
    r"|you|your|section|questions?)\b|試験|解答|选择题|每题|每小题|考试"
)
_MAX_UNANNOUNCED = 5
_MAX_ANNOUNCED = 30


def share_vignettes(found: list[Question | Loose]) -> list[Question | Loose]:
    """`found` with each vignette moved into the stems of its questions."""
    kept: list[Question | Loose] = []
    for place, part in enumerate(found):
        if isinstance(part, Loose) and not part.numbered:
            below = found[place + 1 : place + 1 + _MAX_ANNOUNCED]
            rest, vignette, questions = _claim(part.text, below)
            for question in questions:
                question.stem = f"{vignette}\n\n{question.stem}"
                question.vignette_lines = range(part.line, part.line + part.text.count("\n") + 1)
            if questions:
                part = Loose(part.line, rest)
        if isinstance(part, Question) or part.text:
            kept.append(part)
    return kept


def _claim(text: str, below: list[Question | Loose]) -> tuple[str, str, list[Question]]:
    """The text above the vignette, the vignette, and the questions that share it."""
    end = next((n for n, p in enumerate(below) if isinstance(p, Loose) and not p.numbered), None)
    questions = [part for part in below[:end] if isinstance(part, Question)]
    lines = text.split("\n")
    for at, line in enumerate(lines):
        if (said := _ANNOUNCEMENT.search(line[:200])) and (
            clause := _ANNOUNCING_CLAUSE.match(line, said.end())
        ):
            after = "\n".join([line[clause.end() :], *lines[at + 1 :]]).strip()
            before = "\n".join(lines[:at]).strip()
            rest, vignette = (before, after) if after else ("", before)
            if not vignette or (
                _DIRECTIONS.search(vignette[:200]) and len(vignette) < 100 and not is_case(vignette)
            ):
                break
            if said[5]:
                return rest, vignette, questions[: _COUNTS.get(said[5].lower()) or int(said[5])]
            first, last = (int(number) for number in said.groups() if number)
            return rest, vignette, [q for q in questions if first <= (q.number or 0) <= last]
    for at, line in enumerate(lines):
        prose = (
            len(line.encode()) > 60 and line.rstrip()[-1:] in ".。" and not _DIRECTIONS.search(line)
        )
        if prose or (is_case(line) and not _DIRECTIONS.search(line[:40])):
            shared = questions if len(questions) <= _MAX_UNANNOUNCED else questions[: is_case(line)]
            return "\n".join(lines[:at]).strip(), "\n".join(lines[at:]).strip(), shared
    return text, "", []
