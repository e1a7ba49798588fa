"""Which options are keys: by a mark beside them, or by an answer line. Never by a guess."""

import re
from typing import NamedTuple

from knowledge.language import comparable
from tools.formats.exam_text.lines import CIRCLED, LETTERS, TOKEN, plain_token
from tools.formats.exam_text.marks import doubtful_marks, sure_marks, without_wrong_mark
from tools.formats.exam_text.wording import first_sentence, opens_with_talk

_ONE_LABEL = rf"(?:[(（\[]?(?:{TOKEN}(?![A-Za-z\d]|\.\d)|{CIRCLED})[)）\]]?)"
_OPTION_WORD = r"(?i:options? |choices? |letter |选项?|選択肢)?"
_JOIN = r"(?:[ 　,、，・;/&+と和]|and\b|および){0,4}"
_LABELS = re.compile(
    rf"{_OPTION_WORD}(?P<labels>[A-HＡ-Ｈ]{{2,8}}(?![A-Za-z\d])|[a-h]{{2,5}}$|{_ONE_LABEL}"
    rf"(?:{_JOIN}{_ONE_LABEL}(?=$|[\s,、，・;/&+と和.。でだ]|{CIRCLED})){{0,25}})(?:番|项)?(?:です)?"
)
_FIRST_LABEL = re.compile(rf"{_OPTION_WORD}{_ONE_LABEL}")
_EACH_LABEL = re.compile(rf"and|{TOKEN}|{CIRCLED}")
_SAID = r"\(?(?:[A-HＡ-Ｈ]{1,5}|[a-h1-9１-９①-⑧])\)?(?![A-Za-z\d]|\.\d)"
_SAID_LABELS = rf"{_SAID}(?:(?:, ?|、|と|和| and | & ){_SAID}){{0,4}}"
_SENTENCES = tuple(
    re.compile(pattern)
    for pattern in (
        rf"^\W{{0,3}}(?i:(?:option|choice|answer)s? )?({_SAID_LABELS}) (?:is|are) (?:the |my )?"
        r"(?:correct|right|key|answer|best)\b(?![^.]*\?)",
        r"(?i:(?:^\W{0,3}|[.;] |\b(?:so|therefore|thus|hence),? |^I (?:think|believe) )"
        r"(?:(?:the |my )?(?:correct |right |best )?(?:answer|key|one|option|choice)s?"
        r"(?:['’]s| is| are| should be)(?: option)?|I keyed(?: it)?(?: as)?"
        rf"|it['’]?s)) ({_SAID_LABELS})"
        r"(?=$|[.,;:!)]|\s[-–—(]| (?:but|because|since|and|as)\b)",
        rf"(?:^|。|故|所以|因此|本题)(?:[应應]?选择?|(?:正确)?答案[是为选]) ?"
        rf"({_SAID_LABELS})(?:[。.，]|$)",
        rf"(?:^|。|よって|ので)、?(?:({_SAID_LABELS})番?が正[解答]"
        rf"|正[解答]は({_SAID_LABELS}))(?!.*か)",
        rf"^(?:[-=]>|→|[✓✔✅]) ?({_SAID_LABELS})\.?$",
        r"^[(\[（【]?([A-Ha-h])[)\]）】]?\.?$",
    )
)
_REASON = re.compile(r"(?i)because|since|as |but |is (?:the )?(?:correct|right)")
_SEPARATOR = re.compile(r"[,;、，；|]| and |と|和")
_REACH = 600
_EDGE = " \t　.。,，、:：;-–—"


class Keyed(NamedTuple):
    texts: list[str]  # the options, without their marks
    keys: set[int]
    remark: str = ""  # what else stood on the answer line
    trouble: str = ""


