"""Text with {{placeholders}}, prepared once and filled many times."""

import re
from collections.abc import Callable, Mapping

PLACEHOLDER = re.compile(r"\{\{\s*([^\W\d]\w*)\s*\}\}")
_MATHS = re.compile(r"\$\$.+?\$\$|\\\(.+?\\\)", re.DOTALL)
_ARTICLE = re.compile(r"(?:\ba|(?:^|(?<=[.?!:] )|(?<=\n))A)n? $")
_SOUNDS_LIKE_A_VOWEL = re.compile(r"8|1[18](?:,?\d{3})*(?!,?\d)|(?i:[aeio]|u(?!ni|s|r))")
_AFTER_AN_OPERATOR = re.compile(r"(?:[-+*/×]|\\times|\\cdot|\\div)\s*$")
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


class Text:
    def __init__(self, source: str) -> None:
        self.source = source
        maths = [found.span() for found in _MATHS.finditer(source)]
        self._pieces: list[tuple[str, str, Callable[[str], str]]] = []
        end = 0
        for found in PLACEHOLDER.finditer(source):
            before, end = source[end : found.start()], found.end()
            write: Callable[[str], str] = str
            if any(start < end <= stop for start, stop in maths):
                raised = source[end:].lstrip().startswith("^")
                write = _in_maths(raised, bool(_AFTER_AN_OPERATOR.search(before)))
            elif (article := _ARTICLE.search(before)) and _is_english(source):
                before, write = before[: article.start() + 1], _after_article
            self._pieces.append((before, found[1].replace("lambda", "λ"), write))
        self._last = source[end:]
        self.names = frozenset(name for _, name, _ in self._pieces)

    def filled(self, shown: Mapping[str, str]) -> str:
        parts = [before + write(shown[name]) for before, name, write in self._pieces]
        return "".join(parts) + self._last


def _is_english(text: str) -> bool:
    """In Spanish and French "a" is another word."""
    return bool(re.search(r"(?i)\b(?:the|what|how|is|of|its|find)\b", text))


def _after_article(shown: str) -> str:
    return f"n {shown}" if _SOUNDS_LIKE_A_VOWEL.match(shown) else f" {shown}"


def _in_maths(raised: bool, after_an_operator: bool) -> Callable[[str], str]:
    """-3 squared is (-3)^2."""

    def write(shown: str) -> str:
        number, scientific, power = shown.partition(" × 10")
        if scientific:
            number += rf" \times 10^{{{power.translate(_LOWERED)}}}"
        unclear = (scientific or shown[:1] == "-") and (raised or after_an_operator)
        return f"({number})" if unclear else number.replace(",", "{,}")

    return write
