"""Changes the sex of the one person in an English stem, pronouns and all."""

import re

from tools.editing import replies
from tools.editing.parsing import Edit
from tools.editing.revision import Revision

_FEMININE = {
    "man": "woman", "boy": "girl", "male": "female", "gentleman": "lady", "mr": "ms",
    "he": "she", "him": "her", "his": "her", "himself": "herself",
}  # fmt: skip
_MASCULINE = {feminine: masculine for masculine, feminine in _FEMININE.items()}
_PERSON = re.compile(r"\b(?:(?:wo)?man|boy|girl|(?:fe)?male|gentleman|lady)\b", re.IGNORECASE)
# "her" is "him" where no noun can follow.
_OBJECT = re.compile(r"\W*$|[.,;?]| (?:to|an?|the|with|for|in|on|at|from|and|that|because)\b")


def change_sex(revision: Revision, edit: Edit) -> None:
    new, other = (
        (_FEMININE, _MASCULINE) if edit.value.lower() in _MASCULINE else (_MASCULINE, _FEMININE)
    )
    stem = revision.stem
    if edit.value.lower() not in ("male", "female") and not re.search(
        rf"\b{other[edit.value.lower()]}\b", stem
    ):
        revision.give_up()  # a man is not made a girl by his pronouns
    # With a second person, nothing tells whose a pronoun is.
    if len(_PERSON.findall(stem)) != 1 or _any_of(other).search(stem):
        revision.give_up()

    def changed(word: re.Match[str]) -> str:
        old = word[0]
        text = "him" if old == "her" and _OBJECT.match(stem, word.end()) else new[old.lower()]
        return text.capitalize() if old[0].isupper() else text

    revision.stem = _any_of(new).sub(changed, stem)
    revision.note(replies.SEX_CHANGED, stem=revision.stem)


def _any_of(words: dict[str, str]) -> re.Pattern[str]:
    """In lower case or with a capital, so that MS, MR and "20 ms" are left alone."""
    forms = [form for word in words for form in (word, word.title()) if form not in ("ms", "mr")]
    return re.compile(rf"(?<![\w-])(?:{'|'.join(forms)})(?![\w-])")
