"""What code can check of a variant. Passing does not show that its medicine is right."""

from collections.abc import Iterator

from knowledge.language import Language, Phrase, comparable
from knowledge.sheets import Sheet
from tools.clinical.findings import asserted, clauses, roots, stands_in
from tools.clinical.patients import patient_of
from tools.clinical.plausibility import contradictions, impossibilities
from tools.clinical.sorting import case_and_lead_in
from tools.distractors.form import names, words

_FEWEST_FINDINGS = 2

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
_NOT_A_CASE = Phrase(
    en="The stem is no longer a case.", ja="症例の形になっていません。", zh="题干已不是病例。"
)
_LEFT_OVER = Phrase(
    en="“{words}” still points to the old key.",
    ja="元の正答を示す「{words}」が残っています。",
    zh="仍保留了指向原答案的“{words}”。",
)
_CONTRADICTS = Phrase(
    en="“{first}” contradicts “{second}”.",
    ja="「{first}」と「{second}」が矛盾します。",
    zh="“{first}”与“{second}”矛盾。",
)


def failed_checks(parent: str, stem: str, old: Sheet, new: Sheet, language: Language) -> list[str]:
    failed = []
    if set(words(stem)) <= set(words(parent)) or comparable(stem) == comparable(parent):
        failed.append(_UNCHANGED(language))
    if patient_of(parent):
        return [*failed, *_faults_of_a_case(parent, stem, old, new, language)]
    if names(stem, new.answer) and not names(parent, new.answer):
        failed.append(_NAMES_KEY(language))
    supported = roots(stem) & roots(" ".join(new.texts)) - roots(parent)
    return failed if supported else [*failed, _LACKS_FINDINGS(language)]


def gives_away(text: str, answer: str) -> bool:
    """Scattered words of a long answer do not name it, so they must share a sentence."""
    return any(names(sentence, answer) for sentence in text.replace("\n", ". ").split(". "))


def _faults_of_a_case(
    parent: str, stem: str, old: Sheet, new: Sheet, language: Language
) -> Iterator[str]:
    case, patient = case_and_lead_in(stem)[0], patient_of(stem)
    if not patient:
        yield _NOT_A_CASE(language)
    if gives_away(case, new.answer):
        yield _NAMES_KEY(language)
    present = sum(stands_in(text, case) for text in new.texts)
    if present < max(min(_FEWEST_FINDINGS, len(new.texts) or 1), 0.75 * len(new.texts)):
        yield _LACKS_FINDINGS(language)
    yield from (_LEFT_OVER(language, words=one) for one in _left_over(parent, case, old, new))
    yield from (_IMPOSSIBLE(language, words=one) for one in impossibilities(patient, case))
    yield from (_CONTRADICTS(language, first=a, second=b) for a, b in contradictions(case))


def _left_over(parent: str, case: str, old: Sheet, new: Sheet) -> Iterator[str]:
    """Findings of the old answer that the parent had, and that the new answer does not share."""
    shared = " ".join(new.texts)
    for statement in old.statements:
        for finding in clauses(asserted(statement.text)):
            telling = len(roots(finding)) > 1 or statement.part in ("examination", "tests")
            in_both = all(stands_in(finding, asserted(text), 1) for text in (parent, case))
            if telling and in_both and not stands_in(finding, shared):
                yield finding
