"""Reading a clinical vignette: its patient, its sections, and what cannot be true of it."""

import re
from collections.abc import Iterator

from knowledge.items import Change
from tools.sentences import sentences, split_lead_in

_PATIENT = re.compile(
    r"(?i)\b\d{1,3}[- ](?:year|month|week|day|hour)s?[- ]old(?: [\w-]+){0,3}? "
    r"(?:man|woman|boy|girl|male|female|infant|newborn|child|patient|gentleman|lady|baby"
    r"|primigravida?|student)\b|\b\d{1,3}[- ](?:year|month|week|day|hour)s?[- ]old\b"
    r"|\d{1,3}\s?(?:歳|か月)の?(?:[男女][性児子]?|初産婦|経産婦)?|[男女]性?[，,]\s?\d{1,3}岁|\d{1,3}岁[男女]?性?"
)
_AGE = re.compile(r"\d+[- ]\w+[- ]old(?= (?:male|female|man|woman))")
# The first that matches names a sentence's section; with none, it is history.
_SECTIONS = (
    r"(?i)\b(?:temperature|pulse|blood pressure|heart rate|vital signs)\b|体温|血圧|血压",
    r"(?i)\b(?:laborator|serum|x-ray|radiograph|biopsy|ultraso|imaging|urinalysis|ct\b|mri\b|e[ck]g"
    r"|echocardio|culture|test|level|count)|/(?:d?L|mm)|検査|检查",
    r"(?i)\b(?:exam|auscultat|palpat)|診察|身体所見|查体",
)
_VITAL_SIGNS = (
    (r"(\d+(?:\.\d+)?) ?° ?C", 24, 44),
    (r"(\d+(?:\.\d+)?) ?° ?F", 75, 111),
    (r"(?i)(?:pulse|heart rate)\D{1,12}(\d+)(?![\d+])", 15, 320),
    (r"(?i)(?:respirations|respiratory rate)\D{1,12}(\d+)", 2, 100),
    (r"(?i)blood pressure\D{1,12}(\d+)/", 30, 320),
    (r"(?i)saturation\D{1,12}(\d+)", 30, 100),
)
_MALE = re.compile(r"(?i)\b(?:man|boy|male|gentleman)\b|男")
_FEMALE = re.compile(r"(?i)\b(?:woman|girl|female|lady|primigravida?)\b|女")
_ONLY_FEMALE = re.compile(r"(?i)\b(?:pregnan|menstru|menses|amenorrh|ovar|uter[iu]|vagin)\w*")
_ONLY_MALE = re.compile(
    r"(?i)\b(?:prostat(?:e|ic|itis)|testic|testes|scrot|penile|penis|erectile)\w*"
)
_POINTS_INTO_THE_CASE = re.compile(
    r"(?i)\b(?:(?:this|these|that)(?! (?:patient|man|woman|boy|girl|child|infant|condition|disease"
    r"|presentation|finding|symptom|time|case|is|would|should))|described|mentioned|shown|above"
    r"|prescribed|in addition to)\b"
)
_ANY_CASE = "Which of the following best fits this patient's condition?"


def standalone_lead_in(stem: str) -> str:
    """The lead-in, unless it speaks of something that a fresh case will not have."""
    lead_in = split_lead_in(stem)[1].rstrip('"\n ')
    return _ANY_CASE if _POINTS_INTO_THE_CASE.search(lead_in) else lead_in


def patient_of(stem: str) -> str:
    """Such as "61-year-old man", or nothing if the stem is no clinical case."""
    found = _PATIENT.search(stem) if len(sentences(stem)) > 1 else None
    return found[0] if found else ""


def impossibilities(patient: str, text: str) -> Iterator[str]:
    """The words of `text` that no such patient could have."""
    for pattern, lowest, highest in _VITAL_SIGNS:
        for found in re.finditer(pattern, text):
            if not lowest <= float(found[1]) <= highest:
                yield found[0]
    yield from (age for age in _AGE.findall(text) if age not in patient)
    for sex, of_the_other in ((_MALE, _ONLY_FEMALE), (_FEMALE, _ONLY_MALE)):
        if sex.search(patient) and not re.search(r"(?i)\bmother\b", text):
            yield from of_the_other.findall(text)


def changes_by_section(old: str, new: str) -> list[Change]:
    """History, examination, tests and vital signs: what each lost and what it gained."""
    before, after = sentences(old), sentences(new)

    def part(own: list[str], other: list[str], section: int) -> str:
        return " ".join(one for one in own if one not in other and _section(one) == section)

    pairs = ((part(before, after, n), part(after, before, n)) for n in (3, 0, 2, 1))
    return [Change(old=lost, new=gained) for lost, gained in pairs if lost or gained]


def _section(sentence: str) -> int:
    found = (n for n, cue in enumerate(_SECTIONS) if re.search(cue, sentence))
    return next(found, len(_SECTIONS))