def keyed(texts: list[str], tokens: list[str], marked: set[int], answer: str) -> Keyed:
    """`marked` holds the options whose label or formatting already marks them."""
    sure, doubtful = sure_marks(texts), doubtful_marks(texts)
    named, remark = named_options(answer, _without(texts, sure), tokens) if answer else (set(), "")
    if answer and not named and doubtful:
        named, remark = named_options(answer, _without(texts, doubtful), tokens)
    if not marked and not sure and (not answer or named == doubtful.keys()):
        sure = doubtful
    elif marked == doubtful.keys():
        sure = doubtful | sure
    marked = marked | sure.keys()
    texts = _without(texts, sure)
    if marked:
        texts = [without_wrong_mark(text) for text in texts]
    if answer and not named:
        return Keyed(texts, set(), trouble=f'The answer "{answer[:50]}" names no single option of')
    if named and marked and named != marked:
        return Keyed(texts, set(), trouble="The marked option and the answer line disagree in")
    return Keyed(texts, named or marked, remark)


def answer_said_in(text: str) -> str:
    """The labels in a sentence such as "Option B is correct", or nothing."""
    said = (sentence.search(text[:_REACH]) for sentence in _SENTENCES)
    return next((found[found.lastindex or 0] for found in said if found), "")


def named_options(answer: str, texts: list[str], tokens: list[str]) -> tuple[set[int], str]:
    """The options that an answer names by label or by text, and the words left over."""
    answer = re.sub(r"^\*\*(.+?)\*\*", r"\1", answer.strip()).removesuffix("**")
    labels = tokens or list(LETTERS[: len(texts)])
    if first := _FIRST_LABEL.match(answer):  # in "B. I and II" only the B is a label
        own, words = _by_label(first[0], labels)[0], answer[first.end() :].strip(_EDGE)
        if own and own == _by_text(words, texts):
            return own, ""
    by_label, rest = _by_label(answer, labels)
    by_text = _by_text(answer, texts)
    # "BAD" and "ACE" are words before they are three labels.
    if by_label and not rest.strip(_EDGE) and not (by_text and (len(by_label) > 1 or not tokens)):
        return by_label, ""
    if by_text:
        return by_text, ""
    if by_label and (found := _after_label(by_label, rest, texts)):
        return found
    parts = [_by_text(part, texts) for part in _SEPARATOR.split(answer, 26) if part.strip()]
    if parts and all(parts):
        return set().union(*parts), ""
    head, rest = first_sentence(answer)
    for cut in (head, re.split(r", | [-–—(]| because |，", head, maxsplit=1)[0]):
        if found_text := _by_text(cut, texts):
            return found_text, answer[len(cut) :].lstrip(_EDGE)
    return set(), ""


def _by_label(answer: str, tokens: list[str]) -> tuple[set[int], str]:
    found = _LABELS.match(answer)
    if not found:
        return set(), ""
    named = [plain_token(label) for label in _EACH_LABEL.findall(found["labels"]) if label != "and"]
    if not all(tokens.count(token) == 1 for token in named):
        return set(), ""
    return {tokens.index(token) for token in named}, answer[found.end() :]


def _after_label(named: set[int], rest: str, texts: list[str]) -> tuple[set[int], str] | None:
    """Words after a label may repeat its option or explain it, but not name another."""
    words = rest.strip(_EDGE)
    head, remark = first_sentence(words)
    if repeated := _by_text(words, texts):
        return (named, "") if repeated == named else None
    if repeated := _by_text(head, texts):
        return (named, remark) if repeated == named else None
    if re.match(r"(?i)\W{0,3}(?:or|maybe|possibly|か|または|或)(?![a-z])|\s?[?？]", rest):
        return None
    set_off = rest.lstrip(" ")[:1] in tuple(".。,，:：;-–—(（\t　")
    if set_off or _REASON.match(words) or opens_with_talk(words):
        return named, rest.lstrip(_EDGE)
    return None


def _by_text(answer: str, texts: list[str]) -> set[int]:
    answer = answer.strip()
    if answer[:1] in "(（" and answer[-1:] in ")）" and answer not in texts:
        answer = answer[1:-1]
    for form in (str, comparable):  # case alone tells CO from Co
        wanted = form(answer)
        same = {place for place, text in enumerate(texts) if form(text) == wanted}
        if same:
            return same if len(same) == 1 else set()
    return set()


def _without(texts: list[str], unmarked: dict[int, str]) -> list[str]:
    return [unmarked.get(place, text) for place, text in enumerate(texts)]
