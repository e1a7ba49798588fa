"""Where the terms of a sentence begin and end."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from knowledge.aliases.spelling import word_list
from tools.textrank.languages import zipf
from tools.textrank.tokens import Token

# A term is a run of modifiers and nouns that ends in a noun, such as "MN" or "NNN".
_TERM = re.compile(r"[MN][MN-]*N|N")
_MOST_WORDS = 5
_RARE = 2.6  # on the Zipf scale; the tagger has not met such a word, and guesses
_NOT_PART_OF_A_NAME = frozenset(
    word_list(
        "other many several various different same such more most less few much certain specific "
        "important main typical usual particular additional new own only first second third next "
        "last entire whole actual overall appropriate numerous similar further so-called called "
        "following given corresponding respective remaining resulting associated related using "
        "including possible necessary good better best largest smallest specialized distinct "
        "significant excessive sufficient adequate increased decreased increasing decreasing "
        "reduced ideal original former latter very little tiny former termed named known"
    )
)
_LABEL = re.compile(r"[A-Z]\d{0,2}|[IVX]{1,4}|\d{1,2}")
_TAKES_A_NUMBER = word_list("type class phase stage factor group grade")
_AFTER_THEIR_NOUN = word_list("proper major minor")
_SHARES_A_NOUN = "左右上下前后内外"  # 左、右子树
_JAPANESE_EDGES = frozenset(
    word_list(
        "ベース "
        "各 全 約 同 当 本 第 内 上 中 間 時 等 ごと 毎 後 前 用 側 自体 自身 同士 全体 以上 以下 "
        "以外 ら たち こと もの とき ため 場合 よう すべて 通常 一種 一方 つ 個 方 際 うち ほう "
        "的 目 ほか 他 まま"
    )
)


class Span(NamedTuple):
    first: int
    last: int  # inclusive, and the head of the term
    whole: bool  # nothing beside it could belong to it


def corrected(sentences: list[list[Token]]) -> list[list[Token]]:
    """English tags, with each rare word given the class that the text mostly gives it."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for token in (token for tokens in sentences for token in tokens):
        votes[token.text.lower()][token.pos] += 1

    def fixed(token: Token) -> Token:
        word = token.text.lower()
        if token.pos in ("NOUN", "PROPN", "SYM") or not word.isalpha() or zipf(word, "en") > _RARE:
            return token
        usual = votes[word].most_common(1)[0][0]
        inflected = re.search(r"(?:ed|ing|ly|[iy][sz]es?|ates?|al|ic|ous|ar|ive|ory|ble)$", word)
        return token._replace(pos="NOUN") if usual in ("NOUN", "PROPN") or not inflected else token

    return [[fixed(token) for token in tokens] for tokens in sentences]


def spans_in(tokens: Sequence[Token], language: str) -> Iterator[Span]:
    role = {"en": _english_role, "ja": _japanese_role, "zh": _chinese_role}.get(language, _any_role)
    edge = Token("", -1, "PUNCT")
    padded = [edge, *tokens, edge]
    roles = "".join(role(*padded[at : at + 3]) for at in range(len(tokens)))
    for found in _TERM.finditer(roles):
        first, last = found.start(), found.end() - 1
        if len(found[0].replace("-", "")) <= (_MOST_WORDS if language in ("en", "ja") else 3):
            before = [edge, *padded][first : first + 2]
            yield Span(first, last, _is_whole(before, tokens[first], padded[last + 2], language))


