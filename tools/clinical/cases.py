"""Writing a case straight from a knowledge sheet, for when a model cannot be trusted to."""

import re

from knowledge.sheets import Sheet, Statement
from tools.clinical.findings import NEGATED, asserted, roots, stands_in, uncapitalised
from tools.clinical.patients import age_of
from tools.clinical.plausibility import contradictions
from tools.clinical.sorting import sorted_sentences

_SENTENCES = {
    "history": "The history includes {}.",
    "examination": "Examination shows {}.",
    "tests": "Testing shows {}.",
    "fact": "There is {}.",
}
_BACKGROUND = ("history", "medications", "allergies", "family_history", "social_history")
_KNOWN = re.compile(r"\bwith\b.* (?:comes|presents|is brought)")
_ROUTINE = re.compile(r"(?i)unremarkable|\bhealthy\b|\b(?:works|lives)\b")
_SAYS_NOTHING_IS_WRONG = re.compile(r"(?i)history|medication|healthy|illness|otherwise")


def article(patient: str) -> str:
    return "An" if re.match(r"(?i)8|1[18]\b|[aeiou]", patient) else "A"


def fresh_case(patient: str, sheet: Sheet) -> list[str]:
    age = age_of(patient)
    comes = "is brought" if age is not None and age < 16 else "comes"
    complaints = " and ".join(_words(s) for s in sheet.statements if s.part == "complaint")
    reason = f" because of {complaints}" if complaints else ""
    opening = f"{article(patient)} {patient} {comes} to the physician{reason}."
    rest = (one for one in sheet.statements if one.part != "complaint")
    return [opening, *(_SENTENCES[one.part].format(_words(one)) for one in rest)]


def minimal_pair(stem: str, patient: str, old: Sheet, new: Sheet) -> list[str]:
    """The same patient and background, with the new answer's findings in place of the old."""
    opening, *findings = fresh_case(patient, new)
    (_, first), *rest = sorted_sentences(stem)
    complaint = [one.text for one in new.statements if one.part == "complaint"]
    if complaint and stands_in(complaint[0], first, 0.8) and not _KNOWN.search(first):
        opening = first
    told, decisive = " ".join((opening, *findings)), roots(" ".join((old.answer, *old.texts)))

    def is_neutral(field: str, sentence: str) -> bool:
        if field not in _BACKGROUND or roots(asserted(sentence)) & decisive:
            return False
        if field != "allergies" and _SAYS_NOTHING_IS_WRONG.search(sentence):
            return False  # the new case has a history of its own
        harmless = field == "allergies" or NEGATED.search(sentence) or _ROUTINE.search(sentence)
        clashes = roots(sentence) & roots(told) or any(contradictions(f"{told} {sentence}"))
        return bool(harmless and not clashes)

    return [opening, *(text for field, text in rest if is_neutral(field, text)), *findings]


def _words(statement: Statement) -> str:
    text = statement.text.rstrip(". ")
    return text if statement.basis == "notes" else uncapitalised(text)
