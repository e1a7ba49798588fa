import pytest

from knowledge.items import Item, Option
from tools.editing import named_options, with_named_key

TEXTS = ("vitamin B12", "vitamin B12 deficiency", "folate", "iron")
ITEM = Item(stem="What is lacking?", options=tuple(Option(text=text) for text in TEXTS))


@pytest.mark.parametrize(
    ("message", "keys"),
    [
        ("C", ["folate"]),
        ("it's the last one", ["iron"]),
        ("The answers are C and D.", ["folate", "iron"]),
        ("vitamin B12", ["vitamin B12"]),
        ("正解は３です", ["folate"]),
        ("答案是D", ["iron"]),
    ],
)
def test_the_key_is_named_by_label_or_wording(message, keys):
    assert with_named_key(ITEM, message).keys == keys


@pytest.mark.parametrize("message", ["F", "vitamin", "draft an item on iron", "I don't know"])
def test_no_key_is_guessed(message):
    assert with_named_key(ITEM, message) is None


def test_a_stem_alone_takes_the_answer_as_typed_but_not_another_request():
    stem = ITEM.but(options=())
    assert with_named_key(stem, "The answer is Vitamin K").keys == ["Vitamin K"]
    assert with_named_key(stem, "five more") is None


@pytest.mark.parametrize(
    ("message", "texts"),
    [
        ("why is C wrong?", ["folate"]),
        ("why not vitamin B12 deficiency", ["vitamin B12 deficiency"]),
        ("A student asked about option 4", ["iron"]),
        ("explain", []),
    ],
)
def test_options_are_found_in_a_question(message, texts):
    assert [option.text for option in named_options(ITEM, message)] == texts
