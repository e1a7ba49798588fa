"""A parsed text: its sentences, and each place where a term or another word is used."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from knowledge.aliases.spelling import name_key
from knowledge.items import Passage
from knowledge.language import language_of
from tools.textrank.cues import Cues, cues_at
from tools.textrank.graph import Use
from tools.textrank.languages import UNSPACED, is_only_a_name
from tools.textrank.prose import Line, headings_in, prose_in, stands_alone
from tools.textrank.spans import Span, corrected, spans_in
from tools.textrank.tokens import Token, seems_to_have_a_verb, tokenised

# A noun that belongs to no term is kept apart from the term of the same spelling.
_OTHER_WORDS = {"VERB": "VERB", "ADJ": "ADJ", "ADV": "ADV", "WORD": "WORD", "NOUN": "WORD"}
_REPORTED_EVERY = 200  # sentences


class Mention(NamedTuple):
    sentence: int
    start: int
    end: int
    text: str
    whole: bool
    cues: Cues


@dataclass
class Node:
    """A term, with all its mentions, or a verb, adjective or adverb."""

    number: int
    key: str  # shared by its spellings and its plural
    pos: str
    count: int = 0
    named_entity: int = 0  # how often the parser took it for one
    forms: Counter[str] = field(default_factory=Counter)
    mentions: list[Mention] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return self.forms.most_common(1)[0][0]


@dataclass
class Sentence:
    source: Passage
    tokens: list[Token]
    alone: bool  # it can be a stem
    uses: list[Use] = field(default_factory=list)


@dataclass
class Text:
    language: str
    parsed: bool
    headings: list[str]
    sentences: list[Sentence]
    nodes: list[Node]


def read_text(
    passages: Sequence[Passage],
    language: str,
    parser: Any,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Text:
    lines = list({line.source.text: line for line in prose_in(passages)}.values())
    headings = headings_in(passages)
    tokens: list[list[Token]] = []
    for own in tokenised([line.source.text for line in lines], language, parser, headings):
        if len(tokens) % _REPORTED_EVERY == 0:
            progress(len(tokens), len(lines))
        tokens.append(own)
    tokens = corrected(tokens) if language == "en" else tokens
    sentences = [
        Sentence(line.source, own, _can_be_a_stem(line, own, language))
        for line, own in zip(lines, tokens, strict=True)
    ]
    inner_words = {b.text for own in tokens for a, b in pairwise(own) if a.text[-1].isalnum()}
    nodes: dict[tuple[str, str], Node] = {}
    for number, sentence in enumerate(sentences):
        _add_uses(sentence, number, language, nodes, inner_words)
    return Text(language, bool(parser), headings, sentences, list(nodes.values()))


def _can_be_a_stem(line: Line, tokens: Sequence[Token], language: str) -> bool:
    """Not an order or a fragment. Chinese and Japanese statements often have no subject."""
    in_another_script = (language_of(line.source.text) == "en") == (language in UNSPACED)
    if in_another_script or not stands_alone(line):
        return False
    if language != "en" or tokens[0].head < 0:
        return True
    subjects = (one for one in tokens if one.relation.startswith(("nsubj", "csubj", "expl")))
    if any(tokens[one.head].relation in ("ROOT", "ccomp") for one in subjects):
        return True
    # The parser can take "Insulin lowers blood glucose" for one long noun.
    return tokens[0].pos != "VERB" and seems_to_have_a_verb(line.source.text)


def _add_uses(
    sentence: Sentence,
    number: int,
    language: str,
    nodes: dict[tuple[str, str], Node],
    inner_words: set[str],
) -> None:
    def used(key: str, pos: str, form: str, at: int) -> Node:
        node = nodes.setdefault((key, pos), Node(len(nodes), key, pos))
        node.count += 1
        node.forms[form] += 1
        sentence.uses.append(Use(node.number, at))
        return node

    tokens, text = sentence.tokens, sentence.source.text
    inside: set[int] = set()
    for span in spans_in(tokens, language):
        start, end = tokens[span.first].start, tokens[span.last].end
        form = text[start:end]
        if not span.first and language not in UNSPACED:
            form = _as_within_a_sentence(form, tokens, span, inner_words, language)
        node = used(name_key(form), "NOUN", form, span.last)
        node.named_entity += all(one.entity for one in tokens[span.first : span.last + 1])
        cues = cues_at(text, start, end)
        node.mentions.append(Mention(number, start, end, form, span.whole, cues))
        inside.update(range(span.first, span.last + 1))
    for at, token in enumerate(tokens):
        if at not in inside and token.pos in _OTHER_WORDS:
            used(token.text.lower(), _OTHER_WORDS[token.pos], token.text.lower(), at)
    sentence.uses.sort(key=lambda use: use.token)


def _as_within_a_sentence(
    form: str, tokens: Sequence[Token], span: Span, inner_words: set[str], language: str
) -> str:
    """Without the capital that only its place gave it, which would set it apart as an option."""
    word = tokens[0].text
    if not re.fullmatch(r"\w\w+", word) or not word.istitle() or re.match(r"\w+['’]s", form):
        return form
    is_a_name = word in inner_words or (span.last > 0 and tokens[1].text.istitle())
    is_a_name |= language == "de" or (tokens[0].pos == "PROPN" and is_only_a_name(word))
    return form if is_a_name and word.lower() not in inner_words else form[0].lower() + form[1:]
