"""Which parts of a stem are sentences to reword, and whether a new one can stand in its place."""

import re
from itertools import pairwise

from tools.paraphrase.asking import asks
from tools.paraphrase.terms import LITERAL, terms_of
from tools.sentences import SENTENCE_END

LONGEST_SENTENCE = 500  # characters

_PROTECTED = re.compile(
    rf"(?s:```.*?```|\$\$.+?\$\$)|{LITERAL}|\{{\{{.*?\}}\}}|“[^”\n]*”|\"[^\"\n]*\"|「[^」\n]*」"
)
_QUOTED = re.compile(r"“[^”]*”|\"[^\"]*\"|「[^」]*」")
_PART_LABEL = re.compile(r"\s*(?:(?:\(?[a-h]\)|\(?\d{1,2}\)|[-•*])\s+)?")
_SENTENCE = re.compile(r"(?:[^|\t\n]*[^|\t\n.])[.?!。？！]")
_CLUMSY = re.compile(
    r"\b(?:of|to|from|by|with|at|for|the|an?)[.?]$|\b(\w+) \1\b|\bof (?:its|it|them)\b"
    r"|^(?:Determine|Find|Identify|Calculate)(?:, (?!in |for |at )|\b.*\?$)"
)
_FINITE = re.compile(
    r"(?i)\b(?:is|are|was|were|has|have|had|do|does|did|can|will|must|may|should|would)\b"
    r"|(?:^|, |and )(?:take|use|ignore|neglect|disregard|assume|consider|suppose)\b"
)


def sentence_spans(stem: str) -> list[tuple[int, int]]:
    """Tables, code, lines of results and a lead-in that the options complete are left out."""
    masked = _PROTECTED.sub(lambda found: re.sub(r"[^\n]", "X", found[0]), stem)
    masked = re.sub(r"(?s)```.*?```", lambda found: "\n" * len(found[0]), masked)
    cuts = [0, *(end.end() for end in SENTENCE_END.finditer(masked)), len(stem)]
    spans = []
    for at, to in pairwise(cuts):
        label = _PART_LABEL.match(masked, at, to)
        start = label.end() if label else at
        text = masked[start:to].rstrip().removesuffix('"')
        wrapped = text[:1].islower() and masked[:start].rstrip()[-1:].isalnum()
        whole = _SENTENCE.fullmatch(text) and not wrapped
        if whole and len(text) <= LONGEST_SENTENCE and len(terms_of(text)) > 2:
            spans.append((start, start + len(text)))
    return spans


def stands_in_for(original: str, reworded: str) -> bool:
    """One whole sentence, with its quotations untouched, and not padded."""
    return (
        sentence_spans(reworded) == [(0, len(reworded))]
        and not reworded[0].islower()
        and _QUOTED.findall(original) == _QUOTED.findall(reworded)
        and len(reworded) <= 1.6 * len(original) + 30
        and (not _CLUMSY.search(reworded) or bool(_CLUMSY.search(original)))
        and (_has_verb(reworded) or not _has_verb(original))
    )


def _has_verb(sentence: str) -> bool:
    """Enough to catch "A bus, moving at 9 m/s."."""
    words = (one.text for one in terms_of(sentence) if one.kind == "word")
    inflected = any(re.match(r"[a-z]{2,}(?:[^sui]s|ed)\b", word) for word in words)
    return inflected or asks(sentence) or bool(_FINITE.search(sentence))
