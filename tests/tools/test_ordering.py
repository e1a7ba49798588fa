from collections import Counter

import pytest

from knowledge.items import Item, Option
from tools.ordering import arranged, arranged_set, has_fixed_order


def item(*texts, stem="Which?"):
    return Item(stem=stem, options=[Option(text=t, is_key=at == 1) for at, t in enumerate(texts)])


def texts(question):
    return [option.text for option in question.options]


def test_keys_are_placed_evenly_and_repeatably():
    items = [item("w", "x", "y", "z", stem=f"Stem {n}?") for n in range(40)]
    placed = arranged_set(items, seed=3)
    assert Counter(texts(question).index("x") for question in placed) == dict.fromkeys(range(4), 10)
    assert placed == arranged_set(items, seed=3) != arranged_set(items, seed=4)
    assert all(question.keys == ["x"] for question in placed)


@pytest.mark.parametrize("naming", ["Both A and B", "A and B only", "AとBの両方"])
def test_options_that_name_others_are_never_moved(naming):
    question = item("Iron", "Zinc", naming, "None of the above")
    assert has_fixed_order(question)
    assert all(arranged(question, seed) == question for seed in range(10))


def test_none_of_the_above_stays_last():
    question = item("Iron", "Zinc", "Tin", "None of the above")
    orders = {tuple(texts(arranged(question, seed))) for seed in range(10)}
    assert len(orders) > 1
    assert {order[-1] for order in orders} == {"None of the above"}


@pytest.mark.parametrize(
    "ascending",
    [
        ["2", "9", "10"],
        ["−5 °C", "0.5 °C", "1,000 °C"],
        ["1/3", "1/2", "2"],
        ["10⁻³", "10²", "10³"],
    ],
)
def test_numbers_ascend(ascending):
    assert texts(arranged(item(*ascending[1:], ascending[0]))) == ascending
