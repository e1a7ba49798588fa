import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.items import Passage
from tools.textrank.languages import language_in
from tools.textrank.prose import prose_in, stands_alone
from tools.textrank.ranking import Method, ranked
from tools.textrank.text import read_text


def usable(text, place=""):
    lines = prose_in([Passage(text="A full stop is used here."), Passage(text=text, place=place)])
    return [line.source.text for line in lines if stands_alone(line)]


@pytest.mark.parametrize(
    "text",
    [
        "It is secreted by the beta cells of the pancreas.",
        "When glucose rises, it is taken up by the liver.",
        "The liver stores glycogen, as shown below.",
        "However, the liver also stores glycogen and iron.",
        "The Liver Stores Glycogen and Iron",
        "Liver | Stores glycogen and iron for later use.",
        "total = glucose + glycogen  # The liver stores both.",
        "Which organ stores glycogen after a meal?",
        "Figure 3 The liver and its four lobes in front view.",
        "它通过键与值的映射实现快速查询。",
        "这种方法可以显著减少哈希冲突的次数。",
        "この方法では衝突の回数を大きく減らせます。",
    ],
)
def test_what_cannot_be_read_alone_is_no_stem(text):
    assert usable(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Organs such as the liver store glycogen after a meal.",
        "有丝分裂是真核细胞进行分裂的主要方式。",
        "数组是一种线性结构，其将元素存储在连续的内存中。",
    ],
)
def test_a_plain_statement_is_one(text):
    assert usable(text) == [text]


def test_a_slide_needs_no_full_stop_but_its_title_is_no_stem():
    title, point = "The liver and what it stores", "The liver stores glycogen after a meal"
    assert usable(f"{title}\n• {point}", f"slide 2: {title}") == [point]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Mitochondria produce ATP.", "en"),
        ("El corazón tiene cuatro cavidades y es el motor de la sangre.", "es"),
        ("Das Herz ist ein Muskel und pumpt das Blut in die Lunge.", "de"),
    ],
)
def test_the_language_is_told_by_its_function_words(text, language):
    assert language_in(text) == language


@given(
    st.text("ab C.。、，（）(-$'树是的図はア1\n ", max_size=60),
    st.sampled_from(["en", "zh", "ja", "es"]),
)
def test_any_text_can_be_ranked_and_each_mention_is_where_it_says(text, language):
    read = read_text([Passage(text=text, place=text[:5])], language, None)
    for term in ranked(read, None, Method(semantic=False)).terms:
        for one in term.node.mentions:
            found = read.sentences[one.sentence].source.text[one.start : one.end]
            assert found.lower() == one.text.lower()
