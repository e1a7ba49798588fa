"""Text cut into lines, each with what it begins with: a label, a bullet or a field name."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_lowercase

from tools.formats.exam_text.wording import CJK

LETTERS = tuple(ascii_lowercase)
DIGITS = tuple(str(number) for number in range(1, 27))
SEQUENCES = (
    LETTERS,
    DIGITS,
    tuple("アイウエオカキク"),
    tuple("イロハニホヘ"),
    tuple("甲乙丙丁戊"),
    ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii"),
)
TOKEN = r"(?:[ivIV]{2,4}|[A-Za-zＡ-Ｚａ-ｚ]|\d{1,6}|[アイウエオカキクロハニホヘ甲乙丙丁戊])"
CIRCLED = "[①-⑳Ⓐ-Ⓩⓐ-ⓩ]"

_BRACKETED = rf"[(（\[【] ?(?P<inside>{TOKEN}) ?[)）\]】][.．]?"
_STOPPED = (
    rf"(?P<bare>{TOKEN})(?P<stop>\.\)| ?[)）．、]|(?<!\d)[.:：]|[.:：](?!\d)|\.(?=\d+[岁歳年]))"
)
_LABEL = re.compile(
    r"(?:[-•] |#{1,4} )?(?P<bold>\*\*)?(?P<mark>(?:[*＊✓✔✅☑○◯★→>]|\[[xX*✓]\]) ?|\[ \] ?)?(?:(?i:option|choice) )?"
    rf"(?:{_BRACKETED}|{_STOPPED}|(?P<circled>{CIRCLED})[.．、]?"
    rf"|(?P<dashed>{TOKEN})(?: [-–—=] |[-–] |\t)|(?P<spaced>{TOKEN})[ 　]+)"
)
_INLINE_LABEL = re.compile(
    rf"(?:(?<=[\s?？。：:；;，,)）{CJK}])|^|(?=[(（]|{CIRCLED}))(?P<mark>\*)?"
    rf"(?:{_BRACKETED}|{_STOPPED}|(?P<circled>{CIRCLED}))"
)
_BULLET = re.compile(
    r"(?:[-*] )?(?P<box>[\[(][ xX*✓✔]?[\])] |[☐□☑☒✅✓✔✗✘❌○◯●×] ?)|[-*+–] |[•・·◦▪] ?"
)

_ANSWER = (
    r"(?:the )?(?:(?:correct|right|best|keyed) (?:answer|option|choice|response|one)|answer key"
    r"|answer|ans|key)(?:s|\(s\))?|correct|正解|正答肢?|解答|答え|(?:正确|参考|标准)?答案|正确选项|答"
)
_FIELD_NAMES = {
    "rationale": r"(?:rationale|feedback|why) (?:for )?(?P<about>[A-Z])",
    "answer": _ANSWER,
    "explanation": r"explanations?|rationales?|reason(?:ing)?|(?:general )?feedback|solution"
    r"|why(?: [a-z ]{1,30} wrong)?|解説|(?:答案|试题)?解析|理由|根拠|详解",
    "distractors": r"distract[oe]rs?(?: ?\d)?|(?:wrong|incorrect)(?: (?:answer|option|choice)s?)?"
    r"(?: ?\d)?|foils?|誤答肢?|干扰项|错误选项",
    "options": r"options|(?:answer )?choices|選択肢|选项",
    "title": r"title",
    "tags": r"tags?",
    "note": r"points?|marks|difficulty|references?|source|objective|出典|難易度|难度|知识点|分值",
}
_NAMES = "|".join(f"(?P<{field}>{names})" for field, names in _FIELD_NAMES.items())
_FIELD = re.compile(
    rf"(?i)(?:[-•→✅✓] ?)?\*{{0,2}}(?P<open>[【\[(（〈<])?(?:{_NAMES})\*{{0,2}}"
    r"(?:(?P<close>[】\])）〉>]) ?[:：]?|\.?\s{0,3}(?P<sign>[:：=＝]|->|→|[-–—](?= ))"
    r"|(?P<verb> (?:is|are)\b:?|[は是为](?!どれ|何|什么|多少|[（(] ?[)）])[:：]?)|\.?)\*{0,2}\s*"
)
_ONLY_LABELS = re.compile(
    rf"(?:[(（]?(?:[A-HＡ-Ｈa-hａ-ｈア-オ]|\d|{CIRCLED})[)）]?(?:[\s,、，・と和&.。]|and)*+){{1,8}}"
)
# A field in mid-line is believed only after a stop or with a capital, as in "...? Key: insulin".
_INLINE_FIELD = re.compile(
    r"(?:(?<=[.?!,;|/\"”] )|(?<=\s\s)|(?<=[\t。？，、；　])|(?<=\s)(?=[A-Z(\[]))"
    r"(?<![Cc]orrect )(?<![Ww]rong )(?<![Bb]est )(?<![Rr]ight )[(\[]?"
    r"(?i:(?:correct )?answers?|ans|key|correct|explanation|rationale|distractors?|options"
    r"|wrong(?: answers?)?) ?[:：=](?= ?\S)"
    r"|(?<![正确考准])[(（]?(?:正解|正答|解答|答え|(?:正确|参考|标准)?答案|(?<!答案)解析|解説|誤答肢?|干扰项)[:：]"
    r"|【(?:正解|正答|解答|(?:正确|参考)?答案|解析|解説)】"
    r"|(?<=\s)(?:正解|正答|解答|答案|Answer|Ans\.?|Key)[ 　]?(?=[A-HＡ-Ｈ\d①-⑧]\W?$)"
)
_SAID_ANSWER = re.compile(
    r"(?<=\s)(?i:(?:the )?(?:correct )?(?:answer|key) is )|(?:正解|正答)は|答案[是为]"
)
_QUESTION_NUMBER = re.compile(
    r"(?:#{1,4} )?\*{0,2}[【\[]?(?:(?i:q(?:uestion|n)?|item|problem|no)\.? ?#?|#|問題?|設問|题目?"
    r"|第(?= ?\d{1,6} ?[题問])|午[前後] ?問?(?= ?\d{1,3}(?:\s|$)))"
    r"[ 　]?(?P<number>\d{1,6}) ?[题問]?"
    rf"(?:[】\].):：．、]|\s[-–—]|(?=\*|\s*$|\s+[A-Z(\[\d]|\s*[{CJK}【（]))\*{{0,2}}\s*"
)


@dataclass(slots=True)
class Line:
    """A line, or one part of a line that held several options or fields."""

    number: int
    start: int
    text: str  # stripped; `start` is its offset in the whole text
    indent: int = 0
    inline: bool = False  # shares its line with what came before
    token: str = ""  # of the label: "a" for "(A)"
    style: str = ""  # the label less its token; " " if only a space follows the token
    marked: bool = False
    bullet: str = ""
    field: str = ""
    body: str = ""  # what follows the label or the field's name
    question: int | None = None  # set by "Question 3", not by "3."

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def labelled(self) -> bool:
        return bool(self.token) and self.style != " "

    @property
    def numbered(self) -> bool:
        by_label = self.labelled and self.token.isdecimal() and self.style != "circled"
        return self.question is not None or (by_label and not self.inline)


def plain_token(token: str) -> str:
    return unicodedata.normalize("NFKC", token).lower()


def lines_of(text: str) -> list[Line]:
    whole = text.split("\n")
    lines, offset, continues = [], 0, False
    for number, (line, following) in enumerate(pairwise([*whole, ""]), 1):
        option_cuts = _option_cuts(line, following.strip(), continues)
        continues = bool(option_cuts) or (continues and not line.strip())
        cuts = {0, len(line), *option_cuts, *(f.start() for f in _INLINE_FIELD.finditer(line))}
        if option_cuts and (said := _SAID_ANSWER.search(line, option_cuts[-1])):
            cuts.add(said.start())
        parts = [(at, line[at:end]) for at, end in pairwise(sorted(cuts)) if line[at:end].strip()]
        for place, (at, part) in enumerate(parts or [(0, "")]):
            indent = len(part) - len(part.lstrip())
            lines.append(_read(Line(number, offset + at + indent, part.strip(), indent, place > 0)))
        offset += len(line) + 1
    return lines


def _read(line: Line) -> Line:
    text = line.text
    if (found := _FIELD.match(text)) and (field := _field_of(found, text[found.end() :])):
        line.field, line.body = field, text[found.end() :].removesuffix("**")
        line.token = plain_token(found["about"] or "")
        line.style = " "
        if found["open"] and not found["close"]:  # "(Answer: B)"
            line.body = re.sub(r"[】\])）]", " ", line.body, count=1).strip()
    elif found := _QUESTION_NUMBER.match(text):
        line.question, line.body = int(found["number"]), text[found.end() :]
    else:
        if found := _LABEL.match(text):
            line.token, line.style = _token_and_style(found)
            line.marked = bool(found["mark"]) and not found["mark"].startswith("[ ]")
            line.body = text[found.end() :].strip()
            if found["bold"]:  # round the label alone, or round the whole option
                line.body = line.body[2:].strip() if line.body[:2] == "**" else "**" + line.body
        if found := _BULLET.match(text):
            line.bullet = found[0]
    return line


def _field_of(found: re.Match[str], rest: str) -> str:
    field = next(name for name in _FIELD_NAMES if found[name])
    if found["close"] or found["sign"]:
        return field
    if field == "answer" and not found["answer"].lower().startswith("correct the"):
        short = len(rest) < 40 and _ONLY_LABELS.fullmatch(rest) and found[0][-1:] not in LETTERS
        spaced = found[0][-1] in " 　\t" and not found[0].isascii() and found["answer"] != "答"
        return field if found["verb"] or short or (spaced and rest) else ""
    return field if field in ("explanation", "options") and not rest and not found["verb"] else ""


def _token_and_style(found: re.Match[str]) -> tuple[str, str]:
    parts = found.groupdict()
    if parts["bare"]:
        return plain_token(parts["bare"]), plain_token(parts["stop"].strip())
    kind = next(name for name in ("inside", "circled", "dashed", "spaced") if parts.get(name))
    return plain_token(parts[kind]), " " if kind == "spaced" else kind


def _option_cuts(line: str, following: str, continues: bool) -> list[int]:
    """Where the options start in a line that holds several, as in "Which? A. 7 B. 8 C. 15"."""
    below = _LABEL.match(following)
    token_below = _token_and_style(below)[0] if below else ""
    best: list[int] = []
    for sequence, first, cuts in _chains(line, continues):
        after = first + len(cuts)
        if token_below in sequence[first + 1 : after]:
            continue  # the next label has its own line, so this "B." is part of "Hepatitis B."
        before = line[: cuts[0]].rstrip()
        set_off = (
            not before
            or before[-1] in "?？。:：)）"
            or sequence[after : after + 1] == (token_below,)
        )
        if len(cuts) > len(best) and len(cuts) >= (2 if set_off and sequence is LETTERS else 3) - (
            not before and sequence is not LETTERS
        ):
            best = cuts
    # Findings listed inside a sentence are not options if the real ones follow.
    if (
        best
        and line[: best[0]].strip()
        and below
        and token_below in ("a", "1")
        and not below["spaced"]
        and not _INLINE_FIELD.search(line)
    ):
        return best if token_below == "1" and following.endswith(("?", "？")) else []
    return best


def _chains(line: str, continues: bool) -> Iterator[tuple[tuple[str, ...], int, list[int]]]:
    """For each style of label, the offsets of those that follow one another in order."""
    labels = list(_INLINE_LABEL.finditer(line))
    if len(labels) < 2:
        return
    indent = len(line) - len(line.lstrip())
    for sequence in SEQUENCES[:3]:
        chains: dict[str, tuple[int, list[int]]] = {}
        for found, following in zip(labels, [*labels[1:], None], strict=True):
            token, style = _token_and_style(found)
            if token not in sequence or found.end() == len(line):
                continue
            place, opens = sequence.index(token), found.start() == indent
            first, cuts = chains.get(style, (0, []))
            # The full stop of "Vitamin B. B. Vitamin C." is no label.
            if (
                not opens
                and following
                and not line[found.end() : following.start()].strip()
                and line[found.start() - 1] == " "
                and line[found.start() - 2].isalpha()
            ):
                continue
            if cuts and place == first + len(cuts):
                cuts.append(found.start())
            elif (place == 0 and (len(cuts) < 2)) or (opens and continues):
                chains[style] = (place, [found.start()])
        yield from ((sequence, first, cuts) for first, cuts in chains.values() if len(cuts) > 1)
