"""A plain problem as it is pasted: its parts, its answer and how that is to be rounded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from knowledge.errors import InputError
from tools.editing.numerals import NUMBER as SPELT
from tools.editing.numerals import value_of
from tools.templates.figures import Precision, last_place
from tools.templates.quantities import NUMBER, Quantity, narrowed, number_of, quantities_in
from tools.templates.units import RATE, UNIT, unit_of

LONGEST_PROBLEM = 3000  # characters
MOST_QUANTITIES = 15

_LABEL = re.compile(r"(?<!part )(?<![A-Za-z\d])\(([a-h1-8]|i{1,3}|iv)\)|(?:^|(?<=\s))([a-h])\)")
_SEQUENCES = ("a b c d e f g h", "1 2 3 4 5 6 7 8", "i ii iii iv")
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[A-Z]\.)(?<!Mt\.)\s+(?=[A-Z(])|(?<=[。？])")
_ASKS = re.compile(
    r"(?i)[?？]$|^(?:\w+, )?(?:find|calculate|determine|compute|work out|estimate|list|discuss|show"
    r"|evaluate|compare|explain)\b|求め|求|か。$"
)
_ANSWER = (
    rf"(?P<sign>[-−])?(?P<currency>[$€£¥]|[時分秒时]速)?(?<![A-Za-z\d_^.])(?P<number>{NUMBER})"
    rf"(?:/(?P<under>[1-9]\d{{0,5}}))?"
    rf"(?: ?(?P<unit>{UNIT}|{RATE})| ?(?P<noun>[a-z]{{2,}}s\b|[錠個人本片个滴]))?"
)
_UNIT_ASKED = (
    rf"(?:(?i:\bin|how many|number of) |何|多少|几)(?!t\b|a\b)({UNIT})(?![A-Za-z])|\(({UNIT})\)"
)
_THING_ASKED = {
    "accelerat|decelerat|加速度": "m/s²", "how fast|speed|velocity|速": "m/s",
    "how long|time|period|half-life|時間|时间": "s",
    "how (?:far|high|deep|tall)|distance|height|length|depth|range|radius|距離|距离|高": "m",
    "momentum": "kg m/s", "force|weight|tension|力": "N", "energy|work|heat": "J", "power": "W",
    "resistance": "Ω", "current": "A", "voltage|potential": "V", "charge": "C", "density": "kg/m³",
    "pressure": "Pa", "frequency": "Hz", "mass": "kg", "area": "m²", "volume": "m³", "angle": "°",
    "percent|efficiency": "%",
}  # fmt: skip
_DECIMALS = re.compile(rf"(?i)({SPELT}) ?(?:decimal|d\.?p\b|位小数)|小数第({SPELT})位まで")
_FIGURES = re.compile(rf"(?i)({SPELT}) ?(?:significant|sig\b|s\.?f\b|位有效)|有効数字({SPELT})")
_NEAREST = re.compile(
    r"(?i)nearest (?:(tenth|0\.1\b)|(hundredth|0\.01|cent\b|penny)|(?!ten|hund|thou|\d))"
)


@dataclass(frozen=True)
class Answer:
    number: Decimal
    unit: str = ""

    @property
    def margin(self) -> float:
        """Half its last digit, or a little more if a constant or a step was rounded."""
        size = abs(float(self.number))
        place = last_place(self.number)
        if place == 0 and size >= 1000:  # 384,000 has three figures
            place = min(last_place(self.number.normalize()), self.number.adjusted() - 1)
        return max(10.0**place / 2, size * 0.002) * (1 + 1e-9)


@dataclass(frozen=True)
class Problem:
    text: str
    answer: Answer | None = None

    def __post_init__(self) -> None:
        if len(self.text) > LONGEST_PROBLEM:
            raise InputError(f"A problem may have {LONGEST_PROBLEM:,} characters at most.")

    @cached_property
    def quantities(self) -> list[Quantity]:
        found = quantities_in(self.text)
        if len(found) > MOST_QUANTITIES:
            raise InputError(f"A problem may have {MOST_QUANTITIES} numbers at most.")
        return found

    @property
    def precision(self) -> Precision | None:
        """The rounding that the question itself asks for."""
        text = narrowed(self.text)
        if found := _DECIMALS.search(text):
            return Precision(decimals=min(12, value_of(found[1] or found[2])))
        if found := _FIGURES.search(text):
            return Precision(figures=min(12, value_of(found[1] or found[2])) or 1)
        if found := _NEAREST.search(text):
            return Precision(decimals=1 if found[1] else 2 if found[2] else 0)
        return None

    @property
    def question(self) -> str:
        sentences = _sentences(self.text)
        return next((one for one in reversed(sentences) if _ASKS.search(one)), self.text)

    @property
    def asks_for_an_amount(self) -> bool:
        things = "|".join(_THING_ASKED)
        asks = (
            r"\bhow (?:many|much|far|fast|long|high|deep)\b|\bcalculate\b|求め|いくら|多少|何[a-z]"
            rf"|\b(?:what|find|determine)\b(?: [\w'’]+){{0,4}}? (?:{things})"
        )
        return bool(re.search(asks, self.question, re.IGNORECASE))

    def answer_units(self) -> list[str]:
        """The answer's unit, or if it was given with none, those that it may be in."""
        if self.answer and self.answer.unit:
            return [self.answer.unit]
        question = narrowed(self.question)
        last = narrowed(self.text[self.text.rfind(self.question) :])
        if asked := re.findall(_UNIT_ASKED, last):
            return ["".join(asked[-1])]
        given = [one.unit_text for one in self.quantities]
        asking = re.split(r"(?i)(?=\b(?:what|how|find|calculate|determine)\b)", question)[-1]
        hits = [
            (f.start(), u) for w, u in _THING_ASKED.items() if (f := re.search(w, asking, re.I))
        ]
        usual = [min(hits)[1]] if hits else []
        alike = [u for u in given if usual and unit_of(u).dimension == unit_of(usual[0]).dimension]
        parts = [
            part for unit in given for part in re.split(" ?/ ?| per ", unit) if part != "count"
        ]
        return list(dict.fromkeys([*alike, *usual, "", *parts]))[:6]

    def with_unit(self, unit: str) -> "Problem":
        return replace(self, answer=self.answer and replace(self.answer, unit=unit))


