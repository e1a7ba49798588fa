"""What the columns of a spreadsheet of items are called."""

import re
import unicodedata
from dataclasses import dataclass, field

EXTRA = "extra: "  # in front of a column whose own name would be taken for one of ours

_LABEL = r"(?P<label>[a-z]|\d{1,2})"
_ROLES = {
    "stem": r"(?:question|item)?(?:stem|text)|(?:item)?stemtext|questions?"
    r"|問題文?|設問|题干|问题|题目内容|试题",
    # Taken for the stem only if no other column is.
    "maybe stem": r"item|prompt|q|题目",
    "vignette": r"vignette|case|scenario|stimulus|症例|事例|共用题干",
    "keys": r"keys|correctanswers",
    "key": r"(?:key|correct|(?:correct|right)(?:answer|option|choice|response))"
    r"(?:\d|letter|text|number)?|answer(?:key|letter|s)?|ans"
    r"|正解\d?|正答肢?\d?|解答|答え|(?:正解|正答)番号|(?:正确|参考|标准)?答案|正确选项",
    "key index": r"keyindex",
    "distractors": r"distract[oe]rs|(?:wrong|incorrect)answers",
    "distractor": r"(?:distract[oe]r|foil|(?:wrong|incorrect)(?:answer|option|choice)?"
    r"|誤答肢?|干扰项|错误选项)(?:[a-z]|\d{1,2})?|d\d",
    "options": r"options|choices|選択肢|选项",
    "option": rf"(?:(?:answer)?(?:option|choice)|opt|op|answer|ans|response|選択肢|选项|答案)?"
    rf"{_LABEL}(?:选项|项)?",
    "rationale": rf"(?:rationale|feedback|explanation|解説|解析)(?:for)?(?:option)?{_LABEL}",
    "explanation": r"explanation|rationale|(?:general)?feedback|解説|(?:答案)?解析",
    "id": r"(?:item|question)?id",
    "title": r"title|(?:question|item)(?:name|title)|タイトル|标题",
    "tags": r"tags?|タグ|标签",
    "status": r"status",
}
_PATTERNS = {role: re.compile(names) for role, names in _ROLES.items()}
_ANSWERING = {"key", "keys", "option", "options", "key index"}


@dataclass
class Columns:
    names: list[str]
    by_role: dict[str, list[int]] = field(default_factory=dict)
    labels: dict[int, str] = field(default_factory=dict)  # "a" for the column "Option A"

    def cells(self, row: list[str], role: str) -> list[str]:
        return [row[at] for at in self.by_role.get(role, ()) if row[at]]

    def cell(self, row: list[str], role: str) -> str:
        return "\n".join(self.cells(row, role))

    def by_label(self, row: list[str], role: str) -> dict[str, str]:
        return {self.labels[at]: row[at] for at in self.by_role.get(role, ()) if row[at]}


def role_of(name: str) -> tuple[str, str]:
    """What a heading stands for, and the option that it is about, if any."""
    plain = unicodedata.normalize("NFKC", name[:80]).lower()
    # "Answer (A-D)" holds a hint, but "Option (A)" a label.
    plain = "".join(filter(str.isalnum, re.sub(r"(?<=\w) ?\([^()]{2,}\)", "", plain)))
    for role, pattern in _PATTERNS.items():
        if not name.startswith(EXTRA) and (found := pattern.fullmatch(plain)):
            return role, found.groupdict().get("label") or ""
    return "extra", ""


def header_in(row: list[str]) -> Columns | None:
    """The columns, if `row` names a stem and something to answer it with."""
    columns = Columns(row)
    for at, name in enumerate(row):
        role, columns.labels[at] = role_of(name)
        columns.by_role.setdefault(role, []).append(at)
    roles = columns.by_role
    stems = [*roles.pop("stem", ()), *roles.pop("maybe stem", ())]
    # Beside "Stem" or "Question text", a column called "Question" holds its number.
    stems.sort(key=lambda at: not re.search(r"(?i)stem|text|文|干", row[at]))
    # Only a run from A or 1 is options: "p" and "n" are statistics.
    options = sorted(
        roles.pop("option", ()), key=lambda at: (len(columns.labels[at]), columns.labels[at])
    )
    named = [at for at in options if len(row[at]) > 3] or options
    run = [at for n, at in enumerate(named) if columns.labels[at] in (chr(97 + n), str(n + 1))]
    listed = run if len(run) == len(named) or named is options else named
    if listed:
        roles["option"] = listed
    roles.setdefault("extra", []).extend([*stems[1:], *(at for at in options if at not in listed)])
    roles["stem"] = stems[:1]
    return columns if stems and _ANSWERING & roles.keys() else None
