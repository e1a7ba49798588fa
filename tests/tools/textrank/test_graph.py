import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from tools.textrank.closeness import option_closeness
from tools.textrank.graph import Use, relatedness, sentence_scores, similarity, walk
from tools.textrank.tokens import Token


class FixedVectors:
    def __init__(self, rows):
        self.rows = np.array(rows) / np.linalg.norm(rows, axis=1, keepdims=True)

    def embed(self, texts):
        return self.rows


@given(st.integers(0, 10_000), st.integers(1, 12))
def test_the_walk_solves_equation_5_with_normalised_rows(seed, size):
    chance = np.random.default_rng(seed)
    weights = chance.random((size, size)) * 9 * (chance.random((size, size)) < 0.4)
    preference = chance.random(size) + 0.1
    teleport, out = preference / preference.sum(), weights.sum(axis=1, keepdims=True)
    step = np.where(out > 0, weights / np.where(out > 0, out, 1), teleport)
    exact = np.linalg.solve(np.eye(size) - 0.85 * step.T, 0.15 * teleport)
    assert walk(sparse.csr_array(weights), preference) == pytest.approx(exact * size, abs=1e-5)


def test_relatedness_falls_with_the_path_in_the_tree_not_the_distance_in_the_line():
    tokens = [Token("w", at, "NOUN", head=head) for at, head in enumerate([3, 0, 1, 3])]
    sentences = [(tokens, [Use(at, at) for at in range(4)])]
    assert relatedness(sentences, 4, True).toarray()[3] == pytest.approx([1, 1 / 4, 1 / 9, 0])
    assert relatedness(sentences, 4, False).toarray()[3] == pytest.approx([1 / 9, 1 / 4, 1, 0])


def test_only_words_that_share_a_sentence_are_similar():
    related = sparse.csr_array([[0, 1, 0], [1, 0, 0], [0, 0, 0]])
    vectors = FixedVectors([[1, 0], [1, 0], [3, 4]]).rows
    assert similarity(related, [2, 1, 0], vectors).toarray()[0] == pytest.approx([0, 0.6, 0])


def test_a_strong_verb_lifts_its_sentence_and_one_word_sentences_do_no_harm():
    weak, strong = sentence_scores([[0], [0]], 1, np.array([1.0, 3.0]))
    assert 0 < weak < strong < 2


def test_option_closeness_is_equations_10_and_11():
    vectors = FixedVectors([[1, 0], [0.8, 0.6], [0, 1]])
    expected = np.mean([0.8 / 3 / 0.8, 1.4 / 3 / 0.2, 0.6 / 3 / 0.6])
    assert option_closeness(["a", "b", "c"], vectors) == pytest.approx(expected, abs=0.005)
    assert option_closeness(["a", "b", "c"], FixedVectors([[1, 0]] * 3)) == pytest.approx(13.33)
