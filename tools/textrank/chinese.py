"""Chinese words, with the text's own terms kept whole.

A general dictionary cuts 二叉搜索树 into an adjective and two verbs. The text shows its edges: it
names the term, uses it as a heading, or repeats it between particles.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from knowledge.aliases.spelling import word_list

_LONGEST_TERM = 10  # characters
_PARTICLES = frozenset(
    word_list(
        "条 棵 张 些 "
        "的 地 得 了 着 过 是 和 与 或 及 并 而 且 将 把 被 在 为 以 由 从 到 于 中 时 内 里 上 "
        "下 后 前 等 也 都 就 才 则 即 可 能 会 要 需 应 不 没 又 还 再 仅 只 很 更 最 较 每 各 "
        "某 该 此 其 这 那 之 所 来 去 给 让 使 用 当 若 如 但 个 种 称 叫 指 比 按 像 已 均 却 "
        "便 至 做 成 越 约 含"
    )
)
LIGHT_VERBS = frozenset(
    word_list(
        "使用 采用 利用 通过 包括 包含 导致 引起 称为 称作 叫做 叫作 简称 又称 也称 实现 进行 "
        "执行 作为 成为 具有 拥有 存在 出现 发生 产生 形成 构成 组成 属于 位于 表示 需要 可以 "
        "可能 能够 支持 得到 分为 视为 看作 基于 用于 提供 影响 决定 取决于 称之为 来说 而言 解决 "
        "引入 允许 使得 有 保持 提高 降低 减少 增加 促进 抑制 就是 是指 适合 适用 满足 遵循 无法 "
        "无须 任意 所有 常见 常用 主要 整个 单个 同一 当前 之间"
    )
)
_CLASSES = {"n": "NOUN", "j": "NOUN", "v": "VERB", "a": "ADJ", "b": "ADJ", "d": "ADV", "h": "ADJ"}
_SPECIAL = {"vn": "NOUN", "eng": "NOUN", "zg": "NOUN", "ng": "NOUN", "ad": "ADV", "an": "NOUN"}
_COUNTED = re.compile(r"[一两几多每各整单][个种些类条次轮组项]|\d")
_IN_A_SENSE = re.compile(r"(?:本质|实质|理论|事实|原则|整体|总体)上")  # no part of the term before
_LATIN = re.compile(r"[A-Za-zα-ωΑ-Ω][A-Za-z\d]*[+#*]{0,2}")
_CLAUSE = re.compile(r"..(?:不.+|[入出].)$")  # a subject and its predicate: 长度不变, 元素入栈
_GLOSS = re.compile(r"\s?[（(][A-Za-z][A-Za-z ,'’-]+[)）]")
_DEFINING = re.compile(r"是(?:一[种个类]|指)|指的是")
_NAMING = re.compile(r"(?:称之?为|称作|叫[做作]|[又也简俗]称)[“「]?$")


class Word(NamedTuple):
    text: str
    start: int
    pos: str


def chinese_words(texts: Sequence[str], headings: Sequence[str]) -> Iterator[list[Word]]:
    cut = [_cut(text) for text in texts]
    terms = _own_terms(texts, cut, headings)
    return (list(_merged(text, words, terms)) for text, words in zip(texts, cut, strict=True))


def _cut(text: str) -> list[Word]:
    import rjieba

    words, at = list[Word](), 0
    for word, tag in rjieba.tag(text, False):
        latin = words and _LATIN.fullmatch(words[-1].text + word) and text[at - 1] != " "
        if latin:
            words[-1] = Word(words[-1].text + word, words[-1].start, "NOUN")
        elif _IN_A_SENSE.match(text, at):
            words.append(Word(word, at, "ADV"))
        elif word.strip():
            words.append(Word(word, at, _class_of(word, tag)))
        at += len(word)
    return words


def _class_of(word: str, tag: str) -> str:
    if _LATIN.fullmatch(word):
        return "NOUN"
    if not word.isalnum():
        return "PUNCT"
    if word in _PARTICLES or word in LIGHT_VERBS or _COUNTED.match(word):
        return "AUX" if word in LIGHT_VERBS else "ADP"
    if len(word) > 1 and tag[0] in "cprudft":
        return "ADP"
    return _SPECIAL.get(tag) or _CLASSES.get(tag[0], "WORD")


def _runs(words: Sequence[Word]) -> Iterator[list[Word]]:
    """The stretches between particles, light verbs and punctuation."""
    grouped = groupby(words, key=lambda word: word.pos not in ("PUNCT", "ADP", "AUX"))
    return (list(run) for content, run in grouped if content)


def _span(text: str, run: Sequence[Word]) -> str:
    return text[run[0].start : run[-1].start + len(run[-1].text)]


def _own_terms(texts: Sequence[str], cut: list[list[Word]], headings: Sequence[str]) -> set[str]:
    endings: Counter[str] = Counter()  # of runs
    bounded: Counter[str] = Counter()
    named: list[list[str]] = []
    for text, words in zip(texts, cut, strict=True):
        for run in _runs(words):
            tails = [_span(text, run[at:]) for at in range(max(0, len(run) - 6), len(run))]
            endings.update(tails)
            bounded[tails[0]] += _reads_as_a_noun(run)
            before, after = text[: run[0].start], text[run[-1].start + len(run[-1].text) :]
            defined = not before and _DEFINING.match(after)
            if defined or _GLOSS.match(after) or _NAMING.search(before[-4:]):
                named.append(_with_lost_start(before, tails))
            elif before.endswith(("“", "「")) and after.startswith(("”", "」")):
                bounded[tails[0]] += 1
    terms = {term for term, count in bounded.items() if count > 1}
    names = {tails[0] for tails in named}
    terms -= {t for t in terms if t[-1] in names and len(t) > 2 and _cut(t)[0].pos == "VERB"}
    for tails in named:  # A verb may stand before a name, as in 计算负载因子（load factor）.
        recurring = (tail for tail in tails if endings[tail] > 1 and len(tail) > 2)
        terms.add(tails[0] if len(tails[0]) <= 5 else next(recurring, tails[0]))
    for heading in headings:
        words = _cut(heading)
        if words and not _is_verb_and_object(words) and 1 < len(heading) <= 6:
            terms.update([heading] if all(w.text not in "的与和及" for w in words) else [])
        terms.update(_span(heading, run) for run in _runs(words) if not _is_verb_and_object(run))
    return {term for term in terms if len(term) <= _LONGEST_TERM and not _CLAUSE.search(term)}


def _with_lost_start(before: str, tails: list[str]) -> list[str]:
    """前序遍历 and 有向图 begin with what is elsewhere a particle."""
    lost = re.search(r"(?:^|[，。：、“为和与或])([前中后上下内有可不])$", before[-2:])
    return [lost[1] + tails[0], *tails] if lost else tails


def _is_verb_and_object(run: Sequence[Word]) -> bool:
    return run[0].pos in ("VERB", "AUX") and (len(run) == 1 or run[-1].pos == "NOUN")


def _reads_as_a_noun(run: Sequence[Word]) -> bool:
    """The dictionary takes many one-character nouns, such as 表 and 树, for verbs."""
    first, last = run[0], run[-1]
    opens = first.pos != "VERB" or (len(last.text) == 1 < len(first.text) and len(run) == 2)
    plain = all(word.pos != "ADV" for word in run[1:])
    return opens and plain and len(run) > 1 and (last.pos == "NOUN" or len(last.text) == 1)


def _merged(text: str, words: Sequence[Word], terms: set[str]) -> Iterator[Word]:
    at = 0
    while at < len(words):
        ends = range(min(len(words), at + _LONGEST_TERM), at, -1)
        end = next((end for end in ends if _span(text, words[at:end]) in terms), 0)
        yield Word(_span(text, words[at:end]), words[at].start, "NOUN") if end else words[at]
        at = end or at + 1
