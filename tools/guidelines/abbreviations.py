"""Whether a short form spells out a name."""

import re

from knowledge.aliases.spelling import written_plainly

_SHORT_FORM = re.compile(r"[a-z]?(?:[A-Z][a-z]?\.?){2,7}")
_SKIPPED = {"of", "the", "and", "in", "to", "for", "with", "a", "an", "on", "by"}
# A word may give a second letter after one of these: anti|diuretic, electro|cardio|gram.
# Any inner letter would not do, since ADP would then spell adenosine triphosphate.
_FIRST_PARTS = re.compile(
    "adreno|angio|anti|atrio|auto|broncho|cardio|cerebro|cholangio|cortico|cyto|deoxy|di|electro"
    "|encephalo|endo|erythro|extra|gastro|glomerulo|hemo|hepato|hydro|hyper|hypo|immuno|inter|intra"
    "|lipo|lympho|magneto|micro|mono|multi|myelo|myo|neuro|non|osteo|pancreato|para|peri|phospho"
    "|photo|poly|post|pre|radio|retro|ribo|sino|sub|supra|tachy|thrombo|trans|tri|ultra|utero"
)
_GENUS = re.compile(r"([A-Z])\. ?([a-z]{3,})")


def abbreviates(short: str, name: str) -> bool:
    short, name = written_plainly(short), written_plainly(name)
    if genus := _GENUS.fullmatch(short):
        return bool(re.fullmatch(rf"(?i){genus[1]}[a-z]{{3,}} {genus[2]}", name))
    if len(short) > 14 or not _SHORT_FORM.fullmatch(short) or not name.isascii():
        return False
    letters = short.replace(".", "").removesuffix("s").lower()
    words = re.findall("[a-z]+", re.sub(r"'s\b", "", name.lower()))
    if not 0 < len(words) < 10 or max(map(len, words)) < 4 or letters in words:
        return False
    spelled = {""}
    for word in words:
        grown = {start + initials for start in spelled for initials in _initials(word)}
        spelled = {start for start in grown if letters.startswith(start)}
    return letters in spelled and (len(words) > 1 or len(letters) > 2)


def could_abbreviate(short: str, name: str) -> bool:
    """Looser, for a short form that the writer has put in brackets after the name."""
    letters = re.sub(r"[\W_]", "", short.removesuffix("s")).lower()
    if not 1 < len(letters) < 9 or " " in short or short.islower():
        return False
    remaining = iter(name.lower())
    return name[:1].lower() == letters[0] and all(letter in remaining for letter in letters)


def _initials(word: str) -> set[str]:
    initials = {word[0], ""} if word in _SKIPPED else {word[0]}
    if (part := _FIRST_PARTS.match(word)) and len(word) - part.end() > 3:
        initials |= {word[0] + inner for inner in _initials(word[part.end() :])}
    return initials
