"""A PDF page's text as a reader sees it, with exponents kept and broken words mended."""

import re
from ctypes import c_double
from typing import Any

from pypdfium2 import raw
from wordfreq import zipf_frequency

from tools.formats.scripts import lowered, raised

_MAYBE_SHIFTED = re.compile(r"[\d+−–-]")
# PDFium puts one of these marks for a hyphen at the end of a line.
_BROKEN_WORD = re.compile(r"(?<![^\W_])([^\W_]*)[\x02\ufffe]([^\W_]*)")
_EVERYDAY = 3.3  # on the Zipf scale: "without" is above it, and "longterm" below
_NARROWEST_SPACE = 0.12  # of a line's height


def text_of(layer: Any) -> str:
    text = _BROKEN_WORD.sub(_mended, _with_scripts(layer))
    return re.sub("[\x02\ufffe\xad]", "", text)


def _mended(broken: re.Match[str]) -> str:
    """The hyphen of "long-term" is the word's own. That of "fenes-trated" is the printer's."""
    left, right = broken.groups()
    whole = zipf_frequency(left + right, "en")
    halves = min(zipf_frequency(half, "en") if len(half) > 2 else 0 for half in (left, right))
    own = not right[:1].islower() or whole < min(halves, _EVERYDAY)
    return f"{left}-{right}" if own and not (left + right).isupper() else left + right


def _with_scripts(layer: Any) -> str:
    """10³ is not 103, but a PDF shows an exponent only by its size and height."""
    codes = (raw.FPDFText_GetUnicode(layer.raw, at) for at in range(layer.count_chars()))
    characters = [chr(code) if code < 0x110000 else "\ufffd" for code in codes]
    base = last = -1  # the last character on the line, and the last of any kind
    for at, character in enumerate(characters):
        if character.isspace():
            continue
        shift = _shift(layer, base, at) if base >= 0 and _MAYBE_SHIFTED.match(character) else 0
        if shift:
            characters[at] = raised(character) if shift > 0 else lowered(character)
        # PDFium takes a change of height for a new line.
        if last + 1 < at and (shift or (base != last and abs(_rise(layer, base, at)) < 1)):
            characters[last + 1 : at] = [""] * (at - last - 1)
            characters[last + 1] = " " * _stand_apart(layer, last, at)
        base, last = base if shift else at, at
    return "".join(characters).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _shift(layer: Any, base: int, at: int) -> int:
    """1 if the character is a superscript to `base`, -1 if a subscript, else 0."""
    left, bottom, _, top = layer.get_charbox(base, loose=True)
    start, low, _, high = layer.get_charbox(at, loose=True)
    height = top - bottom
    if high - low > 0.87 * height or not left < start < left + 4 * height:
        return 0
    rise = _rise(layer, base, at) / (height or 1)
    return 1 if 0.15 < rise < 0.7 else -1 if -0.5 < rise < -0.05 else 0


def _stand_apart(layer: Any, first: int, second: int) -> bool:
    start, bottom, _, top = layer.get_charbox(second, loose=True)
    return start - layer.get_charbox(first, loose=True)[2] > _NARROWEST_SPACE * (top - bottom)


def _rise(layer: Any, base: int, at: int) -> float:
    x, low, high = c_double(), c_double(), c_double()
    raw.FPDFText_GetCharOrigin(layer.raw, base, x, low)
    raw.FPDFText_GetCharOrigin(layer.raw, at, x, high)
    return high.value - low.value
