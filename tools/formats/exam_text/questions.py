"""A typed exam as a row of questions, with the text between them kept for the caller to judge."""

import re
from dataclasses import dataclass, field

from knowledge.items import Option
from tools.formats.exam_text.keys import answer_said_in, keyed
from tools.formats.exam_text.lines import LETTERS, Line, lines_of, plain_token
from tools.formats.exam_text.option_lists import OptionList, option_lists, text_from
from tools.formats.exam_text.stems import bare_stem, key_in_brackets, question_starts
from tools.formats.exam_text.wording import asks, first_sentence, is_case, opens_with_talk

_ONLY_AN_ANSWER = 24  # characters beside the labels, as in "is the correct answer."
_ABOUT_AN_OPTION = re.compile(r"(?i)\(?(?:options?|choices?) \(?[A-H]\b|[A-H] is ")
_LIST_SEPARATORS = (r"[;；|]", r" / |／", r"[、，]", r", (?:and |or )?", r",(?!\d{3})")
_QUESTION_FEEDBACK = re.compile(r"(?:\.\.\.|[+-]  ) +")  # text2qti's, under the stem


@dataclass
class Loose:
    """Text that belongs to no multiple-choice question."""

    line: int
    text: str
    numbered: bool = False


@dataclass
class Question:
    line: int
    last_line: int = 0
    vignette_lines: range = range(0)
    number: int | None = None
    stem: str = ""
    labelled: bool = False  # the stem was introduced, as by "Stem:"
    listed: OptionList | None = None
    answers: list[str] = field(default_factory=list)
    distractors: list[str] = field(default_factory=list)
    rationales: dict[str, str] = field(default_factory=dict)
    explanation: str = ""
    title: str = ""
    tags: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    remark: str = ""  # other words on the answer line; set by `options`
    trouble: str = ""  # why no key could be told; set by `options`

    def options(self) -> list[Option]:
        if not self.listed:
            keys = [Option(text=answer, is_key=True) for answer in self.answers]
            return [*keys, *(Option(text=text) for text in self.distractors)]
        listed, answer = self.listed, ", ".join(self.answers)
        if not answer and not listed.answered:  # "Solution: B", or "...so the answer is B."
            answer = answer_said_in(self.explanation)
        found = keyed(listed.texts, listed.tokens, listed.marked, answer)
        emptied, in_brackets = key_in_brackets(self.stem)
        if in_brackets and listed.sequence is LETTERS:
            by_brackets = keyed(listed.texts, listed.tokens, listed.marked, in_brackets)
            if by_brackets.keys and (not answer or by_brackets.keys == found.keys):
                self.stem, found = emptied, by_brackets
        self.remark, self.trouble = found.remark, found.trouble
        tokens = listed.tokens or LETTERS
        return [
            Option(
                text=text,
                is_key=place in found.keys,
                rationale=listed.rationales.get(place) or self.rationales.get(tokens[place], ""),
            )
            for place, text in enumerate(found.texts)
        ]


