"""TextRank as Mihalcea and Tarau describe it: nouns and adjectives, joined when side by side."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
from scipy import sparse

from tools.textrank.graph import walk

Tagged = Sequence[Sequence[tuple[str, bool]]]  # each word, and whether it is a noun or adjective


def classic_keywords(sentences: Tagged, joint: str = " ") -> tuple[list[str], list[str]]:
    """The words best first, and the phrases that the best third of them form in the text."""
    words = list(dict.fromkeys(word for own in sentences for word, kept in own if kept))
    if not words:
        return [], []
    number = {word: at for at, word in enumerate(words)}
    edges = sparse.dok_array((len(words), len(words)))
    for own in sentences:
        for one, other in pairwise(number[word] for word, kept in own if kept):
            edges[one, other] = edges[other, one] = float(one != other)
    score = dict(zip(words, walk(edges.tocsr(), np.ones(len(words))), strict=True))
    words.sort(key=lambda word: -score[word])
    best = set(words[: len(words) // 3 + 1])
    runs = (
        [word for word, _ in run]
        for own in sentences
        for marked, run in groupby(own, key=lambda pair: pair[1] and pair[0] in best)
        if marked
    )
    phrases = {joint.join(run): sum(score[word] for word in run) for run in runs}
    return words, sorted(phrases, key=lambda phrase: -phrases[phrase])
