"""A Word exam paper in shuffled forms, and its answer key in a file of its own."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import ascii_uppercase

from knowledge.items import Item
from knowledge.language import Language, Phrase
from tools.formats.entries import excerpt
from tools.formats.layout import key_letters, lettered, note_parts, question_parts
from tools.formats.losses import plain
from tools.formats.numeric import numeric_answer
from tools.formats.word_maths import runs_with_maths
from tools.formats.word_output import (
    HEADING,
    NOTE,
    OPTION,
    PLAIN,
    STEM,
    language_of_items,
    paragraph,
    runs,
    save,
)
from tools.ordering import arranged_set

_FORM = Phrase("Form {letter}", "問題{letter}", "{letter}卷")
_NAME = Phrase("Name: {line}", "氏名：{line}", "姓名：{line}")
_KEY = Phrase("Answer key (seed {seed})", "正答表（シード {seed}）", "参考答案（种子 {seed}）")
_SAME_AS = Phrase("(Form A: {number})", "（問題Aの{number}）", "（A卷第{number}题）")
_SEVERAL = Phrase("(Select all that apply.)", "（複数選択）", "（多选）")
_ASKS_FOR_SEVERAL = re.compile(r"(?i)\b(?:select|choose|which (?:two|three))\b|選べ|複数|多选")

Form = list[tuple[int, Item]]  # each item with its number in the first form


def exam_forms(items: Sequence[Item], forms: int, seed: int) -> list[Form]:
    """Options are arranged anew in every form, and questions in every form but the first."""
    made = []
    for form in range(forms):
        numbered = list(enumerate(arranged_set(items, f"{seed} {form}"), 1))
        if form:
            random.Random(f"{seed} {form} questions").shuffle(numbered)
        made.append(numbered)
    return made


def write(
    items: Sequence[Item], paper: Path, key: Path, title: str, forms: int, seed: int
) -> list[str]:
    language, untypeset = language_of_items(items), list[str]()
    questions, answers = [], []
    for at, form in enumerate(exam_forms(items, forms, seed)):
        name = _FORM(language, letter=ascii_uppercase[at])
        heading = f"{plain(title)} – {name}" if forms > 1 else plain(title)
        questions.append(paragraph(HEADING, runs(heading), new_page=at > 0))
        questions += _questions(form, language, untypeset)
        key_heading = f"{heading} – {_KEY(language, seed=seed)}"
        answers.append(paragraph(HEADING, runs(key_heading), new_page=at > 0))
        answers += _answers(form, language if at else None, untypeset)
    save(questions, paper, language)
    save(answers, key, language)
    return [f"The maths {excerpt(m)} is shown as LaTeX source." for m in dict.fromkeys(untypeset)]


def _questions(form: Form, language: Language, untypeset: list[str]) -> Iterator[str]:
    yield paragraph(PLAIN, runs(_NAME(language, line="_" * 32)))
    for number, (_, item) in enumerate(form, 1):
        if len(item.keys) > 1 and not _ASKS_FOR_SEVERAL.search(item.stem[-200:]):
            item = item.but(stem=f"{item.stem} {_SEVERAL(language)}")
        parts = question_parts(item, number)
        if numeric_answer(item):
            parts[1:] = [("", "_" * 16)]
        for at, (label, text) in enumerate(parts):
            content = runs_with_maths(label + text, untypeset)
            yield paragraph(OPTION if at else STEM, content, keep_with_next=at + 1 < len(parts))


def _answers(form: Form, refer_back_in: Language | None, untypeset: list[str]) -> Iterator[str]:
    for number, (first_number, item) in enumerate(form, 1):
        keys = "; ".join(option.text for _, option in lettered(item) if option.is_key)
        same_as = f"  {_SAME_AS(refer_back_in, number=first_number)}" if refer_back_in else ""
        numeric = numeric_answer(item)
        answer = f"{keys} (± {numeric.tolerance})" if numeric else f"{key_letters(item)}\t{keys}"
        line = f"{number}.\t{answer}{same_as}"
        yield paragraph(STEM, runs_with_maths(line, untypeset))
        for label, text in note_parts(item):
            yield paragraph(NOTE, runs_with_maths(label + text, untypeset))