def questions_in(text: str) -> list[Question | Loose]:
    return _Scanner(text).scan()


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = lines_of(text)
        self._lists = option_lists(self._lines)
        self._list_at = {id(listed.firsts[0]): listed for listed in self._lists.values()}
        self._last_real_list = max(filter(self._is_real, self._lists), default=-1)
        self._found: list[Question | Loose] = []

    def scan(self) -> list[Question | Loose]:
        head: list[Line] = []
        has_text, at = False, 0
        while at < len(self._lines):
            line, listed = self._lines[at], self._lists.get(at)
            if has_text and not listed:
                _read_short_answer(line, text_from(self._lines, at - 1, -1))
            if listed or (has_text and self._ends_stem(at)):
                question = self._open(head, line, listed)
                at = self._read_fields(question, listed.end if listed else at)
                question.last_line = self._lines[at - 1].number
                head, has_text = [], False
                continue
            if line.text or head:
                head.append(line)
            has_text = has_text or bool(line.text and not line.field)
            at += 1
        if has_text and head[0].field == "answer" and asks(head[-1].text):  # the key came first
            self._open(head, head[0], None)
        else:
            self._add_loose(head, question_starts(head, options_combine=False))
        return self._found

    def _ends_stem(self, at: int) -> bool:
        line = self._lines[at]
        if line.field == "distractors":
            return True
        list_follows = id(text_from(self._lines, at + 1)) in self._list_at
        return line.field in ("answer", "options") and not list_follows

    def _open(self, head: list[Line], first: Line, listed: OptionList | None) -> Question:
        starts = question_starts(head, bool(listed and head[1:] and listed.combines_statements))
        cut = (
            starts[-1]
            if starts
            else next((n for n, v in enumerate(head) if v.text and not v.field), len(head))
        )
        above, own = head[:cut], head[cut:]
        question = Question((own[0] if own else first).number, listed=listed)
        # Fields may stand above the stem, and between it and the options.
        for lines, fields in (
            (above, ("answer", "title", "tags", "note")),
            (own, ("answer", "options", "tags")),
        ):
            while lines and (not lines[-1].text or lines[-1].field in fields):
                _take(question, lines.pop())
        self._add_loose(above, starts[:-1])
        while len(own) > 1 and (sign := _QUESTION_FEEDBACK.match(own[-1].text)):
            question.explanation = f"{own.pop().text[sign.end() :]}\n{question.explanation}".strip()
        if own:
            typed = self._text[own[0].start : own[-1].end]
            if starts:
                question.number = own[0].question or int(own[0].token or 0)
                typed = own[0].body + self._text[own[0].end : own[-1].end]
                if own[0].text.startswith("**") and typed.count("**") == 1:
                    typed = typed.replace("**", "")
            question.stem = bare_stem(typed)
            question.labelled = not typed.startswith(question.stem) or own[0].question is not None
        self._found.append(question)
        return question

    def _add_loose(self, lines: list[Line], starts: list[int]) -> None:
        bounds = [0, *starts, len(lines)]
        for place in range(len(bounds) - 1):
            if part := [line for line in lines[bounds[place] : bounds[place + 1]] if line.text]:
                text = self._text[part[0].start : part[-1].end]
                self._found.append(Loose(part[0].number, text, numbered=place > 0))

    def _read_fields(self, question: Question, end: int) -> int:
        """Take the answer, explanation and so on that follow line `end`. Returns the new end."""
        answered_above = bool(question.answers)
        at = end
        while at < len(self._lines):
            line, apart = self._lines[at], at > end
            if not line.text:
                at += 1
                continue
            unkeyed = question.listed and not question.listed.answered and not question.answers
            if unkeyed and not line.field and (said := answer_said_in(line.text)):
                question.answers.append(said)
                return at + (len(line.text) < len(said) + _ONLY_AN_ANSWER)
            second_answer = (
                line.field == "answer" and question.answers and (apart or answered_above)
            )
            if not line.field or second_answer or (apart and line.field == "title"):
                break
            end = at = self._read_field(question, at)
        return end

    def _read_field(self, question: Question, at: int) -> int:
        line, end = self._lines[at], at + 1
        if line.field == "explanation":
            end = self._explanation_end(question, end)
            text = line.body + self._text[line.end : self._lines[end - 1].end]
            question.explanation = f"{question.explanation}\n{text}".strip()
        elif line.field in ("distractors", "options"):
            texts, end = (_split(line.body), end) if line.body else self._listed_below(end)
            if texts and line.body:
                last, question.remark = first_sentence(texts[-1])
                texts[-1] = last.rstrip(".。")
            if line.field == "distractors":
                question.distractors += texts
            elif not question.listed:
                question.listed = OptionList(at, end, (), texts=texts[: len(LETTERS)])
        elif line.field == "answer" and not line.body:
            below = text_from(self._lines, end)
            near = below.number <= line.number + 1 or len(below.text) < 4
            if below.text and near and not below.field and not asks(below.text):
                question.answers.append(below.text)
                end = self._lines.index(below, end) + 1
        else:
            _take(question, line)
        return end

    def _listed_below(self, at: int) -> tuple[list[str], int]:
        if listed := self._lists.get(at):
            return listed.texts, listed.end
        texts = []
        while at < len(self._lines) and (line := self._lines[at]).text and not line.field:
            if opens_with_talk(line.text):
                break
            texts.append(line.text.removeprefix(line.bullet))
            at += 1
        return texts, at

    def _is_real(self, start: int) -> bool:
        """An explanation may go through the options again, with no question above them."""
        above = text_from(self._lines, start - 1, -1)
        return self._lists[start].answered or (
            not above.field and (above.numbered or asks(above.text))
        )

    def _explanation_end(self, question: Question, end: int) -> int:
        at = end
        while at < len(self._lines):
            line = self._lines[at]
            if not line.text:
                at += 1
                continue
            listed = self._lists.get(at)
            if listed and not self._is_real(at):
                end = at = listed.end
                continue
            below = self._list_at.get(id(text_from(self._lines, at + 1)))
            if listed or line.field or (below and self._is_real(below.start)):
                break
            if self._leaves_explanation(question, at, apart=at > end):
                break
            end = at = at + 1
        return end

    def _leaves_explanation(self, question: Question, at: int, apart: bool) -> bool:
        line = self._lines[at]
        more_questions = at < self._last_real_list
        next_number = question.number is not None and line.token == str(question.number + 1)
        if line.question is not None or (
            line.numbered and (next_number or (more_questions and question.number is None))
        ):
            return True
        if opens_with_talk(line.text) and not more_questions:
            return True
        above = self._lines[at - 1]
        if line.labelled or _ABOUT_AN_OPTION.match(line.text) or (above.field and not above.body):
            return False
        heading = len(line.text) < 60 and line.text[-1] not in ".。!)"
        if question.number is None:
            return (apart or is_case(line.text)) and (more_questions or not question.listed)
        return (
            is_case(line.text)
            or (apart and heading)
            or bool(re.match(r"(?i)questions \d|次の文", line.text))
        )


def _read_short_answer(line: Line, above: Line) -> None:
    """A lone "A:" under a question is its answer, not its first option."""
    in_kind = plain_token(above.text[:2]) == f"q{line.style}"
    if line.token == "a" and (in_kind or (line.style == ":" and asks(above.text))):
        line.field = "answer"


def _take(question: Question, line: Line) -> None:
    if line.field == "answer" and line.body:
        question.answers.append(line.body)
    elif line.field == "title":
        question.title = line.body
    elif line.field == "tags":
        question.tags += _split(line.body)
    elif line.field == "rationale":
        question.rationales[line.token] = line.body
    elif line.field == "note":
        question.notes.append(line.text)


def _split(text: str) -> list[str]:
    """A list on one line, cut at the strongest separator that it uses."""
    text = text.rstrip(";, ")
    separator = next((sign for sign in _LIST_SEPARATORS if re.search(sign, text)), "\n")
    parts = [part.strip() for part in re.split(separator, text) if part.strip()]
    if separator.startswith(", ") and not re.search(", (?:and|or) ", text):
        parts[-1:] = re.split(" (?:and|or) ", parts[-1], maxsplit=1)  # "a, b and c"
    return parts
