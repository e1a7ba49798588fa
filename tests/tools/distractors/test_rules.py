import re
from collections import Counter

import pytest

from knowledge.items import Item, Option
from tools.distractors.contrasts import contrasts
from tools.distractors.form import styled_like
from tools.distractors.from_sources import terms_near_key
from tools.distractors.negation import is_negative, negated
from tools.distractors.numeric import is_numeric, numeric_options


def item(key, stem="How much?"):
    return Item(stem=stem, options=(Option(text=key, is_key=True),))


@pytest.mark.parametrize(
    ("key", "pattern"),
    [
        ("12.5 m/s", r"\d+\.\d m/s"),
        ("1,200 mL", r"(\d,)?\d{3} mL"),
        ("95%", r"(\d\d?|100)%"),
        ("3-5 days", r"\d+-\d+ days"),
        ("Four", r"[A-Z][a-z]+"),
    ],
)
def test_numbers_keep_the_keys_unit_and_precision(key, pattern):
    options = numeric_options(item(key), 5)
    assert len(set(options) - {key}) == 5
    assert all(re.fullmatch(pattern, text) for text in options)


def test_the_keys_rank_among_numbers_gives_nothing_away():
    draws = (numeric_options(item("60 kg", f"Mass {n}?"), 3) for n in range(800))
    ranks = Counter(sum(int(text.split()[0]) < 60 for text in options) for options in draws)
    assert all(160 < ranks[rank] < 240 for rank in range(4))


@pytest.mark.parametrize("key", ["5-HT", "21-hydroxylase", "2nd", "1型", "type 2"])
def test_a_name_with_digits_is_no_quantity(key):
    assert not is_numeric(item(key))


@pytest.mark.parametrize(
    ("stem", "opposite", "negative"),
    [
        ("Which is a metal?", "Which is NOT a metal?", False),
        ("Which is NOT a metal?", "Which is a metal?", True),
        ("He does not eat. Which is true?", "He does not eat. Which is NOT true?", False),
        ("誤っているのはどれか。", "正しいのはどれか。", True),
        ("下列不属于金属的是", "下列属于金属的是", True),
    ],
)
def test_only_the_lead_in_is_negated_and_never_twice(stem, opposite, negative):
    assert (negated(stem), is_negative(stem)) == (opposite, negative)


def test_a_contrast_swaps_one_part():
    texts = {lead.text for lead in contrasts(item("left atrium")).leads}
    assert {"right atrium", "left ventricle"} <= texts


@pytest.mark.parametrize(
    ("key", "text", "styled"),
    [("Insulin", "the glucagon.", "Glucagon"), ("insulin", "Growth Hormone", "growth hormone"),
     ("Insulin", "mRNA", "mRNA")],
)  # fmt: skip
def test_a_candidate_takes_the_keys_form(key, text, styled):
    assert styled_like(key, text) == styled


@pytest.mark.parametrize(
    ("key", "stem", "passage", "siblings"),
    [
        (
            "jejunum",
            "Which part?",
            "It has the duodenum, jejunum and ileum.",
            {"duodenum", "ileum"},
        ),
        ("空腸", "どれか。", "小腸は十二指腸、空腸、回腸からなる。", {"十二指腸", "回腸"}),
        ("队列", "哪种结构先进先出？", "线性结构包括数组、链表、队列和栈。", {"数组", "链表"}),
    ],
)
def test_terms_listed_beside_the_key_are_found(key, stem, passage, siblings):
    leads = terms_near_key(item(key, stem), [passage]).leads
    assert siblings <= {lead.text for lead in leads if lead.signals["listed_with_key"]}
