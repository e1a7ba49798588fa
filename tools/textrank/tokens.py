"""Sentences as tokens, from a parser or, failing that, from word lists."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress
from typing import Any, NamedTuple

from tools.documents.plain import is_finished
from tools.textrank.chinese import chinese_words
from tools.textrank.languages import function_words, zipf
from tools.textrank.prose import MATHS, leans_on_context, without_pointers

_NAMES = {"PERSON", "GPE", "LOC", "ORG", "FAC", "EVENT", "LAW", "WORK_OF_ART"}
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f\u0900-\u0963])*|['’]s\b|\S")
_ADJECTIVE = re.compile(r"(?:al|ic|ous|ive|[lne]ar|[ai]ble|ary|ory|ful|less|ior)$")
_ARTICLE = re.compile(
    r"(?i)el|l[aeo]s?|un[aeo]?|d(?:er|ie|as|e[nm])|ein\w{0,2}|il|[oa]s|uma?|het|een"
)
_BATCH = 64


class Token(NamedTuple):
    text: str
    start: int
    pos: str  # a Universal Dependencies tag, or WORD for a content word of unknown class
    tag: str = ""  # the pipeline's finer tag
    head: int = -1  # -1 without a parser
    relation: str = ""
    entity: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokenised(
    texts: Sequence[str], language: str, parser: Any, headings: Sequence[str] = ()
) -> Iterator[list[Token]]:
    if language == "zh":
        found = _chinese(texts, parser, headings)
    elif language == "ja":
        found = _japanese(texts, parser)
    elif parser:
        found = map(_read, parser.pipe(texts, batch_size=_BATCH))
    else:
        found = (_guessed(text, language) for text in texts)
    for text, tokens in zip(texts, found, strict=True):
        maths = [range(*formula.span()) for formula in MATHS.finditer(text)]
        yield [
            token._replace(pos="SYM", tag="") if any(token.start in m for m in maths) else token
            for token in tokens
        ]


def _read(document: Any) -> list[Token]:
    return [
        Token(t.text, t.idx, t.pos_, t.tag_, t.head.i if t.dep else -1, t.dep_, named)
        for t in document
        for named in [t.ent_type_ in _NAMES]
    ]


def _chinese(texts: Sequence[str], parser: Any, headings: Sequence[str]) -> Iterator[list[Token]]:
    from spacy.tokens import Doc

    cut = [[Token(*word) for word in words] for words in chinese_words(texts, headings)]
    wanted = _worth_parsing(texts, parser)
    documents = (Doc(parser.vocab, [t.text for t in tokens]) for tokens in compress(cut, wanted))
    parsed = parser.pipe(documents, batch_size=_BATCH) if parser else iter(())
    for tokens, parse in zip(cut, wanted, strict=True):
        yield [
            token._replace(head=read.head, relation=read.relation, entity=read.entity)
            for token, read in zip(tokens, _read(next(parsed)) if parse else tokens, strict=True)
        ]


def _worth_parsing(texts: Sequence[str], parser: Any) -> list[bool]:
    """These two parsers are slow, so they read only the sentences that may be asked."""
    bare = map(without_pointers, texts)
    return [bool(parser) and is_finished(text) and not leans_on_context(text) for text in bare]


def _japanese(texts: Sequence[str], parser: Any) -> Iterator[list[Token]]:
    wanted = _worth_parsing(texts, parser)
    parsed = parser.pipe(compress(texts, wanted), batch_size=_BATCH) if parser else iter(())
    for text, parse in zip(texts, wanted, strict=True):
        # Sudachi takes kana in brackets for the reading of the word before, and joins them to it.
        tokens = _read(next(parsed) if parse else _sudachi()(text))
        yield [t._replace(text=re.sub(r"(?<=.)[（(].+", "", t.text)) for t in tokens]


@cache
def _sudachi() -> Any:
    import spacy

    return spacy.blank("ja", config={"nlp": {"tokenizer": {"split_mode": "C"}}})


def seems_to_have_a_verb(english: str) -> bool:
    return any(token.pos == "VERB" for token in _guessed(english, "en")[1:])


def _guessed(text: str, language: str) -> list[Token]:
    found = list(_WORD.finditer(text))
    words = ["", *(one[0].lower() for one in found), ""]
    guess = _english_class if language == "en" else _foreign_class
    tags = (_class_of(word, language) for word in words[1:-1])
    return [
        Token(one[0], one.start(), guess(*words[at : at + 3]) if tag == "WORD" else tag)
        for at, (one, tag) in enumerate(zip(found, tags, strict=True))
    ]


def _class_of(word: str, language: str) -> str:
    if not word[0].isalpha():
        return "NUM" if word[0].isdigit() else "PUNCT"
    return "ADP" if word in function_words(language) else "WORD"


def _english_class(before: str, word: str, after: str) -> str:
    if word.endswith("ly") and zipf(word[:-2], "en") > 2:
        return "ADV"
    stem = re.sub(r"(?:ie|e)?s$|[ey]$", "", word)
    past = max(zipf(stem + ending, "en") for ending in ("ed", "ied", f"{stem[-1:]}ed"))
    acts = past > zipf(word, "en") - 0.45 or after in ("the", "a", "an")
    if re.search(r"\w{3}(?:ed|ing)$", word) or (acts and before not in ("the", "a", "an", "of")):
        return "VERB"
    return "ADJ" if _ADJECTIVE.search(word) else "NOUN"


def _foreign_class(before: str, word: str, after: str) -> str:
    """Where a language has articles, a noun follows one and a verb comes before one."""
    if _ARTICLE.fullmatch(before):
        return "NOUN"
    return "VERB" if _ARTICLE.fullmatch(after) else "WORD"
