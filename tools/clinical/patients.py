"""The patient of a clinical case: who they are, and which conditions they could have."""

import re

from knowledge.conditions import Condition
from tools.sentences import sentences

_WHO = (
    r"(?:man|woman|boy|girl|male|female|infant|newborn|neonate|child|toddler|patient|gentleman"
    r"|lady|baby|primigravida?|student)"
)
PATIENT = re.compile(
    r"(?i)\b\d{1,3}[- ](?:(?:year|month|week|day|hour)s?[- ]old|y/?o)\b"
    rf"(?:(?: [\w-]+){{0,3}}? {_WHO}(?: {_WHO})?\b)?"
    r"|\d{1,3}\s?(?:歳|か月)の?(?:[男女][性児子]?|初産婦|経産婦)?|[男女]性?[，,]\s?\d{1,3}岁|\d{1,3}岁[男女]?性?"
)
_AGELESS = re.compile(rf"(?im)^(?:An? |Patient: )((?:[\w-]+ ){{0,2}}{_WHO})\b(?!['’])")
_CARE = re.compile(
    r"(?i)\b(?:physician|doctor|clinic|hospital|emergency|exam(?:ination)?|presents|complain\w*"
    r"|symptoms?|diagnos\w+|history|patient)\b"
)
_SEXES = {
    "M": re.compile(r"(?i)\b(?:man|boy|male|gentleman)\b|男"),
    "F": re.compile(r"(?i)\b(?:woman|girl|female|lady|primigravida?)\b|女"),
}
_IN_A_YEAR = {"month": 12, "か月": 12, "week": 52, "day": 365, "hour": 8760}


def patient_of(stem: str) -> str:
    """Such as "61-year-old man", or nothing if the stem is no clinical case."""
    if len(sentences(stem)) < 2:
        return ""
    aged, ageless = PATIENT.search(stem), _AGELESS.match(stem)
    if ageless and _CARE.search(stem) and not (aged and aged.start() < ageless.end()):
        return ageless[1]
    return aged[0] if aged else ""


def sex_of(patient: str) -> str:
    return next((sex for sex, words in _SEXES.items() if words.search(patient)), "")


def age_of(patient: str) -> float | None:
    """In years."""
    if not (number := re.search(r"\d+", patient)):
        return 0.0 if re.search("newborn|neonate", patient) else None
    return int(number[0]) / next((n for unit, n in _IN_A_YEAR.items() if unit in patient), 1)


def could_have(patient: str, condition: Condition) -> bool:
    if condition.only_sex and sex_of(patient) not in ("", condition.only_sex):
        return False
    age, usual = age_of(patient), condition.age
    return age is None or usual / 2.5 - 0.5 <= age <= usual * 2.5 + 0.5
