"""Finding the lists of options among the lines, and telling them from lists inside a stem."""

import re
from dataclasses import dataclass, field

from tools.formats.exam_text.keys import named_options
from tools.formats.exam_text.lines import DIGITS, LETTERS, SEQUENCES, Line, plain_token
from tools.formats.exam_text.marks import has_mark, verdicts
from tools.formats.exam_text.wording import CJK, asks, leads_on, opens_with_talk

MAX_OPTIONS = 26
_MAX_LINES_AN_OPTION = 12
_TICKED = re.compile(r"[xX✓✔☑☒✅]|[\[(]\*|[○◯●]")
_FEEDBACK = "... "  # text2qti's sign for a rationale
_UNSPACED = re.compile(f"[{CJK}、。，]")
_COMBINATION = re.compile(
    r"(?i)(?:[\s,、，・&+()（）と和]|[1-9a-eア-オ](?![a-z\d])|and|only|both|neither|nor|のみ|仅|只有)++"
)
_BARE, _BULLETS = ("bare",), ("bullets",)


@dataclass
class OptionList:
    start: int  # index of the first line
    end: int  # index of the line after the last
    sequence: tuple[str, ...]
    firsts: list[Line] = field(default_factory=list)  # the line that opens each option
    texts: list[str] = field(default_factory=list)
    rationales: dict[int, str] = field(default_factory=dict)
    marked: set[int] = field(default_factory=set)
    answered: bool = False  # marked, or followed by an answer line

    @property
    def tokens(self) -> list[str]:
        return [line.token for line in self.firsts] if self.sequence in SEQUENCES else []

    @property
    def combines_statements(self) -> bool:
        """Whether the options read like "1 and 3 only"."""
        plain = [plain_token(text[:40]) for text in self.texts]
        joined = [text for text in plain if _COMBINATION.fullmatch(text) and len(text) > 1]
        return len(joined) * 2 >= len(plain)

    def add(self, line: Line, text: str, marked: bool) -> None:
        if marked:
            self.marked.add(len(self.texts))
        self.firsts.append(line)
        self.texts.append(text)

    def take_verdicts(self) -> None:
        judged = verdicts(self.texts)
        if any(is_right for _, is_right, _ in judged.values()):
            for place, (text, is_right, reason) in judged.items():
                self.texts[place], self.rationales[place] = text, reason
                self.marked |= {place} if is_right else set()

    def extend(self, line: Line) -> None:
        last = self.texts[-1]
        if line.text.startswith(_FEEDBACK):
            self.rationales[len(self.texts) - 1] = line.text.removeprefix(_FEEDBACK).strip()
        elif line.field == "explanation":
            self.rationales[len(self.texts) - 1] = line.body
        elif last.endswith((":", ";", "{", "}")):  # code keeps its lines
            self.texts[-1] += "\n" + line.text
        else:
            gap = "" if not last or _UNSPACED.match(last[-1]) else " "
            self.texts[-1] += gap + line.text


def option_lists(lines: list[Line]) -> dict[int, OptionList]:
    """Each list of options, by the index of its first line."""
    found, at = [], 0
    while at < len(lines):
        listed = _labelled(lines, at) or _bulleted(lines, at) or _bare(lines, at)
        at = listed.end if listed else at + 1
        if listed:
            if all(line.marked for line in listed.firsts) and listed.tokens:
                listed.marked = _filled_in(listed)  # "* A." on every line is a bullet
            listed.take_verdicts()
            answer = text_from(lines, listed.end).field == "answer"
            listed.answered = bool(listed.marked) or answer or has_mark(listed.texts)
            found.append(listed)
    return {
        listed.start: listed
        for listed, following in zip(found, [*found[1:], None], strict=False)
        if _holds_options(lines, listed, following)
    }


def _filled_in(listed: OptionList) -> set[int]:
    """Among radio buttons the filled one is chosen. Otherwise a ring means "right"."""
    signs = [line.text[0] for line in listed.firsts]
    return {at for at, sign in enumerate(signs) if sign == "●" and set(signs) == {"○", "●"}}


