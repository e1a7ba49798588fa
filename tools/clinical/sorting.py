"""Sorting a vignette's sentences into a chart's fields. No model is used, so no fact can change."""

import re
from itertools import groupby

from knowledge.charts import Chart
from knowledge.items import Change
from tools.clinical.findings import capitalised
from tools.clinical.patients import patient_of
from tools.sentences import sentences

_VITAL = (
    r"\b(?:temperature|pulse|blood pressure|heart rate|respirations|respiratory rate|saturation"
    r"|BP|HR|BMI)\b[^.,]{0,20}\d|\bvital(?:s| signs)\b|percentile|体温|血圧|血压|脈拍|脉搏"
)
_EXAMINED = r"\bexam(?:ination)?s?\b|auscultat|palpat|fund[ou]scop|診察|身体所見|查体"
_TESTED = (
    r"\b(?:laborator|labs?\b|serum|x-ray|radiograph|biopsy|ultraso|imaging|urinalysis|CT\b|MRI\b"
    r"|E[CKE]G|e\w+cardiogra|cultures?\b|test(?:s|ing)?\b|stud(?:y|ies)\b|levels?\b|counts?\b|smear"
    r"|stain|analysis|microscop|\w+(?:oscopy|ography|ogram)\b|workup|blood (?:work|gas))"
    r"|/(?:[dm]?L|mm|hpf)|検査|检查"
)
# The first that matches a sentence before the examination names its field.
_BACKGROUND = (
    ("allergies", r"allergic to|allerg(?:y|ies)\b|アレルギー|过敏"),
    (
        "family_history",
        r"family history|^(?:his|her)\s(?:[\w-]+ ){0,2}(?:mother|father|sister|brother|parents|aunt"
        r"|uncle|grand\w+)\s(?:\w+ )?(?:ha[sd]|died|was (?:diag|treated)|suffer)(?! notic)"
        r"|家族[歴史]",
    ),
    ("medications", r"medications?\b|\b(?:takes|is (?:currently )?taking)\b|内服|服用"),
    (
        "social_history",
        r"\b(?:smok\w+|cigarette|tobacco|alcohol|beers?|wine|illicit|recreational|sexually|works"
        r"|lives|occupation)\b|喫煙|飲酒|吸烟|饮酒",
    ),
)
_APPEARS = r"^(?:he|she|the patient) (?:appears|is (?:alert|oriented|in .{0,12}distress))"
_LATER = (
    r"\b(?:is|are) (?:then |subsequently |immediately )?(?:started|begun|given|admitted|treated"
    r"|administered|prescribed|intubated|referred|scheduled|discharged|initiated"
    r"|(?:placed|put) on)\b"
    r"|\b(?:minutes|hours?|days?|weeks?|months?) later\b|^(?:despite|after|following)\b|undergoes"
)
_ASSESSMENT = ("vital_signs", "examination", "tests")
_SUBJECT = re.compile(r"^(?:He|She|The patient) (?!and\b|or\b)(?=[a-z]+ )")
_KNOWN_TO_HAVE = re.compile(
    r"with (.+?),? (?:is )?(?=(?:comes|presents|brought) (?:to|in|with|for))"
)
# Words that a field's label already says.
_OPENINGS = {
    "medications": r"(?:(?:His|Her) )?(?:[Cc]urrent |only )?[Mm]edications? (?:includes?|are|is) ",
    "vital_signs": r"(?:His|Her|The patient['’]s|The) (?=temp|pulse|blood|heart|resp|vital)",
    "examination": r"(?:(?:A |The )?[Pp]hysical e|E)xam(?:ination)? (?:shows|reveals) (?=\w)"
    r"|On (?:physical )?exam(?:ination)?, ",
}


def case_and_lead_in(stem: str) -> tuple[str, str]:
    """The lead-in is the last question, which a table of results may follow."""
    if chart := Chart.in_stem(stem):
        return "\n".join(chart.filled.values()), chart.lead_in
    said = [one for one in sentences(stem) if re.search(r"\w", one)] or [stem]
    asked = next((one for one in reversed(said) if re.search('[?？]"?$', one)), said[-1])
    before, _, after = stem.rpartition(asked)
    stray = '"' if stem.count('"') % 2 else ""
    return f"{before}{after.strip().rstrip(stray)}".strip(), asked.rstrip(stray)


