"""An answer key typed at the end of an exam."""

import re
from collections import Counter

from tools.formats.exam_text.questions import Loose, Question, questions_in

_HEADING = re.compile(
    r"(?im)^[ \t#*【]{0,6}(?:(?:correct )?answers|answer (?:key|sheet)|keys?|solutions|mark scheme"
    r"|(?:参考|标准)?答案(?:[与及]解析)?|(?:解答|正答|正解)(?:一覧|表)?)"
    r"[*】]{0,2}[ \t]{0,3}(?:[:：]|$)"
)
_NUMBER = r"(?<![\w.])(?:(?i:q|question )|問|第)?(\d{1,6})题?"
_CHOICE = r"[(（]?(?:[A-HＡ-Ｈ]{1,6}|[a-h])[)）]?(?![A-Za-z])"
_PAIR = re.compile(
    rf"{_NUMBER}[ \t　]{{0,4}}(?:[.．、):：）=–-][ \t　]{{0,4}})?"
    rf"({_CHOICE}(?:(?:, ?|、| and | & ){_CHOICE}){{0,7}})"
    rf"|{_NUMBER}(?:[.．):：）=]?[ \t　]{{1,4}}|[．：:])"
    r"([1-9１-９①-⑨](?:[、,・][1-9１-９](?![.)]))*)(?![\d.])"
)
_RANGE = re.compile(
    r"(?<!\d)(\d{1,4}) ?[-–~～—]{1,2} ?(\d{1,4})[ .:：、　]{0,3}((?:[A-H] ?){2,50})"
)
_TABLE_HEADER = re.compile(r"(?i)\s*(?:(?:question|no\.?|#|題号|题号)\s+(?:answer|key|答案)\s*)?")


def questions_with_answers(text: str) -> list[Question | Loose]:
    """As `questions_in`, with the answers of a closing key given to their questions."""
    for heading in list(_HEADING.finditer(text))[-1:]:
        skipped = _TABLE_HEADER.match(text, heading.end())
        start = skipped.end() if skipped else heading.end()
        sheet = _RANGE.sub(_spelled_out, text[start:])
        pairs = list(_PAIR.finditer(sheet))
        # "Answers: 2, 4" under one question has no number of its own.
        alone = len(pairs) == 1 and "\n" not in text[heading.end() : start] and not pairs[0][2]
        if pairs and pairs[0].start() == 0 and not alone:
            found = questions_in(text[: heading.start()])
            if unused := _give(
                pairs, sheet, [part for part in found if isinstance(part, Question)]
            ):
                found.append(Loose(text.count("\n", 0, heading.start()) + 1, unused))
            return found
    return questions_in(text)


def _spelled_out(found: re.Match[str]) -> str:
    """Chinese keys run five answers together: 1-5 BCADA."""
    numbers, letters = range(int(found[1]), int(found[2]) + 1), found[3].replace(" ", "")
    if len(numbers) != len(letters):
        return ""
    return "".join(f"{number}.{letter} " for number, letter in zip(numbers, letters, strict=True))


def _give(pairs: list[re.Match[str]], sheet: str, questions: list[Question]) -> str:
    """Returns the words of the sheet that went to no question."""
    numbers = [int(pair[1] or pair[3]) for pair in pairs]
    typed = [question.number or place for place, question in enumerate(questions, 1)]
    if numbers == typed:  # in step, even if the numbers start again in each section
        owners: list[Question | None] = list(questions)
    else:
        uses = Counter(numbers) + Counter(typed)
        by_number = dict(zip(typed, questions, strict=True))
        owners = [by_number.get(number) if uses[number] == 2 else None for number in numbers]
    unused = []
    ends = [*(pair.start() for pair in pairs[1:]), len(sheet)]
    for pair, end, question in zip(pairs, ends, owners, strict=True):
        same_line, _, below = sheet[pair.end() : end].partition("\n")
        if question and question.listed and not question.answers:
            question.answers.append(((pair[2] or pair[4]) + same_line).strip(" \t,;，；"))
        unused.append(below.strip())
    return "\n".join(filter(None, unused))
