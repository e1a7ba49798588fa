"""Numeric-answer items: a key that is a number, no distractors, and a `tolerance` field."""

from decimal import Decimal, InvalidOperation
from typing import NamedTuple

from knowledge.items import Item


class NumericAnswer(NamedTuple):
    """In plain decimals, which every platform reads."""

    value: str
    tolerance: str
    low: str
    high: str


def numeric_answer(item: Item) -> NumericAnswer | None:
    """The value is read from the key, so that it follows an edit."""
    if "tolerance" not in item.extra or len(item.options) != 1 or not item.keys:
        return None
    from tools.templates.problems import answer_in, is_amount

    try:
        tolerance = Decimal(str(item.extra["tolerance"]))
    except InvalidOperation:
        return None
    usable = tolerance.is_finite() and tolerance >= 0 and abs(tolerance.adjusted()) < 120
    if not (usable and is_amount(item.keys[0]) and (answer := answer_in(item.keys[0]))):
        return None
    value = answer.number
    numbers = (value, tolerance, value - tolerance, value + tolerance)
    return NumericAnswer(*(f"{number.normalize():f}" for number in numbers))
