"""Search by words. Text is split here, so that every database indexes the same terms."""

import re
import unicodedata

_UNSPACED = "々ぁ-ゖァ-ヺー㐀-鿿"
_RUN = re.compile(rf"([{_UNSPACED}]+)|([^\W_{_UNSPACED}]+)")


def terms_of(text: str) -> list[str]:
    """Words in lower case. Japanese and Chinese have no spaces, so they give character pairs."""
    terms: list[str] = []
    for unspaced, word in _RUN.findall(unicodedata.normalize("NFKC", text).casefold()):
        if word:
            terms.append(word)
        else:
            terms.extend(unspaced[start : start + 2] for start in range(len(unspaced)))
    return terms
