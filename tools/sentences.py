"""Cutting text into sentences."""

import re
from itertools import pairwise

_SHORT_FORMS = ("e.g", "i.e", "vs", "Dr", "Mr", "Mrs", "Ms", "St", "Fig", "Eq", "No", "al")
_NOT_SHORT_FORM = "".join(rf"(?<!\b{form}\.)" for form in _SHORT_FORMS)
SENTENCE_END = re.compile(rf"[.!?]{_NOT_SHORT_FORM}[\"”’)]*\s+(?![\sa-z])|[。！？][」』”）]*|\n")


def sentences(text: str) -> list[str]:
    cuts = [0, *(end.end() for end in SENTENCE_END.finditer(text)), len(text)]
    return [one for at, to in pairwise(cuts) if (one := text[at:to].strip())]


def split_lead_in(stem: str) -> tuple[str, str]:
    """All before the last sentence, and that sentence."""
    ends = (end.end() for end in SENTENCE_END.finditer(stem))
    start = max((end for end in ends if re.search(r"\w", stem[end:])), default=0)
    return stem[:start], stem[start:]
