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
        if sum(_stands_in(finding, new) for finding in knowledge) < max(2, len(knowledge) / 2):
            failed.append(_LACKS_FINDINGS(language))
        failed += [_IMPOSSIBLE(language, words=one) for one in impossibilities(patient, new)]
    return failed


def _stands_in(finding: str, text: str) -> bool:
    """By word beginnings, since "raised" may become "raises"."""
    wanted, have = ({word[:5] for word in words(one)} for one in (finding, text))
    return len(wanted & have) >= _MOST_OF * len(wanted)
