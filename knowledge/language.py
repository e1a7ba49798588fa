"""The languages that Itemwright replies in, and the form in which texts are compared."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "ja", "zh"]

_KANA = re.compile(r"[ぁ-ゖァ-ヺｦ-ﾝ]")
_HAN = re.compile(r"[㐀-鿿]")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")
_ARTICLE = re.compile(r"^(?:an?|the) (?=\w{2})(?!(?:and|or) )")
# Signs, brackets and primes are left: -5, C#, f(x) and 5' differ from their bare forms.
_OUTER_PUNCTUATION = ' .,;:!?"“”「」『』。、'
_LEADING_POINT = re.compile(r"^\.(?=\d)")


def language_of(text: str, default: Language = "en") -> Language:
    """Tell the three apart by script. Any other language counts as `default`."""
    kana, han = len(_KANA.findall(text)), _HAN.findall(text)
    if kana + len(han) < max(1, len(_LATIN_WORD.findall(text)) / 2):
        return "en" if len(_LATIN_WORD.findall(text)) > 1 else default
    if kana:
        return "ja"
    written = "".join(han)
    # Each national character set lacks the other's own forms.
    japanese, chinese = (len(written.encode(code, "ignore")) for code in ("shift_jis", "gb2312"))
    if japanese == chinese and default != "en":
        return default
    return "ja" if japanese > chinese else "zh"


def comparable(text: str) -> str:
    """`text` without case, width, spacing, outer punctuation or a leading article."""
    plain = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return _ARTICLE.sub("", _LEADING_POINT.sub("0.", plain).strip(_OUTER_PUNCTUATION)) or plain


@dataclass(frozen=True)
class Phrase:
    """One message in every reply language, with `str.format` fields."""

    en: str
    ja: str
    zh: str

    def __call__(self, language: Language, /, **values: object) -> str:
        wording: str = getattr(self, language)
        return wording.format(**values)
