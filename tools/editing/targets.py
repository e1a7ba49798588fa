"""Finds the options or candidates that an edit names, refusing what is absent or ambiguous."""

import re
from collections.abc import Sequence

from knowledge.items import Candidate
from knowledge.language import Phrase
from tools.editing import replies
from tools.editing.references import (
    CANDIDATE,
    DISTRACTOR,
    OPTION,
    AmbiguousReferenceError,
    labelled,
    resolved,
)
from tools.editing.revision import Revision
from tools.editing.wording import outside_quotations

_THE_KEY = re.compile(r"(?:the )?(?:key|(?:correct |right )?answer)|正解|正答|(?:正确)?答案", re.I)
_LETTERED = re.compile(
    r"(?<![A-Za-zＡ-Ｚａ-ｚ])(?:[A-Za-zＡ-Ｚａ-ｚ]|[A-E]+)(?![A-Za-zＡ-Ｚａ-ｚ])"
)
_DIGITS = re.compile(r"(?:[0-9 ,#&、，和-]|and|to)+")
_EVERY_DISTRACTOR = re.compile(
    r"(?:all (?:of )?)?(?:the )?distractors|(?:所有|全部)的?干扰项", re.I
)


def mentions(noun: str, reference: str) -> bool:
    return re.search(noun, outside_quotations(reference), re.IGNORECASE) is not None


def is_label(reference: str) -> bool:
    return labelled(reference, 26) is not None


def is_bare_number(reference: str) -> bool:
    """Options and candidates can both be meant by "2" or "the first three"."""
    nouns = f"{CANDIDATE}|{DISTRACTOR}|{OPTION}"
    return (
        is_label(reference) and not mentions(nouns, reference) and not _LETTERED.search(reference)
    )


def means_candidates(revision: Revision, reference: str) -> bool:
    """Options have letters and candidates numbers, unless the options are numbers themselves."""
    if mentions(CANDIDATE, reference):
        return True
    if not revision.shown or not is_bare_number(reference):
        return False
    digits = _DIGITS.fullmatch(reference) and not has_numeric_options(revision)
    return bool(digits) or not revision.original.distractors


def has_numeric_options(revision: Revision) -> bool:
    return any(re.match(r"\W*\d", option.text) for option in revision.original.options)


def options_named(revision: Revision, reference: str, partly: bool = False) -> list[int]:
    """Positions from before the message. Empty if the words name no option."""
    options = revision.original.options
    among = list(range(len(options)))
    if _THE_KEY.fullmatch(reference):
        found = [at for at in among if options[at].is_key]
    elif _EVERY_DISTRACTOR.fullmatch(reference):
        found = [at for at in among if not options[at].is_key]
    else:
        if mentions(DISTRACTOR, reference) and not _LETTERED.search(reference):
            among = [at for at in among if not options[at].is_key]
        texts = [options[at].text for at in among]
        named = _within(revision, reference, texts, partly, replies.NO_SUCH_OPTION)
        found = [among[at] for at in named]
    if any(position not in revision.options for position in found):
        revision.refuse(replies.NO_SUCH_OPTION, words=reference, count=len(revision.options))
    return found


def required_options(revision: Revision, reference: str) -> list[int]:
    return options_named(revision, reference, partly=True) or revision.give_up()


def one_option(revision: Revision, reference: str) -> int:
    first, *others = required_options(revision, reference)
    return revision.give_up() if others else first


def candidates_named(revision: Revision, reference: str, partly: bool = False) -> list[Candidate]:
    if is_label(reference) and _LETTERED.search(reference):
        return []  # letters are for options
    texts = [candidate.text for candidate in revision.shown]
    named = _within(revision, reference, texts, partly, replies.NO_SUCH_CANDIDATE)
    return [revision.shown[position] for position in named]


def _within(
    revision: Revision, reference: str, texts: Sequence[str], partly: bool, absent: Phrase
) -> list[int]:
    try:
        found = resolved(reference, texts, partly) or []
    except AmbiguousReferenceError:
        revision.refuse(replies.AMBIGUOUS, words=reference)
    if any(not 0 <= position < len(texts) for position in found):
        revision.refuse(absent, words=reference, count=len(texts))
    return found
