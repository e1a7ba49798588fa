"""What code can check of a variant. Passing does not show that its medicine is right."""

from collections.abc import Sequence

from knowledge.language import Language, Phrase, comparable
from tools.distractors.form import names, words
from tools.vignettes import impossibilities, patient_of

_MOST_OF = 0.6

_UNCHANGED = Phrase(
    en="The stem did not change.", ja="問題文が変わっていません。", zh="题干没有变化。"
)
_NAMES_KEY = Phrase(
    en="The stem names the new key.",
    ja="問題文に新しい正答が出ています。",
    zh="题干中出现了新答案。",
)
_LACKS_FINDINGS = Phrase(
    en="The stem has too little of what points to the new key.",
    ja="新しい正答を示す所見が足りません。",
    zh="题干中支持新答案的依据不足。",
)
_IMPOSSIBLE = Phrase(
    en="“{words}” cannot be true of this patient.",
    ja="「{words}」はこの患者にはありえません。",
    zh="“{words}”不可能出现在该患者身上。",
)


def failed_checks(
    old: str, new: str, key: str, knowledge: Sequence[str], language: Language
) -> list[str]:
    failed = []
    if set(words(new)) <= set(words(old)) or comparable(new) == comparable(old):
        failed.append(_UNCHANGED(language))
    if names(new, key) and not names(old, key):
        failed.append(_NAMES_KEY(language))
    if patient := patient_of(old):
        supported = sum(_stands_in(one, new) for one in knowledge) >= max(2, len(knowledge) / 2)
        failed += [_IMPOSSIBLE(language, words=one) for one in impossibilities(patient, new)]
    else:
        supported = bool(_beginnings(new) & _beginnings(" ".join(knowledge)) - _beginnings(old))
    return failed if supported else [*failed, _LACKS_FINDINGS(language)]


def _stands_in(finding: str, text: str) -> bool:
    wanted = _beginnings(finding)
    return len(wanted & _beginnings(text)) >= _MOST_OF * len(wanted)


def _beginnings(text: str) -> set[str]:
    """Of its weightier words, since "raised" may become "raises"."""
    return {word[:5] for word in words(text) if len(word) > 3 or not word.isascii()}
