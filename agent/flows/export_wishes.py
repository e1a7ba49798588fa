"""The format, file name, forms and seed that a request to export names."""

import re
from dataclasses import dataclass
from pathlib import Path

from agent.flows.selection import BANK, STATUS_WORDS, says, without
from tools.editing.numerals import NUMBER, value_of
from tools.formats import FORMATS, Format, format_of

_PAPER = (
    r"(?:exam|test|question|printable) papers?|paper|print\w*|handouts?|booklets?|pdf|shuffled"
    r"|student(?:s'?)? (?:copy|version)|answer (?:sheet|key)s?|separate (?:key|answers?)"
    r"|without (?:the )?(?:answers|keys?)|問題用紙|解答用紙|試験用紙|冊子|印刷|试卷|打印"
)
# A format named outright comes before a platform's usual one: "GIFT for Moodle".
_NAMES = {
    "qti12": r"qti ?v?1(?:\.2|2)?",
    "qti21": r"qti ?v?[23](?:\.\d|1)?",
    "gift": "gift",
    "aiken": "aiken",
    "jsonl": r"json ?l(?:ines)?|json",
    "csv": "csv",
    "xlsx": r"xlsx?|excel|spreadsheets?|エクセル|表計算|表格",
    "text": r"(?:plain )?text(?: file)?|txt|テキスト|文本",
}
_PLATFORMS = {
    name: "|".join(entry.platforms)
    for name, entry in FORMATS.items()
    if entry.platforms and name not in ("docx", "jsonl")
}
_FAMILIES = {
    "qti21": "qti",
    "moodle": "xml|ムードル",
    "exam": _PAPER,
    "docx": r"docx?|word|ワード",
}
_FORMAT_WORDS = [
    (name, rf"(?<![a-z])(?:{words})(?![a-z])")
    for table in (_NAMES, _PLATFORMS, _FAMILIES)
    for name, words in table.items()
]
_EXTENSIONS = "|".join({entry.extension[1:] for entry in FORMATS.values()})
_FILE_NAME = (
    rf"[\"“「']([\w][\w .()-]{{0,60}}\.(?:{_EXTENSIONS}))[\"”」']"
    rf"|((?:(?![ぁ-ゖ为成到])[\w-]){{1,60}}\.(?:{_EXTENSIONS}))(?![a-z])"
)
_FORMS = (
    rf"(?<![a-z\d.])({NUMBER}) ?(?:(?:shuffled|different|parallel|scrambled) )?"
    r"(?:forms?\b|versions?\b|種類|パターン|通り|版|个版本|套|种)"
)
_LETTERED_FORMS = (
    r"\b(?:forms|versions) A(?:(?:,? and |, ?|/| ?[-–] ?| to )([B-Z])\b)+|A[、/]?(B)卷"
)
_ABOUT = (
    r"\b(?:items?|questions?|ones|everything) (?:on|about|tagged) (?!(?:a|an|paper)\b)(.+?)"
    r"(?= (?:as|to|for|in|into|from|with|please)\b| \(|[,.]|$)"
    r"|([^ 、。をで]+?)(?:に関する|についての)|关于(.+?)的"
)
_NO_SUBJECT = (
    rf"the|my|our|of|{NUMBER}|last|latest|first|recent|new|other|whole|these|those|same|current"
    r"|exam|test|quiz|multiple.choice|generated|drafted|pasted|attached|above|finished|final"
)
_KIND_OF = (
    rf"\b(?:the|my|our|all|\d) (?!(?:{_NO_SUBJECT})\b)"
    r"([a-z][\w-]+(?: [\w-]+)??) (?:set|folder|items|questions)\b"
    r"|([^ 、。をでの]{2,}?)"
    r"(?<!すべて|これら)(?<!全て|全部|まで|最後|最初|最近|会話)(?<!っき)の問題"
)
_SEED = r"(?:seed|シード|种子) ?[:=は为]? ?(\d{1,18})"


@dataclass(frozen=True)
class Wishes:
    format: Format | None
    file_name: str  # never a path
    forms: int
    seed: int
    subject: str  # a topic or a tag
    rest: str  # the other words, which may say which items are meant


def wishes_in(text: str) -> Wishes:
    file_name = _captured(_FILE_NAME, text)
    subject = _captured(_ABOUT, text)
    text = without(text, _FILE_NAME, _ABOUT)
    forms = 1
    if numeral := _captured(_FORMS, text):
        forms = value_of(numeral.casefold())
    elif last := _captured(_LETTERED_FORMS, text):
        forms = ord(last.upper()) - ord("A") + 1
    seed = _captured(_SEED, text)
    named = next((FORMATS[name] for name, words in _FORMAT_WORDS if says(words, text)), None)
    if file_name and not (named and file_name.lower().endswith(named.extension)):
        named = format_of(Path(file_name))
    if (forms != 1 or seed) and named in (None, FORMATS["docx"]):
        named = FORMATS["exam"]
    rest = without(text, _FORMS, _LETTERED_FORMS, _SEED, *(words for _, words in _FORMAT_WORDS))
    subject = subject or _captured(_KIND_OF, without(rest, BANK, *STATUS_WORDS.values()))
    return Wishes(named, file_name, forms, int(seed or 0), subject, rest)


def _captured(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.IGNORECASE)
    return next(filter(None, found.groups())) if found else ""
