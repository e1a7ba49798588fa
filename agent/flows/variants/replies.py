"""What a teacher says to a proposal: yes, no, a part, a formula, a range or another wish."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from agent.flows.selection import plain, says
from tools.editing.references import ORDINALS
from tools.templates.arithmetic import FUNCTIONS
from tools.templates.problems import is_amount
from tools.templates.quantities import NUMBER, Quantity, narrowed, number_of
from tools.templates.units import UNIT, unit_of

_YES = (
    r"^(?:y|yes|yep|yeah|ok(?:ay)?|sure|correct|right|confirm(?:ed)?|go(?: ahead| on)?"
    r"|do it|proceed"
    r"|(?:(?:that|it|this|the formula)(?:['’]s| is| looks)|looks?|sounds|all) "
    r"(?:right|correct|good|fine|ok)|good|fine|perfect|great)\b"
    r"|^(?:はい|ええ|確認|(?:それ|これ)で|正しい|合って|お願い|是的?|对的?|好的?|确认|正确|可以|没问题)"
)
_OTHER_WORK = r"\b(?:export|save|review|draft|search|distractors?|explain|undo|thanks|thank you)\b"
NO = (
    r"^(?:no|nope|wrong|not (?:that|right|quite)"
    r"|(?:try |show )?(?:another|a different) (?:one|formula)"
    r"|(?:that|it|the formula)(?:['’]s| is) (?:wrong|not right))\W*$"
    r"|^no\W+(?:try )?another|^(?:いいえ|違います|違う|別の式|不对|不是|不|换一个公式)\W*$"
)
CANCEL = r"^(?:cancel|never ?mind|forget it|stop|やめ(?:る|て)|キャンセル|取消|算了)\W*$"
MORE = r"\b(?:more|another|further|extra|others?)\b|もっと|あと|もう\d|追加|再来|更多"
NUMERIC = (
    r"\bnumeric(?:al)?[- ](?:answer|entry|response|input|question)|\bas numeric"
    r"|\b(?:no|without) options"
    r"|\btolerance\b|数値(?:入力|解答)|数值(?:题|填空)|填空"
)
PARAPHRASE = r"paraphras|reword|rephras|(?:different|vary the|change the) wording|言い換|改写|措辞"
SEED = r"(?:seed|シード|种子) ?[:=は为]? ?(\d{1,18})"
_FORMULA_LABEL = re.compile(
    r"(?i)^(?:(?:no|actually|いいえ|不对)\W+)?(?:(?:use|try) )?(?:(?:the )?(?:right |correct )?"
    r"(?P<named>formula|式|公式)|it(?=[ '’])|the answer)?(?: should be| is|['’]s|[は是为])?[ :：]*"
)
_RANGE = (
    rf"(?i)(?P<low>{NUMBER})(?: ?{UNIT})? ?(?:to|and|[-–~〜]|\.\.|から|到|至) ?(?P<high>{NUMBER})"
    rf"(?: ?(?P<unit>(?-i:{UNIT})))?"
    rf"(?:\D{{0,14}}(?:steps?(?: of)?|by|刻み|步长) ?(?P<step>{NUMBER}))?"
)
_FIXED = r"\b(?:keep|hold|leave|fix|fixed|constant|don['’]t (?:vary|change))\b|固定|不变"
_KINDS = {
    "height|distance|length|radius|depth|高さ|距離|距离|高度": "m", "time|duration|時間|时间": "s",
    "speed|velocity|速さ|速度": "m/s", "acceleration|加速度": "m/s^2", "force|力": "N",
    "mass|weight|dose|質量|质量": "kg", "volume|体積|体积": "L", "voltage": "V", "current": "A",
    "resistance": "ohm", "power": "W", "energy": "J", "temperature": "K", "price|cost": "$",
}  # fmt: skip


class RangeWish(NamedTuple):
    names: list[str]  # the quantities that it may mean
    low: Decimal | None = None  # None keeps the quantity fixed
    high: Decimal | None = None
    step: Decimal | None = None
    unit: str = ""


def agrees(text: str) -> bool:
    text = plain(text)
    doubts = r"\b(?:not|no|wrong|except)\b|n['’]t (?!vary|change)|\?|ない|不对|ません"
    return says(_YES, text) and not says(f"{_OTHER_WORK}|{doubts}", text) and len(text) < 120


def formula_in(message: str) -> str:
    text = narrowed(message).strip().strip("`")
    label = _FORMULA_LABEL.match(text)
    body = re.sub(r"(?: instead| please|です)?[.。]?$", "", text[label.end() if label else 0 :])
    amount = is_amount(body) and not re.search(r"\d/\d", body)
    if not re.search(r"[-+*/^×÷√²³·(=]|\d[a-z]{2,3}$", body) or amount or len(body) > 300:
        return ""
    if re.search(_RANGE, body) and not re.search(r"[+*/^×÷(]", re.sub(UNIT, "", body)):
        return ""
    words = [
        word
        for word in re.findall(r"[^\W\d]{4,}", body)
        if word not in (*FUNCTIONS, "theta", "cost")
    ]
    spaced = re.search(r"[^\W\d]{3,} [^\W\d]{2,}|[^\W\d]{2,} [^\W\d]{3,}|[ぁ-鿿]|^/", body)
    return body if (label and label["named"]) or not (spaced or len(words) > 3) else ""


def part_in(message: str, labels: Sequence[str]) -> tuple[str, str]:
    """The part that the message names, and the rest of it."""
    found = re.match(
        rf"(?i)(?:(?:use|do|just|only|the|part|question|第) ?)*"
        rf"\(?({ORDINALS}|last|[a-h1-8]|i{{1,3}}|iv)"
        r"(?:\)|(?=$|[,.:;]| (?:part|one|please|answer)|[^\x00-\x7f]))",
        plain(message),
    )
    if not found:
        return "", message
    places = [*ORDINALS.split("|")[: len(labels)]], [str(n + 1) for n in range(len(labels))]
    meant = {name: label for names in places for name, label in zip(names, labels, strict=False)}
    meant |= {"last": labels[-1], **{label: label for label in labels}}
    return meant.get(found[1].lower(), ""), plain(message)[found.end() :]


def ranges_in(message: str, quantities: Sequence[Quantity]) -> Iterator[RangeWish]:
    clauses = re.split(
        r"[;\n、。]|[,.] (?! ?(?:in )?steps?\b)| but | and (?=[A-Za-z])", narrowed(message)
    )
    for clause in clauses:
        if found := re.search(_RANGE, clause):
            unit = found["unit"] or ""
            if names := _meant(clause[: found.start()], unit, quantities):
                step = number_of(found["step"]) if found["step"] else None
                yield RangeWish(
                    names, number_of(found["low"]), number_of(found["high"]), step, unit
                )
        elif says(_FIXED, clause) and (names := _meant(clause, "", quantities)):
            yield RangeWish(names)


def _meant(words: str, unit: str, quantities: Sequence[Quantity]) -> list[str]:
    if named := [
        q.name for q in quantities if re.search(rf"(?<![A-Za-z'’]){q.name}(?![A-Za-z\d])", words)
    ]:
        return named[-1:]
    unit = unit or next((unit for kind, unit in _KINDS.items() if says(kind, words)), "")
    alike = [q for q in quantities if unit and q.unit.dimension == unit_of(unit).dimension]
    return [q.name for q in alike if not q.fixed] or [q.name for q in alike]