def sorted_sentences(stem: str) -> list[tuple[str, str]]:
    """Each sentence or table row of the case, in order, after the name of its field."""
    if chart := Chart.in_stem(stem):
        return [(name, one) for name, text in chart.filled.items() for one in sentences(text)]
    told, fields = sentences(case_and_lead_in(stem)[0]), list[str]()
    for sentence in told:
        fields.append(_field(sentence, fields) if fields else "complaint")
    return list(zip(fields, told, strict=True))


def chart_of(stem: str) -> Chart:
    if chart := Chart.in_stem(stem):
        return chart
    patient, fields = patient_of(stem), dict[str, str]()
    for field, sentence in sorted_sentences(stem):
        if field == "complaint":
            opening = rf"^(?:An? )?{re.escape(patient)}(?: (?:is |was )?(?=[a-z])|[。、，,])"
            sentence = re.sub(opening, "", sentence)
            if known := _KNOWN_TO_HAVE.match(sentence):
                fields["history"], sentence = f"{capitalised(known[1])}.", sentence[known.end() :]
        elif field in _OPENINGS and field not in fields:
            sentence = re.sub(f"^(?:{_OPENINGS[field]})", "", sentence)
        if sentence:
            fields[field] = _joined(fields.get(field, ""), capitalised(_SUBJECT.sub("", sentence)))
    return Chart(patient=patient, **fields, lead_in=case_and_lead_in(stem)[1])


def changes_by_section(old: str, new: str) -> list[Change]:
    """History, vital signs, examination and tests: what each lost and what it gained."""
    before, after = _sections(old, new), _sections(new, old)
    names = (name for name in ("history", *_ASSESSMENT) if name in before or name in after)
    return [Change(old=before.get(name, ""), new=after.get(name, "")) for name in names]


def _sections(stem: str, other: str) -> dict[str, str]:
    def section(entry: tuple[str, str]) -> str:
        return entry[0] if entry[0] in _ASSESSMENT else "history"

    own = sorted((one for one in sorted_sentences(stem) if one[1] not in other), key=section)
    return {name: " ".join(text for _, text in some) for name, some in groupby(own, section)}


def _field(sentence: str, earlier: list[str]) -> str:
    def has(cue: str) -> bool:
        return bool(re.search(cue, sentence, re.IGNORECASE))

    previous, under_way = earlier[-1], "course" in earlier
    assessed = any(name in _ASSESSMENT for name in earlier)
    background = next((name for name, cue in _BACKGROUND if has(cue)), "")
    is_row = not re.search(r"[.。][\"”)]?$", sentence)
    # Once events follow the first assessment, their order is itself a fact.
    if under_way or (assessed and has(_LATER)):
        timeless = background != "medications" or has("current")
        return background if background and timeless and not has(_LATER) else "course"
    if is_row and previous in _ASSESSMENT and not has(_TESTED):
        return previous
    if has("medical history|was diagnosed"):
        return "history"
    if has(r"\bago\b|\blast (?:year|month|week|visit)|\bprevious|history of") and not assessed:
        return background or "history"
    if has(_VITAL) and not has(r"^(?:physical )?exam"):
        return "vital_signs"
    if has(_TESTED) and not has(r"^(?:on )?(?:physical )?exam") and (assessed or not background):
        return "tests"
    if has(_EXAMINED) or has(_APPEARS):
        return "examination"
    if background or previous not in _ASSESSMENT:
        return background or "history"
    if has(r"\b(?:reports|says|states|denies|history|asks|concerned|questioning)\b"):
        return "history"
    return "tests" if previous == "tests" else "examination"


def _joined(text: str, sentence: str) -> str:
    in_prose = all(re.search(r"[.。][\"”)]?$", one) for one in (text, sentence))
    return f"{text}{' ' if in_prose else chr(10)}{sentence}".strip()