def text_from(lines: list[Line], at: int, step: int = 1) -> Line:
    """The nearest line with text, from `at` on or back; an empty one if none is near."""
    for place in range(at, at + step * _MAX_LINES_AN_OPTION, step):
        if 0 <= place < len(lines) and lines[place].text:
            return lines[place]
    return Line(0, 0, "")


def _holds_options(lines: list[Line], listed: OptionList, following: OptionList | None) -> bool:
    before, after = text_from(lines, listed.start - 1, -1), text_from(lines, listed.end)
    if (
        listed.sequence is DIGITS
        and (not before.text or asks(listed.texts[0]))
        and not leads_on(before.text)
    ):
        return False  # these are the questions' own numbers
    if following and following.firsts[0] is after:
        return listed.sequence is following.sequence and listed.firsts[0].style == after.style
    if listed.answered:
        return True
    if following and following.sequence is not listed.sequence:
        between = lines[listed.end : following.start]
        if not any(line.numbered or line.field for line in between) and (
            following.combines_statements or listed.sequence is not LETTERS
        ):
            return False
    if listed.sequence is LETTERS:
        return not listed.firsts[0].inline or leads_on(before.text) or not before.text.isascii()
    question_follows = asks(after.text) and not after.numbered and not opens_with_talk(after.text)
    closes = len(listed.texts) in (4, 5) and not after.text and not before.text.endswith(".")
    introduced = (leads_on(before.text) or closes) and not question_follows
    return asks(before.text) or bool(before.field) or introduced


def _labelled(lines: list[Line], start: int) -> OptionList | None:
    first = lines[start]
    sequence = next((tokens for tokens in SEQUENCES if tokens[0] == first.token), None)
    if sequence is None or first.field:
        return None
    listed = OptionList(start, start + 1, sequence)
    listed.add(first, first.body, first.marked)
    while len(listed.texts) < MAX_OPTIONS and (at := _next_option(lines, listed)):
        for line in lines[listed.end : at]:
            if line.text:
                listed.extend(line)
        listed.add(lines[at], lines[at].body, lines[at].marked)
        listed.end = at + 1
    if len(listed.texts) < (2 if first.labelled else 3):
        return None
    _take_wrapped_end(lines, listed)
    for place, line in enumerate(listed.firsts[1:]):
        if line.inline:  # "(a) red, (b) green or (c) blue"
            listed.texts[place] = re.sub(r"(?:[,;，；、]|, or| [/|])$", "", listed.texts[place])
    if listed.firsts[-1].inline:
        _trim_inline_end(listed)
    return listed


def _trim_inline_end(listed: OptionList) -> None:
    if not listed.texts[0].endswith((".", "。")):
        listed.texts[-1] = listed.texts[-1].rstrip(".。,;，；")
    answer = re.search(r" \(([A-Ha-h])\)$", listed.texts[-1])  # "... C. red D. blue (B)"
    if answer and answer[1].lower() in listed.tokens and "(" not in "".join(listed.texts[:-1]):
        listed.texts[-1] = listed.texts[-1][: answer.start()]
        listed.marked.add(listed.tokens.index(answer[1].lower()))


def _next_option(lines: list[Line], listed: OptionList) -> int | None:
    last = listed.firsts[-1]
    reach = _MAX_LINES_AN_OPTION if last.labelled else 2
    for at in range(listed.end, min(listed.end + reach, len(lines))):
        line = lines[at]
        if _continues(listed, line, adjacent=at == listed.end):
            return None if _opens_next_question(lines, at, listed) else at
        nested = listed.sequence is LETTERS and line.indent > last.indent
        if line.field == "explanation" and listed.sequence is LETTERS and line.body:
            continue  # about this option, if the next one follows
        if line.field or line.question or ((line.labelled or line.bullet) and not nested):
            return None
        if line.text and not last.labelled:
            return None
    return None


def _continues(listed: OptionList, line: Line, adjacent: bool) -> bool:
    last = listed.firsts[-1]
    if line.field or line.token not in listed.sequence:
        return False
    step = listed.sequence.index(line.token) - listed.sequence.index(last.token)
    if listed.sequence is not LETTERS:
        return step == 1 and line.style == last.style
    # A letter typed twice or left out must not split the list.
    slipped = adjacent and line.labelled and line.token != "a" and step in (0, 2)
    return (step == 1 and line.labelled == last.labelled) or (slipped and line.style == last.style)


