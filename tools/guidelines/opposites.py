"""Options that are each other's direct opposite."""

import re
from functools import cache

from knowledge.aliases import built_in_groups
from knowledge.aliases.spelling import joined, name_words
from tools.guidelines.quantities import quantity_of

Words = tuple[str, ...]

_NEGATING_PREFIXES = ("non", "un", "in", "im", "ir", "il", "an", "a", "anti", "de", "dis")
_NEGATIONS = {"not", "non", "no", "never", "不", "非", "无", "未"}
_SHORTEST_ROOT = 4


def opposed(first: str, second: str) -> bool:
    amounts = quantity_of(first), quantity_of(second)
    if amounts[0] and amounts[1] and amounts[0].unit == amounts[1].unit:
        return amounts[0].value == -amounts[1].value != 0
    one, other = name_words(first), name_words(second)
    return one != other and (_turns_into(one, other) or _turns_into(other, one))


def _turns_into(one: Words, other: Words) -> bool:
    if tuple(word for word in one if word not in _NEGATIONS) == other:
        return True
    whole, wanted = joined(one), joined(other)
    if not whole.isascii():
        return whole == f"{wanted.removesuffix('スル')}シナイ" or any(
            _replaced(whole, part, opposite, wanted) for part, opposite in _pairs()[2]
        )
    if len(one) != len(other):
        return False
    differing = [(word, twin) for word, twin in zip(one, other, strict=True) if word != twin]
    return all(_opposite_words(*pair) or _opposite_words(*pair[::-1]) for pair in differing)


def _opposite_words(word: str, twin: str) -> bool:
    words, prefixes, _ = _pairs()
    if (word, twin) in words:
        return True
    return any(
        word.startswith(start)
        and len(root := word[len(start) :]) >= _SHORTEST_ROOT - bool(opposite)
        and twin == opposite + root
        for start, opposite in prefixes
    )


def _replaced(whole: str, part: str, opposite: str, wanted: str) -> bool:
    if part not in whole:
        return False
    places = (found.start() for found in re.finditer(re.escape(part), whole))
    swapped = opposite.join(piece.replace(opposite, part) for piece in whole.split(part))
    return wanted == swapped or any(
        wanted == whole[:place] + opposite + whole[place + len(part) :] for place in places
    )


@cache
def _pairs() -> tuple[set[tuple[str, str]], list[tuple[str, str]], list[tuple[str, str]]]:
    """Whole English words, English prefixes, and CJK parts."""
    words, parts = {("+", "-")}, []
    prefixes = [(prefix, "") for prefix in _NEGATING_PREFIXES]
    for first, second in built_in_groups("opposites"):
        pair = joined(name_words(first)), joined(name_words(second))
        if first.endswith("-"):
            prefixes.append((first[:-1], second[:-1]))
        elif first.isascii():
            words.add(pair)
        else:
            parts.append(pair)
    return words, prefixes, parts
