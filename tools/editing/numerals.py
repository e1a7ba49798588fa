"""Small whole numbers as people write them in English, Japanese and Chinese."""

import re

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = (
    {word: value for value, word in enumerate(_SMALL.split(), 1)}
    | {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
    | {"couple": 2, "pair": 2, "half a dozen": 6, "dozen": 12, "hundred": 100}
    | {"ひと": 1, "ふた": 2, "みっ": 3, "よっ": 4, "两": 2, "俩": 2}
)
_HAN_DIGITS = {digit: value for value, digit in enumerate("一二三四五六七八九", 1)}
_HAN_UNITS = {"十": 10, "百": 100}

NUMBER = (
    rf"(?:\d{{1,6}}|(?:{'|'.join(_TENS.split())})[- ](?:{'|'.join(_SMALL.split()[:9])})"
    rf"|{'|'.join(sorted(_WORDS, key=len, reverse=True))}|[一二三四五六七八九十百]{{1,5}})"
)


def value_of(numeral: str) -> int:
    """The value of text that `NUMBER` matched."""
    numeral = numeral.casefold()
    if numeral.isdecimal():
        return int(numeral)
    if numeral in _WORDS:
        return _WORDS[numeral]
    if numeral.isascii():
        return sum(_WORDS[word] for word in re.split("[- ]", numeral))
    total = digit = 0
    for sign in numeral:
        if sign in _HAN_UNITS:
            total, digit = total + (digit or 1) * _HAN_UNITS[sign], 0
        else:
            digit = _HAN_DIGITS[sign]
    return total + digit
