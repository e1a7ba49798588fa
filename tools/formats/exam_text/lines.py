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
    rf"(?P<bare>{TOKEN})(?P<stop>\.\)|\)[.:](?= )| ?[)）．、]|(?<!\d)/(?= )"
    r"|(?<!\d)[.:：]|[.:：](?!\d)|\.(?=\d+[岁歳年]))"
)
_MARK = r"(?:[*＊✓✔✅☑☒○◯〇●◎★→>√]️?|[-=]>|\[[xX*✓]\]|\([xX*]\))"
_LABEL = re.compile(
    rf"(?:[-•] |#{{1,4}} )?(?P<bold>\*\*)?"
    rf"(?:(?P<mark>{_MARK})[ 　]?|(?:\[ ?\]|\( \)|[×✗✘❌☐□]) ?)?"
    r"(?:(?i:option|choice) |选项|選択肢)?"
    rf"(?:{_BRACKETED}|{_STOPPED}|(?P<circled>{CIRCLED})[.．、]?"
    rf"|(?P<dashed>{TOKEN})(?: [-–—=] |[-–] |\t)|(?P<spaced>{TOKEN})[ 　]+)"
)
_INLINE_LABEL = re.compile(
    rf"(?:(?<![^\s?？。：:；;，,)）{CJK}])|(?=[(（]|{CIRCLED}))(?![a-hj-uw-z]{{2}})(?P<mark>\*)?"
    rf"(?:{_BRACKETED}|{_STOPPED}|(?P<circled>{CIRCLED}))"
)
_GENUS = re.compile(r"(?<=\b[A-Ea-e1-5][.)] )[A-Z]\. [a-z]")  # the C of "B. C. difficile"
_MAY_END_A_LABEL = re.compile(rf"[.．、:：/)）\]】{CIRCLED[1:-1]}]")
_BULLET = re.compile(
    r"(?:[-*] )?(?P<box>[\[(][ xX*✓✔]?[\])] |[☐□☑☒✅✓✔✗✘❌○◯●×] ?)|[-*+–] |[•・·◦▪] ?"
)

