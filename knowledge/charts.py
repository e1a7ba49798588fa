"""A clinical chart. It is kept as labelled lines in the stem, so every format carries it."""

import re
from typing import Self

from knowledge.items import Record
from knowledge.language import Language, Phrase

LABELS = {
    "patient": Phrase("Patient", "患者", "患者"),
    "complaint": Phrase("Chief complaint", "主訴", "主诉"),
    "history": Phrase("History", "病歴", "病史"),
    "medications": Phrase("Medications", "内服薬", "用药"),
    "allergies": Phrase("Allergies", "アレルギー", "过敏史"),
    "family_history": Phrase("Family history", "家族歴", "家族史"),
    "social_history": Phrase("Social history", "生活歴", "个人史"),
    "vital_signs": Phrase("Vital signs", "バイタルサイン", "生命体征"),
    "examination": Phrase("Examination", "身体所見", "查体"),
    "tests": Phrase("Tests", "検査所見", "辅助检查"),
    "course": Phrase("Course", "経過", "病程"),
}
_FIELDS = {text: name for name, one in LABELS.items() for text in (one.en, one.ja, one.zh)}
_LABEL = re.compile(rf"(?m)^({'|'.join(_FIELDS)})[:：][ \t]*")
_LAST_BLANK_LINE = re.compile(r"(?s)(.*)\n\s*\n(.*)")


class Chart(Record):
    patient: str = ""
    complaint: str = ""
    history: str = ""
    medications: str = ""
    allergies: str = ""
    family_history: str = ""
    social_history: str = ""
    vital_signs: str = ""
    examination: str = ""
    tests: str = ""
    course: str = ""  # what happened after the first assessment, in order
    lead_in: str = ""

    @property
    def filled(self) -> dict[str, str]:
        return {name: text for name in LABELS if (text := getattr(self, name))}

    def lines(self, language: Language = "en") -> str:
        return "\n".join(f"{LABELS[name](language)}: {text}" for name, text in self.filled.items())

    def stem(self, language: Language) -> str:
        return f"{self.lines(language)}\n\n{self.lead_in}"

    @classmethod
    def in_stem(cls, stem: str) -> Self | None:
        """The chart that `stem` is, if it is one. Some formats lose the blank line."""
        if not ((first := _LABEL.match(stem)) and _FIELDS[first[1]] == "patient"):
            return None
        parted = _LAST_BLANK_LINE.fullmatch(stem)
        whole = parted and not _LABEL.search(parted[2])
        body, lead_in = parted.groups() if parted and whole else stem.rpartition("\n")[::2]
        fields = labelled_fields(body)
        return cls(**fields, lead_in=lead_in.strip()) if len(fields) > 1 else None


def labelled_fields(text: str) -> dict[str, str]:
    _, *parts = _LABEL.split(text)
    fields: dict[str, str] = {}
    for label, words in zip(parts[::2], parts[1::2], strict=True):
        name = _FIELDS[label]
        fields[name] = f"{fields.get(name, '')}\n{words.strip()}".strip()
    return fields
