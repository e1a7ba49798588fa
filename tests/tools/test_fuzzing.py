"""Our own parsers, on sound input with random damage. They may refuse it, and nothing else."""

from collections import Counter
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from knowledge.errors import InputError
from knowledge.items import Item
from tools.clinical.sorting import chart_of
from tools.formats import gift
from tools.formats.pasted import parse_pasted
from tools.templates.drawing import Drawing
from tools.templates.items import variant_items
from tools.templates.template import Template

PASTED = "1. Which gas is inert?\nA. neon\nB. oxygen *\n(c) ozone\nAnswer: A"
PASTED += "\n\n2) 答えは？\n1 水\n正解：1"
GIFT = "$CATEGORY: a/b\n::t::[html]Which \\{x\\}? {=a#yes ~%50%b ~c ####why}\n\n// c\nTrue? {T}\n"
CASE = "A 4-year-old boy with asthma comes in. His pulse is 90/min. Tests show:\nNa 140\nWhy?"
TEMPLATE = """text: A {{m}} kg box moves at {{v}} m/s.
rules:
  m: {type: int, min: 2, max: 9}
  v: {type: decimal, min: 1, max: 4, decimals: 1}
  p: {type: derived, formula: m * v}
  w: {type: choice, values: [1, 2]}
  s: {type: step, min: 1, max: 9, step: 2}
constraints: [m > v]
answer: p * v ^ 2 / 2
unit: J
figures: 3
mistakes: {no half: p * v}
"""
_PIECES = [
    *"{}[]()~=#%:*\\\n .-/^,0１Aа\"'\x00",
    "",
    "1e999",
    "-1",
    "null",
    "**",
    "Answer:",
    "9" * 30,
]


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 4))):
        at, lost = draw(st.integers(0, len(text))), draw(st.integers(0, 6))
        text = text[:at] + draw(st.sampled_from(_PIECES)) + text[at + lost :]
    return text


@given(damaged(PASTED))
def test_pasted_items(text):
    with suppress(InputError):
        assert all(option.text for item in parse_pasted(text).items for option in item.options)


@given(damaged(GIFT))
def test_gift(text):
    with suppress(InputError):
        assert all(one.stem for one in gift.entries_in(text) if isinstance(one, Item))


@given(damaged(CASE))
def test_vignettes(text):
    stem = chart_of(text).stem("en")
    assert Counter(filter(str.isdigit, text)) <= Counter(stem)


@given(damaged(TEMPLATE))
def test_templates(text):
    with suppress(InputError):
        template = Template(text)
        for item in variant_items(template, Drawing(template, 0).take(2), [], None):
            assert len({option.text for option in item.options}) == len(item.options)
