"""The weight of each word and sentence, and from those how much each term is worth asking."""

import re
from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np

from knowledge.aliases.spelling import name_key, word_list
from knowledge.embeddings import Embedder
from knowledge.language import comparable
from tools.textrank.graph import Scores, relatedness, sentence_scores, similarity, walk
from tools.textrank.languages import UNSPACED, zipf
from tools.textrank.text import Node, Text

# Sections 2.2 and 3.2 of the paper.
_BY_CLASS = {"NOUN": 2.0, "VERB": 1.5, "ADJ": 1.0}
_ENTITY, _ANY_OTHER = 10.0, 0.5
_EMBEDDED, _EMBEDDED_PER_SENTENCE = 250, 0.2  # the leading words; each costs milliseconds
# Log odds that a term is in the authors' glossary, after a fit on the tuning sections.
WEIGHTS = {
    "textrank": 0.5, "named": 2.5, "defined": 2.0, "glossed": 1.0, "heading": 0.8, "opens": 1.0,
    "rarity": 1.0, "compound": 0.6, "long": -0.3, "once": -1.2, "vague": -1.0, "bias": -5.0,
}  # fmt: skip
_EVERYDAY = 4.7  # on the Zipf scale; such a word is a term only where the text defines it
_EMPTY_WORDS = frozenset(
    word_list(
        "figure 次図 下図 上図 下图 上图 下表 上表 "
        "method way thing type kind form part example case result process number amount level "
        "time use role function structure system approach problem step point term name fact "
        "reason effect factor feature area region portion side end group set pair series variety "
        "range person people individual patient client body operation situation condition change "
        "value 方法 方式 问题 情况 过程 结果 操作 时间 数据 元素 内容 部分 方面 作用 特点 特性 "
        "性质 优点 缺点 示例 例子 代码 步骤 概念 结构 系统 功能 效率 数量 位置 关系 类型 形式 "
        "原因 目的 条件 基础 应用 实现 场景 小结 总结 定义 术语 研究 分析 影响 单位 大小 原理 "
        "意义 优势 局限性 重点 回顾 练习 問題 場合 状況 過程 結果 時間 データ 要素 処理 特徴 利点 "
        "欠点 例 コード 手順 構造 機能 効率 数 関係 種類 必要 可能性 実装 応用 まとめ 用語 定義 "
        "単位 役割 状態 目的 利用 使用 考え方 長所"
    )
)
_EMPTY_HEADS = tuple(
    f" {word}{plural}" if word.isascii() else word for word in _EMPTY_WORDS for plural in ("", "s")
)


@dataclass(frozen=True)
class Method:
    """The paper's three additions to TextRank, and ours. The benchmark switches each off."""

    class_weights: bool = True
    semantic: bool = True
    dependency: bool = True
    wording: bool = True


@dataclass(frozen=True, eq=False)
class Term:
    node: Node
    worth: float  # log odds
    textrank: float

    @property
    def text(self) -> str:
        return self.node.text

    @property
    def key(self) -> str:
        return self.node.key


@dataclass(frozen=True)
class Ranking:
    text: Text
    terms: list[Term]  # best first
    sentences: Scores

    @cached_property
    def by_key(self) -> dict[str, Term]:
        return {term.key: term for term in self.terms}


def ranked(text: Text, embedder: Embedder, method: Method = Method()) -> Ranking:
    if not text.nodes:
        return Ranking(text, [], np.zeros(len(text.sentences)))
    scores = word_scores(text, embedder, method)
    headings = {name_key(heading) for heading in text.headings}
    terms = []
    for node in filter(lambda node: is_a_term(node, text), text.nodes):
        score = float(scores[node.number])
        own = features(node, score, text.language, headings)
        worth = sum(WEIGHTS[name] * x for name, x in own.items()) if method.wording else log(score)
        terms.append(Term(node, worth, score))
    words = [[use.node for use in sentence.uses] for sentence in text.sentences]
    verbs = np.where([node.pos == "VERB" for node in text.nodes], scores, 0)
    strongest_verbs = np.array([max(verbs[own], default=0) for own in words]).clip(scores.min())
    terms.sort(key=lambda term: -term.worth)
    return Ranking(text, terms, sentence_scores(words, len(scores), strongest_verbs))


def word_scores(text: Text, embedder: Embedder, method: Method) -> Scores:
    nodes = text.nodes
    preference = np.array([_weight(node) if method.class_weights else 1.0 for node in nodes])
    sentences = [(sentence.tokens, sentence.uses) for sentence in text.sentences]
    edges = relatedness(sentences, len(nodes), method.dependency)
    if method.semantic:
        most = _EMBEDDED + int(_EMBEDDED_PER_SENTENCE * len(sentences))
        leading = np.argsort(-walk(edges, preference), kind="stable")[:most].tolist()
        vectors = embedder.embed([comparable(nodes[number].text) for number in leading])
        edges = edges + similarity(edges, leading, vectors)
    return walk(edges, preference)


def is_a_term(node: Node, text: Text) -> bool:
    word = node.text.lower()
    if not any(one.whole and not one.cues.bracketed for one in node.mentions):
        return False
    if _EMPTY_WORDS & {word, word.removesuffix("s"), word.removesuffix("es")}:
        return False
    if text.language in UNSPACED and word.isascii():  # An acronym, but no variable or gloss.
        return bool(re.match(r"[A-Z][A-Z\d]", node.text))
    if len(word) == 1 or (len(word) == 2 and word.isascii() and not node.text.isupper()):
        return not word.isascii() and (_is_introduced(node) or zipf(word, text.language) < 3.5)
    if zipf(word, text.language) > _EVERYDAY and not node.named_entity and not _is_defined(node):
        return False
    return any(map(str.isalpha, word)) and not re.fullmatch(r"[ぁ-ゖ]+", word)


def features(node: Node, score: float, language: str, headings: set[str]) -> dict[str, float]:
    cues = [mention.cues for mention in node.mentions]
    parts = _parts(node.text, language)
    return {
        "textrank": log(score),
        "named": any(one.named for one in cues),
        "defined": any(one.defined for one in cues),
        "glossed": any(one.glossed for one in cues),
        "heading": node.key in headings,
        "opens": any(one.opens for one in cues),
        "rarity": rarity(node.text, language),
        "compound": parts > 1,
        "long": max(0, parts - 2),
        "once": node.count == 1,
        "vague": node.text.endswith(_EMPTY_HEADS) and not _is_introduced(node),
        "bias": 1,
    }


def rarity(term: str, language: str) -> float:
    """From 0 for an everyday word to 3 for one that only specialists use."""
    if language in UNSPACED:  # No list has a compound, so that says less about it.
        return min(3.0 if len(term) < 3 else 2.0, max(0.0, 5 - zipf(term, language)))
    words = re.findall(r"\w+", term)
    return min(3.0, max(0.0, 5 - min(zipf(word, language) for word in words)))


def _parts(term: str, language: str) -> int:
    if language in UNSPACED:
        return (len(re.sub(r"[ァ-ヺー]+|[A-Za-z]+ ?", "xx", term)) + 2) // 3 + (len(term) == 3)
    return len(term.split())


def _is_introduced(node: Node) -> bool:
    return any(one.cues.named or one.cues.glossed for one in node.mentions)


def _is_defined(node: Node) -> bool:
    return _is_introduced(node) or any(one.cues.defined for one in node.mentions)


def _weight(node: Node) -> float:
    """A term that the text names counts as an entity: the parsers know only people and places."""
    if 2 * node.named_entity > node.count or _is_introduced(node):
        return _ENTITY
    return _BY_CLASS.get(node.pos, _ANY_OTHER)
