"""Japanese and Chinese spellings, through the Sudachi dictionary and OpenCC. Both work offline."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

CJK = re.compile(r"[ぁ-ゖァ-ヺー㐀-鿿々]")

_KANA_RUN = re.compile(r"([ァ-ヺー]+)")
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
# Everyday Japanese forms that OpenCC's tables leave out.
_VARIANTS = str.maketrans("頚腟嚢掻剥填顕攣痙蝋屛瀘", "頸膣囊搔剝塡顯攣痙蠟屏濾")
_LONGEST_TERM = 80


class Morpheme(NamedTuple):
    standard: str
    reading: str
    synonym_groups: frozenset[int]
    known: bool
    written: str


def common_script(text: str) -> str:
    """Simplified characters and katakana, for comparing only."""
    text = text.translate(_VARIANTS)
    for converter in _converters():
        text = converter.convert(text)
    return text.translate(_KATAKANA)


@lru_cache(maxsize=20_000)
def morphemes(term: str) -> tuple[Morpheme, ...]:
    """Empty for anything that is not a term in Japanese characters."""
    japanese = CJK.search(term) and term.encode("cp932", "ignore").decode("cp932") == term
    if not japanese or len(term) > _LONGEST_TERM:
        return ()
    return tuple(
        Morpheme(
            # An inflected word keeps its ending: the dictionary form would hide tense and mood.
            part.normalized_form() if part.part_of_speech()[5] == "*" else part.surface(),
            part.reading_form(),
            frozenset(part.synonym_group_ids()),
            not part.is_oov(),
            part.surface(),
        )
        for part in _dictionary().tokenizer().tokenize(term)  # a tokenizer serves one thread
    )


def standard_japanese(term: str) -> str:
    return "".join(part.standard for part in morphemes(term)) or term


def kana_for_kanji(spelled_out: str, term: str) -> bool:
    """Whether `spelled_out` is `term` with kanji written in kana, as えん下 is 嚥下."""
    pieces = _KANA_RUN.split(spelled_out.translate(_KATAKANA))
    if not 1 < len(pieces) <= 5 or not (parts := morphemes(term)):
        return False
    reading = "".join(part.reading for part in parts)
    fixed, runs = pieces[::2], pieces[1::2]
    if not any(fixed):
        return reading == runs[0]
    written = term.translate(_KATAKANA)
    found = re.fullmatch("(.{1,4})".join(map(re.escape, fixed)), written)
    if not found:
        return False
    sounds = "".join(
        piece if index % 2 else f".{{{len(piece)},{4 * len(piece)}}}"
        for index, piece in enumerate(pieces)
    )
    replaced = [
        (run, kanji) for run, kanji in zip(runs, found.groups(), strict=True) if run != kanji
    ]
    return bool(re.fullmatch(sounds, reading)) and all(
        len(run) >= 2 * len(kanji) and not _KANA_RUN.search(kanji) for run, kanji in replaced
    )


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="core")


@cache
def _converters() -> tuple[Any, ...]:
    from opencc import OpenCC

    return OpenCC("jp2t"), OpenCC("t2s")
