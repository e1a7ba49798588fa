"""What a writer puts beside an option to show that it is the key."""

import re

_RIGHT = (
    r"(?:this is |it['’]s )?(?:the |my )?(?:(?:correct|right|best)(?: answer| one| option| choice)?"
    r"|key(?:ed)?(?: answer)?|answer|ans\.?)|this one|this|正解|正答肢?|答え|正确答案|正确|答案|对"
)
_WRONG = r"incorrect|wrong|distract[oe]r|不正解|誤り|誤答?|错误?"
_TICK = "[✓✔✅☑👈⭐]️?"
_ARROW = r"<[-=–—]{1,4}|<{2,4}|[←⟵⇐⬅]️?"
_SURE = re.compile(
    rf"(?i)(?:\*{{0,2}}[(（\[【] ?(?:{_RIGHT}|(?<=\s.)\*|(?<=\s\[)x|[✓✔√○◯〇正])"
    r"!? ?[)）\]】]\*{0,2}"
    rf"|(?:{_ARROW}|{_TICK}) ?(?:{_RIGHT})|\s(?:{_ARROW})|{_TICK}|←"
    r"|\s(?:[-–—=]{1,2}>?|→|//|#) ?(?:correct(?: answer)?|key|answer|正解|正答)"
    r"|\s\*{1,2}(?:correct(?: answer)?|key|answer)\*{0,2}"
    r"|\s(?-i:CORRECT)(?: ANSWER)?|(?:\s|[※…⇒★☆])(?:正解|正答|正确答案)"
    r"|\s[○◯〇◎★]|(?<=[一-鿿ぁ-ヿ])[○◯〇◎★]|√)[.!]?$"
)
_ENDS_LIKE_A_MARK = re.compile(  # a quick test that spares most options the slow one above
    r"(?i)(?:[^a-z\d.!]|correct|right|best|answer|ans|one|option|choice|key|keyed|this)[.!]{0,2}$"
)
_SURE_IN_FRONT = re.compile(rf"(?i)(?:{_TICK}|\[x\]|[(\[]correct[)\]]|(?:[-=]>|→)(?= )) ?")
_MARKED_WRONG = re.compile(
    rf"(?i)(?:[(（\[](?:{_WRONG}|×)[)）\]]|[✗✘❌]|\s×|\s[-–—] (?:{_WRONG}))$"
)
_VERDICT = re.compile(
    rf"(?i)(?:\s[-–—:]{{1,2}}\s|\s?[(（\[]|\s?[→：]\s?|\s(?=(?-i:Correct|Incorrect|Wrong)[.:!]))"
    rf"(?:(?P<right>correct|正解|正确)|{_WRONG})(?:[)）\]]|[,.:;!，。：、]|\s[-–—]|(?= because))"
    r"[\s:：–—-]*"
)
_NO_TYPE = r"(?<!\bint)(?<!\bchar|\bvoid|\bFILE)(?<!\bfloat)(?<!\bdouble|\bSELECT)"
# A star also belongs to A*, char* and (ab)*, and bold may be only emphasis.
_DOUBTFUL = re.compile(
    r"\*\*(?P<bold>[^*].*)\*\*|__(?![a-z_]+__)(?P<underlined>[^_].*)__"
    r"|<(?:b|u|strong)>(?P<tagged>.+)</(?:b|u|strong)>|==(?P<highlighted>[^=]+)=="
    rf"|[*＊] ?(?P<after>[^*]{{2,}}|\d)|(?P<apart>[^*]+){_NO_TYPE}\s[*＊]{{1,3}}"
    rf"|(?P<before>[^*]+)(?<!^[A-Za-z.])(?<!\]){_NO_TYPE}[*＊]{{1,2}}",
    re.DOTALL,
)
_DOUBTFUL_SIGNS = frozenset("*＊_<=")
# Italics are a mark unless they are how the name is always set: a species or a gene.
_ITALIC = re.compile(r"\*(?![A-Z](?:\. |[a-z]+ [a-z]+(?:[aei]|us|um|is|es|ns)\*|[A-Z\d]))([^*]+)\*")
_CODE = re.compile(r"^&|\+\+|->|\*|\w\|\w|\)[+?]$")


def sure_marks(texts: list[str]) -> dict[int, str]:
    """The marked options' places, and their texts without the mark."""
    found = {}
    for place, text in enumerate(texts):
        if _ENDS_LIKE_A_MARK.search(text[-9:]) and (
            mark := _SURE.search(text, max(1, len(text) - 40))
        ):
            found[place] = text[: mark.start()].rstrip()
        elif (mark := _SURE_IN_FRONT.match(text)) and mark.end() < len(text):
            found[place] = text[mark.end() :]
    if len(found) == len(texts) and not any(texts[place][-1] in ")）" for place in found):
        return {}  # a sign on every option is part of the options
    return {place: doubtful_marks([text, ""]).get(0, text) for place, text in found.items()}


def doubtful_marks(texts: list[str]) -> dict[int, str]:
    """As `sure_marks`, for signs that count only where nothing else names the key."""
    found = {
        place: mark[mark.lastgroup or 0].strip()
        for place, text in enumerate(texts)
        if not _DOUBTFUL_SIGNS.isdisjoint(text[:1] + text[-1:])
        and (mark := _DOUBTFUL.fullmatch(text))
    }
    if not found:
        return _between_stars(texts)
    others = [text for place, text in enumerate(texts) if place not in found]
    # Among "p", "*p" and "&p" the star is part of the option.
    in_code = any(
        _CODE.search(re.sub(r"\*\*|(?<=\w) ?\* ?(?=\w)", "", text)) or text in found.values()
        for text in others
    )
    plain_to_see = all(texts[place].endswith((" *", "**", "__", ">")) for place in found)
    # "SELECT *" beside "SELECT ALL"
    completes = any(all(o.startswith(f"{text} ") for o in others) for text in found.values())
    return found if not completes and (plain_to_see or not in_code) else {}


def _between_stars(texts: list[str]) -> dict[int, str]:
    starred = [place for place, text in enumerate(texts) if text.endswith("*")]
    if len(starred) != 1 or not (italic := _ITALIC.fullmatch(texts[starred[0]])):
        return {}
    among_code = any(_CODE.search(text) for text in texts if text != italic[0])
    return {starred[0]: italic[0][:-1] if among_code else italic[1]}


def has_mark(texts: list[str]) -> bool:
    return bool(sure_marks(texts) or doubtful_marks(texts))


def without_wrong_mark(text: str) -> str:
    return _MARKED_WRONG.sub("", text).rstrip()


def verdicts(texts: list[str]) -> dict[int, tuple[str, bool, str]]:
    """For options such as "Iron - incorrect, because...": the text, the verdict and the reason."""
    found = {}
    for place, text in enumerate(texts):
        if (verdict := _VERDICT.search(text, 1)) and (reason := text[verdict.end() :]):
            opened = reason.count(")") > reason.count("(")
            reason = reason.removesuffix(")") if opened else reason
            found[place] = (text[: verdict.start()].rstrip(), bool(verdict["right"]), reason)
    return found
