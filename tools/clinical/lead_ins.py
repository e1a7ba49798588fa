"""What kind of answer a case's lead-in asks for, and lead-ins that fit any case."""

import re

from knowledge.aliases.medical import medical_entries
from knowledge.language import language_of
from tools.distractors.form import words

LEAD_INS = {
    "diagnosis": "Which of the following is the most likely diagnosis?",
    "treatment": "Which of the following is the most appropriate treatment?",
    "test": "Which of the following is the most appropriate test to confirm the diagnosis?",
    "cause": "Which of the following is the most likely cause of this patient's condition?",
    "organism": "Which of the following is the most likely causal organism?",
    "finding": "Which of the following is further testing most likely to show?",
    "complication": "This patient is at greatest risk for which of the following?",
    "other": "Which of the following best fits this patient's condition?",
}
# The first that matches decides.
_KINDS = (
    ("other", r"mechanism of action|adverse|side effect|contraindicat|avoid|prevented|worsen"),
    ("complication", r"\brisk\b(?! factor)|complication|likely to develop"),
    ("organism", r"organism|pathogen\b|virus\b|infectious agent|caus\w+ agent|bacteri"),
    (
        "finding",
        r"likely (?:to )?(?:also )?(?:be )?(?:show|reveal|seen|found|observed|present)|\bexpect"
        r"|likely (?:\w+ )?finding|(?:which|what)(?: \w+){0,4} findings?\b",
    ),
    (
        "test",
        r"confirm|\btests?\b|diagnostic|step in (?:the )?(?:diagnos|evaluat)|to evaluate|\bstudy"
        r"|検査|检查",
    ),
    (
        "treatment",
        r"manage|treat|therap|\bstep\b|medication|\bdrugs?\b|administer|intervention"
        r"|course of action|recommendation|\bindicated\b|regimen|治療|治疗|対応",
    ),
    ("diagnosis", r"diagnos[ei]s\b|診断|诊断"),
    ("cause", r"cause|etiology|mechanism|pathogenesis|pathophys|expla|responsible|accounts for"),
)
_A_TEST = re.compile(
    r"(?i)scopy|graphy|gram\b|biopsy|x-ray|\b(?:CT|MRI|ECG)\b|ultraso|\b(?:test|level|assay|scan)"
    r"|culture|measure|analysis|puncture"
)
_GENERAL_WORDS = frozenset(
    words(
        " ".join(LEAD_INS.values())
        + " what best next step in management initial at time would be should a symptoms findings"
        " presentation underlying etiology explanation pharmacotherapy therapy these his her"
    )
)
_POINTS_INTO_THE_CASE = re.compile(
    r"(?i)\b(?:(?:this|these|that)(?! (?:patient|condition|disease|presentation|finding|symptom"
    r"|time|case|is|would|should))|described|mentioned|shown|above|prescribed|in addition to)\b"
)


def kind_of(lead_in: str, key: str) -> str:
    """A key of LEAD_INS. A "next step" or a "cause" can be several things, so the key tells."""
    kind = next((kind for kind, cue in _KINDS if re.search(f"(?i){cue}", lead_in)), "other")
    if kind == "treatment" and _A_TEST.search(key):
        return "test"
    if kind == "cause" and any(entry.field == "disease" for entry in medical_entries(key)):
        return "diagnosis"
    return kind


def lead_in_for_a_new_case(lead_in: str, old_kind: str, kind: str) -> str:
    """The writer's lead-in, unless it speaks of something that only the old case has."""
    if language_of(lead_in) != "en":
        return lead_in
    if kind == old_kind == "other":
        return LEAD_INS[kind] if _POINTS_INTO_THE_CASE.search(lead_in) else lead_in
    fits = kind == old_kind and _GENERAL_WORDS.issuperset(words(lead_in))
    return lead_in if fits else LEAD_INS[kind]
