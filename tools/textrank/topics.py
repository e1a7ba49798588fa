"""The sentences that are about a topic."""

import re
from collections.abc import Callable

from knowledge.aliases import Aliases
from knowledge.aliases.spelling import name_key, name_words
from knowledge.embeddings import Embedder
from knowledge.language import comparable
from tools.textrank.languages import function_words
from tools.textrank.ranking import Ranking

_ALTERNATIVES = re.compile(r"(?i),| and | or |[、，;；]|(?<=..)(?:[和与及とや]|および)(?=..)")
_PADDING = re.compile(
    r"(?i)\b(?:only|just|topics?|sections?|chapters?|parts?)\b|(?:方面|相关|部分)$"
)
_ENDING = re.compile(r"(?<=\w{4})(?:ing|ation|ion|ed|ic|al|y|e)$")
_NEAREST_TERMS = 200
_SAME_SUBJECT = 0.7  # a cosine


def sentences_on(topic: str, ranking: Ranking, aliases: Aliases, embedder: Embedder) -> set[int]:
    """Those that name it or stand under a heading that does; failing that, go by meaning."""
    parts = [part for one in _ALTERNATIVES.split(topic) if (part := _PADDING.sub("", one).strip())]
    found: set[int] = set()
    for part in parts:
        listed = [name for group in aliases.groups(name_key(part)) for name in group]
        found |= _naming([part, *listed], ranking) or _naming(
            _like(part, ranking, embedder), ranking
        )
    return found


def _naming(names: list[str], ranking: Ranking) -> set[int]:
    tests = [_test_for(name) for name in names]
    texts = (f"{one.source.place} {one.source.text}" for one in ranking.text.sentences)
    worded = (f" {' '.join(name_words(text))} " for text in texts)
    return {number for number, text in enumerate(worded) if any(test(text) for test in tests)}


def _test_for(name: str) -> Callable[[str], bool]:
    """ "Hashing" is met by "hash table", and 哈希 by 哈希表."""
    words = name_words(name)
    if re.search("[぀-鿿]", name):
        wanted = [" ".join(name_words(part)) for part in re.split("[的の]", name)]
    else:
        stems = (_ENDING.sub("", word) for word in words if word not in function_words("en"))
        wanted = [f" {stem}" if len(stem) > 3 else f" {stem} " for stem in stems]
    return lambda text: bool(wanted) and all(part in text for part in wanted)


def _like(topic: str, ranking: Ranking, embedder: Embedder) -> list[str]:
    names = [term.text for term in ranking.terms[:_NEAREST_TERMS]]
    vectors = embedder.embed([comparable(name) for name in (topic, *names)])
    cosines = vectors[1:] @ vectors[0]
    least = max(_SAME_SUBJECT, cosines.max(initial=0) - 0.1)
    return [name for name, cosine in zip(names, cosines, strict=True) if cosine >= least]
