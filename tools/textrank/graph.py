"""Equations 2 to 8: the word graph, the sentence graph and the walk over either."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from knowledge.embeddings import Vectors
from tools.textrank.tokens import Token

Scores = NDArray[np.float64]

_DAMPING = 0.85
_TOLERANCE = 1e-8
_SENTENCES_TOGETHER = 400  # Comparing every pair in a book would take quadratic time.
_REACH = 25  # words; only run-on sentences are longer


class Use(NamedTuple):
    """A node of the word graph, where it stands in a sentence."""

    node: int
    token: int


def walk(weights: sparse.csr_array, preference: Scores) -> Scores:
    """Equation 5 with rows normalised and `preference` as the teleport vector. The mean is 1."""
    out = weights.sum(axis=1)
    step = (sparse.diags_array(1 / np.where(out > 0, out, 1)) @ weights).T.tocsr()
    teleport = scores = preference / preference.sum()
    while True:
        moved = _DAMPING * (step @ scores)
        scores, previous = moved + (1 - moved.sum()) * teleport, scores
        if np.abs(scores - previous).sum() < _TOLERANCE:
            return scores * len(scores)


def relatedness(
    sentences: Sequence[tuple[Sequence[Token], Sequence[Use]]], size: int, by_tree: bool
) -> sparse.csr_array:
    """Equation 3: 1/length² of the path between two words, in the tree or else along the line."""
    entries = [entry for tokens, uses in sentences for entry in _pairs(tokens, uses, by_tree)]
    rows, columns, values = np.array(entries, dtype=float).reshape(-1, 3).T
    half = sparse.csr_array((values, (rows.astype(int), columns.astype(int))), (size, size))
    return half + half.T


def similarity(
    related: sparse.csr_array, nodes: Sequence[int], vectors: Vectors
) -> sparse.csr_array:
    """Equation 2: the cosine of each two of `nodes` that share a sentence."""
    pairs = sparse.coo_array(related[list(nodes)][:, list(nodes)])
    cosines = np.einsum("ij,ij->i", vectors[pairs.row], vectors[pairs.col]).clip(0)
    places = np.asarray(nodes, dtype=int)
    return sparse.csr_array((cosines, (places[pairs.row], places[pairs.col])), related.shape)


def sentence_scores(words: Sequence[Sequence[int]], size: int, verb_weights: Scores) -> Scores:
    """Equations 6 to 8, among each few hundred neighbouring sentences."""
    distinct = [sorted(set(own)) for own in words]
    lengths = np.array([len(own) for own in distinct])
    columns = [node for own in distinct for node in own]
    has = sparse.csr_array(
        (np.ones(len(columns)), columns, np.r_[0, lengths.cumsum()]), (len(words), size)
    )
    scores = []
    for block in np.array_split(np.arange(len(words)), len(words) // _SENTENCES_TOGETHER + 1):
        shared = sparse.coo_array(sparse.triu(has[block] @ has[block].T, k=1))
        logs = np.log1p(lengths[block])  # Two one-word sentences would divide by zero.
        shared.data /= logs[shared.row] + logs[shared.col]
        scores.append(walk(sparse.csr_array(shared + shared.T), verb_weights[block]))
    return np.concatenate(scores)


def _pairs(
    tokens: Sequence[Token], uses: Sequence[Use], by_tree: bool
) -> Iterator[tuple[int, int, float]]:
    has_tree = by_tree and bool(tokens) and tokens[0].head >= 0
    paths = [_to_the_root(tokens, use.token) if has_tree else set() for use in uses]
    for one, other in combinations(range(len(uses)), 2):
        if other - one <= _REACH and uses[one].node != uses[other].node:
            length = len(paths[one] ^ paths[other]) if has_tree else other - one
            yield uses[one].node, uses[other].node, 1 / length**2


def _to_the_root(tokens: Sequence[Token], at: int) -> set[int]:
    path = set()
    while at not in path:
        path.add(at)
        at = tokens[at].head
    return path
