"""What cannot be true of a patient, and findings that cannot both be true."""

import re
from collections.abc import Iterator

from tools.clinical.findings import NEGATED, asserted
from tools.clinical.patients import age_of, sex_of

_CELSIUS = r"(\d+(?:\.\d+)?) ?° ?C"
_PULSE = r"(?i)(?:pulse|heart rate)\b(?! ox| pressure)[^\d.,]{1,12}(\d+)(?![\d+])"
_BREATHS = r"(?i)(?:respirations|respiratory rate)[^\d.,]{1,12}(\d+)"
_SYSTOLIC = r"(?i)blood pressure[^\d.,]{1,12}(\d+)/"
_POSSIBLE = (
    (_CELSIUS, 24, 44),
    (r"(\d+(?:\.\d+)?) ?° ?F", 75, 111),
    (_PULSE, 15, 320),
    (_BREATHS, 2, 100),
    (_SYSTOLIC, 30, 320),
    (r"(?i)oxygen saturation[^\d.,]{1,12}(\d+)", 30, 100),
)
# A word, and the range that some reading of a vital sign must be in for it to be true.
_IMPLIED = (
    (r"\b(?:febrile|high(?:-grade)? fever)", _CELSIUS, 37.8, 44),
    (r"\bafebrile", _CELSIUS, 24, 38),
    (r"\btachycardi", _PULSE, 95, 320),
    (r"\bbradycardi", _PULSE, 15, 100),
    (r"\btachypne|rapid breathing", _BREATHS, 19, 100),
    (r"(?<!postural )(?<!orthostatic )\bhypotensi", _SYSTOLIC, 30, 105),
)
_OF_THE_OTHER_SEX = {
    "M": re.compile(
        r"(?i)\b(?:pregnan|menstru|menses|amenorrh|ovar|uter[iu]|vagin|vulv|endometri|periods)\w*"
    ),
    "F": re.compile(r"(?i)\b(?:prostat(?:e|ic|itis)|testic|testes|scrot|penile|penis|erectile)\w*"),
}
_OF_ADULTS = re.compile(r"(?i)\b(?:smok|alcohol|married|retired|works|wife|husband|menopaus)\w*")
_OF_OTHERS = re.compile(r"(?i)\b(?:mother|father|parents?|born|birth)\b")
_AGE = re.compile(r"\d+[- ]\w+[- ]old(?= (?:male|female|man|woman))")
_DENIAL = re.compile(r"(?i)^(?:no|not|without|denies|negative for|free of) (?:any )?")


def impossibilities(patient: str, text: str) -> Iterator[str]:
    """The words of `text` that no such patient could have."""
    for pattern, lowest, highest in _POSSIBLE:
        for found in re.finditer(pattern, text):
            if not lowest <= float(found[1]) <= highest:
                yield found[0]
    for found in re.finditer(r"(\d+)/(\d+) ?mm ?Hg", text):
        if int(found[1]) <= int(found[2]):
            yield found[0]
    yield from (age for age in _AGE.findall(text) if age not in patient)
    if _OF_OTHERS.search(text):
        return
    if sex := sex_of(patient):
        yield from _OF_THE_OTHER_SEX[sex].findall(text)
    if (age := age_of(patient)) is not None and age < 11:
        yield from _OF_ADULTS.findall(text)


def contradictions(text: str) -> Iterator[tuple[str, str]]:
    stated = asserted(text)
    for word, sign, lowest, highest in _IMPLIED:
        said, readings = re.search(f"(?i){word}\\w*", stated), list(re.finditer(sign, text))
        if said and readings and not any(lowest <= float(one[1]) <= highest for one in readings):
            yield said[0], readings[0][0]
    for denial in NEGATED.findall(text):
        for denied in re.split(r",? or |, ", _DENIAL.sub("", denial).strip(" ,")):
            # With a word before it, such as "abdominal", it is another finding.
            alone = rf"(?i)(?:\b(?:of|has|with|and|shows|reports)|[,:]) {re.escape(denied)}[,.]"
            if len(denied) > 3 and re.search(alone, stated.replace(" and ", ", and ")):
                yield denial.strip(" ,"), denied