def answer_in(text: str) -> Answer | None:
    """The first amount in `text`."""
    if not (found := re.search(_ANSWER, narrowed(text))):
        return None
    number = number_of(found["number"]) * (-1 if found["sign"] else 1)
    if found["under"]:
        number = Decimal(f"{number / int(found['under']):.10g}")
    unit, before = found["unit"] or found["noun"] or "", found["currency"] or ""
    if before.endswith("速"):
        return Answer(number, unit + {"分": "/min", "秒": "/s"}.get(before[0], "/h"))
    return Answer(number, before + (unit if unit[:1] in "/ " else "") if before else unit.strip())


def is_amount(text: str) -> bool:
    """Whether `text` is one amount and no more than a few words, as an answer is."""
    text = narrowed(text).strip()
    if len(text) > 60 or not (found := re.search(_ANSWER, text)):
        return False
    before, after = text[: found.start()], text[found.end() :]
    opens = re.fullmatch(
        r"(?i)(?:about |approximately |it(?:'s| is) |[約约~≈] ?|\w{1,3} ?= ?)?", before
    )
    counts = re.match(
        r"(?i)(?:versions|variants|questions|items|distractors|ones)", found["noun"] or ""
    )
    closes = re.fullmatch(r"(?: (?:north|south|east|west|up|down)\w*| \(.*\)|です)?[.。]?", after)
    return bool(opens and closes and not counts)


def parts_of(text: str) -> dict[str, str]:
    """Each part as a problem by itself, by its label. Empty if there is only one."""
    opening, pieces = _labelled(text)
    if not pieces:
        sentences = _sentences(text)
        asking = [at for at, one in enumerate(sentences) if one.endswith(("?", "？"))]
        if not 2 <= len(asking) <= 8:
            return {}
        ends = [*asking[1:], len(sentences)]
        opening = " ".join(sentences[: asking[0]])
        pieces = {
            k: " ".join(sentences[a:b]) for k, a, b in zip("abcdefgh", asking, ends, strict=False)
        }
    parts, facts = {}, [opening]
    for label, piece in pieces.items():
        parts[label] = " ".join(filter(None, [*facts, re.sub(r",? and$|[,;]$", ".", piece)]))
        facts += [
            one for one in _sentences(piece) if one[-1] in ".。" and not _ASKS.search(one)
        ] * bool(_ASKS.search(piece) or len(_sentences(piece)) > 1)
    return parts


def answer_to_part(answers: str, label: str) -> str:
    """Empty unless `answers` labels its parts too."""
    pieces = re.split(r"\(?(?<![A-Za-z\d/^])([a-h1-8]|i{1,3}|iv)\)", narrowed(answers))
    return dict(zip(pieces[1::2], pieces[2::2], strict=True)).get(label, "").strip()


def _labelled(text: str) -> tuple[str, dict[str, str]]:
    marks = list(_LABEL.finditer(narrowed(text)))
    for sequence in _SEQUENCES:
        if len(found := list(_in_sequence(marks, sequence.split()))) > 1:
            ends = [*(mark.start() for mark in found[1:]), len(text)]
            pieces = {
                m[1] or m[2]: text[m.end() : e].strip() for m, e in zip(found, ends, strict=True)
            }
            return text[: found[0].start()].strip(), pieces
    return "", {}


def _in_sequence(marks: list[re.Match[str]], labels: list[str]) -> Iterator[re.Match[str]]:
    for mark in marks:
        if labels and (mark[1] or mark[2]) == labels[0]:
            labels = labels[1:]
            yield mark


def _sentences(text: str) -> list[str]:
    return [one.strip() for one in _SENTENCE_END.split(text) if one.strip()]