_ANSWER = (
    r"(?:the |my )?(?:(?:correct|right|best|keyed|intended|final|suggested|model|expected)"
    r" (?:answer|ans|option|choice|response|letter|one)(?: marked| is(?=:))?"
    r"|answer key|answer|ans|key)(?:s|\(s\))?|correct|right|mark scheme"
    r"|正解|正答肢?|解答|回答|答え|(?:正确|参考|标准)?答案|正确选项|答"
    r"|respuesta(?: correcta)?|(?:bonne )?réponse|resposta|risposta"
    r"|(?:richtige )?antwort|lösung|정답"
)
_FIELD_NAMES = {
    "rationale": r"(?:rationale|feedback|why) (?:for )?(?P<about>[A-Z])\b",
    "answer": _ANSWER,
    "explanation": r"explanations?|rationales?|reason(?:ing)?|(?:general )?feedback|solution"
    r"|justification|comments?|notes?|discussion|(?:teaching|learning|key) points?"
    r"|why(?: [a-z ]{1,30} (?:wrong|incorrect))?|解説|(?:答案|试题)?解析|理由|根拠|详解",
    "distractors": r"(?:my |current )?distract[oe]rs?(?: ?\d| so far)?|other (?:option|choice)s"
    r"|(?:wrong|incorrect)(?: (?:answer|option|choice|one)s?)?(?: ?\d)?|foils?"
    r"|誤答肢?\d?|不正解|干扰项\d?|错误(?:选项|答案)",
    "options": r"(?:answer |the )?(?:options|choices)|選択肢|选项",
    "title": r"title",
    "tags": r"tags?",
    "note": r"points?|pts|marks|difficulty|references?|source|(?:learning )?objective|category"
    r"|bloom(?:['’]s)?(?: level)?|author|出典|難易度|正答率|难度|知识点|考点|分值",
}
_NAMES = "|".join(f"(?P<{field}>{names})" for field, names in _FIELD_NAMES.items())
_FIELD_NAME = (
    rf"(?i)(?:[-–—•→✅✓✔] ?|#{{1,4}} )?[*_]{{0,2}}(?P<open>[【\[(（〈<])?(?:{_NAMES})\*{{0,2}}"
)
_FIELD_SIGN = (
    r"(?P<close>[】\])）〉>]) ?[:：]?|\.?\s{0,3}(?P<sign>[:：]-?|[-=]{1,2}>|[=＝→⇒]|[-–—/](?= ))"
)
_FIELD_VERB = r"(?P<verb>(?: is| are|['’]s)\b:?|[は是为](?!どれ|何|什么|多少|[（(] ?[)）])[:：]?)"
# Tried first, so that "Answer choices:" is not taken for "Answer" and some words.
_SIGNED_FIELD = re.compile(rf"{_FIELD_NAME}(?:{_FIELD_SIGN})(?:\*{{1,2}}(?=\s|$))?\s*")
_UNSIGNED_FIELD = re.compile(rf"{_FIELD_NAME}(?:{_FIELD_VERB}|[.,;–—-]?)\*{{0,2}}\s*")
_ONLY_LABELS = re.compile(
    rf"(?:[(（]?(?:[A-HＡ-Ｈa-hａ-ｈア-オ]|\d|{CIRCLED})[)）]?(?:[\s,、，・と和&.。]|and)*+){{1,8}}"
)
# A field in mid-line is believed only after a stop or with a capital, as in "...? Key: insulin".
_INLINE_FIELD = re.compile(
    r"(?:(?<=[.?!,;|/\"”] )|(?<=\s\s)|(?<=[\t。？，、；　])|(?<=\s)(?=[A-Z(\[]))"
    r"(?i:(?<!correct )(?<!wrong )(?<!best )(?<!right ))[(\[]?"
    r"(?i:(?:correct )?answers?|ans|key|correct|explanation|rationale|distractors?|options"
    r"|wrong(?: answers?)?) ?[:：=](?= ?\S)"
    r"|(?<![正确考准])[(（]?(?:正解|正答|解答|答え|(?:正确|参考|标准)?答案|(?<!答案)解析"
    r"|解説|誤答肢?|干扰项|(?<=[？?。\s])答)[:：]"
    r"|【(?:正解|正答|解答|(?:正确|参考)?答案|解析|解説)】(?=\s*\S)"
    r"|(?<=[?？。][ 　])(?:正解|正答|答案)[ 　]|(?<=[?.] )(?:The o|O)ptions are "
    r"|(?<=\s)(?:正解|正答|解答|答案|Answer|Ans\.?|Key)[ 　]?(?=[A-HＡ-Ｈ\d①-⑧]\W?$)"
)
_MAY_HOLD_A_FIELD = re.compile(r"[:：=【正解答]|Ans|Key|ptions are ")  # ten times quicker to try
_SAID_ANSWER = re.compile(  # after the last of the options on a line
    r"(?<=\s)(?:[-–—] )?(?i:\(?(?:the )?(?:correct )?(?:answer|key)(?: is|['’]s) "
    r"|\(?(?:answer|ans|key|correct)\W{1,3}[a-h1-8]\W{0,2}$)"
    r"|(?:正解|正答|答え)は|答案[是为]|[(（]?(?:答え?|正解|正答|答案|选)[:：\s]?[A-HＡ-Ｈ\d①-⑧]\W?$"
)
_RULE = re.compile(r" *(?:[-=*─—]{3,}|_{20,}) *")
_ORNAMENT = re.compile(r"[^\w?？]{1,6}")  # such as an emoji in front of "Answer:"
_QUESTION_NUMBER = re.compile(
    r"(?:#{1,4} )?\*{0,2}[【\[(（]?(?:第\d{1,3}回[^\d\n。]{0,14}?)?"
    r"(?:(?i:q(?:uestion|n|ues)?|item|problem|mcq|no)\.? ?#?|#|\d{1,2}\.(?=\d{1,2}\.? (?:Wh|How))"
    r"|問題?|設問|题目?"
    r"|第(?= ?\d{1,6} ?[题問])|午[前後] ?問?(?= ?\d{1,3}(?:\s|$)))"
    r"[ 　]?(?P<number>\d{1,6})(?: ?[题問]| of \d{1,4}|/\d{1,4}(?=\s*$|[.:]))?"
    rf"(?:[】\].)）:：．、]|\s[-–—]|(?=\*|\s*$|\s+[A-Z(\[\d]|\s*[{CJK}【（]))\*{{0,2}}\s*"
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
    for number, line in enumerate(whole, 1):
        following = next((below.strip() for below in whole[number : number + 2] if below), "")
        option_cuts = _option_cuts(line, following, continues)
        continues = bool(option_cuts) or (continues and not line.strip())
        cuts = {0, len(line), *option_cuts}
        if _MAY_HOLD_A_FIELD.search(line):
            opening = _SIGNED_FIELD.match(line.lstrip())
            fields = _INLINE_FIELD.finditer(line, opening.end() if opening else 0)
            cuts.update(found.start() for found in fields)
        listed_from = option_cuts[-1] if option_cuts else line.find("ptions are ")
        if listed_from >= 0 and (said := _SAID_ANSWER.search(line, listed_from)):
            cuts.add(said.start())
            cuts -= set(range(said.start() + 1, min(said.end(), len(line))))
        parts = [(at, line[at:end]) for at, end in pairwise(sorted(cuts)) if line[at:end].strip()]
        if _RULE.fullmatch(line) or (parts[1:] and _ORNAMENT.fullmatch(parts[0][1])):
            del parts[0]
        for place, (at, part) in enumerate(parts or [(0, "")]):
            indent = len(part) - len(part.lstrip())
            lines.append(_read(Line(number, offset + at + indent, part.strip(), indent, place > 0)))
        offset += len(line) + 1
    return lines


def _read(line: Line) -> Line:
    text = line.text
    if not text:
        return line
    found = _SIGNED_FIELD.match(text) or _UNSIGNED_FIELD.match(text)
    if found and (field := _field_of(found, text[found.end() :])):
        line.field, line.body = field, text[found.end() :]
        if line.body.count("**") % 2:
            line.body = line.body.replace("**", "")
        line.token = plain_token(found["about"] or "")
        line.style = " "
        if found["open"] and not found.groupdict().get("close"):  # "(Answer: B)"
            line.body = re.sub(r"[】\])）]", " ", line.body, count=1).strip()
    elif found := _QUESTION_NUMBER.match(text):
        line.question, line.body = int(found["number"]), text[found.end() :]
    else:
        if found := _LABEL.match(text):
            line.token, line.style = _token_and_style(found)
            line.marked = bool(found["mark"])
            line.body = text[found.end() :].strip()
            if found["bold"]:  # round the label alone, or round the whole option
                line.body = line.body[2:].strip() if line.body[:2] == "**" else "**" + line.body
        if found := _BULLET.match(text):
            line.bullet = found[0]
    return line


def _field_of(found: re.Match[str], rest: str) -> str:
    field = next(name for name in _FIELD_NAMES if found[name])
    if found.re is _SIGNED_FIELD:
        return field
    if field == "answer" and not found["answer"].lower().startswith("correct the"):
        short = len(rest) < 40 and _ONLY_LABELS.fullmatch(rest) and found[0][-1:] not in LETTERS
        spaced = re.fullmatch(r"(?i)(?:[^ -~]{2,}|ans\.)\s+", found[0])
        alone = not rest and found["answer"].lower() not in ("correct", "right", "key")
        return field if found["verb"] or short or (spaced and rest) or alone else ""
    if found["verb"]:
        return field if field == "options" and found["verb"] == " are" else ""
    return field if field in ("explanation", "options") and not rest else ""


def _token_and_style(found: re.Match[str]) -> tuple[str, str]:
    parts = found.groupdict()
    if parts["bare"]:
        return plain_token(parts["bare"]), plain_token(parts["stop"].strip())
    kind = next(name for name in ("inside", "circled", "dashed", "spaced") if parts.get(name))
    return plain_token(parts[kind]), " " if kind == "spaced" else kind


def _option_cuts(line: str, following: str, continues: bool) -> list[int]:
    """Where the options start in a line that holds several, as in "Which? A. 7 B. 8 C. 15"."""
    if len(_MAY_END_A_LABEL.findall(line)) < 2:
        return []
    below = _LABEL.match(following)
    token_below = _token_and_style(below)[0] if below else ""
    real_options_follow = below and token_below in ("a", "1") and not below["spaced"]
    best: list[int] = []
    for sequence, first, cuts in _chains(line, continues):
        after, before = first + len(cuts), line[: cuts[0]].rstrip()
        if token_below in sequence[first + 1 : after]:
            continue  # the next label has its own line, so this "B." is part of "Hepatitis B."
        next_question = token_below == "1" and (sequence is LETTERS or following[-1:] in "?？")
        if before and real_options_follow and not next_question and not _INLINE_FIELD.search(line):
            continue  # findings listed inside a sentence
        goes_on_below = sequence[after : after + 1] == (token_below,)
        set_off = sequence is LETTERS and (goes_on_below or before[-1:] in "?？。:：)）")
        if len(cuts) > max(len(best), 1 if set_off or not before else 2):
            best = cuts
    return best


def _chains(line: str, continues: bool) -> Iterator[tuple[tuple[str, ...], int, list[int]]]:
    """For each style of label, the offsets of those that follow one another in order."""
    labels = [
        found for found in _INLINE_LABEL.finditer(line) if not _GENUS.match(line, found.start())
    ]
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
            empty = following and not line[found.end() : following.start()].strip()
            if empty and re.fullmatch(r"[^\W\d] ", line[max(0, found.start() - 2) : found.start()]):
                continue
            if cuts and place == first + len(cuts):
                cuts.append(found.start())
            elif (place == 0 and (len(cuts) < 2)) or (opens and continues):
                chains[style] = (place, [found.start()])
        yield from ((sequence, first, cuts) for first, cuts in chains.values() if len(cuts) > 1)
