"""Which options are keys: by a mark beside them, or by an answer line. Never by a guess."""

import re
from typing import NamedTuple

from knowledge.language import comparable
from tools.formats.exam_text.lines import CIRCLED, LETTERS, TOKEN, plain_token
from tools.formats.exam_text.wording import first_sentence, opens_with_talk

_RIGHT = (
    r"(?:the )?(?:correct|right)(?: answer| one| option)?|key(?:ed)?|answer|ans|this one"
    r"|正解|正答|答え|正确答案|正确|答案"
)
_SURE_MARK = re.compile(
    rf"(?i)(?:[(（\[【] ?(?:{_RIGHT}|[*✓✔√○◯]) ?[)）\]】]|(?:<[-=]{{1,3}}|←|⬅️?) ?(?:{_RIGHT})"
    rf"|\s(?:<-{{1,3}}|←)|\s(?:[-–—=]{{1,2}}>?|→) (?:correct(?: answer)?|key)|[✓✔✅☑]️?(?: ?(?:{_RIGHT}))?"
    r"|\s[√○◯★]|[\s　](?:正解|正答)|(?<=[一-鿿ぁ-ヿ])[√○◯])[.!]?$"
)
_WRONG_MARK = re.compile(
    r"(?i)(?:[(（\[](?:incorrect|wrong|distractor|誤|错误?|×)[)）\]]|[✗✘❌]|\s×)$"
)
_LEADING_MARK = re.compile(r"(?:[✓✔✅]️?|\[[xX]\]) ?")
# A star also belongs to A*, char* and (ab)*, and bold may be only emphasis.
_DOUBTFUL_MARK = re.compile(
    r"\*\*(?P<bold>[^*].*)\*\*|[*＊] ?(?P<after>[^*]{2,})|(?P<apart>[^*]+)\s[*＊]{1,3}"
    r"|(?P<before>[^*]+)(?<!\b[A-Za-z])(?<![)\].+])(?<!\bint)(?<!\bchar|\bvoid)(?<!\bfloat)[*＊]",
    re.DOTALL,
)
_ONE_LABEL = rf"(?:[(（\[]?(?:{TOKEN}(?![A-Za-z\d]|\.\d)|{CIRCLED})[)）\]]?)"
_LABELS = re.compile(
    rf"(?i:options? |choices? |选项?)?(?P<labels>[A-HＡ-Ｈ]{{2,8}}(?![A-Za-z\d])|[a-h]{{2,5}}$|{_ONE_LABEL}"
    rf"(?:(?:[ 　,、，・;/&+と和]|and\b|および){{0,4}}{_ONE_LABEL}(?=$|[\s,、，・;/&+と和.。でだ]|{CIRCLED})){{0,25}})"
    r"(?:番|です)?"
)
_EACH_LABEL = re.compile(rf"and|{TOKEN}|{CIRCLED}")
_REASON = re.compile(r"(?i)because|since|as |is (?:correct|right)")
_SEPARATOR = re.compile(r"[,;、，；|]| and |と|和")
_EDGE = " \t　.。,，、:：;-–—"


class Keyed(NamedTuple):
    texts: list[str]  # the options, without their marks
    keys: set[int]
    remark: str = ""  # what else stood on the answer line
    trouble: str = ""


def keyed(texts: list[str], tokens: list[str], marked: set[int], answer: str) -> Keyed:
    """`marked` holds the options whose label or formatting already marks them."""
    sure, doubtful = _sure_marks(texts), _doubtful_marks(texts)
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
        texts = [_WRONG_MARK.sub("", text).rstrip() for text in texts]
    if answer and not named:
        return Keyed(texts, set(), trouble=f'The answer "{answer[:50]}" names no single option of')
    if named and marked and named != marked:
        return Keyed(texts, set(), trouble="The marked option and the answer line disagree in")
    return Keyed(texts, named or marked, remark)


def has_mark(texts: list[str]) -> bool:
    return bool(_sure_marks(texts) or _doubtful_marks(texts))


def named_options(answer: str, texts: list[str], tokens: list[str]) -> tuple[set[int], str]:
    """The options that an answer names by label or by text, and the words left over."""
    answer = answer.strip().removeprefix("**").removesuffix("**")
    by_label, rest = _by_label(answer, tokens or list(LETTERS[: len(texts)]))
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


def _sure_marks(texts: list[str]) -> dict[int, str]:
    found = {}
    for place, text in enumerate(texts):
        if mark := _SURE_MARK.search(text, max(1, len(text) - 40)):
            found[place] = text[: mark.start()].rstrip()
        elif mark := _LEADING_MARK.match(text):
            found[place] = text[mark.end() :]
    return {place: _doubtful_marks([text, ""]).get(0, text) for place, text in found.items()}


def _doubtful_marks(texts: list[str]) -> dict[int, str]:
    found = {
        place: mark[mark.lastgroup or 0].strip()
        for place, text in enumerate(texts)
        if ("*" in text or "＊" in text) and (mark := _DOUBTFUL_MARK.fullmatch(text))
    }
    others = [text for place, text in enumerate(texts) if place not in found]
    # Among "p", "*p" and "&p" the star is part of the option.
    in_code = any(
        "*" in text.replace("**", "") or text[:1] == "&" or text in found.values()
        for text in others
    )
    spaced = all(texts[place].endswith((" *", "**")) for place in found)
    return found if others and (spaced or not in_code) else {}


def _without(texts: list[str], unmarked: dict[int, str]) -> list[str]:
    return [unmarked.get(place, text) for place, text in enumerate(texts)]