def _english_role(before: Token, token: Token, after: Token) -> str:
    word = token.text.lower()
    hyphened = after.text == "-" and after.start == token.end
    follows_hyphen = before.text == "-" and before.end == token.start
    if token.pos == "SYM" and word != "-":
        return " "
    if word == "-":
        return "-" if before.end == token.start and token.end == after.start else " "
    if word in ("'s", "’s"):
        return "-" if before.text.istitle() and before.start else " "
    if word == "of":
        return "-" if before.pos == "NOUN" and _is_an_eponym(after) else " "
    if not word[0].isalnum() or (word in _NOT_PART_OF_A_NAME and not hyphened):
        return " "
    if _is_a_variable(token) and not hyphened and not follows_hyphen:
        return " "
    if _ends_a_name(before, token, after) or (follows_hyphen and token.pos != "VERB"):
        return "N"
    is_a_subject = token.pos == "ADJ" and before.pos == "NOUN" and after.text in ("is", "are")
    if token.pos in ("NOUN", "PROPN") or is_a_subject:  # a loop diuretic
        return "N"
    if word.endswith("ing") and token.pos == "VERB" and not before.text:  # "Deleting elements"
        return " "
    describes = token.pos == "ADJ" or token.relation in ("amod", "compound")
    return "M" if hyphened or follows_hyphen or (describes and token.pos != "NUM") else " "


def _is_a_variable(token: Token) -> bool:
    return bool(re.fullmatch(r"[b-z]\W?", token.text))


def _is_an_eponym(token: Token) -> bool:
    return token.text.istitle() and zipf(token.text, "en") < 3.6


def _ends_a_name(before: Token, token: Token, after: Token) -> bool:
    """Vitamin D, type 2, pectoralis major."""
    if before.pos not in ("NOUN", "PROPN"):
        return False
    if token.text in _AFTER_THEIR_NOUN:
        return after.pos != "NOUN"
    numbered = not token.text.isdigit() or before.text.lower() in _TAKES_A_NUMBER
    return numbered and bool(_LABEL.fullmatch(token.text))


def _japanese_role(before: Token, token: Token, after: Token) -> str:
    tag = token.tag
    if token.text in _JAPANESE_EDGES or not token.text[0].isalnum() or token.text.isdigit():
        return " "
    if tag.startswith("形容詞") and after.text == "さ":
        return "M"
    if tag.startswith("形状詞-一般"):  # 完全二分木, but not 完全な木
        return "M" if after.tag.startswith("名詞") else " "
    if tag.startswith(("接頭辞", "名詞-数詞", "接尾辞-形状詞的")):
        return "M"
    if not tag.startswith(("名詞", "接尾辞-名詞的")) or before.text.isdigit():
        return " "
    is_verb = "サ変" in tag and after.tag.startswith("動詞-非自立")
    is_adjective = "形状詞可能" in tag and after.text == "な"
    is_adverb = "副詞可能" in tag and not before.tag.startswith(("名詞", "接頭辞"))
    return " " if is_verb or is_adjective or is_adverb else "N"


def _chinese_role(before: Token, token: Token, after: Token) -> str:
    return {"NOUN": "N", "ADJ": "M"}.get(token.pos, " ")


def _any_role(before: Token, token: Token, after: Token) -> str:
    return "N" if token.pos in ("NOUN", "WORD") else " "


def _is_whole(before: Sequence[Token], first: Token, after: Token, language: str) -> bool:
    earlier, previous = before
    if language == "zh":
        loose = ("WORD", "ADJ", "VERB")
        if previous.text in ("、", "和", "与") and earlier.text in _SHARES_A_NOUN:
            return False
        cut_before = previous.pos in loose and (len(first.text) < 3 or len(previous.text) == 1)
        return not cut_before and not (after.pos in loose and len(after.text) == 1)
    if language == "ja":
        joined = (
            previous.tag.startswith(("名詞", "接頭辞")) and previous.text not in _JAPANESE_EDGES
        )
        return not (
            joined or previous.text == "・" or after.tag.startswith("動詞") or after.text == "・"
        )
    shares_its_noun = previous.pos == "CCONJ" and (earlier.pos == "ADJ" or earlier.text == "-")
    touches = any(one.text in ("-", "/", "–", "+", "'s", "’s") for one in (previous, after))
    touches |= after.pos == "ADJ" and after.head < 0  # With no parser, it may be the head.
    return not (shares_its_noun or touches or _is_a_variable(after))