def _opens_next_question(lines: list[Line], at: int, listed: OptionList) -> bool:
    """Question 5 can follow option 4, and question 2 can follow question 1."""
    if listed.sequence is not DIGITS:
        return False
    return text_from(lines, at + 1).token == "1" and (
        leads_on(lines[at].text) or not lines[at - 1].text
    )


def _take_wrapped_end(lines: list[Line], listed: OptionList) -> None:
    """The last option has no label after it to show where it ends."""
    last = listed.firsts[-1]
    for line in lines[listed.end : listed.end + _MAX_LINES_AN_OPTION]:
        if line.field == "explanation" and listed.rationales:
            listed.extend(line)
            listed.end += 1
            return
        if not line.text or line.field or line.labelled or line.question or line.bullet:
            return
        text = listed.texts[-1]
        runs_on = len(text) > 40 and text[-1] not in ".?!。*)" and line.text[0].islower()
        answer_next = listed.end + 1 < len(lines) and lines[listed.end + 1].field == "answer"
        wrapped = line.indent > last.indent or runs_on or (answer_next and len(text) > 20)
        comments = line.text.startswith(_FEEDBACK) or verdicts([f"{text} {line.text}"])
        if not (wrapped or comments or not text) or opens_with_talk(line.text):
            return
        listed.extend(line)
        listed.end += 1


def _bulleted(lines: list[Line], start: int) -> OptionList | None:
    if not lines[start].bullet:
        return None
    listed = OptionList(start, start, _BULLETS)
    for line in lines[start : start + MAX_OPTIONS]:
        if not line.bullet or line.field:
            break
        listed.add(line, line.text[len(line.bullet) :].strip(), bool(_TICKED.search(line.bullet)))
        listed.end += 1
    bullets = [line.bullet.strip() for line in listed.firsts]
    if len(set(bullets)) == 1 and "[" not in bullets[0]:
        listed.marked = set()
    elif set(bullets) == {"○", "●"}:
        listed.marked = _filled_in(listed)
    elif set(bullets) in ({"-", "*"}, {"-", "+"}):
        listed.marked = {place for place, bullet in enumerate(bullets) if bullet != "-"}
    return listed if len(listed.texts) > 1 else None


def _bare(lines: list[Line], start: int) -> OptionList | None:
    """Short lines under a question, with nothing in front of them."""
    if not lines[start].text or not start:
        return None
    above = lines[start - 1].text or lines[max(0, start - 2)].text
    true_or_false = [line.text.lower()[:4] for line in lines[start : start + 2]] == ["true", "fals"]
    if not above or not (
        true_or_false or above.endswith(("?", "？", "か。", ":", "：", "_.", "選べ。"))
    ):
        return None
    listed = OptionList(start, start, _BARE)
    for line in lines[start : start + 9]:
        if not line.text or line.field or line.numbered or line.bullet or len(line.text) > 150:
            break
        lettered = line.token == "a" or (line.token == "b" and line.body[:1].isupper())
        if (line.labelled and lettered) or opens_with_talk(line.text):
            break
        listed.add(line, line.text, marked=False)
        listed.end += 1
    after = text_from(lines, listed.end)
    if len(listed.texts) == 1 and after.field == "answer":  # all on one line
        listed.texts = re.split(r"\s*(?:[,;] | [/|] |[\t、，])\s*", listed.texts[0])
    if not 2 <= len(listed.texts) <= 8 or any(text[-1:] in "?？" for text in listed.texts):
        return None
    if after.field == "answer":
        return listed if named_options(after.body, listed.texts, [])[0] else None
    like_options = not any(re.search(r"[=;:{}]|[.。]$|\w\(", text) for text in listed.texts)
    likely = (len(listed.texts) > 2 or true_or_false) and like_options and above[-1] not in ":："
    return listed if likely or has_mark(listed.texts) else None
